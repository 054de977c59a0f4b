"""What a worksheet tells students besides its problems, as Markdown."""

from generator.record import ChoicePart, Layout, NumberPart, Part, SetPart, Version, WrittenPart
from generator.topic import NOTATION
from lassodrill.render import solution

# The example is a pattern and not a set, so that it can be nobody's answer.
_RULES = {
    NumberPart: "Keep full precision as you work, and give each **number** exactly (a fraction or a root will do) "
    "or to four decimal places.",
    SetPart: "Write a **set** in braces, with commas between its members, and the empty set as { }.",
    ChoicePart: "Answer a **choice** with its letter.",
    WrittenPart: "Answer a **written** part in full sentences.",
}

CONVENTIONS = rf"Predictors are standardised, so $G = X^\top X/n$ has a unit diagonal. {NOTATION}"
FORMULAS = (
    ("Selected set", r"$S = \{j : \beta_j \ne 0\}$"),
    ("Residual correlation", r"$r_j = z_j - (G\beta)_j$"),
    (
        "Optimality",
        r"$r_j = \lambda\alpha \operatorname{sign}(\beta_j) + \lambda(1 - \alpha)\beta_j$ if $\beta_j \ne 0$, "
        r"and $|r_j| \le \lambda\alpha$ if $\beta_j = 0$",
    ),
    (
        "Orthogonal design",
        r"$\beta_j = \operatorname{sign}(z_j) \max(|z_j| - \lambda\alpha, 0) / (1 + \lambda(1 - \alpha))$",
    ),
    ("RMS change in fitted values", r"$\sqrt{d^\top G d}$ on the same cases, where $d = \beta - \beta'$"),
    ("Selection frequency", "the share of the fits whose set holds the variable"),
    ("Jaccard similarity", r"$|S \cap S'| / |S \cup S'|$; its mean is over the $m(m - 1)/2$ pairs of $m$ fits"),
)


def instructions(version: Version, layout: Layout) -> str:
    """How to write each kind of answer that the paper asks for; and the notation, unless a formula box gives it."""
    kinds = {type(part) for _, part in version.parts()}
    rules = " ".join(rule for kind, rule in _RULES.items() if kind in kinds)
    needs_notation = not layout.formulas and any(problem.fits for problem in version.problems)
    return f"{rules}\n\n{NOTATION}" if needs_notation else rules


def box_remark(part: Part) -> str:
    """The words in the corner of an answer box."""
    return f"{'letter' if isinstance(part, ChoicePart) else part.kind} · {solution.points(part.points)}"


def writing_lines(part: WrittenPart) -> int:
    return max(part.lines, 2 * part.points)


def owner(version: Version) -> str:
    """Whose paper it is, as plain text; empty if it is nobody's."""
    student = version.student
    return "  ·  ".join(dict.fromkeys(filter(None, (student.name, student.id)))) if student else ""


def key_table(version: Version) -> tuple[list[str], list[list[str]]]:
    """The parts' letters, and under them a row of answers for each problem, as plain text."""
    letters = [part.letter for part in max((problem.parts for problem in version.problems), key=len)]
    rows = [[_key_entry(part) for part in problem.parts] for problem in version.problems]
    return letters, [row + [""] * (len(letters) - len(row)) for row in rows]


def _key_entry(part: Part) -> str:
    entry = solution.answer(part) or "rubric"
    return entry if part.points == 1 else f"{entry} /{part.points}"
