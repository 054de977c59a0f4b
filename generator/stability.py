"""Measures of how much fits differ. Each also takes earlier parts, for follow-through; see `tracing`."""

from collections.abc import Iterable, Sequence, Set
from itertools import combinations

from gmpy2 import mpq

from generator.errors import InvalidInput
from generator.exact import ZERO, Exact, Rational, sqrt
from generator.formulas import Matrix, Vector, dot
from generator.record import Fit
from generator.tracing import formula


@formula
def mean_square_change(gram: Matrix, before: Vector, after: Vector) -> Rational:
    """dᵀGd, for d the change in the coefficients: the mean square change in fitted values on the same cases."""
    d = [a - b for a, b in zip(before, after, strict=True)]
    return dot(d, [dot(row, d) for row in gram])


@formula
def rms_change(gram: Matrix, before: Vector, after: Vector) -> Exact:
    return sqrt(mean_square_change(gram, before, after))


def rms_between(fit: Fit, refit: Fit) -> Exact:
    """The RMS change in fitted values from one fit to another."""
    if fit.gram != refit.gram:
        raise InvalidInput("Fitted values can be compared only on the same cases, so on the same Gram matrix.")
    change: Exact = rms_change(fit.gram, fit.beta, refit.beta)
    return change


@formula
def mean_square_difference(first: Vector, second: Vector) -> Rational:
    """The mean square difference between two lists of predictions for the same cases."""
    d = [a - b for a, b in zip(first, second, strict=True)]
    return dot(d, d) / len(d)


@formula
def mean_square_over(chosen: frozenset[str], cases: Vector, first: Vector, second: Vector) -> Rational:
    """The same, over those of the numbered `cases` that are `chosen`."""
    places = [[str(case) for case in cases].index(label) for label in chosen]
    square: Rational = mean_square_difference([first[i] for i in places], [second[i] for i in places])
    return square


@formula
def mean(values: Vector) -> Rational:
    return sum(values, ZERO) / len(values)


def selection_frequency(fits: Sequence[Set[object]], variable: object) -> Rational:
    """The share of the fits whose set holds the variable."""
    if not fits:
        raise InvalidInput("A selection frequency needs at least one fit.")
    return mpq(sum(variable in fit for fit in fits), len(fits))


@formula
def shared(first: frozenset[str], second: frozenset[str]) -> frozenset[str]:
    return first & second


@formula
def either(first: frozenset[str], second: frozenset[str]) -> frozenset[str]:
    return first | second


@formula
def without(first: frozenset[str], second: frozenset[str]) -> frozenset[str]:
    return first - second


@formula
def size(members: frozenset[str]) -> Rational:
    return mpq(len(members))


@formula
def jaccard(first: Iterable[object], second: Iterable[object]) -> Rational:
    """The size of the intersection over the size of the union."""
    first, second = frozenset(first), frozenset(second)
    if not first and not second:
        raise InvalidInput("The Jaccard similarity of two empty sets is undefined.")
    return mpq(len(first & second), len(first | second))


def pair_count(fits: int) -> int:
    return fits * (fits - 1) // 2


def pairwise_jaccard(fits: Sequence[Set[object]]) -> list[Rational]:
    """The similarity of each unordered pair, in the order (1, 2), (1, 3)... (2, 3)..."""
    return [jaccard(first, second) for first, second in combinations(fits, 2)]


@formula
def mean_jaccard(fits: Sequence[Set[object]]) -> Rational:
    """The mean similarity over the m(m − 1)/2 unordered pairs of m fits."""
    if len(fits) < 2:
        raise InvalidInput("A mean Jaccard similarity needs at least two fits.")
    average: Rational = mean(pairwise_jaccard(fits))
    return average
