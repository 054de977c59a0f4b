"""Problems made to order, and answers to try on a number."""

from gmpy2 import mpq

from generator.exact import decimal, rounded
from generator.record import Layout, NumberPart, Problem, ProblemSet, SetPart, Text, Version

AWKWARD = [
    r"$\frac{a}{b}$",
    r"$\left\{ x \right.$ and *after*",
    r"$\{1, 2\}$ and {1, 2}",
    r"$a < b$ & c > d",
    "`y ~ x` costs #1",
    "{*A*} and a lone {",
    "{#1} and {1:NUMERICAL:=5}",
    "=1",
    "%50%off",
    "ends in a backslash \\",
    "ends in &",
    "&amp;lt; ]]> (h)",
]


def part(kind, letter="a", **fields):
    words = {"prompt": Text("Find it."), "hint": Text("Look."), "working": Text("Like so.")}
    return kind(letter=letter, objective=1, **words | fields)


def number(answer, **fields):
    return part(NumberPart, answer=mpq(answer) if isinstance(answer, str) else answer, **fields)


def members(labels, answer, **fields):
    return part(SetPart, labels=tuple(labels), answer=frozenset(answer), **fields)


def problem_set(*parts, statement="Given this.", title="Quiz", student=None):
    notes = dict.fromkeys(["method", "check", "meaning", "trap"], Text("A note."))
    names = dict.fromkeys(["template", "family", "level", "title", "fingerprint"], "sample")
    problem = Problem(statement=Text(statement), parts=parts, **notes, **names)
    return ProblemSet(seed="1", layout=Layout(title=title), versions=(Version("K7QF", (problem,), student),))


def answers_around(key):
    """Four-place decimals on and beside the end of every band, with zero and the wrong sign."""
    steps = (0, 1, 4, 5, 6, 9, 10, 11, 25, 49, 50, 51, 200)
    near = [rounded(key) + mpq(side * step, 10_000) for step in steps for side in (1, -1)]
    return [decimal(value) for value in (*near, mpq(0), -rounded(key))]
