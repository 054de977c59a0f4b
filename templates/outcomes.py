"""Drawing z so that each outcome comes up often: in, out, on the boundary, and of either sign."""

from generator.boundaries import entry_score
from generator.dice import Dice
from generator.exact import ONE, Rational
from generator.formulas import Matrix, Vector, dot, lone_coefficient, sign
from generator.linear import solve_linear

_STEP = Rational(1, 100)


def inside(dice: Dice, threshold: Rational, reach: float = 0.15) -> Rational:
    """A size for z that is dropped, up to `reach` short of the threshold and now and then exactly on it."""
    if dice.chance(0.2) and not threshold % _STEP:
        return threshold
    return dice.between(max(_STEP, threshold - dice.between(0.01, reach)), threshold - _STEP / 100)


def outside(dice: Dice, threshold: Rational, reach: float = 0.5) -> Rational:
    """A size for z that is selected, up to `reach` past the threshold."""
    return dice.between(threshold + _STEP, threshold + dice.between(0.02, reach))


def scattered(dice: Dice, size: int, threshold: Rational, selected: float = 0.6) -> tuple[Rational, ...]:
    """z for orthogonal predictors, of which about this share are selected."""
    return tuple(dice.sign() * (outside if dice.chance(selected) else inside)(dice, threshold) for _ in range(size))


def rivals(
    dice: Dice, rho: Rational, lam: Rational, alpha: Rational = ONE, *, lead: int, both: bool, side: int = 1
) -> tuple[Rational, Rational]:
    """Close z for two correlated predictors. The one numbered `lead` is selected, with the sign `side`."""
    first = dice.between(lam + 20 * _STEP, 0.9)
    edge = entry_score(abs(rho), lone_coefficient(first, lam, alpha), lam * alpha, 1)
    second = dice.between(edge + _STEP / 10, first - _STEP) if both else dice.between(edge - 4 * _STEP, edge)
    pair = side * first, side * (sign(rho) or 1) * second
    return pair if lead == 1 else pair[::-1]


def could_be_correlations(gram: Matrix, *scores: Vector) -> bool:
    """Whether data with a standardised response could give each z: zᵀG⁻¹z ≤ 1."""
    return all(dot(z, solve_linear(gram, z)) <= 1 for z in scores)


def selections(dice: Dice, labels: str, fits: int) -> tuple[frozenset[str], ...]:
    """Selected sets, none empty, in which some variables are fixtures, some come and go, and some are rare."""
    chances = [dice.pick([0.15, 0.3, 0.5, 0.5, 0.7, 0.9]) for _ in labels]
    return tuple(
        frozenset([label for label, chance in zip(labels, chances, strict=True) if dice.chance(chance)])
        or frozenset(dice.pick(labels))
        for _ in range(fits)
    )
