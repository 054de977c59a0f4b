"""Fitting two predictors by hand: guess who is selected and with which signs, solve, and test the guess."""

from typing import NamedTuple

from generator.exact import ONE, ZERO, Rational
from generator.formulas import Vector, lone_coefficient, residual_correlation, ridge_divisor, shrink, sign
from generator.tracing import formula


class LoneTrial(NamedTuple):
    """For two predictors: the candidate that keeps only the one with the larger |z|, and its test."""

    lead: int
    other: int
    """Both are counted from 1."""
    lead_z: Rational
    other_z: Rational
    beta: Rational
    residual: Rational
    """The other predictor's residual correlation."""
    stands: bool


def lone_trial(rho: Rational, z: Vector, lam: Rational, alpha: Rational = ONE) -> LoneTrial:
    """If it fails, both are selected: the leader with the sign of its z, the other with that of its residual."""
    lead, other = (1, 2) if abs(z[0]) >= abs(z[1]) else (2, 1)
    beta = lone_coefficient(z[lead - 1], lam, alpha)
    residual = residual_correlation(z[other - 1], [rho], [beta])
    return LoneTrial(lead, other, z[lead - 1], z[other - 1], beta, residual, abs(residual) <= lam * alpha)


class PairTrial(NamedTuple):
    """The candidate that selects both predictors with assumed signs, and its test."""

    rho: Rational
    signs: tuple[int, int]
    diagonal: Rational
    right: tuple[Rational, Rational]
    """zⱼ − λα·signⱼ: the right-hand sides of the two optimality conditions."""
    total: Rational
    gap: Rational
    """β₁ + β₂ and β₁ − β₂, from adding and subtracting the conditions."""
    beta: tuple[Rational, Rational]
    stands: bool


def pair_trial(rho: Rational, z: Vector, lam: Rational, alpha: Rational, like: Vector) -> PairTrial:
    """Assume that the coefficients have the signs of `like`."""
    signs, diagonal = (sign(like[0]), sign(like[1])), ridge_divisor(lam, alpha)
    first, second = z[0] - lam * alpha * signs[0], z[1] - lam * alpha * signs[1]
    total, gap = (first + second) / (diagonal + rho), (first - second) / (diagonal - rho)
    beta = (total + gap) / 2, (total - gap) / 2
    return PairTrial(rho, signs, diagonal, (first, second), total, gap, beta, all(_signs_held(beta, like)))


@formula
def lone_selection(lead: Rational, beta: Rational, residual: Rational, threshold: Rational) -> frozenset[str]:
    """The selected set of two predictors, from the leader's lone coefficient and the other's residual correlation."""
    return frozenset(str(j) for j, is_in in ((lead, beta), (3 - lead, abs(residual) > threshold)) if is_in)


@formula
def rival_selection(without_second: Rational, without_first: Rational, threshold: Rational) -> frozenset[str]:
    """The selected set of three predictors, from the residual correlations that test {1, 3} and {2, 3}."""
    if abs(without_second) <= threshold:
        return frozenset("13")
    return frozenset("23" if abs(without_first) <= threshold else "123")


@formula
def after_sign_check(tried: Vector, z: Vector, lam: Rational, alpha: Rational) -> Vector:
    """The fit from two coefficients tried with the signs of z. If one has another sign, the other is fitted alone."""
    holds = _signs_held(tried, z)
    if all(holds):
        return tried
    return tuple(lone_coefficient(score, lam, alpha) if kept else ZERO for score, kept in zip(z, holds, strict=True))


@formula
def after_residual_check(
    tried: Vector, residual: Rational, rho: Rational, z: Vector, lam: Rational, alpha: Rational
) -> Vector:
    """The fit from the same, and from the weaker predictor's residual correlation beside the stronger alone.

    The two tests agree unless one holds a slip, and then it is the one with the slip that is followed.
    """
    lone = lone_trial(rho, z, lam, alpha)
    side, true_side = (sign(shrink(value, lam * alpha)) for value in (residual, lone.residual))
    if side == sign(lone.other_z) or (all(_signs_held(tried, z)) and side == true_side):
        return tried
    if not side:
        return _placed(lone.lead, lone.beta, ZERO)
    return pair_trial(rho, z, lam, alpha, _placed(lone.lead, lone.lead_z, residual)).beta


@formula
def lasso_on(selected: frozenset[str], lone_beta: Rational, rho: Rational, z: Vector, lam: Rational) -> Vector:
    """Two lasso coefficients, from the selected set and the coefficient that the stronger predictor has alone."""
    lone = lone_trial(rho, z, lam)
    if len(selected) == 2:
        residual = residual_correlation(lone.other_z, [rho], [lone_beta])
        return pair_trial(rho, z, lam, ONE, _placed(lone.lead, lone_beta or lone.lead_z, residual)).beta
    lead = lone_beta if str(lone.lead) in selected else ZERO
    return _placed(lone.lead, lead, lone_coefficient(lone.other_z, lam) if str(lone.other) in selected else ZERO)


def _signs_held(beta: Vector, like: Vector) -> list[bool]:
    return [value * model > 0 for value, model in zip(beta, like, strict=True)]


def _placed(lead: int, leads: Rational, others: Rational) -> Vector:
    return (leads, others) if lead == 1 else (others, leads)
