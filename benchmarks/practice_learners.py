"""Does the tutor bring simulated learners to mastery in fewer problems than random order does?

    python -m benchmarks.practice_learners

The learners do not follow the tutor's model, in which knowing is all or nothing and is never lost. Their skill is a
number that grows with practice, at a pace that differs by learner and by objective, and they answer by a logistic
curve. Mastery is judged on that hidden skill, never on the tutor's estimate of it.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from lassodrill.study.mastery import DAY, Learner, Observation
from lassodrill.study.tutor import MEMORY, Listing, Tutor
from templates.catalogue import catalogue

DIFFICULTY = {"easy": -1.0, "exam": 0.0, "hard": 1.0}
MASTERY = 0.9
"""The chance of getting a part of exam level right that a learner must reach, on every objective."""
PARTS = 3
"""For each objective of a problem."""
PROBLEMS_A_DAY = 8
GIVE_UP = 600


class Kind(NamedTuple):
    """How a kind of simulated learner learns."""

    gain: Callable[[float], float]
    """What a problem adds to a skill, given the chance of getting its parts right."""
    fading: float = 0
    """What each skill loses overnight."""


KINDS = {
    # Every problem teaches as much as any other, so the right level is worth nothing (the additive factors model).
    "steady": Kind(lambda chance: 0.3),
    "learns most when stretched": Kind(lambda chance: 0.15 + 0.8 * chance * (1 - chance)),
    "forgets overnight": Kind(lambda chance: 0.3, fading=0.08),
}


class Simulated:
    def __init__(self, kind: Kind, objectives: Sequence[int], seed: int) -> None:
        self.kind = kind
        self.random = Random(seed)
        self.skill = {objective: self.random.gauss(-0.5, 1) for objective in objectives}
        self.pace = {objective: self.random.lognormvariate(0, 0.4) for objective in objectives}

    def has_mastered(self) -> bool:
        return _logistic(min(self.skill.values())) >= MASTERY

    def work(self, template: Listing, objective: int, now: float) -> Observation:
        chance = _logistic(self.skill[objective] - DIFFICULTY[template.level])
        score = mean(self.random.random() < chance for _ in range(PARTS))
        slipped = score < 1 and self.random.random() < 0.5
        mistakes = frozenset([f"slip {objective}.{self.random.randrange(3)}"] if slipped else [])
        self.skill[objective] += self.pace[objective] * self.kind.gain(chance)
        return Observation(objective, template.name, template.level, PARTS, now, score, mistakes)

    def sleep(self) -> None:
        self.skill = {objective: skill - self.kind.fading for objective, skill in self.skill.items()}


class Comparison(NamedTuple):
    """Mean problems to mastery, with the standard error of the difference."""

    tutor: float
    random: float
    error: float


def problems_to_mastery(templates: Sequence[Listing], kind: Kind, seed: int, tutored: bool) -> int:
    by_name = {template.name: template for template in templates}
    person = Simulated(kind, sorted({o for template in templates for o in template.objectives}), seed)
    estimate, random = Learner(), Random(f"order {seed}")
    recent: list[str] = []
    for done in range(GIVE_UP):
        if person.has_mastered():
            return done
        day, place = divmod(done, PROBLEMS_A_DAY)
        if day and not place:
            person.sleep()
        now = day * DAY + place * 300
        name = Tutor(templates, estimate, recent, random).choose(now).template if tutored else random.choice([*by_name])
        recent = [name, *recent][:MEMORY]
        for objective in by_name[name].objectives:
            estimate.observe(person.work(by_name[name], objective, now))
    return GIVE_UP


def compare(templates: Sequence[Listing], kind: Kind, learners: int) -> Comparison:
    """The same learners, once with the tutor and once with templates drawn at random."""
    tutor, random = (
        [problems_to_mastery(templates, kind, seed, tutored) for seed in range(learners)] for tutored in (True, False)
    )
    error = stdev(a - b for a, b in zip(tutor, random, strict=True)) / math.sqrt(learners)
    return Comparison(mean(tutor), mean(random), error)


def _logistic(x: float) -> float:
    return 1 / (1 + math.exp(-x))


def main(learners: int = 300) -> None:
    print(f"Mean problems to mastery, over {learners} simulated learners of each kind\n")
    print("| Simulated learner | Tutor | Random order | Saved | Standard error |\n|---|---|---|---|---|")
    for name, kind in KINDS.items():
        tutor, random, error = compare(list(catalogue().values()), kind, learners)
        print(f"| {name} | {tutor:.1f} | {random:.1f} | {1 - tutor / random:.0%} | {error / random:.1%} |")


if __name__ == "__main__":
    main()
