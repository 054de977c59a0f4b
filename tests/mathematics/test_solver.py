import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import ElasticNet

import lassodrill
from generator.solver import conditions

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/fits.jsonl").read_bytes().splitlines()]


def test_every_stored_fit_exactly():
    for case in CASES:
        fit = lassodrill.solve(case["gram"], case["z"], case["lambda"], case["alpha"])
        assert list(map(str, fit.beta)) == case["beta"], case


def design(seed, predictors):
    random = np.random.default_rng(seed)
    x = random.normal(size=(2 * predictors + 5, predictors)) + random.normal(size=(2 * predictors + 5, 1))
    x -= x.mean(0)
    x /= x.std(0)
    return x, x[:, 0] + x @ random.normal(size=predictors) / 3 + random.normal(size=len(x))


@pytest.mark.parametrize("predictors", [1, 3, 8, 20, 50, 72])
@pytest.mark.parametrize(("lam", "alpha"), [(0.2, 1), (0.001, 1), (0.3, 0.4)])
def test_agrees_with_scikit_learn(predictors, lam, alpha):
    x, y = design(predictors + 1, predictors)
    fit = lassodrill.solve(x.T @ x / len(x), x.T @ y / len(x), lam, alpha)
    model = ElasticNet(alpha=lam, l1_ratio=alpha, fit_intercept=False, tol=1e-14, max_iter=10**6).fit(x, y)
    assert model.coef_.any()
    assert [float(b) for b in fit.beta] == pytest.approx(model.coef_, abs=1e-8)
    assert all(condition.holds for condition in conditions(fit))


@pytest.mark.parametrize("nudge", [-1, 0, 1])
def test_a_large_problem_is_exact_where_floats_cannot_tell(nudge):
    size, rho, lam = 20, Fraction(1, 2), Fraction(1, 10)
    gram = [[1 if i == j else rho for j in range(size)] for i in range(size)]
    z = [Fraction(4, 5)] + [rho * Fraction(7, 10) + lam + Fraction(nudge, 10**30)] * (size - 1)
    assert len(lassodrill.solve(gram, z, lam).selected) == (size if nudge > 0 else 1)


small = st.fractions(-1, 1, max_denominator=10)


@given(st.integers(1, 5).flatmap(lambda p: st.lists(st.lists(small, min_size=p, max_size=p), min_size=2)), small, small)
def test_every_result_is_optimal(rows, lam, alpha):
    z, *x = rows
    gram = [[sum(row[i] * row[j] for row in x) + Fraction(i == j, 50) for j in range(len(z))] for i in range(len(z))]
    lam, alpha = abs(lam) / 4 + Fraction(1, 100), abs(alpha)
    beta = [Fraction(str(b)) for b in lassodrill.solve(gram, z, lam, alpha).beta]
    for j, b in enumerate(beta):
        r = z[j] - sum(g * other for g, other in zip(gram[j], beta, strict=True))
        assert r == lam * (alpha * b / abs(b) + (1 - alpha) * b) if b else abs(r) <= lam * alpha


def test_takes_a_correlation_matrix_and_a_column_as_numpy_makes_them():
    gram, z = np.corrcoef(np.random.default_rng(1).normal(size=(5, 30))), np.array([[1], [2], [1], [0.1], [0]])
    assert (gram != gram.T).any()
    assert all(condition.holds for condition in conditions(lassodrill.solve(gram, z, 0.1)))
    with pytest.raises(lassodrill.InvalidInput, match="must be a list"):
        lassodrill.solve(np.eye(2), {1: 0.8, 2: 0.3}, 0.1)


def test_numbers_mean_what_they_say():
    fit = lassodrill.solve(sympy.eye(2), [0.49, "51/100"], np.float64(0.49))
    assert [str(b) for b in fit.beta] == ["0", "1/50"]
    assert fit.selected == {2}


@pytest.mark.parametrize(
    ("gram", "z", "lam", "alpha", "cause"),
    [
        ([[1, 0.5], [0.4, 1]], [1, 1], 1, 1, "not symmetric"),
        ([[1, 1], [1, 1]], [1, 1], 1, 0.5, "not positive definite"),
        ([[1, 0.9, -0.9], [0.9, 1, 0.9], [-0.9, 0.9, 1]], [1, 1, 1], 1, 1, "not positive definite"),
        ([[1, 0], [0]], [1, 1], 1, 1, "must be square"),
        ([[1]], [1, 1], 1, 1, "sizes disagree"),
        ([], [], 1, 1, "from 1 to 200"),
        ([[1]], [1], 0, 1, "lambda must be above 0"),
        ([[1]], [1], float("nan"), 1, "lambda must be a decimal"),
        ([[1]], [1], "1/0", 1, "lambda must be a decimal"),
        ([[1]], [1], "1e999999999", 1, "lambda must be a decimal"),
        ([[1]], [1], 1, 1.01, "alpha must be from 0 to 1"),
        ([[1]], "0.5", 1, 1, "z must be a list"),
        ([1], [1], 1, 1, "each row"),
    ],
)
def test_bad_input_names_its_cause(gram, z, lam, alpha, cause):
    with pytest.raises(lassodrill.InvalidInput, match=cause):
        lassodrill.solve(gram, z, lam, alpha)
