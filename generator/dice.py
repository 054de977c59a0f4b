"""Seeded random choices."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, TypeVar

from generator.exact import Numeric, Rational, exact

Item = TypeVar("Item")

_exact: Callable[[Any], Rational] = lru_cache(maxsize=1024, typed=True)(exact)


class Redraw(Exception):
    """These numbers will not do. The message says what they needed."""


class Dice:
    """Built on `Random.random` alone, the one method whose stream Python promises never to change."""

    def __init__(self, seed: str) -> None:
        self.uniform = Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.uniform() < probability

    def sign(self, negative: float = 0.35) -> int:
        """−1 with this probability, else 1."""
        return -1 if self.uniform() < negative else 1

    def integer(self, low: int, high: int) -> int:
        """A whole number from low to high, ends included."""
        if high < low:
            raise Redraw("there must be room to draw the other numbers")
        return low + int(self.uniform() * (high - low + 1))

    def between(self, low: Numeric, high: Numeric, step: Numeric = 0.01) -> Rational:
        """An exact multiple of `step` from low to high, ends included."""
        unit = _exact(step)
        return unit * self.integer(-int(-_exact(low) // unit), int(_exact(high) // unit))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.uniform() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.uniform())
