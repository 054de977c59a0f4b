"""Problems made by hand, so that these tests depend on no shipped template. Every secret text says SECRET."""

import io
import re
import unicodedata

from pypdf import PdfReader

from generator.exact import decimal, exact
from generator.figures import GridFigure, PlaneFigure, ThresholdFigure
from generator.record import (
    ChoicePart,
    Layout,
    NumberMistake,
    NumberPart,
    Option,
    Problem,
    ProblemSet,
    SetPart,
    Text,
    Version,
    WrittenPart,
)

SEED = "seed-that-must-stay-hidden"

FIGURES = (
    ThresholdFigure(exact(0.5), (exact(1), exact(0.49)), (exact(1), exact(0.51))),
    PlaneFigure(exact(0.98), exact(0.1), exact(1), (exact(0.8), exact(0.78)), (exact(0.78), exact(0.8))),
    GridFigure(("A", "B", "C"), tuple(map(frozenset, ["AB", "A", "AC", ""]))),
)


def problem(draw=0, statement=None, answer="0.7319", members="1", right=1, lines=2):
    z = decimal(exact(0.8) + exact(draw) / 1000)
    secret = {
        "objective": 3,
        "hint": Text("SECRET hint."),
        "working": Text(rf"SECRET: since $|z_1| = {z}$ is above $\lambda$, $\hat\beta_1 = {z} - 0.10 = {answer}$."),
    }
    options = tuple(
        Option(text, Text("SECRET reason."), None if place == right else "SECRET misreading")
        for place, text in enumerate(["The set is stable.", "The predictors trade places.", r"$\rho$ settles it."])
    )
    return Problem(
        template="sample",
        family="correlated-swap",
        level="exam",
        title="Trading places",
        fingerprint=str(draw),
        statement=Text(
            statement or rf"Two predictors have $\rho = 0.98$ and $z = ({z}, 0.78)$. Take $\lambda = 0.10$."
        ),
        parts=(
            NumberPart(
                letter="a",
                prompt=Text(r"Find $\hat\beta_1$."),
                answer=exact(answer),
                mistakes=(NumberMistake("SECRET slip", exact("0.8642"), Text("SECRET why.")),),
                lines=lines,
                **secret,
            ),
            SetPart(letter="b", prompt=Text("Give $S$."), labels=("1", "2"), answer=frozenset(members), **secret),
            ChoicePart(letter="c", prompt=Text("What follows?"), options=options, answer=right, **secret),
            WrittenPart(
                letter="d", prompt=Text("Explain it."), rubric=(Text("SECRET rubric."),) * 2, points=2, **secret
            ),
        ),
        method=Text("SECRET method."),
        check=Text("SECRET check."),
        meaning=Text("SECRET meaning."),
        trap=Text("SECRET trap."),
        figures=(FIGURES[draw % 3],),
    )


def problem_set(students=(None,), problems=None, **layout):
    versions = tuple(
        Version(f"K{place}QF", tuple(problems or (problem(place), problem(place + 1))), student)
        for place, student in enumerate(students)
    )
    return ProblemSet(seed=SEED, versions=versions, layout=Layout(**layout))


def reader(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf, strict=True)


def pages(pdf):
    return [page.extract_text() for page in reader(pdf).pages]


def squeezed(text):
    """Without spaces, and with the letters of formulas made plain."""
    return re.sub(r"[\s\u200b\ufe00-\ufe0f]", "", unicodedata.normalize("NFKC", text))
