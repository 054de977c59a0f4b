"""A small set built by hand, so that these tests depend on no template."""

from gmpy2 import mpq

from generator.exact import sqrt
from generator.record import (
    ChoicePart,
    NumberMistake,
    NumberPart,
    Option,
    Problem,
    ProblemSet,
    SetMistake,
    SetPart,
    Student,
    Text,
    Version,
    WrittenPart,
)
from generator.rules import Call, Constant, Earlier, Items

IDS = ["1a", "1b", "1c", "1d", "1e", "2a", "2b", "2c", "2d"]
OPTIONS = ["The set is unstable", "The predictions are useless", "The model is correct"]
KEY = ["0.3", "0", "{1}", "0.009", "0.0949", "8/15", "-0.105", "{A, C}", "A"]
"""The answers to version 0, which is AAKQ."""


def _texts(letter, objective):
    return {
        "letter": letter,
        "objective": objective,
        "prompt": Text(f"Find ${letter}$."),
        "hint": Text("Think."),
        "working": Text(f"Worked solution of ({letter})."),
    }


def number(letter, answer, mistakes=(), rule=None, objective=2):
    named = tuple(NumberMistake(name, value, Text(f"Why {name}.")) for name, value in mistakes)
    return NumberPart(**_texts(letter, objective), answer=answer, mistakes=named, rule=rule)


def problem(*parts):
    texts = {name: Text(f"The {name}.") for name in ("statement", "method", "check", "meaning", "trap")}
    return Problem(
        template="t", family="threshold", level="easy", title="Sample", fingerprint="f", parts=parts, **texts
    )


def version(index, student=None, written=False):
    """β = 0.30 + 0.01·index, with z = β + 0.5; the mean square is β²/10."""
    beta = mpq(30 + index, 100)
    a, b = Earlier("a"), Earlier("b")
    first = problem(
        number("a", beta, [("z not shrunk", beta + mpq(1, 2))]),
        number("b", mpq(0), [("shrunk past zero", mpq(-1, 100))]),
        SetPart(**_texts("c", 1), labels=("1", "2"), answer=frozenset("1"), rule=Call("nonzero", (Items((a, b)),))),
        number("d", beta**2 / 10, rule=Call("mul", (Call("mul", (a, a)), Constant(mpq(1, 10)))), objective=1),
        number("e", sqrt(beta**2 / 10), [("no root", beta**2 / 10)], Call("root", (Earlier("d"),)), objective=1),
    )
    shift = index % 3
    options = [Option(text, Text(f"Why {text}."), None if text == OPTIONS[0] else text.lower()) for text in OPTIONS]
    union = SetMistake("union for intersection", frozenset("ABC"), Text("Why union."))
    second = problem(
        number("a", mpq(8 + 3 * index, 15), objective=5),
        number("b", mpq(-105 - 10 * index, 1000), [("lost sign", mpq(105 + 10 * index, 1000))], objective=4),
        SetPart(**_texts("c", 5), labels=tuple("ABC"), answer=frozenset("AC"), mistakes=(union,)),
        ChoicePart(**_texts("d", 6), options=tuple(options[-shift:] + options[:-shift]), answer=shift),
        *([WrittenPart(**_texts("e", 6), points=3, rubric=(Text("x"), Text("y"), Text("z")))] if written else []),
    )
    letters = "ACDEFGHJKLMNPQRT"
    return Version(f"{letters[index // 16]}{letters[index % 16]}KQ", (first, second), student)


def student(index):
    name = f"Simulated {('Ana', 'Ben', 'Zoë', 'Dev')[index % 4]} S{index}"
    return Student(f"{731 + index:05}", name, f"sim{index}@example.edu", str(9000 + index), f"sim{index}")


def make_set(count=1, roster=False, written=False):
    versions = tuple(version(index, student(index) if roster else None, written) for index in range(count))
    return ProblemSet(seed="seed", versions=versions)


def key_of(index):
    return [part.typed for _, part in version(index).parts()]
