"""A starting point for the exact solver, found in floats."""

import numpy as np

from generator.exact import ZERO, Rational
from generator.formulas import Matrix, Vector


def guess_coefficients(hessian: Matrix, z: Vector, threshold: Rational) -> list[Rational]:
    """Roughly minimise ½βᵀHβ − zᵀβ + threshold·Σ|βⱼ|; all zeros where floats cannot hold the problem.

    Each round solves for the assumed signs, then drops the predictor that would reach zero first or
    admits the one that most breaks its condition.
    """
    try:
        with np.errstate(all="raise", under="ignore"):
            h, scores, bound = np.array(hessian, dtype=float), np.array(z, dtype=float), float(threshold)
            beta, signs = np.zeros(len(z)), np.zeros(len(z))
            for _ in range(10 * len(z)):
                on = signs != 0
                goal = np.zeros(len(z))
                goal[on] = np.linalg.solve(h[np.ix_(on, on)], (scores - bound * signs)[on])
                crossing = np.flatnonzero(goal * signs < 0)
                if crossing.size:
                    steps = beta[crossing] / (beta - goal)[crossing]
                    beta += steps.min() * (goal - beta)
                    leaver = crossing[steps.argmin()]
                    beta[leaver] = signs[leaver] = 0
                    continue
                beta = goal
                residuals = np.where(on, 0, scores - h @ beta)
                entrant = np.abs(residuals).argmax()
                if abs(residuals[entrant]) <= bound * (1 + 1e-12):
                    break
                signs[entrant] = np.sign(residuals[entrant])
            return [Rational(float(b)) for b in beta]
    except (ArithmeticError, ValueError):
        return [ZERO] * len(z)
