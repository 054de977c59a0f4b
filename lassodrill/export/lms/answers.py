"""A part's answers in the two shapes that both systems can mark: a band of decimals, or a list to choose from."""

from html import escape
from itertools import combinations
from typing import NamedTuple

from generator.closeness import DEFAULT_TOLERANCE, IMPRECISE_ABSOLUTE, IMPRECISE_RELATIVE
from generator.exact import Exact, Rational, decimal, rounded
from generator.record import ChoicePart, SetPart
from lassodrill.export.lms.wording import inline

PLACES = 8
"""Kept of a key that has no exact decimal: far past the four that students type."""
MOST_LABELS_LISTED = 6
"""Up to this many variables, every possible set is offered: 64 of them."""


class Band(NamedTuple):
    """The decimals within `radius` of `centre`, ends included."""

    centre: Rational
    radius: Rational


class Choice(NamedTuple):
    html: str
    right: bool
    why: str = ""
    """HTML for a student who picks it wrongly."""


def digits(value: Rational) -> str:
    return decimal(value, PLACES + 2)


def correct_band(key: Exact) -> Band:
    """No band reaches zero from either side, and the band of zero is zero alone."""
    centre = rounded(key, PLACES)
    return Band(centre, min(DEFAULT_TOLERANCE.absolute, abs(centre) / 2))


def imprecise_band(key: Exact) -> Band:
    centre = rounded(key, PLACES)
    return Band(centre, min(IMPRECISE_ABSOLUTE, IMPRECISE_RELATIVE * abs(centre)))


def choices(part: SetPart | ChoicePart) -> list[Choice]:
    """What a student picks from. The list, and how many must be picked, never depend on the right set."""
    if isinstance(part, ChoicePart):
        return [_option(part, place) for place in range(len(part.options))]
    return _whole_sets(part) if len(part.labels) <= MOST_LABELS_LISTED else _in_or_out(part)


def takes_several(offered: list[Choice]) -> bool:
    return sum(choice.right for choice in offered) > 1


def _option(part: ChoicePart, place: int) -> Choice:
    option, right = part.options[place], place == part.answer
    return Choice(f"{part.show(place)}. {inline(option.text)}", right, "" if right else inline(option.why))


def _whole_sets(part: SetPart) -> list[Choice]:
    """One pick among whole sets is all or nothing, as on paper. Tick boxes would pay for part of a set."""
    why = {mistake.value: mistake.why for mistake in part.mistakes}
    sizes = range(len(part.labels) + 1)
    return [
        Choice(
            escape(part.show(members), quote=False) if members else "{} (none)",
            members == part.answer,
            inline(why[members]) if members in why else "",
        )
        for members in (frozenset(subset) for size in sizes for subset in combinations(part.labels, size))
    ]


def _in_or_out(part: SetPart) -> list[Choice]:
    """Two boxes a variable, so that half are wrong whatever the set, and ticking them all earns nothing."""
    return [
        Choice(
            f"{escape(label, quote=False)} is {'in' if inside else 'not in'} the set", inside == (label in part.answer)
        )
        for label in part.labels
        for inside in (True, False)
    ]
