"""From typed text to a verdict: read it, judge it against the key, then follow through from earlier answers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from generator.closeness import DEFAULT_TOLERANCE, IMPRECISE_ABSOLUTE, Closeness, Tolerance, closeness, within
from generator.errors import Unreadable
from generator.exact import Exact, Rational, rational, rounded
from generator.follow_through import carried, near_miss
from generator.record import ChoicePart, NumberMistake, NumberPart, Part, Problem, SetPart, Text, WrittenPart
from generator.rules import inputs
from grader.reading import is_blank, read_choice, read_number, read_set
from grader.verdicts import Decision, Mark, Reading, Verdict

__all__ = ["Mark", "Marker", "Verdict", "explain", "mark_problem", "read"]

_SHORT_OF_FULL = (Verdict.WRONG, Verdict.IMPRECISE)

# A class types the same few things over and over.
_number, _set = lru_cache(1 << 16)(read_number), lru_cache(1 << 14)(read_set)


def mark_problem(problem: Problem, typed: Mapping[str, str], tolerance: Tolerance = DEFAULT_TOLERANCE) -> list[Mark]:
    """One mark a part, from what was typed under each part's letter. A missing letter is blank."""
    return Marker(problem, tolerance).mark([typed.get(part.letter, "") for part in problem.parts])


def explain(part: Part, mark: Mark) -> Text | None:
    """Why the chosen option is right or wrong, or how the named mistake comes about."""
    if isinstance(part, ChoicePart):
        return part.options[mark.reading].why if isinstance(mark.reading, int) else None
    if isinstance(part, WrittenPart) or mark.mistake is None:
        return None
    return next((mistake.why for mistake in part.mistakes if mistake.value == mark.stands_for), None)


def read(part: Part, text: str) -> Reading:
    """What the text means as an answer to this part. Raises `Unreadable`."""
    match part:
        case NumberPart():
            return _number(text)
        case SetPart():
            return _set(text, part.labels, part.names)
        case ChoicePart():
            return read_choice(text, [option.text for option in part.options])
        case WrittenPart():
            raise Unreadable("A written answer is marked by a person.")


class Marker:
    """Marks any number of attempts at one problem, judging each distinct answer once."""

    def __init__(self, problem: Problem, tolerance: Tolerance = DEFAULT_TOLERANCE) -> None:
        self._parts = problem.parts
        self._tolerance = tolerance
        self._judged: list[dict[str, Mark]] = [{} for _ in problem.parts]
        self._inputs = [_input_places(problem, part) for part in problem.parts]

    def mark(
        self, typed: Sequence[str], decisions: Sequence[Decision | None] = (), doubts: Sequence[str] = ()
    ) -> list[Mark]:
        """Each sequence has an item a part. A doubt is a reason not to trust that the text is the student's answer."""
        marks: list[Mark] = []
        for place, text in enumerate(typed):
            decision = decisions[place] if decisions else None
            if decision and decision.reading:
                mark = self._judge(place, decision.reading)
            elif doubts and doubts[place]:
                mark = _for_review(text, doubts[place])
            else:
                mark = self._judged[place].get(text) or self._judge(place, text)
            if self._inputs[place] and mark.verdict in _SHORT_OF_FULL:
                earlier = [(self._parts[source], marks[source]) for source in self._inputs[place]]
                mark = _follow_through(self._parts[place], mark, earlier, self._tolerance)
            marks.append(_as_decided(self._parts[place], text, mark, decision) if decision else mark)
        return marks

    def _judge(self, place: int, text: str) -> Mark:
        mark = self._judged[place][text] = _judge(self._parts[place], text, self._tolerance)
        return mark


def _input_places(problem: Problem, part: Part) -> list[int]:
    letters = inputs(part.rule) if isinstance(part, NumberPart | SetPart) and part.rule else frozenset()
    return [place for place, earlier in enumerate(problem.parts) if earlier.letter in letters]


def _judge(part: Part, typed: str, tolerance: Tolerance) -> Mark:
    """The mark that an answer earns against the key alone."""
    if is_blank(typed):
        return Mark(typed, Verdict.BLANK)
    try:
        reading = read(part, typed)
    except Unreadable as error:
        return _for_review(typed, str(error))
    assert not isinstance(part, WrittenPart)
    match _closeness(reading, part.answer, tolerance):
        case Closeness.CORRECT:
            return Mark(typed, Verdict.CORRECT, Rational(part.points), reading, stands_for=part.answer)
        case Closeness.IMPRECISE:
            return Mark(typed, Verdict.IMPRECISE, Rational(part.points, 2), reading, stands_for=part.answer)
        case Closeness.FAR:
            name, value = _named_mistake(part, reading)
            return Mark(typed, Verdict.WRONG, reading=reading, mistake=name, stands_for=value)


def _for_review(typed: str, reason: str) -> Mark:
    return Mark(typed, Verdict.REVIEW, reason=reason, provisional=True)


def _closeness(reading: Any, key: Reading, tolerance: Tolerance) -> Closeness:
    if isinstance(key, frozenset | int):
        return Closeness.CORRECT if reading == key else Closeness.FAR
    return closeness(reading, key, tolerance)


def _named_mistake(part: NumberPart | SetPart | ChoicePart, reading: Any) -> tuple[str | None, Reading | None]:
    """The name and the exact value of the known slip that gives this wrong answer, if one does."""
    match part:
        case ChoicePart():
            return part.options[reading].mistake, reading
        case SetPart():
            return next(((slip.name, slip.value) for slip in part.mistakes if slip.value == reading), (None, None))
        case NumberPart():
            slips = [slip for slip in part.mistakes if _gives(slip, reading)]
            nearest = min(slips, key=lambda slip: abs(rational(slip.value) - rational(reading)), default=None)
            return (nearest.name, nearest.value) if nearest else (None, None)


def _gives(slip: NumberMistake, value: Exact) -> bool:
    """Whether the value is the slip's, to the usual precision or rounded to two places. Zero stays exact."""
    if value == slip.value:
        return True
    if not value or not within(rational(value), slip.value, IMPRECISE_ABSOLUTE):
        return False
    return value == rounded(value, 2) or closeness(value, slip.value) is Closeness.CORRECT


def _follow_through(part: Any, mark: Mark, earlier: list[tuple[Any, Mark]], tolerance: Tolerance) -> Mark:
    """Raise a mark to full credit if the answer is right given the student's own answers to the part's inputs."""
    if any(source.verdict is Verdict.BLANK for _, source in earlier):
        return mark
    if all(_may_carry(*source) for source in earlier):
        as_typed = {source.letter: given.reading for source, given in earlier}
        # A student may write a rounded figure and still go on from the one in the calculator.
        unrounded = {source.letter: given.stands_for or given.reading for source, given in earlier}
        for answers in (as_typed,) if as_typed == unrounded else (as_typed, unrounded):
            value = _carry(part, earlier, answers)
            if value is not None and _closeness(mark.reading, value, tolerance) is Closeness.CORRECT:
                reason = f"Right, given the answer to {_letters([source for source, _ in earlier])}."
                credit = Rational(part.points)
                return Mark(mark.typed, Verdict.FOLLOW_THROUGH, credit, mark.reading, reason=reason, stands_for=value)
    if waiting := [source for source, given in earlier if given.provisional]:
        return replace(mark, provisional=True, reason=f"May earn follow-through once {_letters(waiting)} is settled.")
    return mark


def _may_carry(part: NumberPart | SetPart, mark: Mark) -> bool:
    """Whether an input looks like real work and not an invented number."""
    if mark.reading is None or isinstance(mark.reading, int):
        return False
    return bool(mark.credit) or mark.mistake is not None or near_miss(part, mark.reading)


def _carry(part: Any, earlier: list[tuple[Any, Mark]], answers: dict[str, Any]) -> Reading | None:
    """What the part's rule gives from these answers, unless they are just the key's."""
    return (
        None if all(answers[source.letter] == source.answer for source, _ in earlier) else carried(part.rule, answers)
    )


def _letters(parts: list[Part]) -> str:
    return " and ".join(f"({part.letter})" for part in parts)


def _as_decided(part: Part, typed: str, mark: Mark, decision: Decision) -> Mark:
    """Put a person's decision on the mark. Their credit stands, whatever the reading would earn."""
    mark = replace(mark, typed=typed, decided=bool(decision.reading), comment=decision.comment)
    if decision.credit is None:
        return mark
    mark = replace(mark, credit=decision.credit, decided=True, provisional=False, reason="")
    if decision.credit < part.points:
        return replace(mark, verdict=Verdict.PARTIAL if decision.credit else Verdict.WRONG)
    return replace(mark, verdict=Verdict.CORRECT, mistake=None)
