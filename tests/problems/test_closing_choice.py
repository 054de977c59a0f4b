"""The choice that ends a problem follows through from the student's own answers."""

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
def test_each_closing_choice_rests_on_earlier_parts_and_has_a_rival_that_only_working_rules_out(name):
    for seed in range(30):
        choice = draw(catalogue()[name], str(seed)).parts[-1]
        assert choice.rule
        assert sum(bool(option.claims) for option in choice.options) >= 2
