"""Exact numbers: rationals, square roots of rationals, and their printed forms."""

from __future__ import annotations

import numbers
import re
from abc import ABC
from decimal import Decimal
from typing import TYPE_CHECKING, TypeAlias

from gmpy2 import is_square, isqrt, mpq

from generator.errors import InvalidInput

Rational: TypeAlias = mpq
Numeric: TypeAlias = "int | float | str | Decimal | numbers.Real | mpq"

ZERO = mpq(0)
ONE = mpq(1)
PLACES = 4
"""Decimal places that sheets ask for and keys show."""

_NEAR_SCALE = 10**60
_WRITTEN = re.compile(r"[-+]?(\d{1,400}/\d{1,400}|(\d{1,400}\.?\d{0,400}|\.\d{1,400})([eE][-+]?\d{1,3})?)", re.A)


class Root:
    """The irrational number sign(s)·√|s|, kept as its signed square s. Make one with `sqrt`.

    x·|x| rises with x, so comparing signed squares compares the numbers themselves, exactly.
    It is not a dataclass, since msgspec would then store its field and not its `str`.
    """

    __slots__ = ("signed_square",)

    def __init__(self, signed_square: mpq) -> None:
        self.signed_square = signed_square

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Root) and self.signed_square == other.signed_square

    def __hash__(self) -> int:
        return hash(self.signed_square)

    def __lt__(self, other: Exact | int) -> bool:
        return self.signed_square < _signed_square(other)

    def __le__(self, other: Exact | int) -> bool:
        return self.signed_square <= _signed_square(other)

    def __gt__(self, other: Exact | int) -> bool:
        return self.signed_square > _signed_square(other)

    def __ge__(self, other: Exact | int) -> bool:
        return self.signed_square >= _signed_square(other)

    def __neg__(self) -> Root:
        return Root(-self.signed_square)

    def __abs__(self) -> Root:
        return Root(abs(self.signed_square))

    def __mul__(self, factor: mpq | int) -> Exact:
        return Root(self.signed_square * _signed_square(factor)) if factor else ZERO

    def __float__(self) -> float:
        return float(rational(self))

    def __str__(self) -> str:
        return f"{'-' if self.signed_square < 0 else ''}sqrt({abs(self.signed_square)})"

    __repr__ = __str__


if TYPE_CHECKING:
    Exact: TypeAlias = mpq | Root
else:

    class Exact(ABC):  # noqa: B024
        """A rational or a root. A class and not a union, since msgspec decodes no union of custom types."""

    Exact.register(mpq)
    Exact.register(Root)


def sqrt(square: mpq) -> Exact:
    """The exact square root: a rational where there is one."""
    if square < 0:
        raise InvalidInput("a negative number has no square root")
    if is_square(square.numerator) and is_square(square.denominator):
        return mpq(isqrt(square.numerator), isqrt(square.denominator))
    return Root(square)


def rational(value: Exact) -> mpq:
    """The value itself if it is rational; for a root, a rational within one part in 10⁶⁰ of it."""
    if not isinstance(value, Root):
        return value
    top, bottom = value.signed_square.numerator, value.signed_square.denominator
    size = mpq(isqrt(abs(top) * bottom * _NEAR_SCALE**2), bottom * _NEAR_SCALE)
    return size if top > 0 else -size


def exact(value: Numeric, name: str = "a number") -> mpq:
    """The rational that a person means by `value`: the float 0.49 is 49/100."""
    if type(value) is mpq:
        return value
    if type(value) is int:
        return mpq(value)
    text = str(value).strip().replace("−", "-")
    if not _WRITTEN.fullmatch(text) or re.search(r"/0+$", text):
        raise InvalidInput(f"{name} must be a decimal or a fraction, such as 0.49 or 8/15, not {text[:40]!r}")
    return mpq(text.removeprefix("+")) if "/" in text else mpq(*Decimal(text).as_integer_ratio())


def parse(text: str) -> Exact:
    """Read back what `str` gives for an exact number."""
    if not text.endswith(")"):
        return mpq(text)
    sign, square = text[:-1].split("sqrt(")
    return -sqrt(mpq(square)) if sign else sqrt(mpq(square))


def rounded(value: Exact, places: int = PLACES) -> mpq:
    """The value rounded as people round: halves go away from zero."""
    scale = 10**places
    if isinstance(value, Root) or scale % value.denominator:
        return mpq(_units(value, scale), scale)
    return value


def decimal(value: Exact, places: int = PLACES, least: int = 0) -> str:
    """The value rounded to `places`, without a signed zero, keeping trailing zeros only up to `least` places."""
    units = _units(value, 10**places)
    digits = str(abs(units)).zfill(places + 1)
    split = len(digits) - places
    fraction = digits[split:].rstrip("0").ljust(least, "0")
    return f"{'-' if units < 0 else ''}{digits[:split]}{'.' if fraction else ''}{fraction}"


def _signed_square(value: Exact | int) -> mpq:
    return value.signed_square if isinstance(value, Root) else mpq(value) * abs(mpq(value))


def _units(value: Exact, scale: int) -> int:
    """The whole number nearest to value × scale: half of one more than the whole part of twice its size."""
    if isinstance(value, Root):
        twice = isqrt(abs(value.signed_square) * (4 * scale * scale) // 1)
    else:
        twice = abs(value) * (2 * scale) // 1
    size = int(twice + 1) // 2
    return -size if value < 0 else size
