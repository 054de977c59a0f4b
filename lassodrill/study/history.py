"""A learner's history: the problems they were given, what they typed, and every step they took."""

import time
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from generator.errors import LassodrillError
from generator.record import Problem
from generator.setfile import pack, unpack
from lassodrill.study.database import Database
from lassodrill.study.mastery import Observation


class Missing(LassodrillError):
    """A problem, part or exam that the history does not hold."""


class Action(StrEnum):
    CHECK = "check"
    HINT = "hint"
    EXPLAIN = "explain"
    REVEAL = "reveal"
    SELF_MARK = "self-mark"


class Step(NamedTuple):
    """One thing done to one part. Steps are only ever added; all progress is worked out from them."""

    letter: str
    objective: int
    parts: int
    """How many parts of the problem test that objective, not counting written ones."""
    action: str
    typed: str = ""
    verdict: str | None = None
    credit: float | None = None
    mistake: str | None = None
    evidence: float | None = None
    """What it says of mastery, from 0 to 1; None if it says nothing, as a second try does."""


class Entry(NamedTuple):
    id: int
    exam: int | None
    reason: str
    problem: Problem


class History(Database):
    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        super().__init__(folder)
        self.now = clock

    def add_problem(self, problem: Problem, reason: str = "", exam: int | None = None) -> int:
        return self.write(
            "INSERT INTO problems (opened, exam, template, level, reason, record) VALUES (?, ?, ?, ?, ?, ?)",
            *(self.now(), exam, problem.template, problem.level, reason, pack(problem)),
        )

    def entry(self, problem_id: int) -> Entry:
        for exam, reason, record in self.rows("SELECT exam, reason, record FROM problems WHERE id = ?", problem_id):
            return Entry(problem_id, exam, reason, unpack(record))
        raise Missing("There is no such problem in your history.")

    def latest_practice(self) -> int | None:
        latest: int | None = self.rows("SELECT max(id) FROM problems WHERE exam IS NULL")[0][0]
        return latest

    def recent_templates(self, count: int) -> list[str]:
        """The templates of the last problems, whether or not they were tried, newest first."""
        return [name for (name,) in self.rows("SELECT template FROM problems ORDER BY id DESC LIMIT ?", count)]

    def save_draft(self, problem_id: int, letter: str, typed: str) -> None:
        self.write("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", problem_id, letter, typed)

    def drafts(self, problem_id: int) -> dict[str, str]:
        return dict(self.rows("SELECT letter, typed FROM drafts WHERE problem = ?", problem_id))

    def add_step(self, problem_id: int, step: Step) -> None:
        self.write(
            f"INSERT INTO steps (problem, at, {', '.join(Step._fields)}) VALUES (?, ?{', ?' * len(step)})",
            *(problem_id, self.now(), *step),
        )

    def steps(self, problem_id: int) -> list[Step]:
        query = f"SELECT {', '.join(Step._fields)} FROM steps WHERE problem = ? ORDER BY id"
        return [Step(*row) for row in self.rows(query, problem_id)]

    def observations(self) -> list[Observation]:
        """One for each objective that a problem tested, oldest first.

        Right answers count only once all the objective's parts are done, so skipping the hard ones proves nothing.
        """
        rows = self.rows(
            """
            SELECT objective, template, level, parts, min(at), total(evidence) / max(count(evidence), parts),
                group_concat(mistake, char(10))
            FROM steps JOIN problems ON problems.id = problem
            GROUP BY problem, objective HAVING count(evidence) >= parts OR min(evidence) < 1 ORDER BY min(steps.id)
            """
        )
        return [Observation._make((*row[:-1], frozenset(row[-1].split("\n") if row[-1] else ()))) for row in rows]
