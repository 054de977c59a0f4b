"""The Typst source of a worksheet, of its solutions, and of the key for marking by hand."""

from collections.abc import Sequence
from pathlib import Path

from generator.record import ChoicePart, Layout, Part, Problem, Version, WrittenPart
from lassodrill.export.printing import wording
from lassodrill.render import solution
from lassodrill.render.typst import document, problem_heading, solution_typst, string, to_typst
from lassodrill.render.typst.strings import flag

_WORKSHEET = Path(__file__).with_name("worksheet.typ").read_text(encoding="utf-8")
_KEY = Path(__file__).with_name("key.typ").read_text(encoding="utf-8")


def worksheet(version: Version, layout: Layout) -> str:
    body = [
        _WORKSHEET,
        f'#name-line("{version.points}")',
        f"#instructions[{to_typst(wording.instructions(version, layout))}]",
        _formula_box() if layout.formulas else "",
        "" if layout.compact else _contents(version),
        *(_questions(number, problem, layout.compact) for number, problem in enumerate(version.problems, 1)),
    ]
    return document("\n".join(body), layout, "Worksheet", version.code, version.student)


def solutions(version: Version, layout: Layout) -> str:
    worked = (
        f"{problem_heading(number, problem)}#restated[{to_typst(problem.statement)}]\n{solution_typst(problem, number)}"
        for number, problem in enumerate(version.problems, 1)
    )
    body = "\n".join([_KEY, _key(version, "Answer key"), *worked])
    return document(body, layout, "Solutions", version.code, version.student)


def key(versions: Sequence[Version], places: range, layout: Layout) -> str:
    """The keys of the versions at these places."""
    tables = "\n".join(_key(versions[place], f"Version {versions[place].code}") for place in places)
    which = "" if len(places) == len(versions) else f", papers {places[0] + 1} to {places[-1] + 1}"
    return document(f"{_KEY}\n{tables}", layout, f"Answer key{which}")


def _formula_box() -> str:
    rows = "".join(f", italic({string(name)}), [{to_typst(rule)}]" for name, rule in wording.FORMULAS)
    return f"#formula-box([{to_typst(wording.CONVENTIONS)}]{rows})"


def _contents(version: Version) -> str:
    rows = "".join(f', ({string(problem.title)}, "{problem.points}")' for problem in version.problems)
    return f'#contents("{version.points}"{rows})'


def _questions(number: int, problem: Problem, compact: bool) -> str:
    parts = (_part(f"{number}{part.letter}", part, part is not problem.parts[-1], compact) for part in problem.parts)
    return "\n".join([problem_heading(number, problem), f"#statement[{to_typst(problem.statement)}]", *parts])


def _part(label: str, part: Part, sticky: bool, compact: bool) -> str:
    kind, lines = ("written", wording.writing_lines(part)) if isinstance(part, WrittenPart) else ("short", part.lines)
    options = "".join(f"[{to_typst(option.text)}]" for option in part.options) if isinstance(part, ChoicePart) else ""
    remark = solution.points(part.points) if compact else wording.box_remark(part)
    arguments = f'"{label}", "{remark}", {lines}, {flag(sticky)}'
    return f"#{kind}-part({arguments})[{to_typst(part.prompt)}]{options}"


def _key(version: Version, heading: str) -> str:
    letters, rows = wording.key_table(version)
    table = ", ".join(f"({''.join(f'{string(cell)}, ' for cell in row)})" for row in (letters, *rows))
    return f"#answer-key({string(heading)}, {string(wording.owner(version))}, {table})"
