"""How near a number must be to earn credit. Every comparison is exact."""

from enum import Enum
from typing import NamedTuple

from gmpy2 import mpq

from generator.exact import ZERO, Exact, Rational, rational, rounded


class Tolerance(NamedTuple):
    """An answer is correct within the larger of `absolute` and `relative` times the key."""

    absolute: Rational = mpq(5, 10_000)
    relative: Rational = ZERO


DEFAULT_TOLERANCE = Tolerance()
IMPRECISE_ABSOLUTE = mpq(5, 1000)
IMPRECISE_RELATIVE = mpq(5, 100)
SMALLEST_ANSWER = mpq(5, 1000)
"""No part asks for a value nearer to zero than this, other than zero itself."""


class Closeness(Enum):
    CORRECT = "correct"
    IMPRECISE = "imprecise"
    FAR = "far"


def closeness(value: Exact, key: Exact, tolerance: Tolerance = DEFAULT_TOLERANCE) -> Closeness:
    if value == key:
        return Closeness.CORRECT
    # Zero is the lesson, so no tolerance reaches it or crosses it.
    if not (value > 0 and key > 0) and not (value < 0 and key < 0):
        return Closeness.FAR
    near = rational(value)
    if within(near, key, tolerance.absolute) or within_share(near, key, tolerance.relative):
        return Closeness.CORRECT
    if near == rounded(key):  # what the key prints is right under any tolerance
        return Closeness.CORRECT
    if within(near, key, IMPRECISE_ABSOLUTE) and within_share(near, key, IMPRECISE_RELATIVE):
        return Closeness.IMPRECISE
    return Closeness.FAR


def within(value: Rational, key: Exact, distance: Rational) -> bool:
    return key >= value - distance and key <= value + distance


def within_share(value: Rational, key: Exact, share: Rational) -> bool:
    """Whether the value is within `share` of the key's size from the key."""
    ends = key * (1 - share), key * (1 + share)
    return min(ends) <= value and max(ends) >= value
