"""In the shipped templates one slip costs one mark, even where it sends a student down another branch."""

import pytest

import lassodrill
from grader.marking import explain, mark_problem
from templates.build import draw
from templates.catalogue import catalogue

CASE = {"rho": "0.98", "lambda": "0.10", "z": "0.80,0.78"}  # r₂ = 0.094, so predictor 2 stays out


def closing_mark(option, **typed):
    """The mark for the option with these words, in a draw that offers it."""
    for seed in range(50):
        [problem] = lassodrill.generate(templates="swap-candidate", params=CASE, seed=seed).versions[0].problems
        choice = problem.parts[-1]
        if offered := [each.text for each in choice.options if option in each.text]:
            mark = mark_problem(problem, typed | {"e": offered[0]})[-1]
            return mark.verdict, mark.provisional, bool(mark.mistake), bool(explain(choice, mark))
    raise AssertionError(f"{option!r} is never offered")


@pytest.mark.parametrize(
    ("residual", "option", "verdict"),
    [
        ("0.78", "a positive one", "follow-through"),  # the named mistake of checking z₂
        ("0.11", "a positive one", "follow-through"),  # within 25%
        ("0.1", "exactly on its bound", "follow-through"),
        ("0.78", "strictly inside", "correct"),
        ("0.78", "a negative one", "wrong"),
        ("0.78", "correlation alone", "wrong"),
        ("0.5", "a positive one", "wrong"),  # invented
        ("0.094", "a positive one", "wrong"),
        ("", "a positive one", "wrong"),
    ],
)
def test_the_option_that_the_students_residual_leads_to_earns_the_mark(residual, option, verdict):
    assert closing_mark(option, c=residual) == (verdict, False, verdict == "wrong", verdict != "follow-through")


def test_only_an_option_that_could_follow_waits_for_a_review():
    assert closing_mark("a positive one", c="0.1 or 0.2")[:2] == ("wrong", True)
    assert closing_mark("correlation alone", c="0.1 or 0.2")[:2] == ("wrong", False)


@pytest.mark.parametrize("name", sorted(set(catalogue()) - {"study-match"}))
def test_each_closing_choice_rests_on_earlier_parts_and_offers_every_outcome(name):
    choices = [draw(catalogue()[name], str(seed)).parts[-1] for seed in range(30)]
    assert all(choice.rule for choice in choices)
    [offered] = {frozenset(option.claims for option in choice.options) for choice in choices}
    assert len(offered - {""}) >= 3


@pytest.mark.parametrize(
    ("name", "params", "sheet"),
    [
        # With no ridge divisor the difference is 0.02/0.02 = 1, so β₂ = −0.145 and predictor 1 is fitted alone.
        (
            "net-correlated",
            {"alpha": "0.8", "z_new": "0.78,0.80"},
            "0.71; 1; 0.72/1.02; 0; {1}; 0.105; 0.605; 0.1207; kept both predictors after the revision",
        ),
        # r₂ taken as z₂ = 0.78 lets predictor 2 in, and both conditions give (0.8485, −0.1515).
        ("swap-full", {"z_new": "0.78,0.80"}, "0.7; 0.78; {1,2}; 0.7; 0.094; {2}; 0.0289; 0.17; changed, yet"),
        # The true r₂ is −0.0929, past −0.08. At −0.075 the lone fit would stand.
        (
            "net-signs",
            {"rho": "0.8", "lambda": "0.2", "alpha": "0.4", "z": "0.70,0.35"},
            "0.7786; -0.3151; -0.075; 0.62/1.12; 0; {1}; is not selected",
        ),
        # A threshold of λ drops predictor 1, and so would the lasso.
        (
            "net-orthogonal",
            {"lambda": "0.4", "alpha": "0.5", "z": "0.3", "others": "0.1,0.9"},
            "0.4; 1.2; 0; 0; {3}; drop it, just as",
        ),
    ],
)
def test_one_slip_costs_one_mark(name, params, sheet):
    params = params if "lambda" in params else CASE | params
    [problem] = lassodrill.generate(templates=name, params=params, seed=1).versions[0].problems
    *steps, words = sheet.split("; ")
    [option] = [option.text for option in problem.parts[-1].options if words in option.text]
    marks = mark_problem(problem, dict(zip("abcdefghi", [*steps, option], strict=False)))
    assert [mark.verdict for mark in marks if not mark.credit] == ["wrong"]
    assert "follow-through" in [mark.verdict for mark in marks]
