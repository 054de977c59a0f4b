"""Exact linear algebra on symmetric matrices."""

from generator.exact import Rational
from generator.formulas import Matrix, Vector, dot

_SYMPY_FROM = 64
"""Sympy's elimination takes about half the time of ours, which below this size does not pay for importing it."""


def is_positive_definite(matrix: Matrix) -> bool:
    """A symmetric matrix is positive definite just when elimination meets only positive pivots."""
    return len(_eliminate([list(row) for row in matrix])) == len(matrix)


def solve_linear(matrix: Matrix, right: Vector) -> list[Rational]:
    """Solve Ax = b for a positive definite A."""
    if len(right) >= _SYMPY_FROM:
        return _solve_without_fractions(matrix, right)
    solution: list[Rational] = []
    for pivot, *rest, last in reversed(_eliminate([[*row, b] for row, b in zip(matrix, right, strict=True)])):
        solution.insert(0, (last - dot(rest, solution)) / pivot)
    return solution


def _eliminate(rows: list[list[Rational]]) -> list[list[Rational]]:
    """The rows of the upper triangle, each from its pivot on, as far as the pivots stay positive."""
    triangle = [row[i:] for i, row in enumerate(rows)]
    for i, top in enumerate(triangle):
        if top[0] <= 0:
            return triangle[:i]
        for k in range(1, len(triangle) - i):
            if factor := top[k] / top[0]:
                triangle[i + k] = [a - factor * b for a, b in zip(triangle[i + k], top[k:], strict=True)]
    return triangle


def _solve_without_fractions(matrix: Matrix, right: Vector) -> list[Rational]:
    from sympy import QQ
    from sympy.polys.matrices import DomainMatrix

    rows = [[QQ(v.numerator, v.denominator) for v in (*row, b)] for row, b in zip(matrix, right, strict=True)]
    reduced, _ = DomainMatrix.from_list(rows, QQ).rref(method="CD_dense")
    return [Rational(int(row[-1].numerator), int(row[-1].denominator)) for row in reduced.to_list()]
