"""Choosing what a learner should do next."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, Protocol

from generator.topic import LEVELS, OBJECTIVES
from lassodrill.study.mastery import Learner, Skill

MEMORY = 8
"""How many of the latest problems the tutor avoids repeating."""
REPEATED = 2
_REST = 2
"""Other problems between two tries at mending the same mistake."""


class Listing(Protocol):
    """What the tutor needs to know of a template."""

    @property
    def name(self) -> str: ...
    @property
    def level(self) -> str: ...
    @property
    def objectives(self) -> Sequence[int]: ...


class Choice(NamedTuple):
    template: str
    reason: str


class Tutor:
    def __init__(self, templates: Sequence[Listing], learner: Learner, recent: Sequence[str], random: Random) -> None:
        """`recent` names the templates of the latest problems, newest first."""
        self.templates = templates
        self.learner = learner
        self.recent = list(recent)
        self.random = random

    def choose(self, now: float) -> Choice:
        """A review that is due, or else a mistake that keeps coming back, or else the weakest objective."""
        tested = {objective for template in self.templates for objective in template.objectives}
        skills = [skill for skill in self.learner.skills.values() if skill.objective in tested]
        if due := [skill for skill in skills if skill.is_due(now)]:
            skill = min(due, key=lambda skill: skill.due or now)
            return self.for_objective(skill.objective, "Due for review")
        if mending := next(self._mending(), None):
            return mending
        weak = [skill for skill in skills if not skill.mastered]
        if not weak:
            return self.for_objective(self.random.choice(skills).objective, "Keeping it fresh")
        skill = min(weak, key=lambda skill: (self._just_practised(skill), skill.known))
        return self.for_objective(skill.objective, "Still to master" if skill.problems else "New to you")

    def for_objective(self, objective: int, reason: str = "Your choice") -> Choice:
        """The template that suits the learner best, among those that test the objective."""
        suited = [template for template in self.templates if objective in template.objectives] or self.templates
        best = max(suited, key=lambda template: self._worth(template, self.learner.skills[objective]))
        return Choice(best.name, f"{reason}: {OBJECTIVES[objective]}")

    def plan(self, count: int, now: float) -> list[str]:
        """Templates for a worksheet, from easy to hard: what `choose` gives while nothing is answered."""
        for _ in range(count):
            self.recent.insert(0, self.choose(now).template)
        levels = {template.name: LEVELS.index(template.level) for template in self.templates}
        return sorted(self.recent[:count], key=levels.__getitem__)

    def _mending(self) -> Iterator[Choice]:
        names = {template.name for template in self.templates} - set(self.recent[:_REST])
        for habit in self.learner.habits():
            if habit.times >= REPEATED and not habit.mended and habit.template in names:
                yield Choice(habit.template, "Aimed at a mistake that you have made more than once")

    def _just_practised(self, skill: Skill) -> bool:
        """Whether the last two problems both tested it: a learner who is stuck gets a change."""
        last = [template for template in self.templates for name in self.recent[:2] if template.name == name]
        return len(last) == 2 and all(skill.objective in template.objectives for template in last)

    def _worth(self, template: Listing, skill: Skill) -> float:
        """Higher for the right level and for weak objectives; lower the more lately it was seen."""
        need = sum(1 - self.learner.skills[objective].known for objective in template.objectives)
        misfit = abs(LEVELS.index(template.level) - LEVELS.index(skill.level))
        staleness = sum(2.5 / age for age, name in enumerate(self.recent[:MEMORY], 1) if name == template.name)
        return need / 2 - misfit - staleness + self.random.random() / 2
