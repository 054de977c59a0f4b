"""A learner's history as a table that other programs can read."""

from datetime import UTC, datetime

import msgspec

from lassodrill.spreadsheets import Cell, to_csv
from lassodrill.study.history import History

FORMAT = 1
COLUMNS = (
    *("time", "problem", "exam", "template", "level", "part", "objective"),
    *("action", "typed", "verdict", "credit", "mistake", "evidence"),
)


def table(history: History) -> list[tuple[Cell, ...]]:
    """A row for each step, oldest first."""
    rows = history.rows(
        """
        SELECT at, problem, exam, template, level, letter, objective, action, typed, verdict, credit, mistake, evidence
        FROM steps JOIN problems ON problems.id = problem ORDER BY steps.id
        """
    )
    return [(datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds"), *rest) for at, *rest in rows]


def as_csv(history: History) -> bytes:
    return to_csv([COLUMNS, *table(history)])


def as_json(history: History) -> bytes:
    steps = [dict(zip(COLUMNS, row, strict=True)) for row in table(history)]
    return msgspec.json.encode({"format": FORMAT, "steps": steps})
