"""The closed-form rules of a fit. Each also takes earlier parts, for follow-through; see `tracing`."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from string import ascii_uppercase
from typing import TypeAlias

from generator.exact import ONE, ZERO, Exact, Rational, sqrt
from generator.tracing import formula

Vector: TypeAlias = Sequence[Rational]
Matrix: TypeAlias = Sequence[Vector]


def sign(value: Rational) -> int:
    return (value > 0) - (value < 0)


def dot(left: Vector, right: Vector) -> Rational:
    return sum(map(mul, left, right), ZERO)


@lru_cache(maxsize=256)
def equicorrelated(size: int, rho: Rational = ZERO) -> tuple[tuple[Rational, ...], ...]:
    """The Gram matrix of predictors whose correlations all equal ρ."""
    return tuple(tuple(ONE if i == j else rho for j in range(size)) for i in range(size))


@formula
def score(x: Vector, y: Vector) -> Rational:
    """z = xᵀy/n."""
    return dot(x, y) / len(x)


@formula
def shrink(z: Rational, threshold: Rational) -> Rational:
    """The soft threshold: sign(z)·max(|z| − threshold, 0)."""
    return sign(z) * max(abs(z) - threshold, ZERO)


@formula
def ridge_divisor(lam: Rational, alpha: Rational) -> Rational:
    return 1 + lam * (1 - alpha)


@formula
def lone_coefficient(z: Rational, lam: Rational, alpha: Rational = ONE) -> Rational:
    """The coefficient of a predictor that is orthogonal to every other selected one."""
    coefficient: Rational = shrink(z, lam * alpha) / ridge_divisor(lam, alpha)
    return coefficient


@formula
def residual_correlation(z: Rational, correlations: Vector, beta: Vector) -> Rational:
    """rⱼ = zⱼ − (Gβ)ⱼ, from row j of G."""
    return z - dot(correlations, beta)


@formula
def nonzero(values: Vector) -> frozenset[str]:
    """The labels "1", "2"... of the values that are not zero: the selected set of a vector of coefficients."""
    return frozenset(str(j) for j, value in enumerate(values, 1) if value)


@formula
def entry(values: Vector, j: Rational) -> Rational:
    """The value numbered j, from 1."""
    return values[int(j) - 1]


@formula
def root(square: Rational) -> Exact:
    return sqrt(square)


@formula
def least(values: Vector) -> Rational:
    return min(values)


@formula
def below(values: Vector, bar: Rational) -> frozenset[str]:
    """The labels "1", "2"... of the values that are less than `bar`."""
    return frozenset(str(j) for j, value in enumerate(values, 1) if value < bar)


@formula
def reaching(values: Vector, bar: Rational) -> frozenset[str]:
    """The labels "A", "B"... of the values that are at least `bar`."""
    return frozenset(label for label, value in zip(ascii_uppercase, values, strict=False) if value >= bar)


@formula
def exceeds(value: Rational, bar: Rational) -> Rational:
    """1 if so and 0 if not, as are the next two. Unlike `>`, these follow through."""
    return ONE if value > bar else ZERO


@formula
def at_least(value: Rational, bar: Rational) -> Rational:
    return ONE if value >= bar else ZERO


@formula
def differ(first: object, second: object) -> Rational:
    return ONE if first != second else ZERO
