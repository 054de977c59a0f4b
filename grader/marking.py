"""From typed text to a verdict: read it, judge it against the key, then follow through from earlier answers."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import starmap, zip_longest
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
_remembered = lru_cache(1 << 16)
_is_blank, _number, _set = _remembered(is_blank), _remembered(read_number), _remembered(read_set)


def mark_problem(problem: Problem, typed: Mapping[str, str], tolerance: Tolerance = DEFAULT_TOLERANCE) -> list[Mark]:
    """One mark a part, from what was typed under each part's letter. A missing letter is blank."""
    return Marker(problem, tolerance).mark([typed.get(part.letter, "") for part in problem.parts])


def explain(part: Part, mark: Mark) -> Text | None:
    """Why the chosen option is right or wrong, or how the named mistake comes about."""
    if isinstance(part, ChoicePart):
        judged_by_key = isinstance(mark.reading, int) and mark.verdict is not Verdict.FOLLOW_THROUGH
        return part.options[mark.reading].why if judged_by_key else None  # type: ignore[index]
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
    """Marks any number of attempts at one problem."""

    def __init__(self, problem: Problem, tolerance: Tolerance = DEFAULT_TOLERANCE) -> None:
        self._markers = [_PartMarker(part, problem, tolerance) for part in problem.parts]

    def mark(
        self, typed: Sequence[str], decisions: Sequence[Decision | None] = (), doubts: Sequence[str] = ()
    ) -> list[Mark]:
        """Each sequence has an item a part. A doubt is a reason not to trust that the text is the student's answer."""
        marks: list[Mark] = []
        for marker, text, decision, doubt in zip_longest(self._markers, typed, decisions, doubts):
            if decision and decision.reading:
                mark = marker.judge(decision.reading)
            else:
                mark = _for_review(text, doubt) if doubt else marker.judge(text)
            if marker.inputs and mark.verdict in _SHORT_OF_FULL:
                mark = marker.follow_through(mark, [(part, marks[place]) for place, part in marker.inputs])
            marks.append(_as_decided(marker.part, text, mark, decision) if decision else mark)
        return marks


class _PartMarker:
    """The steps for one part. A class gives few distinct answers, so each step remembers its results."""

    def __init__(self, part: Part, problem: Problem, tolerance: Tolerance) -> None:
        self.part: Any = part
        self._tolerance = tolerance
        letters = inputs(part.rule) if not isinstance(part, WrittenPart) and part.rule else frozenset()
        self.inputs: list[tuple[int, Any]] = [item for item in enumerate(problem.parts) if item[1].letter in letters]
        self.judge, self._compare, self._carry = cache(self._judge), cache(self._against_key), cache(self._carried)

    def _judge(self, typed: str) -> Mark:
        """The mark that an answer earns against the key alone."""
        if _is_blank(typed):
            return Mark(typed, Verdict.BLANK)
        try:
            return replace(self._compare(read(self.part, typed)), typed=typed)
        except Unreadable as error:
            return _for_review(typed, str(error))

    def _against_key(self, reading: Reading) -> Mark:
        part = self.part
        match _closeness(reading, part.answer, self._tolerance):
            case Closeness.CORRECT:
                return Mark("", Verdict.CORRECT, Rational(part.points), reading, stands_for=part.answer)
            case Closeness.IMPRECISE:
                return Mark("", Verdict.IMPRECISE, Rational(part.points, 2), reading, stands_for=part.answer)
            case Closeness.FAR:
                name, value = _named_mistake(part, reading)
                return Mark("", Verdict.WRONG, reading=reading, mistake=name, stands_for=value)

    def follow_through(self, mark: Mark, earlier: list[tuple[Any, Mark]]) -> Mark:
        """Raise a mark to full credit if the answer is right given the student's own answers to the part's inputs."""
        if all(starmap(_may_carry, earlier)):
            as_typed = tuple([given.reading for _, given in earlier])
            # A student may write a rounded figure and still go on from the one in the calculator.
            unrounded = tuple([given.stands_for or given.reading for _, given in earlier])
            for answers in dict.fromkeys((as_typed, unrounded)):
                value = self._carry(answers)
                if value is not None and self._leads_to(value, mark.reading) and not _is_idle(value, earlier):
                    reason = f"Right, given the earlier work in {_letters([part for part, _ in earlier])}."
                    credit, verdict = Rational(self.part.points), Verdict.FOLLOW_THROUGH
                    meant = mark.reading if isinstance(self.part, ChoicePart) else value
                    return Mark(mark.typed, verdict, credit, mark.reading, reason=reason, stands_for=meant)
        waiting = [part for part, given in earlier if given.provisional]
        if (
            waiting
            and self._may_follow(mark.reading)
            and not any(given.verdict is Verdict.BLANK for _, given in earlier)
        ):
            return replace(mark, provisional=True, reason=f"It may yet follow through from {_letters(waiting)}.")
        return mark

    def _leads_to(self, value: Any, reading: Any) -> bool:
        if isinstance(self.part, ChoicePart):
            return self.part.options[reading].fits(value)  # type: ignore[no-any-return]
        return _closeness(reading, value, self._tolerance) is Closeness.CORRECT

    def _may_follow(self, reading: Any) -> bool:
        """A misreading of the topic is wrong whatever the earlier answers."""
        return not isinstance(self.part, ChoicePart) or bool(self.part.options[reading].claims)

    def _carried(self, answers: tuple[Any, ...]) -> Any:
        """What the part's rule gives from these answers to its inputs, unless they are just the key's."""
        if answers == tuple(part.answer for _, part in self.inputs):
            return None
        return carried(self.part.rule, {p.letter: answer for (_, p), answer in zip(self.inputs, answers, strict=True)})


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


def _may_carry(part: NumberPart | SetPart, mark: Mark) -> bool:
    """Whether an input looks like real work and not an invented number."""
    if mark.reading is None or isinstance(mark.reading, int):
        return False
    return bool(mark.credit) or mark.mistake is not None or near_miss(part, mark.reading)


def _is_idle(value: Any, earlier: list[tuple[Any, Mark]]) -> bool:
    """Whether every input is zero or empty with no sign of work, as on a sheet of zeros.

    Zeros show work if they all earned credit, or if they are known slips and the step makes something of them.
    """
    given = [mark for _, mark in earlier]
    if any(mark.reading for mark in given):
        return False
    return not all(mark.credit or (mark.mistake and value) for mark in given)


def _letters(parts: list[Part]) -> str:
    return ", ".join([f"({part.letter})" for part in parts])


def _as_decided(part: Part, typed: str, mark: Mark, decision: Decision) -> Mark:
    """Put a person's decision on the mark. Their credit stands, whatever the reading would earn."""
    mark = replace(mark, typed=typed, decided=bool(decision.reading), comment=decision.comment)
    if decision.credit is None:
        return mark
    mark = replace(mark, credit=decision.credit, decided=True, provisional=False, reason="")
    if decision.credit < part.points:
        return replace(mark, verdict=Verdict.PARTIAL if decision.credit else Verdict.WRONG)
    return replace(mark, verdict=Verdict.CORRECT, mistake=None)
