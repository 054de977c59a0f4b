"""The HTML of a worksheet and of its solutions."""

from html import escape
from pathlib import Path

from generator.record import ChoicePart, Layout, Part, Problem, Student, Version, WrittenPart
from lassodrill.export.printing import wording
from lassodrill.render import solution
from lassodrill.render.html import STYLESHEET, solution_html, to_html, to_inline_html

_PAGE_STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")


def worksheet(version: Version, layout: Layout) -> str:
    student = version.student or Student("")
    body = [
        f'<div class="who">{_field("Name", student.name)}{_field("ID", student.id)}',
        f'<span class="score"><span class="caption">Score</span> / {version.points}</span></div>',
        f'<div class="panel">{to_html(wording.instructions(version, layout))}</div>',
        _formula_box() if layout.formulas else "",
    ]
    for number, problem in enumerate(version.problems, 1):
        parts = "\n".join(_part(f"{number}{part.letter}", part) for part in problem.parts)
        body.append(_section(number, problem, f'<div class="statement">{to_html(problem.statement)}</div>\n{parts}'))
    return _page("Worksheet", version, layout, body)


def solutions(version: Version, layout: Layout) -> str:
    body = [_key(version)]
    for number, problem in enumerate(version.problems, 1):
        statement = f'<div class="statement panel">{to_html(problem.statement)}</div>'
        body.append(_section(number, problem, f"{statement}\n{solution_html(problem, number=number)}"))
    return _page("Solutions", version, layout, body)


def _page(kind: str, version: Version, layout: Layout, body: list[str]) -> str:
    heading = " · ".join(escape(text) for text in (layout.course, layout.date) if text)
    footer = "".join(f"\\{ord(letter):x} " for letter in f"{kind} · Version {version.code}")
    content = "\n".join(body)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(layout.title)} ({kind.lower()}, version {escape(version.code)})</title>
<style>
{STYLESHEET}{_PAGE_STYLE}@page {{ size: {layout.paper}; @bottom-left {{ content: "{footer}"; font: 9pt serif; }} }}
</style>
</head>
<body class="{kind.lower()}{" compact" if layout.compact else ""}">
<header>
<div><p><span class="caption">{kind}</span> {heading}</p><h1>{escape(layout.title)}</h1></div>
<p class="version"><span class="caption">Version</span> <b>{escape(version.code)}</b></p>
</header>
<main>
{content}
</main>
</body>
</html>
"""


def _field(label: str, value: str) -> str:
    filled = f"<bdi>{escape(value)}</bdi>" if value else '<input autocomplete="off">'
    tag = "span" if value else "label"
    return f'<{tag}><span class="caption">{label}</span> {filled}</{tag}>'


def _formula_box() -> str:
    rows = "".join(f"<dt>{name}</dt><dd>{to_inline_html(rule)}</dd>" for name, rule in wording.FORMULAS)
    heading = '<p class="caption">Formulas</p>'
    return f'<div class="panel formulas">{heading}{to_html(wording.CONVENTIONS)}<dl>{rows}</dl></div>'


def _section(number: int, problem: Problem, content: str) -> str:
    points = f'<span class="points">{solution.points(problem.points)}</span>'
    heading = f"<h2><span>{number}</span> <span>{escape(problem.title)}</span> {points}</h2>"
    return f"<section>\n{heading}\n{content}\n</section>"


def _part(label: str, part: Part) -> str:
    question = f'<p id="ask-{label}">{to_inline_html(part.prompt)}</p>'
    if isinstance(part, ChoicePart):
        question += f'<ol type="A">{"".join(f"<li>{to_inline_html(option.text)}</li>" for option in part.options)}</ol>'
    described = f'aria-describedby="ask-{label}" autocomplete="off"'
    if isinstance(part, WrittenPart):
        lines, entry = 0, f'<textarea rows="{wording.writing_lines(part)}" {described}></textarea>'
    else:
        lines, entry = part.lines, f"<input {described}>"
    box = f'<label class="box"><b>{label}</b> <small>{wording.box_remark(part)}</small>{entry}</label>'
    return f'<div class="part"><b>{label}</b><div style="--lines: {lines}">{question}</div>{box}</div>'


def _key(version: Version) -> str:
    letters, rows = wording.key_table(version)
    header = "".join(f'<th scope="col">{letter}</th>' for letter in ("Problem", *letters))
    body = "".join(
        f'<tr><th scope="row">{number}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in row)}</tr>'
        for number, row in enumerate(rows, 1)
    )
    return (
        f'<h2>Answer key <bdi class="points">{escape(wording.owner(version))}</bdi></h2>\n'
        f'<div class="wide key" tabindex="0"><table><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table></div>'
    )
