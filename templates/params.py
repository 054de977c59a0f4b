"""Reading the value of a `--param` as the kind of thing that the template would have drawn."""

import re
from typing import Any

from generator.errors import InvalidInput
from generator.exact import exact

LONGEST_LIST = 40


def read_like(drawn: Any, text: str, name: str) -> Any:
    """A whole number, a number, a vector ("0.80,0.78"), a set ("ABD") or sets ("AB,A,AC" or "{A,B},{A}")."""
    if isinstance(drawn, frozenset):
        return _labels(text)
    if isinstance(drawn, tuple):
        of_sets = isinstance(drawn[0], frozenset)
        items = _split_sets(text) if of_sets else re.split(r"[,;\s]+", text.strip("()[] "))
        if len(items) > LONGEST_LIST:
            raise InvalidInput(f"{name} may list at most {LONGEST_LIST} values.")
        return tuple(read_like(drawn[0], item, name) for item in items)
    number = exact(text, name)
    if abs(number) > 10**6 or number.denominator > 10**4 or 10**4 % number.denominator:
        raise InvalidInput(f"{name} must print exactly: keep it below a million, with at most four decimal places.")
    if not isinstance(drawn, int):
        return number
    if number.denominator != 1:
        raise InvalidInput(f"{name} must be a whole number, not {text}.")
    return int(number)


def _labels(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w", text.upper()))


def _split_sets(text: str) -> list[str]:
    return re.findall(r"\{([^{}]*)\}", text) if "{" in text else text.split(";" if ";" in text else ",")
