"""Insurance settings with named rating variables."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from generator.dice import Dice
from generator.exact import Rational


class Setting(NamedTuple):
    book: str
    target: str
    names: list[str]

    @property
    def numbered(self) -> dict[str, str]:
        return {str(j): name for j, name in enumerate(self.names, 1)}

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.names, strict=False))

    def named(self, letters: Iterable[str]) -> list[str]:
        return [self.lettered[letter] for letter in sorted(letters)]


class _Book(NamedTuple):
    name: str
    targets: tuple[str, ...]
    together: tuple[tuple[str, str], ...]
    """Pairs of variables that rise together."""
    opposed: tuple[str, str]
    """A pair of which one rises as the other falls."""
    others: tuple[str, ...]


_BOOKS = (
    _Book(
        "personal auto",
        ("claim frequency", "claim severity", "pure premium"),
        (("driver age", "years licensed"), ("vehicle value", "horsepower"), ("annual mileage", "commute distance")),
        ("vehicle age", "resale value"),
        ("credit score", "prior claims", "traffic density", "deductible", "policy tenure", "speeding tickets"),
    ),
    _Book(
        "homeowners",
        ("claim frequency", "claim severity", "loss ratio"),
        (("dwelling value", "floor area"), ("roof age", "building age")),
        ("elevation", "flood score"),
        ("hydrant distance", "prior claims", "crime index", "deductible", "hail index", "policy tenure"),
    ),
    _Book(
        "group health",
        ("annual claim cost", "hospital days"),
        (("body mass index", "waist size"), ("prescription count", "chronic conditions")),
        ("exercise hours", "resting pulse"),
        ("member age", "copay", "prior admissions", "family size", "clinic distance", "plan tenure"),
    ),
    _Book(
        "workers' compensation",
        ("claim duration", "loss ratio", "claim severity"),
        (("payroll", "head count"), ("worker age", "years of service")),
        ("staff turnover", "median tenure"),
        ("hazard score", "overtime hours", "safety training", "prior claims", "reporting lag", "night shifts"),
    ),
    _Book(
        "term life",
        ("lapse rate", "mortality ratio"),
        (("face amount", "annual premium"), ("household income", "home value")),
        ("policy duration", "remaining term"),
        ("issue age", "credit score", "blood pressure", "rider count", "agent tenure", "late payments"),
    ),
)


def setting(dice: Dice, size: int, correlation: Rational | int = 0) -> Setting:
    """A book of business and `size` rating variables, up to 8. The first two suit the sign of `correlation`."""
    book = dice.pick(_BOOKS)
    if correlation:
        pair = dice.pick(book.together) if correlation > 0 else book.opposed
        names = dice.shuffled(pair) + dice.shuffled(book.others)
    else:
        names = dice.shuffled([*book.others, *map(dice.pick, book.together)])
    return Setting(book.name, dice.pick(book.targets), names[:size])
