"""Each worked example's figures, worked out again by the solver."""

import pytest

from generator.exact import decimal, exact, sqrt
from generator.formulas import equicorrelated
from generator.solver import conditions, solve
from generator.stability import (
    mean_jaccard,
    mean_square_change,
    mean_square_difference,
    pairwise_jaccard,
    rms_change,
    selection_frequency,
)
from generator.topic import OBJECTIVES
from lassodrill.study.explorer import explore
from lassodrill.study.lessons import lesson_scene, lesson_text


def says(objective, *phrases):
    text = " ".join(lesson_text(objective).split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def listed(values):
    return f"({', '.join(map(decimal, values))})"


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_each_objective_has_a_lesson(client, objective):
    page = client.get(f"/lessons/{objective}").text
    assert all(words in page for words in ("The rule", "Worked example", "Watch for", "<math")) and "$" not in page


def test_set_and_predictions():
    outcome = explore(lesson_scene(1), exact(1))
    before, after = outcome.before.beta, outcome.after.beta
    says(
        1,
        rf"\beta = {listed(before)}",
        rf"\beta' = {listed(after)}",
        f"= {decimal(mean_square_change(outcome.before.gram, before, after))}$",
        f"its root, ${decimal(outcome.rms)}$",
        f"RMS of ${decimal(rms_change(equicorrelated(2), before, after))}$",
    )


def test_threshold():
    fit, refit = (solve(equicorrelated(3), [0.75, -0.42, z3], 0.3) for z3 in (0.29, 0.32))
    rows = [f"${decimal(z)}$ | {'yes' if b else 'no'} | ${decimal(b)}$" for z, b in zip(fit.z, fit.beta, strict=True)]
    rms = rms_change(fit.gram, fit.beta, refit.beta)
    says(2, *rows, rf"\beta'_3 = {decimal(refit.beta[2])}$", f"only ${decimal(rms)}$")


def test_swap():
    outcome = explore(lesson_scene(3), exact(1))
    both = solve(outcome.before.gram, [0.7, 0.69], 0.2)
    says(
        3,
        f"z = {listed(outcome.before.z)}",
        f"= {decimal(conditions(outcome.before)[1].residual)}$",
        rf"\beta = {listed(outcome.before.beta)}",
        rf"\beta' = {listed(outcome.after.beta)}",
        f"RMS change of ${decimal(outcome.rms)}$",
        f"r_2 = {decimal(both.z[1] - both.gram[0][1] * outcome.before.beta[0])}$",
        rf"\beta = {listed(both.beta)}",
    )


def test_elastic_net():
    scene = lesson_scene(4)
    net, lasso = explore(scene, scene.alpha), explore(scene, exact(1))
    first, second = net.before.beta
    says(
        4,
        f"= {decimal(first + second, 6)}$",
        f"= {decimal(first - second, 6)}$",
        rf"\beta = {listed(net.before.beta)}",
        f"RMS change is ${decimal(net.rms)}$",
        f"RMS change of ${decimal(lasso.rms)}$",
    )


def test_many_fits():
    fits = [frozenset(names) for names in ("AB", "AC", "AB", "ABC")]
    pairs = ["1 and 2", "1 and 3", "1 and 4", "2 and 3", "2 and 4", "3 and 4"]
    table = {
        row.split("|")[1].strip(): row.split("|")[4].strip(" $")
        for row in lesson_text(5).splitlines()
        if row[:1] == "|"
    }
    assert [exact(table[pair]) for pair in pairs] == pairwise_jaccard(fits)
    frequencies = "${}$, ${}$ and ${}$".format(*(decimal(selection_frequency(fits, name)) for name in "ABC"))
    says(5, frequencies, f"${mean_jaccard(fits)} = {decimal(mean_jaccard(fits))}$")


def test_study_design():
    rows = [
        row.replace("$", "").split("|")[2:5]
        for row in lesson_text(6).splitlines()
        if row.count("$") == 6 and "|" in row
    ]
    first, second, differences = ([exact(cell) for cell in column] for column in zip(*rows, strict=True))
    assert differences == [b - a for a, b in zip(first, second, strict=True)]
    square = mean_square_difference(first, second)
    says(6, f"/ {len(rows)} = {decimal(square)}$", f"RMS difference is ${decimal(sqrt(square))}$")
