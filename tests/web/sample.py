"""A problem written out in full, so that the tests know its every word. Each secret text is in capitals."""

from generator.exact import exact, sqrt
from generator.figures import PlaneFigure
from generator.record import ChoicePart, NumberMistake, NumberPart, Option, Problem, SetPart, Text, WrittenPart
from generator.rules import Call, Constant, Earlier, Items
from generator.solver import solve

GRAM = [[1, "0.95"], ["0.95", 1]]
FITS = solve(GRAM, ["0.713", "0.67"], "0.1"), solve(GRAM, ["0.67", "0.713"], "0.1")
KEY = {"a": "0.613", "b": "0.08765", "c": "{1}", "d": "0.1938", "e": "B"}


def _words(letter, objective):
    texts = {"prompt": f"Question {letter}", "hint": f"HINT-{letter}", "working": f"WORKING-{letter}"}
    return {"letter": letter, "objective": objective} | {name: Text(text) for name, text in texts.items()}


PROBLEM = Problem(
    template="sample",
    family="correlated-swap",
    level="exam",
    title="A sample swap",
    fingerprint="0",
    statement=Text(r"Here $\rho = 0.95$, $z = (0.713, 0.67)$ and $\lambda = 0.1$."),
    parts=(
        NumberPart(
            **_words("a", 3),
            answer=FITS[0].beta[0],
            mistakes=(NumberMistake("z not shrunk", exact("0.713"), Text("WHY-a")),),
        ),
        NumberPart(
            **_words("b", 3),
            answer=exact("0.08765"),
            rule=Call(
                "residual_correlation",
                (Constant(exact("0.67")), Items((Constant(exact("0.95")),)), Items((Earlier("a"),))),
            ),
        ),
        SetPart(**_words("c", 3), labels=("1", "2"), answer=frozenset("1")),
        NumberPart(**_words("d", 1), answer=sqrt(exact("0.0375769"))),
        ChoicePart(
            **_words("e", 1),
            options=(Option("Useless", Text("WHY-e"), "unstable means useless"), Option("Usable", Text("RIGHT-e"))),
            answer=1,
        ),
        WrittenPart(**_words("f", 1), points=2, rubric=(Text("RUBRIC-1"), Text("RUBRIC-2"))),
    ),
    method=Text("METHOD"),
    check=Text("CHECK"),
    meaning=Text("MEANING"),
    trap=Text("TRAP"),
    fits=FITS,
    figures=(PlaneFigure(exact("0.95"), exact("0.1"), exact(1), FITS[0].z, FITS[1].z),),
)
