"""Working out an answer and its follow-through rule in one go.

A formula given plain numbers returns a plain number. Given an earlier part, it returns a `Traced`: the
same number, with the tree that computed it. So a template states each step once.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import reduce, total_ordering, wraps
from typing import Any

from generator.exact import Rational, Root, exact, rational
from generator.rules import Call, Constant, Earlier, Items, Members, Rule

Formula = Callable[..., Any]

FORMULAS: dict[str, Formula] = {}


@total_ordering
class Traced:
    """A number or set that depends on earlier parts, with the rule by which it does."""

    __slots__ = ("rule", "value")

    def __init__(self, value: Any, rule: Rule) -> None:
        self.value = value
        self.rule = rule

    def __add__(self, other: Any) -> Any:
        return _add(self, other)

    def __sub__(self, other: Any) -> Any:
        return _sub(self, other)

    def __rsub__(self, other: Any) -> Any:
        return _sub(other, self)

    def __mul__(self, other: Any) -> Any:
        return _mul(self, other)

    def __truediv__(self, other: Any) -> Any:
        return _div(self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return _div(other, self)

    def __pow__(self, times: int) -> Any:
        if type(times) is not int or times < 1:
            raise TypeError("an answer can be raised only to a whole power from 1; for a square root, use t.root")
        return reduce(_mul, [self] * times)

    def __neg__(self) -> Any:
        return _sub(0, self)

    def __abs__(self) -> Any:
        return _abs(self)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __eq__(self, other: object) -> bool:
        return bool(self.value == plain(other))

    def __lt__(self, other: Any) -> bool:
        return bool(self.value < plain(other))

    __radd__ = __add__
    __rmul__ = __mul__


def formula(function: Formula) -> Formula:
    """Let a function take earlier parts, and let saved rules call it by name."""
    name = function.__name__
    FORMULAS[name] = function

    @wraps(function)
    def traced(*arguments: Any) -> Any:
        if not _holds_traced(arguments):
            return function(*arguments)
        return Traced(function(*map(_operand, arguments)), Call(name, tuple(map(rule_of, arguments))))

    return traced


_add, _sub = formula(operator.add), formula(operator.sub)
_mul, _div = formula(operator.mul), formula(operator.truediv)
_abs = formula(operator.abs)


def plain(value: Any) -> Any:
    """The value without its rule."""
    return value.value if type(value) is Traced else value


def evaluate(rule: Rule, answers: Mapping[str, Any], formulas: Mapping[str, Formula] = FORMULAS) -> Any:
    """What a rule gives from these answers to the earlier parts."""
    match rule:
        case Earlier(letter):
            answer = answers[letter]
            return rational(answer) if isinstance(answer, Root) else answer
        case Constant(value) | Members(value):
            return value
        case Items(items):
            return tuple(evaluate(item, answers, formulas) for item in items)
        case Call(name, arguments):
            return formulas[name](*(evaluate(argument, answers, formulas) for argument in arguments))


def _holds_traced(values: tuple[Any, ...] | list[Any]) -> bool:
    for value in values:
        kind = type(value)
        if kind is Traced or ((kind is tuple or kind is list) and _holds_traced(value)):
            return True
    return False


def _operand(argument: Any) -> Any:
    kind = type(argument)
    if kind is Rational or kind is frozenset:
        return argument
    if kind is Traced:
        return _operand(argument.value)
    if kind is tuple or kind is list:
        return tuple(map(_operand, argument))
    return rational(argument) if kind is Root else exact(argument)


def rule_of(argument: Any) -> Rule:
    kind = type(argument)
    if kind is Traced:
        return argument.rule  # type: ignore[no-any-return]
    if kind is tuple or kind is list:
        return Items(tuple(map(rule_of, argument)))
    value = _operand(argument)
    return Members(value) if isinstance(value, frozenset) else Constant(value)
