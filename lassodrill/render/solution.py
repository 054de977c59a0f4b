"""What a worked solution says, and in what order, whatever the format."""

import re
from collections.abc import Iterator

from generator.record import ChoicePart, NumberPart, Part, Problem, SetPart, WrittenPart
from lassodrill.plurals import counted
from lassodrill.render.numbers import printed

_SENTENCE_END = re.compile(r"(?<=\.)\s(?=[A-Z])")


def points(count: int) -> str:
    return counted(count, "point")


def answer(part: Part) -> str:
    """The answer as one line of plain text; empty for a written part, whose working is the model answer."""
    match part:
        case NumberPart():
            return printed(part.answer)
        case SetPart() if not part.answer:
            return "{ }"  # in print, {} is easily taken for 0
        case SetPart() | ChoicePart():
            return part.typed
        case WrittenPart():
            return ""


def explanation(part: Part) -> str:
    """The part's working as Markdown, with why each option is right or wrong, or with the rubric."""
    match part:
        case ChoicePart():
            return "\n\n".join([part.working, "  \n".join(_reasons(part))])
        case WrittenPart():
            rubric = "\n".join(f"- {line}" for line in part.rubric)
            return f"**Model answer.** {part.working}\n\n**One point for each of these:**\n\n{rubric}"
        case NumberPart() | SetPart():
            return part.working


def closing(problem: Problem) -> list[tuple[str, str]]:
    """The headed notes that follow the parts and figures."""
    notes = (("Check", problem.check), ("Meaning", problem.meaning), ("Trap", problem.trap))
    return [(heading, text) for heading, text in notes if text]


def _reasons(part: ChoicePart) -> Iterator[str]:
    """Why the right option is right and the others wrong, leaving out what the working has just said."""
    wrong: dict[str, list[str]] = {}
    for place, option in enumerate(part.options):
        reason = " ".join(sentence for sentence in _SENTENCE_END.split(option.why) if sentence not in part.working)
        if place == part.answer:
            yield f"**{part.typed} is right.** {option.text} {reason}".rstrip()
        else:
            wrong.setdefault(reason or "That does not match what is found above.", []).append(part.show(place))
    for reason, (*others, last) in wrong.items():
        yield f"**Not {', '.join(others)}{' or ' if others else ''}{last}.** {reason}"
