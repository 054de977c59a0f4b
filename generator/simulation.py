"""Bootstrap resamples of simulated data, summarised as what the solver needs."""

from collections.abc import Iterator, Sequence
from math import sqrt
from operator import itemgetter, mul

from generator.dice import Dice
from generator.exact import Rational
from generator.formulas import Matrix, Vector

_BASE_LEVEL = 1.0


def bootstrap_moments(
    dice: Dice, effects: Sequence[float], rho: float, cases: int, resamples: int
) -> Iterator[tuple[Matrix, Vector, Rational]]:
    """G, z and the intercept, to three places, for each resample of one simulated data set, standardised afresh.

    The response is the predictors times their `effects`, plus noise. The first two predictors have correlation ρ.
    """
    uniform = dice.uniform
    *x, noise = ([uniform() - 0.5 for _ in range(cases)] for _ in range(len(effects) + 1))
    x[1] = [rho * a + sqrt(1 - rho * rho) * b for a, b in zip(x[0], x[1], strict=True)]
    y = [_BASE_LEVEL + value for value in noise]
    for effect, column in zip(effects, x, strict=True):
        y = [total + effect * value for total, value in zip(y, column, strict=True)]
    # Sums of whole numbers are exact, so a seed gives the same resamples on every machine.
    columns = [[int(1000 * value) for value in column] for column in (*x, y)]
    for _ in range(resamples):
        resample = itemgetter(*[int(uniform() * cases) for _ in range(cases)])
        yield _moments([resample(column) for column in columns])


def _moments(columns: Sequence[Sequence[int]]) -> tuple[Matrix, Vector, Rational]:
    """The last column is the response. With centred predictors, the intercept is its mean."""
    n, totals = len(columns[0]), [sum(column) for column in columns]

    def covariation(i: int, j: int) -> int:
        return n * sum(map(mul, columns[i], columns[j])) - totals[i] * totals[j]

    spreads = [sqrt(covariation(i, i)) for i in range(len(columns))]
    matrix = [[Rational(1)] * len(columns) for _ in columns]
    for i in range(len(columns)):
        for j in range(i):
            matrix[i][j] = matrix[j][i] = Rational(round(1000 * covariation(i, j) / (spreads[i] * spreads[j])), 1000)
    return [row[:-1] for row in matrix[:-1]], matrix[-1][:-1], Rational(round(1000 * totals[-1] / spreads[-1]), 1000)
