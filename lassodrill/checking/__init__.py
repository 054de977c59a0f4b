"""Sweeping a template over many seeds, to find its faults before a class does."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.errors import LassodrillError
from generator.record import Problem
from generator.versions import problem_seed, shape
from lassodrill.checking import marks, patterns, working
from lassodrill.render.proof import check_renders
from templates.build import draw
from templates.catalogue import Template
from templates.draw import Question, Slip

_TYPESET_DRAWS = 12
_REPEATED_DRAWS = 12


class Fault(NamedTuple):
    seed: int | None
    """`generate --template NAME --seed SEED` draws the problem again. None for a fault of the draws as a whole."""
    message: str


class Report(NamedTuple):
    faults: list[Fault]
    summary: str = ""


def sweep(template: Template, seeds: int) -> Report:
    """Every check but `typeset`."""
    dropped: dict[tuple[str, str], Fault] = {}
    problems: list[Problem] = []
    faults = []

    def note_drop(question: Question, slip: Slip, twin: str) -> None:
        message = f"part ({question.letter}): the mistake {slip.name!r} collides with {twin} in every draw"
        dropped.setdefault((question.letter, slip.name), Fault(len(problems) + 1, message))

    for seed in range(1, seeds + 1):
        try:
            problem = draw(template, problem_seed(str(seed), 0, 0), written=True, on_drop=note_drop)
        except LassodrillError as error:
            return Report([Fault(seed, str(error))])
        if problems and shape(problem) != shape(problems[0]):
            return Report([Fault(seed, "its parts are not those of seed 1, and may not vary")])
        if seed <= _REPEATED_DRAWS and problem != draw(template, problem_seed(str(seed), 0, 0), written=True):
            return Report([Fault(seed, "the same seed gives another problem; take all randomness from q")])
        problems.append(problem)
        faults += [Fault(seed, message) for message in _faults_of(problem, template)]

    named = {mistake for problem in problems for mistake in marks.named_mistakes(problem)}
    if seeds >= patterns.ENOUGH_DRAWS:
        faults += [fault for mistake, fault in dropped.items() if mistake not in named]
    faults += _example_faults(template)
    summary, lopsided = patterns.survey(problems)
    return Report(_first_of_each(faults) + [Fault(None, message) for message in lopsided], summary)


def _faults_of(problem: Problem, template: Template) -> Iterator[str]:
    for part in problem.parts:
        if part.objective not in template.objectives:
            yield f"part ({part.letter}): its objective, {part.objective}, is not in the header"
    yield from marks.faults(problem)
    yield from working.faults(problem)


def typeset(template: Template, seeds: int) -> list[Fault]:
    """Typeset the first draws together, and one by one only to find the seed that fails.

    Apart from `sweep`, since Typst may not run in a forked worker.
    """
    first = range(1, min(seeds, _TYPESET_DRAWS) + 1)
    problems = [draw(template, problem_seed(str(seed), 0, 0), written=True) for seed in first]
    if _typesetting_error(problems) is None:
        return []
    errors = ((seed, _typesetting_error([problem])) for seed, problem in enumerate(problems, 1))
    return [Fault(seed, f"the text does not render: {error}") for seed, error in errors if error][:1]


def _typesetting_error(problems: list[Problem]) -> str | None:
    try:
        check_renders(problems)
    except LassodrillError as error:
        return str(error)
    return None


def _example_faults(template: Template) -> list[Fault]:
    try:
        draw(template, "example", params=dict(template.example))
    except LassodrillError as error:
        return [Fault(None, f"the example in the header does not work: {error}")]
    return []


def _first_of_each(faults: list[Fault]) -> list[Fault]:
    """One fault of each kind in each part, with the number of draws that have it."""
    kinds = [tuple(fault.message.split(": ")[:2]) for fault in faults]
    counts, first = Counter(kinds), dict(zip(reversed(kinds), reversed(faults), strict=True))
    return [
        first[kind]._replace(message=first[kind].message + (f" (and {count - 1} more like it)" if count > 1 else ""))
        for kind, count in counts.items()
    ]
