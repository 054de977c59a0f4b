"""A simulated class of 200, with planted mistakes and messy typing, through every shape of sheet."""

import random
from collections import Counter
from decimal import Decimal
from math import sqrt

import pytest

from tests.grading.quiz import OPTIONS, student, version
from tests.grading.shapes import SHAPES

CORRECT, FOLLOW, CLOSE = ("correct", None), ("follow-through", None), ("imprecise", None)
WRONG, BLANK, REVIEW = ("wrong", None), ("blank", None), ("review", None)


def messy(value, rng):
    text = f"{value:.4f}"
    spellings = [
        text,
        f" {text} ",
        text.replace(".", ","),
        text.replace("-", "−"),
        f"{Decimal(text) * 100}%",
        f"= {text}",
        f"≈{text}",
        f"{int(Decimal(text) * 10_000)}/10000",
        f"{value:.6e}",
    ]
    return rng.choice(spellings)


def first_problem(index, rng):
    """What is typed, and the verdict and mistake planted, worked out in floats and without the grader's rules."""
    beta = (30 + index) / 100
    rows = [(messy(beta, rng), CORRECT), (rng.choice(["0", "-0.00", "0,0"]), CORRECT)]
    rows.append((rng.choice(["{1}", "1", "x1", "S = {1}"]), CORRECT))
    rows += [
        (messy(beta**2 / 10, rng), CORRECT),
        (rng.choice([messy(sqrt(beta**2 / 10), rng), f"{beta}/√10"]), CORRECT),
    ]

    def carried_from(first, planted, later):
        rows[0] = (messy(first, rng), planted)
        rows[3:] = [(messy(first**2 / 10, rng), later), (messy(sqrt(first**2 / 10), rng), later)]

    match rng.randrange(8):
        case 0:
            carried_from(beta + 0.5, ("wrong", "z not shrunk"), FOLLOW)
        case 1:
            carried_from(beta * 1.1, WRONG, FOLLOW)
        case 2:
            carried_from(beta * 7, WRONG, WRONG)
        case 3:
            rows[1:3] = [("-0.01", ("wrong", "shrunk past zero")), (rng.choice(["1,2", "{1, 2}", "1 and 2"]), FOLLOW)]
        case 4:
            rows[4] = (messy(beta**2 / 10, rng), ("wrong", "no root"))
        case 5:
            rows[0] = rng.choice(
                [("", BLANK), ("0.3 or 0.4", REVIEW), ("15-Aug", REVIEW), (f"{beta + 0.003:.4f}", CLOSE)]
            )
    return rows


def second_problem(index, rng):
    top, size, right = 8 + 3 * index, (105 + 10 * index) / 1000, "ABC"[index % 3]
    return [
        rng.choice(
            [(f"{top}/15", CORRECT), (rf"\frac{{{top}}}{{15}}", CORRECT), (f"{top / 15:.2f}", CLOSE), ("nan", REVIEW)]
        ),
        rng.choice([(messy(-size, rng), CORRECT), (messy(size, rng), ("wrong", "lost sign")), ("", BLANK)]),
        rng.choice(
            [("A;C;", CORRECT), ("{c, a}", CORRECT), ("A, B, C", ("wrong", "union for intersection")), ("{}", WRONG)]
        ),
        rng.choice(
            [(f"({right.lower()})", CORRECT), (OPTIONS[0], CORRECT), (OPTIONS[1], ("wrong", OPTIONS[1].lower()))]
        ),
    ]


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
def test_every_shape_gives_exactly_the_planted_verdicts(quiz, grade, shape):
    rng = random.Random(4)
    quiz(200, roster=True)
    planted = [first_problem(index, rng) + second_problem(index, rng) for index in range(200)]
    assert min(Counter(verdict for row in planted for _, (verdict, _) in row).values()) > 20

    graded = grade(*shape([(student(i), version(i).code, [text for text, _ in row]) for i, row in enumerate(planted)]))

    worth = {"correct": 1, "follow-through": 1, "imprecise": 0.5}
    assert [found["student"] for found in graded["students"]] == [student(index).id for index in range(200)]
    for found, row in zip(graded["students"], planted, strict=True):
        assert [(part["verdict"], part["mistake"]) for part in found["parts"]] == [due for _, due in row], row
        assert found["score"] == sum(worth.get(verdict, 0) for _, (verdict, _) in row)
    assert {notice["kind"] for notice in graded["notices"]} <= {"loose-match", "missing-column"}
