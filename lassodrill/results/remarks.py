"""What feedback says to a student, whatever the format."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.exact import ZERO, Root, decimal
from generator.record import ChoicePart, NumberPart, Part, Problem
from generator.topic import OBJECTIVES
from grader.marking import explain
from grader.results import Paper
from grader.statistics import mastery
from grader.verdicts import Mark, Verdict
from lassodrill.render import solution

_LONGEST_IN_A_ROW, _LONGEST_SHOWN = 40, 10_000
_MOST_ADVICE = 3
_VERDICTS = {Verdict.PARTIAL: "Partly right", Verdict.REVIEW: "Under review"}


class Note(NamedTuple):
    """`lead` and `plain` are plain text."""

    lead: str
    plain: str = ""
    markdown: str = ""


class Line(NamedTuple):
    """One part's row in a table of marks."""

    label: str
    part: Part
    mark: Mark

    @property
    def typed(self) -> str:
        """What fits in the row. Anything longer goes in a note under it."""
        return self.mark.typed if len(self.mark.typed) <= _LONGEST_IN_A_ROW else "(below)"

    @property
    def key(self) -> str:
        return solution.answer(self.part)

    @property
    def reading(self) -> str:
        """A number has more places than the key shows, since it is marked as read and not as rounded."""
        part: Any = self.part
        reading: Any = self.mark.reading
        if reading is None or not isinstance(part, NumberPart):
            return "" if reading is None else str(part.show(reading))
        is_whole = not isinstance(reading, Root) and (reading * 10**8).denominator == 1
        shown = decimal(reading, 8) if is_whole else f"≈ {float(reading):.6g}"
        return shown.replace("-", "−")

    @property
    def verdict(self) -> str:
        return _VERDICTS.get(self.mark.verdict, self.mark.verdict.capitalize())

    @property
    def points(self) -> str:
        return f"{'–' if self.mark.verdict is Verdict.REVIEW else decimal(self.mark.credit, 2)} of {self.part.points}"

    @property
    def notes(self) -> Iterator[Note]:
        part, mark = self.part, self.mark
        if self.typed != mark.typed:
            yield Note("You typed:", mark.typed[:_LONGEST_SHOWN] + ("…" if mark.typed[_LONGEST_SHOWN:] else ""))
        if mark.mistake:
            chosen = (
                part.options[mark.reading].text
                if isinstance(part, ChoicePart) and isinstance(mark.reading, int)
                else ""
            )
            why = explain(part, mark) or ""
            yield Note(sentence(mark.mistake), markdown=f"You chose: “{chosen}” {why}" if chosen else why)
        if mark.verdict is Verdict.IMPRECISE:
            yield Note("Close.", "Keep full precision as you work, and answer exactly or to four decimal places.")
        if mark.reason:
            yield Note("Not final." if mark.provisional else "Full credit.", mark.reason)
        if mark.decided or mark.comment:
            yield Note("Reviewed by your instructor.", mark.comment)


def sentence(phrase: str) -> str:
    """A mistake's name as a sentence. One that opens with a symbol, such as "z not shrunk", keeps its case."""
    first = phrase.partition(" ")[0]
    is_word = first.isascii() and first.replace("-", "").isalpha() and (len(first) > 1 or first == "a")
    return f"{phrase[0].upper() + phrase[1:] if is_word else phrase}."


def lines_by_problem(paper: Paper) -> Iterator[tuple[Problem, list[Line]]]:
    marks = iter(paper.marks)
    for number, problem in enumerate(paper.version.problems, 1):
        yield problem, [Line(f"{number}{part.letter}", part, next(marks)) for part in problem.parts]


def subtotal(lines: Sequence[Line]) -> str:
    return f"{decimal(sum((line.mark.credit for line in lines), ZERO), 2)} of {sum(line.part.points for line in lines)}"


def score(paper: Paper) -> str:
    return f"{decimal(paper.score, 2)} of {paper.out_of}{' (provisional)' if paper.provisional else ''}"


def advice(paper: Paper) -> str:
    """What to practise, as Markdown: the weakest objectives, with the parts to redo and the slips to watch for."""
    lost: dict[int, list[Line]] = {}
    for _, lines in lines_by_problem(paper):
        for line in lines:
            if line.mark.credit < line.part.points and line.mark.verdict is not Verdict.REVIEW:
                lost.setdefault(line.part.objective, []).append(line)
    items = []
    for weak in [item for item in mastery([paper]) if item.objective in lost][:_MOST_ADVICE]:
        lines = lost[weak.objective]
        slips = "; ".join(dict.fromkeys(line.mark.mistake for line in lines if line.mark.mistake))
        items.append(
            f"- **{OBJECTIVES[weak.objective]}** ({weak.earned:.3g} of {weak.points} points). "
            f"Redo {', '.join(line.label for line in lines)}.{f' Watch for: {slips}.' if slips else ''}"
        )
    opening = "\n".join(items) or "Every answer marked so far has full credit."
    return f"{opening}\n\nFor fresh problems and a short lesson on each objective, run `lassodrill practice`."
