"""The shipped templates, taken together: what they cover, and that no pattern passes them."""

from collections import Counter
from functools import cache

import pytest

import lassodrill
from generator.rules import inputs
from generator.topic import FAMILIES, LEVELS, OBJECTIVES
from generator.tracing import FORMULAS, evaluate
from lassodrill.checking import patterns, sweep, typeset
from lassodrill.checking.marks import named_mistakes
from templates.build import draw
from templates.catalogue import catalogue
from templates.misreadings import MISREADINGS


@cache
def draws(name):
    return [draw(catalogue()[name], str(seed), written=True) for seed in range(200)]


@pytest.mark.parametrize("name", catalogue())
def test_each_template_passes_check(name):
    template = catalogue()[name]
    assert sweep(template, 100).faults == []
    assert typeset(template, 3) == []


def test_every_family_has_every_level():
    assert {(t.family, t.level) for t in catalogue().values()} == {(f, v) for f in FAMILIES for v in LEVELS}


def test_every_misreading_and_slip_is_named_somewhere():
    named = {mistake for name in catalogue() for problem in draws(name) for _, mistake in named_mistakes(problem)}
    assert named >= {name for name, _ in MISREADINGS.values()}
    assert named >= {
        "z not shrunk",
        "shrunk past zero",
        "sign lost",
        "sum not divided by n",
        "divided by n − 1",
        "selected at equality",
        "thresholded one at a time",
        "z checked, not the residual correlation",
        "mean square for its root",
        "1 − ρ for 2 − 2ρ",
        "change in y for change in fitted values",
        "threshold of λ for λα",
        "no ridge divisor",
        "α and 1 − α exchanged",
        "Dice for Jaccard",
        "overlap for Jaccard",
        "Jaccard distance for similarity",
        "divided by fits, not pairs",
        "self-pairs counted",
        "count for a proportion",
    }


def test_rules_give_the_key_from_earlier_keys():
    for problem in (problem for name in catalogue() for problem in draws(name)[:20]):
        answers = {}
        for part in problem.parts:
            if getattr(part, "rule", None):
                assert inputs(part.rule) <= set(answers)
                value = evaluate(part.rule, answers)
                if part.kind == "choice":
                    assert [place for place, option in enumerate(part.options) if option.fits(value)] == [part.answer]
                else:
                    assert value == part.answer
            answers[part.letter] = getattr(part, "answer", None)


def test_formula_names_that_saved_sets_hold_still_exist():
    stored = """abs add below either entry_alpha entry_score exit_score jaccard lambda_ceiling lambda_floor least
    lone_coefficient lone_selection margin mean mean_jaccard mean_square_change mean_square_difference
    mean_square_over mul nonzero reaching residual_correlation ridge_divisor rival_selection rms_change root score
    selection_at shared shrink size sub truediv at_least differ exceeds without
    after_residual_check after_sign_check entry lasso_on"""
    assert set(stored.split()) == set(FORMULAS)


def test_written_parts_come_only_when_asked_and_change_no_number():
    for name, template in catalogue().items():
        plain, written = draw(template, "0"), draws(name)[0]
        assert [part.kind for part in written.parts[len(plain.parts) :]] == ["written"] * (template.level != "easy")
        assert written.parts[: len(plain.parts)] == plain.parts
        assert plain.parts[-1].kind == "choice"


def test_a_default_set_is_balanced_and_runs_from_easy_to_hard():
    for seed in range(60):
        problems = lassodrill.generate(seed=seed).versions[0].problems
        levels = [LEVELS.index(problem.level) for problem in problems]
        assert levels == sorted(levels)
        assert set(levels) == {0, 1, 2}
        assert len({problem.template for problem in problems}) == 8
        assert {problem.family for problem in problems} == set(FAMILIES)
        assert {part.objective for problem in problems for part in problem.parts} == set(OBJECTIVES)


def test_no_fixed_sheet_passes_even_the_most_guessable_mixed_set():
    best = {}
    for name in catalogue():
        sheets = patterns.fixed_sheets(draws(name)).values()
        best[name] = max(patterns.fixed_score(draws(name), sheet) for sheet in sheets)
    worst_eight = sorted(best.values())[-8:]
    assert worst_eight[-1] <= 0.4
    assert sum(worst_eight) / 8 <= 0.3


def test_the_right_option_has_no_favourite_place_or_length():
    parts = [part for name in catalogue() for problem in draws(name) for part in problem.parts if part.kind == "choice"]
    places = Counter(part.answer for part in parts)
    ranks = Counter(sorted(part.options, key=lambda o: len(o.text)).index(part.options[part.answer]) for part in parts)
    assert max(places.values()) < 0.28 * len(parts)
    assert max(ranks.values()) < 0.35 * len(parts)


def test_two_choices_of_a_problem_are_placed_independently():
    assert len({(problem.parts[0].answer, problem.parts[1].answer) for problem in draws("study-match")}) == 16
