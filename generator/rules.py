"""Follow-through rules: small expression trees that give a part's answer from earlier answers."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct

from generator.exact import Rational


class _Node(Struct, frozen=True, array_like=True, gc=False):
    pass


class Earlier(_Node, frozen=True, tag="part"):
    """The answer to an earlier part of the same problem."""

    letter: str


class Constant(_Node, frozen=True, tag="number"):
    value: Rational


class Members(_Node, frozen=True, tag="set"):
    labels: frozenset[str]


class Items(_Node, frozen=True, tag="list"):
    items: tuple[Rule, ...]


class Call(_Node, frozen=True, tag="call"):
    """One of the formulas in `generator.formulas`, by name. Saved sets hold these names, so none may change."""

    formula: str
    arguments: tuple[Rule, ...]


Rule: TypeAlias = Earlier | Constant | Members | Items | Call


def inputs(rule: Rule) -> frozenset[str]:
    """The letters of the parts that a rule reads."""
    match rule:
        case Earlier(letter):
            return frozenset((letter,))
        case Items(children) | Call(_, children):
            return frozenset().union(*map(inputs, children))
        case Constant() | Members():
            return frozenset()
