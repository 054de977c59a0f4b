"""Choosing what a learner should do next."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple, Protocol

from generator.topic import LEVELS, OBJECTIVES
from lassodrill.study.mastery import Learner, Skill

MEMORY = 8
"""How many of the latest problems the tutor avoids repeating."""
REPEATED = 2
_REST = 2
"""Other problems between two that are aimed at mistakes."""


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
    objective: int | None = None


class Tutor:
    def __init__(self, templates: Sequence[Listing], learner: Learner, recent: Sequence[str], random: Random) -> None:
        """`recent` names the templates of the latest problems, newest first."""
        self.templates = templates
        self.learner = learner
        self.recent = list(recent)
        self.random = random

    def choose(self, now: float) -> Choice:
        """A review that is due, or else a mistake that keeps coming back, or else the weakest objective."""
        skills = self._skills()
        if due := [skill for skill in skills if skill.is_due(now)]:
            skill = min(due, key=lambda skill: skill.due or now)
            return self.for_objective(skill.objective, "Due for review")
        traps = self._traps(REPEATED)
        if traps and not set(traps) & set(self.recent[:_REST]):
            return Choice(min(traps, key=self.recent.count), "Aimed at a mistake that you have made more than once")
        weak = [skill for skill in skills if not skill.mastered]
        if not weak:
            return self.for_objective(self.random.choice(skills).objective, "Keeping it fresh")
        skill = min(weak, key=lambda skill: (self._just_practised(skill), skill.known))
        return self.for_objective(skill.objective, "Still to master" if skill.problems else "New to you")

    def for_objective(self, objective: int, reason: str = "Objective") -> Choice:
        """The template that suits the learner best, among those that test the objective."""
        suited = [template for template in self.templates if objective in template.objectives] or self.templates
        best = max(suited, key=lambda template: self._worth(template, self.learner.skills[objective]))
        return Choice(best.name, f"{reason}: {OBJECTIVES[objective]}", objective)

    def plan(self, count: int) -> list[str]:
        """Templates for a worksheet, from easy to hard: up to half for mistakes, the rest for weak objectives."""
        skills = sorted(self._skills(), key=lambda skill: skill.known)
        weakest = cycle([skill for skill in skills if not skill.mastered] or skills)
        self.recent = self._traps(1)[: count // 2]
        while len(self.recent) < count:
            self.recent.insert(0, self.for_objective(next(weakest).objective).template)
        levels = {template.name: LEVELS.index(template.level) for template in self.templates}
        return sorted(self.recent, key=levels.__getitem__)

    def _skills(self) -> list[Skill]:
        tested = {objective for template in self.templates for objective in template.objectives}
        return [skill for skill in self.learner.skills.values() if skill.objective in tested]

    def _traps(self, times: int) -> list[str]:
        """The templates on which mistakes made this often were last made and not yet mended, commonest first."""
        names = {template.name for template in self.templates}
        habits = [habit for habit in self.learner.habits() if habit.times >= times and not habit.mended]
        return list(dict.fromkeys(habit.template for habit in habits if habit.template in names))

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
