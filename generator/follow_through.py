"""What a student's own earlier answers lead to, and the guards that keep invented numbers from paying."""

from collections.abc import Mapping
from typing import Any

from gmpy2 import mpq

import generator.boundaries
import generator.stability
import generator.trials  # noqa: F401 (the three modules fill FORMULAS)
from generator.closeness import within_share
from generator.exact import Exact, rational
from generator.record import NumberPart, SetPart
from generator.rules import Call, Earlier, Items, Rule
from generator.tracing import FORMULAS, Formula, evaluate

NEAR_MISS = mpq(1, 4)


class _Trivial(ArithmeticError):
    pass


def _unless_same(compare: Formula) -> Formula:
    def guarded(*arguments: Any) -> Any:
        if arguments[-1] == arguments[-2]:
            raise _Trivial
        return compare(*arguments)

    return guarded


_COMPARISONS = ("mean_square_change", "rms_change", "mean_square_difference", "jaccard", "sub")
_GUARDED = FORMULAS | {name: _unless_same(FORMULAS[name]) for name in _COMPARISONS}


def is_sound(rule: Rule, letter: str) -> bool:
    """Whether a stored rule calls only known formulas, on parts before this letter."""
    match rule:
        case Earlier(earlier):
            return len(earlier) == 1 and "a" <= earlier < letter
        case Call(name, _) if name not in FORMULAS:
            return False
        case Call(_, children) | Items(children):
            return all(is_sound(child, letter) for child in children)
        case _:
            return True


def near_miss(part: NumberPart | SetPart, value: Exact | frozenset[str]) -> bool:
    """Whether a wrong answer is within 25% of the key, or is a set off by one member."""
    if isinstance(part, SetPart):
        return isinstance(value, frozenset) and len(value ^ part.answer) == 1
    return not isinstance(value, frozenset) and within_share(rational(value), part.answer, NEAR_MISS)


def carried(rule: Rule, answers: Mapping[str, Exact | frozenset[str]]) -> Any:
    """What the rule gives from a student's answers to its inputs, by letter: a number, a set, or findings.

    None if they leave the step undefined, or make it trivial by comparing a thing with itself.
    """
    try:
        return evaluate(rule, answers, _GUARDED)
    except (ArithmeticError, ValueError):
        return None
