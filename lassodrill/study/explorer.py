"""The explorer's mathematics: the lasso and the elastic net on two predictors, before and after a perturbation."""

import cmath
import math
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from generator.errors import InvalidInput
from generator.exact import ONE, ZERO, Exact, Rational, decimal, exact, rounded
from generator.formulas import dot, equicorrelated
from generator.record import Fit, Problem
from generator.solver import minimise
from generator.stability import mean_jaccard, rms_change, selection_frequency

Point: TypeAlias = tuple[Rational, Rational]
Cloud: TypeAlias = dict[frozenset[int], list[Point]]

CLOUD = 60
LARGEST = 1000
_SETS = [frozenset[int](members) for members in ((), (1,), (1, 2), (2,))]
_LONGEST = 30
_SMALLEST_LAMBDA = exact("0.0001")
_LARGEST_RHO = exact("0.9999")


class Scene(NamedTuple):
    """Everything the learner can set. `w1` and `w2` are z′, the scores after the perturbation."""

    z1: Rational = exact("0.8")
    z2: Rational = exact("0.78")
    w1: Rational = exact("0.78")
    w2: Rational = exact("0.8")
    rho: Rational = exact("0.98")
    lam: Rational = exact("0.1")
    alpha: Rational = exact("0.5")
    noise: Rational = exact("0.05")
    """The standard deviation of each z in the cloud."""

    @property
    def before(self) -> Point:
        return self.z1, self.z2

    @property
    def after(self) -> Point:
        return self.w1, self.w2

    def fields(self) -> dict[str, str]:
        """Each setting as text that reads back exactly."""
        return {name: decimal(v, 8) if rounded(v, 8) == v else str(v) for name, v in self._asdict().items()}


SYMBOLS = dict(zip(Scene._fields, ("z₁", "z₂", "z′₁", "z′₂", "ρ", "λ", "α", "σ"), strict=True))
STORIES = {
    "A swap": "",
    "On the threshold": "z1=1&z2=0.49&w1=1&w2=0.51&rho=0&lam=0.5&alpha=0.9&noise=0.03",
    "Same set, new predictions": "z1=0.9&z2=0.55&w1=0.55&w2=0.9&rho=0.2&lam=0.2&alpha=0.5&view=whole",
    "All nine regions": "z1=0.7&z2=0.48&w1=0.48&w2=0.7&rho=0.6&lam=0.4&alpha=0.5&noise=0.12&view=whole",
}
"""Scenes worth seeing, as the explorer's query strings."""
_BOUNDS = dict.fromkeys(Scene._fields, (exact(-LARGEST), exact(LARGEST))) | {
    "rho": (-_LARGEST_RHO, _LARGEST_RHO),
    "lam": (_SMALLEST_LAMBDA, exact(LARGEST)),
    "alpha": (ZERO, ONE),
    "noise": (ZERO, exact(LARGEST)),
}


class Outcome(NamedTuple):
    """What one method makes of a scene."""

    before: Fit
    after: Fit
    rms: Exact
    size: Exact
    """The RMS of the first fit's predictions, against which to judge that change."""
    predictions: list[Point]
    """The fitted value of each simulated case, before and after."""
    cloud: Cloud
    """The z of each refit with noise added to the response, by the set that it selects."""
    frequencies: list[Rational]
    jaccard: Rational | None
    """None where two of the cloud's sets are empty, which leaves it undefined."""


def read_scene(fields: Mapping[str, str]) -> Scene:
    """The scene with these settings, and the usual ones for the rest."""
    return Scene(**{name: _read_setting(name, fields[name]) for name in Scene._fields if name in fields})


def scene_of(problem: Problem) -> Scene | None:
    """The problem's own numbers, if it has fits of two predictors."""
    fits = [fit for fit in problem.fits if len(fit.z) == 2]
    if not fits:
        return None
    first = fits[0]
    after = next((fit.z for fit in fits if fit.z != first.z), first.z)
    alpha = next((fit.alpha for fit in fits if fit.alpha != ONE), Scene().alpha)
    return Scene(first.z[0], first.z[1], after[0], after[1], first.gram[0][1], first.lam, alpha)


def explore(scene: Scene, alpha: Rational) -> Outcome:
    gram = equicorrelated(2, scene.rho)
    before = minimise(gram, scene.before, scene.lam, alpha)
    after = minimise(gram, scene.after, scene.lam, alpha)
    # The cases' predictors have covariance G. So has the change in z = Xᵀy/n when noise is added to y.
    pairs = _correlated_pairs(scene.rho)
    noisy = [(scene.z1 + scene.noise * a, scene.z2 + scene.noise * b) for a, b in pairs]
    sets = [minimise(gram, z, scene.lam, alpha).selected for z in noisy]
    return Outcome(
        before,
        after,
        rms_change(gram, before.beta, after.beta),
        rms_change(gram, before.beta, (ZERO, ZERO)),
        [(dot(x, before.beta), dot(x, after.beta)) for x in pairs],
        {kind: [z for z, selected in zip(noisy, sets, strict=True) if selected == kind] for kind in _SETS},
        [selection_frequency(sets, j) for j in (1, 2)],
        mean_jaccard(sets) if sets.count(frozenset()) < 2 else None,
    )


def _read_setting(name: str, text: str) -> Rational:
    if len(text) > _LONGEST:
        raise InvalidInput(f"{SYMBOLS[name]} may have at most {_LONGEST} characters.")
    value, (low, high) = exact(text.replace(",", "."), SYMBOLS[name]), _BOUNDS[name]
    if value.denominator > 10**_LONGEST:
        raise InvalidInput(f"{SYMBOLS[name]} may have at most {_LONGEST} decimal places.")
    if not low <= value <= high:
        raise InvalidInput(f"{SYMBOLS[name]} must be from {decimal(low)} to {decimal(high)}.")
    return value


def _correlated_pairs(rho: Rational) -> list[Point]:
    rest = rounded(exact(math.sqrt(1 - float(rho) ** 2)), 6)
    return [(a, rho * a + rest * b) for a, b in _normal_pairs()]


@cache
def _normal_pairs() -> list[Point]:
    """Independent standard normal pairs, spread evenly like a sunflower's seeds, so that few give a fair picture."""
    golden_angle = math.pi * (3 - math.sqrt(5))
    seeds = [cmath.rect(math.sqrt(-2 * math.log((i + 0.5) / CLOUD)), i * golden_angle) for i in range(CLOUD)]
    return [(rounded(exact(seed.real)), rounded(exact(seed.imag))) for seed in seeds]
