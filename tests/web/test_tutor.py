from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.practice_learners import KINDS, compare
from generator.topic import LEVELS, OBJECTIVES
from lassodrill.study.mastery import CEILING, DAY, Learner, Observation, trace
from lassodrill.study.tutor import Tutor


class Listed(NamedTuple):
    name: str
    level: str
    objectives: tuple[int, ...]


TEMPLATES = [Listed(f"{level} {objective}", level, (objective,)) for objective in OBJECTIVES for level in LEVELS]


def seen(objective, score=1, at=0, mistakes=(), level="exam"):
    return Observation(objective, f"{level} {objective}", level, 3, at, score, frozenset(mistakes))


MASTERED = [seen(objective) for objective in OBJECTIVES for _ in range(5)]


def tutor(observations, recent=()):
    return Tutor(TEMPLATES, Learner(observations), recent, Random(1))


def test_tracing_follows_bayes_rule():
    assert trace(0.5, 1, 0.25) == pytest.approx(18 / 23 + 5 / 23 * 0.15)
    assert trace(0.5, 0, 0.25) == pytest.approx(2 / 17 + 15 / 17 * 0.15)


@given(st.floats(0.01, CEILING), st.floats(0, 1), st.floats(0, 1))
def test_a_better_score_never_lowers_the_estimate(known, one, other):
    assert 0 < trace(known, min(one, other), 0.25) <= trace(known, max(one, other), 0.25) + 1e-12 < 1


def test_a_learner_who_is_always_right_climbs_through_the_levels_to_mastery():
    observations, recent = [], []
    while not all(skill.mastered for skill in Learner(observations).skills.values()):
        recent.insert(0, tutor(observations, recent).choose(0).template)
        level, objective = recent[0].split()
        observations.append(seen(int(objective), level=level))
    for objective in OBJECTIVES:
        levels = [observation.level for observation in observations if observation.objective == objective]
        assert levels == sorted(levels, key=LEVELS.index) and set(levels) == set(LEVELS) and len(levels) <= 5


def test_one_right_part_says_less_than_several():
    assert Learner([seen(1)._replace(parts=1)]).skills[1].known < Learner([seen(1)]).skills[1].known


def test_one_miss_brings_a_mastered_objective_back():
    assert tutor([*MASTERED, seen(4, 0)]).choose(0).template.endswith("4")


def test_a_learner_who_is_stuck_gets_a_change():
    stuck = [seen(2, 0), seen(2, 0), *(seen(objective) for objective in (1, 3, 4, 5, 6))]
    assert tutor(stuck).choose(0).template == "easy 2"
    assert not tutor(stuck, ["easy 2", "exam 2"]).choose(0).template.endswith("2")


def test_reviews_come_at_growing_intervals_and_start_again_after_a_miss():
    learner, gaps = Learner(MASTERED), []
    skill = learner.skills[1]
    for _ in range(5):
        now = skill.due
        assert not skill.is_due(now - 1) and skill.is_due(now)
        learner.observe(seen(1, at=now))
        learner.observe(seen(1, at=now + 60))
        gaps.append(round((skill.due - now) / DAY))
    assert gaps == [3, 7, 16, 35, 35]
    learner.observe(seen(1, 0, at=skill.due))
    assert (skill.mastered, skill.box, skill.due) == (False, 0, None)


def test_a_review_that_is_due_comes_first():
    history = [seen(5) for _ in range(5)]
    assert tutor(history).choose(0).reason.startswith("New to you")
    assert tutor(history).choose(DAY) == ("hard 5", f"Due for review: {OBJECTIVES[5]}", 5)


def test_a_repeated_mistake_is_pursued_until_it_is_mended():
    slips = [seen(3, 0.9, mistakes=["lost sign"], level="hard")] * 2
    assert tutor(slips[:1]).choose(0).template != "hard 3"
    assert tutor(slips).choose(0).template == "hard 3"
    assert tutor(slips, ["easy 1", "hard 3"]).choose(0).template != "hard 3"
    assert tutor([*slips, seen(3, level="hard")]).choose(0).template != "hard 3"


def test_a_worksheet_is_aimed_at_mistakes_and_weak_objectives():
    plan = tutor([*MASTERED, seen(2, 0), seen(2, 0), seen(6, 0, mistakes=["lost sign"], level="hard")]).plan(6)
    assert len(plan) == 6 and "hard 6" in plan and {name[-1] for name in plan} == {"2", "6"}


@pytest.mark.parametrize("kind", KINDS)
def test_simulated_learners_reach_mastery_sooner_than_in_random_order(kind):
    tutored, random, error = compare(TEMPLATES, KINDS[kind], learners=25)
    assert tutored < random - 2 * error
