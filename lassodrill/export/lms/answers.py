"""A part's answers in the two shapes that both systems can mark: a band of decimals, or a list to choose from."""

from html import escape
from itertools import combinations
from typing import NamedTuple

from generator.closeness import DEFAULT_TOLERANCE, IMPRECISE_ABSOLUTE, IMPRECISE_RELATIVE
from generator.dice import Dice
from generator.exact import Exact, Rational, decimal, rounded
from generator.record import ChoicePart, SetPart
from lassodrill.export.lms.wording import inline

PLACES = 8
"""Kept of a key that has no exact decimal: far past the four that students type."""
MOST_IN_DOUBT = 6
"""The sets on offer differ in at most this many variables, so there are up to 64 of them."""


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
    """What a student picks one of."""
    if isinstance(part, ChoicePart):
        return [_option(part, place) for place in range(len(part.options))]
    return _whole_sets(part)


def _option(part: ChoicePart, place: int) -> Choice:
    option, right = part.options[place], place == part.answer
    return Choice(f"{part.show(place)}. {inline(option.text)}", right, "" if right else inline(option.why))


def _whole_sets(part: SetPart) -> list[Choice]:
    """One pick among whole sets is all or nothing, as on paper. Tick boxes would pay for part of a set.

    Where there are too many to list, some variables picked at random are as in the answer, and the rest vary.
    """
    picked = Dice(part.working).shuffled(part.labels)[:MOST_IN_DOUBT]
    doubtful = [label for label in part.labels if label in picked]
    settled = part.answer.difference(doubtful)
    why = {mistake.value: mistake.why for mistake in part.mistakes}
    sizes = range(len(doubtful) + 1)
    return [
        Choice(
            escape(part.show(members), quote=False) if members else "{} (none)",
            members == part.answer,
            inline(why[members]) if members in why else "",
        )
        for members in (settled.union(subset) for size in sizes for subset in combinations(doubtful, size))
    ]
