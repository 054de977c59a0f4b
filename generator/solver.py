"""The exact lasso and elastic net.

An active-set method in rational arithmetic: it stops only when the optimality conditions hold exactly, so
each result is its own proof. Large problems start from a guess made in floats, which saves steps and can
never change the result.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from math import isclose
from typing import Any, NamedTuple

from generator.errors import InvalidInput
from generator.exact import ZERO, Numeric, Rational, exact
from generator.formulas import Matrix, Vector, dot, sign
from generator.linear import is_positive_definite, solve_linear
from generator.record import Fit

MOST_PREDICTORS = 200
_GUESS_FROM = 12


class Condition(NamedTuple):
    """One predictor's optimality condition."""

    residual: Rational
    """rⱼ = zⱼ − (Gβ)ⱼ."""
    bound: Rational
    """What rⱼ must equal if the predictor is selected; what |rⱼ| may not pass if it is not."""
    holds: bool


def solve(gram: Iterable[Iterable[Numeric]], z: Iterable[Numeric], lam: Numeric, alpha: Numeric = 1) -> Fit:
    """Fit the lasso (α = 1) or the elastic net from G = XᵀX/n and z = Xᵀy/n.

    Numbers may be decimal or fraction strings, and the float 0.49 means 49/100.
    """
    scores = tuple(exact(_unwrapped(value), "each z") for value in _listed(z, "z"))
    rows = [_listed(row, "each row of the Gram matrix") for row in _listed(gram, "the Gram matrix")]
    _check_sizes(rows, len(scores))
    _mirror_float_noise(rows)
    matrix = tuple(tuple(exact(value, "each entry of the Gram matrix") for value in row) for row in rows)
    penalty, mix = exact(lam, "lambda"), exact(alpha, "alpha")
    if penalty <= 0:
        raise InvalidInput(f"lambda must be above 0, not {lam}.")
    if not 0 <= mix <= 1:
        raise InvalidInput(f"alpha must be from 0 to 1, not {alpha}.")
    _check_gram(matrix)
    return minimise(matrix, scores, penalty, mix)


def minimise(gram: tuple[tuple[Rational, ...], ...], z: tuple[Rational, ...], lam: Rational, alpha: Rational) -> Fit:
    """`solve`, for exact inputs known to be sound."""
    threshold, ridge = lam * alpha, lam * (1 - alpha)
    hessian: Matrix = gram
    if ridge:
        hessian = [[g + ridge if i == j else g for j, g in enumerate(row)] for i, row in enumerate(gram)]
    beta = _first_guess(hessian, z, threshold)
    signs = {j: sign(b) for j, b in enumerate(beta) if b}
    while True:
        _descend(hessian, z, threshold, beta, signs)
        residuals = [(z[j] - dot(row, beta), j) for j, row in enumerate(gram) if j not in signs]
        worst, entrant = max(residuals, key=lambda pair: abs(pair[0]), default=(ZERO, 0))
        if abs(worst) <= threshold:
            return Fit(gram, z, lam, alpha, tuple(beta))
        signs[entrant] = sign(worst)


def conditions(fit: Fit) -> list[Condition]:
    """The optimality condition of each predictor, worked out afresh from the fit."""
    checked = []
    for row, z, beta in zip(fit.gram, fit.z, fit.beta, strict=True):
        residual = z - dot(row, fit.beta)
        if beta:
            bound = fit.lam * (fit.alpha * sign(beta) + (1 - fit.alpha) * beta)
            checked.append(Condition(residual, bound, residual == bound))
        else:
            checked.append(Condition(residual, fit.lam * fit.alpha, abs(residual) <= fit.lam * fit.alpha))
    return checked


def _descend(hessian: Matrix, z: Vector, threshold: Rational, beta: list[Rational], signs: dict[int, int]) -> None:
    """Move β to the least objective that these signs allow, dropping each predictor that reaches zero."""
    while signs:
        active = list(signs)
        goal = solve_linear(
            [[hessian[i][j] for j in active] for i in active], [z[j] - threshold * signs[j] for j in active]
        )
        crossings = [beta[j] / (beta[j] - g) for j, g in zip(active, goal, strict=True) if g * signs[j] <= 0]
        step = min(crossings, default=None)
        for j, g in zip(active, goal, strict=True):
            beta[j] = g if step is None else beta[j] + step * (g - beta[j])
            if not beta[j]:
                del signs[j]
        if step is None:
            return


def _first_guess(hessian: Matrix, z: Vector, threshold: Rational) -> list[Rational]:
    if len(z) < _GUESS_FROM:
        return [ZERO] * len(z)
    from generator.guess import guess_coefficients

    return guess_coefficients(hessian, z, threshold)


def _listed(values: object, name: str) -> list[Any]:
    if hasattr(values, "tolist"):  # a numpy array or a sympy matrix
        values = values.tolist()
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise InvalidInput(f"{name} must be a list, not {values!r}.")
    return list(values)


def _unwrapped(value: Any) -> Any:
    """A column vector lists each of its values in a row of its own."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _mirror_float_noise(rows: list[list[Any]]) -> None:
    """A matrix worked out in floats, as by numpy.corrcoef, can differ from its mirror image in the last digit."""
    for i, row in enumerate(rows):
        for j, value in enumerate(row[:i]):
            if isinstance(value, float) and isinstance(rows[j][i], float) and isclose(value, rows[j][i], rel_tol=1e-14):
                row[j] = rows[j][i]


def check_size(size: int) -> None:
    if not 1 <= size <= MOST_PREDICTORS:
        raise InvalidInput(f"z must have from 1 to {MOST_PREDICTORS} values, not {size}.")


def _check_sizes(rows: Sequence[Sequence[object]], size: int) -> None:
    check_size(size)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise InvalidInput(
                f"The Gram matrix must be square, but it has {len(rows)} rows and row {number} has size {len(row)}."
            )
    if len(rows) != size:
        raise InvalidInput(f"The sizes disagree: z has {size} values and the Gram matrix has {len(rows)} rows.")


def _check_gram(gram: Matrix) -> None:
    for i, row in enumerate(gram):
        for j in range(i):
            if row[j] != gram[j][i]:
                raise InvalidInput(
                    f"The Gram matrix is not symmetric: row {i + 1}, column {j + 1} is {float(row[j])} "
                    f"but row {j + 1}, column {i + 1} is {float(gram[j][i])}."
                )
    if not is_positive_definite(gram):
        raise InvalidInput(
            "The Gram matrix is not positive definite: no data have these correlations, "
            "or one predictor is an exact combination of others."
        )
