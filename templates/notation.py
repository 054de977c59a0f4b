"""How values are written in a template's LaTeX."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from generator.exact import PLACES, Exact, Rational, Root, decimal, rational
from generator.tracing import Traced, plain

_EXACT_TO = 10**6


def tex(value: Any) -> str:
    """A number, a vector in brackets or a set in braces. Anything else is written as it is."""
    kind = type(value)
    if kind is str:
        return value  # type: ignore[no-any-return]
    if kind is Rational or kind is Root:
        return _figure(value)
    if kind is Traced:
        return tex(value.value)
    if kind is bool:
        return "yes" if value else "no"
    if kind is tuple or kind is list:
        return "(" + ", ".join(map(tex, value)) + ")"
    if kind is frozenset or kind is set:
        return r"\{" + ", ".join(map(_upright, sorted(map(str, value)))) + r"\}" if value else r"\varnothing"
    return str(value)


def term(value: Any) -> str:
    """A number to stand inside a sum or a product: in brackets if it is negative."""
    written = tex(value)
    return f"({written})" if written[0] == "-" else written


def equals(value: Any) -> str:
    """ "= 0.70" for a number that is printed exactly, and "≈ 0.1429" for one that is rounded."""
    return ("= " if _prints_exactly(plain(value)) else r"\approx ") + tex(value)


def fraction(value: Any) -> str:
    number = plain(value)
    return str(number) if number.denominator == 1 else rf"\tfrac{{{number.numerator}}}{{{number.denominator}}}"


def compare(left: Any, right: Any) -> str:
    """The sign that stands between two numbers."""
    return ">" if left > right else "<" if left < right else "="


def words(items: Iterable[object]) -> str:
    """A list as prose: "A, B and C"."""
    *rest, last = [*map(str, items)] or ["none"]
    return f"{', '.join(rest)} and {last}" if rest else last


def _upright(label: str) -> str:
    return label if label.isdigit() else rf"\mathrm{{{label}}}"


def _prints_exactly(value: Exact) -> bool:
    return not isinstance(value, Root) and not _EXACT_TO % value.denominator


@lru_cache(maxsize=4096)
def _figure(value: Exact) -> str:
    """Short decimals in full. Others keep four significant figures at least, so that work redone from them holds."""
    if _prints_exactly(value):
        return decimal(value, 6, least=0 if rational(value).denominator == 1 else 2)
    size = abs(rational(value))
    places = PLACES
    while size * 10**places < 1000:
        places += 1
    return decimal(value, places, least=places)
