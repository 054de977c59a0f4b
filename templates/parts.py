"""Joining a part's numbers to its words, under the rules that keep it fair."""

from collections.abc import Callable, Sequence
from typing import Any

from generator.closeness import IMPRECISE_ABSOLUTE, SMALLEST_ANSWER, Closeness, closeness
from generator.dice import Dice, Redraw
from generator.errors import TemplateError
from generator.exact import Exact, Root, exact, rounded
from generator.record import ChoicePart, NumberMistake, NumberPart, Part, SetMistake, SetPart, Text, WrittenPart
from generator.rules import inputs
from generator.tracing import evaluate, plain
from templates.draw import Question, Slip
from templates.options import offer
from templates.text import PartText

OnDrop = Callable[[Question, Slip, str], None]
"""Told of each slip that is left out, and of what it could not be told from."""


def check_answerable(questions: Sequence[Question]) -> None:
    """No answer may be tiny, and working from the rounded answers that the key prints must earn full marks."""
    printed: dict[str, Any] = {}
    inexact: set[str] = set()
    for question in questions:
        answer = printed[question.letter] = question.answer
        if question.kind != "number":
            continue
        if answer and abs(answer) < SMALLEST_ANSWER:
            raise Redraw(f"the answer to part ({question.letter}) must be zero or at least 0.005 in size")
        if inexact and question.rule and inexact & inputs(question.rule):
            redone = rounded(evaluate(question.rule, printed))
            if closeness(redone, answer) is not Closeness.CORRECT:
                raise Redraw(f"part ({question.letter}) must follow from the earlier answers as the key rounds them")
        printed[question.letter] = rounded(answer)
        if printed[question.letter] != answer:
            inexact.add(question.letter)


def telling_slips(question: Question, on_drop: OnDrop | None) -> list[Slip]:
    """The slips that earn no credit and can be told from those listed before them."""
    kept: list[Slip] = []
    is_set = question.kind == "set"
    for name, value, why in question.slips:
        value = plain(value)
        if is_set:
            slip = Slip(name, frozenset(map(str, value)), why)
            twin = _set_twin(slip.value, question.answer, kept)
        else:
            slip = Slip(name, value if type(value) is Root else exact(value), why)
            twin = _number_twin(slip.value, question.answer, kept)
        if not twin:
            kept.append(slip)
        elif on_drop:
            on_drop(question, slip, twin)
    return kept


def _set_twin(value: frozenset[str], answer: frozenset[str], kept: list[Slip]) -> str:
    return "the answer" if value == answer else next((slip.name for slip in kept if slip.value == value), "")


def _number_twin(value: Exact, answer: Exact, kept: list[Slip]) -> str:
    """What this value would be taken for, once rounded as a student types it."""
    typed = rounded(value)
    if value and not typed:
        return "zero"
    low, high = typed - IMPRECISE_ABSOLUTE, typed + IMPRECISE_ABSOLUTE  # nothing outside these can be taken for it
    if low <= answer <= high and closeness(typed, answer) is not Closeness.FAR:
        return "the answer"
    for name, other, _ in kept:
        if low <= other <= high and closeness(typed, other) is Closeness.CORRECT:
            return name
    return ""


def make_part(question: Question, slips: list[Slip], words: PartText, dice: Dice) -> Part:
    if not (words.hint and words.work):
        raise TemplateError(f"@ask {question.key} needs a @hint and a @work after it")
    common: dict[str, Any] = {
        "letter": question.letter,
        "objective": question.objective,
        "lines": question.lines,
        "prompt": Text(words.ask),
        "hint": Text(words.hint),
        "working": Text(words.work),
    }
    match question.kind:
        case "number":
            mistakes = tuple([NumberMistake(name, value, Text(why)) for name, value, why in slips])
            return NumberPart(answer=question.answer, rule=question.rule, mistakes=mistakes, **common)
        case "set":
            return SetPart(
                labels=question.labels,
                names=question.names,
                answer=question.answer,
                rule=question.rule,
                mistakes=tuple([SetMistake(name, value, Text(why)) for name, value, why in slips]),
                **common,
            )
        case "choice":
            options = offer(question.key, words.options, question.answer, common["working"], dice)
            answer = [option.mistake for option in options].index(None)
            return ChoicePart(options=options, answer=answer, rule=question.rule, **common)
        case _:
            rubric = tuple(Text(line.removeprefix("- ")) for line in words.rubric.splitlines() if line)
            if not rubric:
                raise TemplateError(f"@ask {question.key} needs a @rubric, with a line for each point")
            return WrittenPart(rubric=rubric, points=len(rubric), **common)
