"""Where the selected set changes. Each rule also takes earlier parts, for follow-through; see `tracing`."""

from itertools import product
from typing import NamedTuple

from generator.exact import ZERO, Rational
from generator.formulas import Vector, ridge_divisor, sign
from generator.tracing import formula


@formula
def margin(z: Rational, threshold: Rational) -> Rational:
    """How far z is from the nearer edge of the band in which an orthogonal predictor is dropped."""
    return abs(abs(z) - threshold)


@formula
def lambda_floor(z: Vector, kept: frozenset[str], alpha: Rational) -> Rational:
    """The least λ at which an orthogonal design drops every predictor outside `kept`."""
    return max((abs(value) for j, value in enumerate(z, 1) if str(j) not in kept), default=ZERO) / alpha


@formula
def lambda_ceiling(z: Vector, kept: frozenset[str], alpha: Rational) -> Rational:
    """The least λ at which an orthogonal design drops a member of `kept`."""
    return min(abs(value) for j, value in enumerate(z, 1) if str(j) in kept) / alpha


@formula
def entry_alpha(z: Rational, lam: Rational) -> Rational:
    """The α below which an orthogonal predictor is selected."""
    return abs(z) / lam


@formula
def entry_score(rho: Rational, leader: Rational, threshold: Rational, side: Rational) -> Rational:
    """The z₂ past which predictor 2 joins predictor 1, whose lone coefficient is `leader`, with the sign `side`."""
    return rho * leader + side * threshold


@formula
def exit_score(rho: Rational, leader: Rational, lam: Rational) -> Rational:
    """For the lasso and ρ > 0: the z₂ at which predictor 1, whose lone coefficient is `leader` > 0, has left.

    With predictor 2 alone, r₁ = z₁ − ρ(z₂ − λ), and this is where that falls to λ.
    """
    return lam + leader / rho


def return_score(rho: Rational, leader: Rational, lam: Rational) -> Rational:
    """The z₂, beyond `exit_score`, past which predictor 1 is back with a negative sign: there r₁ falls to −λ."""
    return lam + (leader + 2 * lam) / rho


@formula
def selection_at(z2: Rational, under: Rational, joins: Rational, ousts: Rational) -> frozenset[str]:
    """The selected set at z₂, from the two values of `entry_score` and that of `exit_score`."""
    return frozenset("1" if under <= z2 <= joins else "2" if z2 >= ousts else "12")


def lasso_scores(rho: Rational, beta: Vector, lam: Rational) -> tuple[Rational, Rational]:
    """A z at which the lasso on two predictors has these coefficients, with a dropped one strictly inside its bound."""
    first, second = (b + lam * sign(b) for b in beta)
    return first + rho * (beta[1] if first else second), second + rho * (beta[0] if second else first)


class Region(NamedTuple):
    signs: tuple[int, int]
    """The signs of β₁ and β₂ inside it; 0 for a predictor that is dropped."""
    corners: tuple[tuple[Rational, Rational], ...]


def selection_regions(rho: Rational, lam: Rational, alpha: Rational, reach: Rational) -> list[Region]:
    """The nine parallelograms of the (z₁, z₂) plane, one a sign pattern. They cover |z₁|, |z₂| ≤ reach.

    The optimality conditions say z = (G + λ(1 − α)I)β + u, where uⱼ is λα·sign(βⱼ) for a selected predictor
    and anywhere in [−λα, λα] for a dropped one. So each predictor ranges over a segment of (βⱼ, uⱼ).
    """
    threshold, diagonal = lam * alpha, ridge_divisor(lam, alpha)
    far = (reach + threshold) / (diagonal - abs(rho))

    def segment(side: int) -> tuple[tuple[Rational, Rational], tuple[Rational, Rational]]:
        if side:
            return (ZERO, side * threshold), (side * far, side * threshold)
        return (ZERO, -threshold), (ZERO, threshold)

    regions = []
    for first, second in product((-1, 0, 1), repeat=2):
        (a, b), (c, d) = segment(first), segment(second)
        corners = tuple(
            (diagonal * b1 + rho * b2 + u1, rho * b1 + diagonal * b2 + u2)
            for (b1, u1), (b2, u2) in ((a, c), (b, c), (b, d), (a, d))
        )
        regions.append(Region((first, second), corners))
    return regions
