"""Checking a drawn problem with the real grader: its key must be right, and each mistake named."""

from collections.abc import Iterator

from generator.record import ChoicePart, NumberPart, Part, Problem, SetPart
from grader.marking import Verdict, mark_problem


def key_sheet(problem: Problem) -> dict[str, str]:
    return {part.letter: part.typed for part in problem.parts if part.kind != "written"}


def named_mistakes(problem: Problem) -> list[tuple[str, str]]:
    return [(part.letter, name) for part in problem.parts for name, _ in _mistakes(part)]


def faults(problem: Problem) -> Iterator[str]:
    key = key_sheet(problem)
    for part, mark in zip(problem.parts, mark_problem(problem, key), strict=True):
        if part.letter in key and mark.verdict is not Verdict.CORRECT:
            yield f"part ({part.letter}): the key does not grade as correct: {part.typed} is {mark.verdict}"
        if isinstance(part, ChoicePart) and len({option.text for option in part.options}) < len(part.options):
            yield f"part ({part.letter}): two options are the same"
    mistakes = [_mistakes(part) for part in problem.parts]
    for place, part in enumerate(problem.parts):
        for name, typed in mistakes[place]:
            mark = mark_problem(problem, {part.letter: typed})[place]
            if mark.verdict is not Verdict.WRONG or mark.mistake != name:
                got = mark.mistake or mark.verdict
                yield f"part ({part.letter}): a mistake is misnamed: {typed} is marked {got!r}, not {name!r}"


def _mistakes(part: Part) -> list[tuple[str, str]]:
    """The name of each mistake, and what a student who made it would type."""
    match part:
        case NumberPart():
            return [(mistake.name, part.show(mistake.value)) for mistake in part.mistakes]
        case SetPart():
            return [(mistake.name, part.show(mistake.value)) for mistake in part.mistakes]
        case ChoicePart():
            return [(option.mistake, part.show(place)) for place, option in enumerate(part.options) if option.mistake]
        case _:
            return []
