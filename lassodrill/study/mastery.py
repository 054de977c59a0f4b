"""What the history says a learner knows: Bayesian knowledge tracing, with Leitner boxes for review."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from generator.topic import OBJECTIVES

PRIOR = 0.15
LEARN = 0.15
"""The chance of learning an objective from one problem and its feedback."""
SLIP = 0.10
"""The chance that someone who knows an objective gets a problem on it wrong."""
GUESS = {"easy": 0.35, "exam": 0.25, "hard": 0.15}
"""The chance that someone who does not gets it right."""
GUESS_ONE_PART = 0.4
"""The same, at any level, where a single part tests the objective."""
CEILING = 0.98
"""Never certain, so that one miss is always enough to bring an objective back."""

MASTERED = 0.95
_EXAM_FROM, _HARD_FROM = 0.4, 0.8

DAY = 24 * 60 * 60
REVIEW_DAYS = (1, 3, 7, 16, 35)
_EARLY = DAY / 4
"""A review comes due a little early, so that "tomorrow" does not mean "after this time tomorrow"."""


class Observation(NamedTuple):
    """How one problem went, on one objective."""

    objective: int
    template: str
    level: str
    parts: int
    at: float
    score: float
    """The share of its parts that were right at the first try."""
    mistakes: frozenset[str] = frozenset()


@dataclass
class Skill:
    objective: int
    known: float = PRIOR
    """The probability that the learner knows the objective."""
    problems: int = 0
    box: int = 0
    """Reviews passed in a row."""
    due: float | None = None
    """When to review it; None until it is mastered."""

    @property
    def mastered(self) -> bool:
        return self.known >= MASTERED

    @property
    def level(self) -> str:
        return "easy" if self.known < _EXAM_FROM else "exam" if self.known < _HARD_FROM else "hard"

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def observe(self, seen: Observation) -> None:
        self.problems += 1
        self.known = trace(self.known, seen.score, GUESS[seen.level] if seen.parts > 1 else GUESS_ONE_PART)
        if not self.mastered:
            self.box, self.due = 0, None
        elif self.due is None or self.is_due(seen.at):
            if self.due is not None and seen.score == 1:
                self.box = min(self.box + 1, len(REVIEW_DAYS) - 1)
            self.due = seen.at + REVIEW_DAYS[self.box] * DAY - _EARLY


@dataclass
class Habit:
    """A named mistake that the learner has made, and where they last made it."""

    name: str
    objective: int
    template: str
    times: int
    mended: bool = False
    """Whether they have since got the same kind of problem right."""


class Learner:
    def __init__(self, observations: Iterable[Observation] = ()) -> None:
        self.skills = {objective: Skill(objective) for objective in OBJECTIVES}
        self._habits: dict[str, Habit] = {}
        self._unmended: dict[tuple[str, int], list[Habit]] = {}
        for seen in observations:
            self.observe(seen)

    def observe(self, seen: Observation) -> None:
        self.skills[seen.objective].observe(seen)
        place = seen.template, seen.objective
        if seen.score == 1:
            for habit in self._unmended.pop(place, ()):
                habit.mended = True
        for name in seen.mistakes:
            times = self._habits[name].times + 1 if name in self._habits else 1
            self._habits[name] = Habit(name, seen.objective, seen.template, times)
            self._unmended.setdefault(place, []).append(self._habits[name])

    def habits(self) -> list[Habit]:
        """The commonest first."""
        return sorted(self._habits.values(), key=lambda habit: (-habit.times, habit.name))


def trace(known: float, score: float, guess: float) -> float:
    """Bayes' rule on the answer, then the chance of having learnt from it.

    A problem that was partly right is partly a right answer and partly a wrong one. The score is squared because
    some steps of any problem are easy: three parts of four leave the estimate about where it was.
    """
    right = score**2
    if_known: float = known * (1 - SLIP) ** right * SLIP ** (1 - right)
    if_not: float = (1 - known) * guess**right * (1 - guess) ** (1 - right)
    posterior = if_known / (if_known + if_not)
    return min(posterior + (1 - posterior) * LEARN, CEILING)
