"""Drawing the versions of a set: their codes, and problems that never repeat."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

from generator.errors import InvalidInput
from generator.jobs import spread
from generator.record import Problem, Student, Version

MOST_VERSIONS = 10_000
MOST_PROBLEMS = 200
"""In one version."""
MOST_IN_ALL = 100_000

Drawer = Callable[[str], Problem]
"""Draws one template's problem from a seed."""

_ALPHABET = "BCDFGHJKMNPQRTVWXY34679"
"""No vowels to spell words or exponents with, no look-alikes, and a prime number of characters."""
_PATIENCE = 300
_SECONDS_A_PROBLEM = 0.0005


def version_code(seed: str, index: int) -> str:
    """Three characters that number the version and one that checks them.

    The check is a weighted sum modulo a prime, so neither one mistyped character nor two neighbours exchanged
    gives another valid code.
    """
    base = len(_ALPHABET)
    scramble = int.from_bytes(sha256(f"codes/{seed}".encode()).digest())
    stride = scramble % base**2 * base + scramble // base**2 % (base - 1) + 1  # never a multiple of the base
    number = (scramble // base**3 + stride * index) % base**3
    digits = [number // base**2, number // base % base, number % base]
    digits.append((digits[0] + 2 * digits[1] + 3 * digits[2]) % base)
    return "".join(_ALPHABET[digit] for digit in digits)


def check_size(versions: int, problems: int) -> None:
    if not 1 <= versions <= MOST_VERSIONS:
        raise InvalidInput(f"A set has from 1 to {MOST_VERSIONS:,} versions, not {versions:,}.")
    if not 1 <= problems <= MOST_PROBLEMS:
        raise InvalidInput(f"A version has from 1 to {MOST_PROBLEMS} problems, not {problems:,}.")
    if versions * problems > MOST_IN_ALL:
        raise InvalidInput(f"A set has at most {MOST_IN_ALL:,} problems in all, not {versions * problems:,}.")


def draw_versions(
    drawers: Sequence[Drawer], seed: str, students: Sequence[Student | None], earlier: Sequence[Version] = ()
) -> tuple[Version, ...]:
    """The earlier versions, and one more for each student. A version depends only on those before it."""
    check_size(len(earlier) + len(students), len(drawers))
    versions = list(earlier)
    seen = {problem.fingerprint for version in earlier for problem in version.problems}
    indexes = range(len(earlier), len(earlier) + len(students))
    first_tries = spread(partial(_first_try, drawers, seed), indexes, "Drawing", _SECONDS_A_PROBLEM * len(drawers))
    for problems, index, student in zip(first_tries, indexes, students, strict=True):
        fresh = tuple(
            _unrepeated(problem, drawers[slot], problem_seed(seed, index, slot), seen)
            for slot, problem in enumerate(problems)
        )
        if versions:
            _check_alike(versions[0].problems, fresh)
        versions.append(Version(version_code(seed, index), fresh, student))
    return tuple(versions)


def problem_seed(seed: str, version: int, slot: int) -> str:
    return f"{seed}/{version}/{slot}"


def shape(problem: Problem) -> list[tuple[str, int]]:
    """What must be the same in every version of a problem: the kind and points of each part."""
    return [(part.kind, part.points) for part in problem.parts]


def _first_try(drawers: Sequence[Drawer], seed: str, index: int) -> list[Problem]:
    return [draw(problem_seed(seed, index, slot)) for slot, draw in enumerate(drawers)]


def _unrepeated(problem: Problem, draw: Drawer, seed: str, seen: set[str]) -> Problem:
    for attempt in range(_PATIENCE):
        if problem.fingerprint not in seen:
            seen.add(problem.fingerprint)
            return problem
        problem = draw(f"{seed}/{attempt}")
    raise InvalidInput(
        f"{problem.template} has run out of different problems, and no two papers may share one. "
        "Ask for fewer versions or problems, or fix fewer numbers with --param."
    )


def _check_alike(first: Sequence[Problem], other: Sequence[Problem]) -> None:
    for model, problem in zip(first, other, strict=True):
        if shape(problem) != shape(model):
            raise InvalidInput(
                f"{problem.template} gave other parts than it has in the set's first version, so marks would not "
                "compare. Either it was changed since, or its parts depend on the draw."
            )
