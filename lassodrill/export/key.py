"""`key.json`: the problems and their exact answers, for other programs."""

from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from generator.files import write_whole
from generator.jobs import spread
from generator.record import (
    ChoicePart,
    Fit,
    NumberPart,
    Part,
    Problem,
    ProblemSet,
    SetPart,
    Version,
    WrittenPart,
    mistakes_as_typed,
)

_SECONDS_A_PROBLEM = 0.0001


def write(problem_set: ProblemSet, folder: Path) -> list[Path]:
    seconds_each = _SECONDS_A_PROBLEM * len(problem_set.versions[0].problems)
    with closing(spread(_version, problem_set.versions, "Writing the key", seconds_each)) as versions:
        pieces = chain([b'{"versions":[', next(versions)], (b"," + version for version in versions), [b"]}"])
        return [write_whole(folder / "instructor" / "key.json", pieces)]


def fit_fields(fit: Fit) -> dict[str, Any]:
    return {
        "gram": [list(map(str, row)) for row in fit.gram],
        "z": list(map(str, fit.z)),
        "lambda": str(fit.lam),
        "alpha": str(fit.alpha),
        "beta": list(map(str, fit.beta)),
    }


def _version(version: Version) -> bytes:
    fields = {
        "code": version.code,
        "student": version.student.id if version.student else None,
        "problems": [_problem(number, problem) for number, problem in enumerate(version.problems, 1)],
    }
    return msgspec.json.encode(fields, enc_hook=str)


def _problem(number: int, problem: Problem) -> dict[str, Any]:
    return {
        "template": problem.template,
        "family": problem.family,
        "level": problem.level,
        "title": problem.title,
        "statement": problem.statement,
        "fits": [fit_fields(fit) for fit in problem.fits],
        "parts": [_part(f"{number}{part.letter}", part) for part in problem.parts],
        "solution": {name: getattr(problem, name) for name in ("method", "check", "meaning", "trap")},
    }


def _part(part_id: str, part: Part) -> dict[str, Any]:
    return {
        "id": part_id,
        "kind": part.kind,
        "points": part.points,
        "objective": part.objective,
        "prompt": part.prompt,
        "hint": part.hint,
        "working": part.working,
        "typed": part.typed,
        **_answer(part),
        "mistakes": [{"name": name, "typed": typed, "why": why} for name, typed, why in mistakes_as_typed(part)],
    }


def _answer(part: Part) -> dict[str, Any]:
    match part:
        case NumberPart():
            return {"answer": part.answer}
        case SetPart():
            return {"answer": part.typed, "labels": part.labels}
        case ChoicePart():
            options = [{"letter": part.show(place), "text": option.text} for place, option in enumerate(part.options)]
            return {"answer": part.typed, "options": options}
        case WrittenPart():
            return {"answer": None, "rubric": part.rubric}
