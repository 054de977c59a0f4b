"""What is timed. Each job is a command line, in which {n} is the job's size."""

from typing import NamedTuple


class Job(NamedTuple):
    name: str
    size: int
    """The usual size. It is also timed at ten times this, unless it is 0."""
    command: str
    """Arguments of `lassodrill`, or after "python", of the interpreter."""
    setup: tuple[str, ...] = ()
    """Commands that make its input, once."""
    baseline: float | None = None
    """R/exams 2.4-2, in seconds, at the usual size."""


def _class(versions: int, sheet: str) -> tuple[str, ...]:
    return f"generate -o set --versions {versions} --format json", f"python -m benchmarks.simulate set {sheet} {{n}}"


JOBS = [
    Job("import click", 0, "python -c 'import click'"),
    Job("help", 0, "--help"),
    Job("templates", 0, "templates"),
    Job("pdf: problems on one sheet", 8, "generate -o out --count {n}", baseline=1.4),
    Job("pdf: versions of 8", 30, "generate -o out --versions {n}", baseline=15),
    Job("moodle: versions of 4", 100, "generate -o out --versions {n} --count 4 --format moodle", baseline=19),
    Job("canvas: versions of 4", 30, "generate -o out --versions {n} --count 4 --format canvas"),
    Job("html: versions of 8", 30, "generate -o out --versions {n} --format html"),
    Job(
        "generate in Python: problems",
        10_000,
        "python -c 'import lassodrill; lassodrill.generate(versions={n} // 10, count=10, seed={seed})'",
        baseline=10_000 / 43,
    ),
    Job("json: problems", 10_000, "generate -o out --versions {tenth} --count 10 --format json", baseline=10_000 / 43),
    Job("grade --json: students", 10_000, "grade set answers.csv --json", _class(100, "answers.csv")),
    Job("grade xlsx, no feedback: students", 200, "grade set a.xlsx -o out --no-feedback", _class(30, "a.xlsx")),
    Job("grade with feedback: students", 30, "grade set answers.csv -o out", _class(30, "answers.csv")),
    Job("check: seeds of one template", 200, "check mine --seeds {n}", ("new mine",)),
    Job("solve: predictors", 5, "solve --z {z} --rho 0.3 --lambda 0.01"),
]
