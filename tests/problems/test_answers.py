import re
from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet

import lassodrill
from templates.build import draw
from templates.catalogue import catalogue
from tests.problems import by_hand

DRAWS = 25


@pytest.mark.parametrize("name", catalogue())
def test_answers_follow_from_the_printed_text(name):
    for seed in range(DRAWS):
        problem = draw(catalogue()[name], f"by hand {seed}")
        text = "\n".join([problem.statement, *(part.prompt for part in problem.parts)])
        expected = getattr(by_hand, name.replace("-", "_"))(text)
        for part, answer in zip(problem.parts, expected, strict=True):
            where = f"seed {seed}, part {part.letter}"
            if part.kind == "choice":
                matching = [place for place, option in enumerate(part.options) if re.search(answer, option.text)]
                assert matching == [part.answer], where
            elif isinstance(answer, float):
                assert float(part.answer) == pytest.approx(answer, abs=1e-12), where
            else:
                assert part.answer == answer, where


def test_a_coefficient_table_shows_real_fits():
    for seed in range(5):
        problem = draw(catalogue()["jaccard-table"], str(seed))
        rows = [line.split("|")[2:-1] for line in problem.statement.splitlines()[-5:]]
        for k, fit in enumerate(problem.fits):
            root = np.linalg.cholesky(np.array(fit.gram, dtype=float)).T * 5**0.5
            y = np.linalg.solve(root.T, 5 * np.array(fit.z, dtype=float))
            model = ElasticNet(alpha=float(fit.lam), l1_ratio=1, fit_intercept=False, tol=1e-14, max_iter=10**5)
            printed = [float(row[k].strip(" $").lstrip(".") or 0) for row in rows]
            assert printed == pytest.approx(model.fit(root, y).coef_, abs=5.1e-4)


def fractions(text):
    return tuple(map(Fraction, text.split()))


REFERENCE_CASES = [
    (
        "threshold-vectors",
        {"lambda": "0.50", "y": "1.49,0.51,-0.51,-1.49", "y_new": "1.51,0.49,-0.49,-1.51"},
        "1; 0.49; 0.5; 0; {1}; 0.51; 0.01; {1, 2}; 0.01",
        ["0.5 0", "0.5 0.01"],
    ),
    (
        "swap-full",
        {"rho": 0.98, "z": (0.80, 0.78), "z_new": (0.78, 0.80), "lambda": 0.10},
        "0.7; 0.094; {1}; 0.7; 0.094; {2}; 0.0196; 0.14",
        ["0.7 0", "0 0.7"],
    ),
    (
        "net-correlated",
        {"rho": "0.98", "z": "0.80,0.78", "z_new": "0.78,0.80", "lambda": "0.10", "alpha": "0.80"},
        "0.71; 0.5; 0.605; 0.105; {1, 2}; 0.105; 0.605; 0.1",
        ["0.605 0.105", "0.105 0.605"],
    ),
    ("jaccard-many", {"fits": "{A,B},{A},{A,C},{A,B},{A,C}"}, "1; 0.4; 0.4; 0.5; 0.3333; 0.5333", []),
    (
        "threshold-nudge",
        {"z": "0.62,0.39", "z_new": "0.62,0.41", "lambda": "0.40"},
        "0.22; 0; {1}; 0.22; 0.01; {1, 2}",
        ["0.22 0", "0.22 0.01"],
    ),
    ("swap-rms", {"rho": "0.95", "beta": "0.60,0", "beta_new": "0,0.60"}, "0.6; -0.6; 0.036; 0.1897", []),
    ("jaccard-frequency", {"count": 6, "fits": 8}, "0.75", []),
    ("jaccard-pair", {"first": {"A", "B", "D"}, "second": "A,C,D"}, "{A, D}; {A, B, C, D}; 0.5", []),
    ("net-orthogonal", {"z": "0.30", "lambda": "0.20", "alpha": "0.75"}, "0.15; 1.05; 0.1429", []),
]


@pytest.mark.parametrize(("name", "params", "key", "betas"), REFERENCE_CASES, ids=[c[0] for c in REFERENCE_CASES])
def test_reference_case(name, params, key, betas):
    [problem] = lassodrill.generate(templates=name, params=params, seed=1).versions[0].problems
    expected = key.split("; ")
    assert [part.typed for part in problem.parts[: len(expected)]] == expected
    assert [fit.beta for fit in problem.fits[: len(betas)]] == [fractions(beta) for beta in betas]


def test_reference_answers_are_exact():
    def parts(case):
        name, params, *_ = REFERENCE_CASES[case - 1]
        return lassodrill.generate(templates=name, params=params).versions[0].problems[0].parts

    assert parts(4)[5].answer == Fraction(8, 15)
    half, third = r"$\tfrac{1}{2}$", r"$\tfrac{1}{3}$"
    assert ", ".join([half, third, "$1$", third, half, half, half, third, "$1$", third]) in parts(4)[5].working
    assert str(parts(6)[3].answer) == "sqrt(9/250)"
    assert parts(9)[2].answer == Fraction(1, 7)
    assert "1" in parts(9)[4].answer


def test_fixed_numbers_need_not_lie_in_the_range_that_is_drawn():
    params = {"rho": "0.9", "lambda": "0.9", "z": "1.5,1.3", "z_new": "1.3,1.5"}
    [problem] = lassodrill.generate(templates="swap-full", params=params).versions[0].problems
    assert problem.fits[0].beta == fractions("0.6 0")


@pytest.mark.parametrize(
    ("name", "params", "cause"),
    [
        ("swap-full", {"rho": 0.9, "lambda": 0.9, "z": "0.5,0.45", "z_new": "0.45,0.5"}, "must select a predictor"),
        ("net-signs", {"z": "0.6,0.6"}, "differ in size"),
        ("net-entry", {"lambda": 0.4, "z": "0.3,0.14,0.55,-0.55"}, "larger in size than the rest"),
    ],
)
def test_numbers_that_would_make_the_words_false_are_refused(name, params, cause):
    with pytest.raises(lassodrill.InvalidInput, match=cause):
        lassodrill.generate(templates=name, params=params, seed=1)
