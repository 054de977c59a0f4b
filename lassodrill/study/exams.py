"""Mock exams: a timed paper that is marked only when it ends."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.record import Problem
from lassodrill.study.attempt import Attempt
from lassodrill.study.history import History, Missing


class Exam(NamedTuple):
    id: int
    started: float
    minutes: int
    deadline: float
    finished: float | None


class Exams:
    """At most one exam runs at a time. Its clock runs while lassodrill does, so a restart costs no time."""

    def __init__(self, history: History) -> None:
        self._history = history
        now = history.now()
        history.write("UPDATE exams SET deadline = deadline + ? - seen, seen = ? WHERE finished IS NULL", now, now)

    def start(self, problems: Sequence[Problem], minutes: int) -> int:
        """The id of the new exam, or of the one that is already running."""
        with self._history.transaction():
            if running := self.running():
                return running.id
            now = self._history.now()
            exam_id = self._history.write(
                "INSERT INTO exams (started, minutes, deadline, seen) VALUES (?, ?, ?, ?)",
                *(now, minutes, now + 60 * minutes, now),
            )
            for problem in problems:
                self._history.add_problem(problem, exam=exam_id)
            return exam_id

    def running(self) -> Exam | None:
        """The exam under way, if any. One whose time is up is marked here."""
        with self._history.transaction():
            for exam in self._select("WHERE finished IS NULL"):
                if self.seconds_left(exam) > 0:
                    self._history.write("UPDATE exams SET seen = ? WHERE id = ?", self._history.now(), exam.id)
                    return exam
                self._mark(exam)
        return None

    def get(self, exam_id: int) -> Exam:
        self.running()
        for exam in self._select("WHERE id = ?", exam_id):
            return exam
        raise Missing("There is no such exam in your history.")

    def past(self, count: int) -> list[Exam]:
        return self._select("WHERE finished IS NOT NULL ORDER BY id DESC LIMIT ?", count)

    def finish(self, exam_id: int) -> None:
        with self._history.transaction():
            if (exam := self.get(exam_id)).finished is None:
                self._mark(exam)

    def attempts(self, exam: Exam) -> list[Attempt]:
        rows = self._history.rows("SELECT id FROM problems WHERE exam = ? ORDER BY id", exam.id)
        return [Attempt(self._history, problem_id) for (problem_id,) in rows]

    def seconds_left(self, exam: Exam) -> float:
        return max(exam.deadline - self._history.now(), 0) if exam.finished is None else 0

    def _mark(self, exam: Exam) -> None:
        for attempt in self.attempts(exam):
            attempt.reveal(attempt.parts)
        self._history.write(
            "UPDATE exams SET finished = ? WHERE id = ?", min(self._history.now(), exam.deadline), exam.id
        )

    def _select(self, clause: str, *values: object) -> list[Exam]:
        query = f"SELECT {', '.join(Exam._fields)} FROM exams {clause}"
        return [Exam(*row) for row in self._history.rows(query, *values)]
