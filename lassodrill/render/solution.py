"""What a worked solution says, and in what order, whatever the format."""

from collections.abc import Iterator

from generator.record import ChoicePart, NumberPart, Part, Problem, SetPart, WrittenPart


def points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def answer(part: Part) -> str:
    """The answer as one line of plain text; empty for a written part, whose working is the model answer."""
    match part:
        case NumberPart():
            return part.typed.replace("-", "−")
        case SetPart() | ChoicePart():
            return part.typed
        case WrittenPart():
            return ""


def explanation(part: Part) -> str:
    """The part's working as Markdown, with why each option is right or wrong, or with the rubric."""
    match part:
        case ChoicePart():
            return f"{part.working}\n\n" + "  \n".join(_reasons(part))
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
    """Why the right option is right, unless the working says it, and then each reason against the others, once."""
    if (why := part.options[part.answer].why) not in part.working:
        yield f"**{part.typed} is right.** {why}"
    wrong: dict[str, list[str]] = {}
    for place, option in enumerate(part.options):
        if place != part.answer:
            wrong.setdefault(option.why, []).append(part.show(place))
    for reason, letters in wrong.items():
        yield f"**Not {', '.join(letters[:-1])}{' or ' * (len(letters) > 1)}{letters[-1]}.** {reason}"
