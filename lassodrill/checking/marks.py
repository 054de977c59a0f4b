"""Checking a drawn problem with the real grader: its key must be right, and each mistake named."""

from collections.abc import Iterator

from generator.record import ChoicePart, Problem, mistakes_as_typed
from grader.marking import Verdict, mark_problem


def key_sheet(problem: Problem) -> dict[str, str]:
    return {part.letter: part.typed for part in problem.parts if part.kind != "written"}


def named_mistakes(problem: Problem) -> list[tuple[str, str]]:
    return [(part.letter, name) for part in problem.parts for name, _, _ in mistakes_as_typed(part)]


def faults(problem: Problem) -> Iterator[str]:
    key = key_sheet(problem)
    for part, mark in zip(problem.parts, mark_problem(problem, key), strict=True):
        if part.letter in key and mark.verdict is not Verdict.CORRECT:
            yield f"part ({part.letter}): the key does not grade as correct: {part.typed} is {mark.verdict}"
        if isinstance(part, ChoicePart) and len({option.text for option in part.options}) < len(part.options):
            yield f"part ({part.letter}): two options are the same"
    for place, part in enumerate(problem.parts):
        for name, typed, _ in mistakes_as_typed(part):
            mark = mark_problem(problem, {part.letter: typed})[place]
            if mark.verdict is not Verdict.WRONG or mark.mistake != name:
                got = mark.mistake or mark.verdict
                yield f"part ({part.letter}): a mistake is misnamed: {typed} is marked {got!r}, not {name!r}"
