"""`moodle.xml`: a cloze question a problem, in a category a template, so that a quiz can draw one at random."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from msgspec.structs import replace

from generator.files import write_whole
from generator.jobs import spread
from generator.record import NumberPart, Part, Problem, ProblemSet, Version, WrittenPart
from grader.records import set_digest
from lassodrill.export.lms.cloze import Marked, gap, protect
from lassodrill.export.lms.wording import TYPE_DECIMALS, block, inline, short_name, statement, worked_solution
from lassodrill.render import figures, solution


def write(problem_set: ProblemSet, folder: Path) -> list[Path]:
    categories: defaultdict[str, list[str]] = defaultdict(list)
    versions = problem_set.versions
    for paper in spread(_paper, versions, "Writing Moodle questions", seconds_each=0.0008 * len(versions[0].problems)):
        for category, question in paper:
            categories[category].append(question)
    # The digest keeps two sets with one title apart, so that a practice quiz never draws from an exam.
    top = f"{short_name(problem_set.layout.title)} (set {set_digest(problem_set)[:6]})"
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for category, questions in sorted(categories.items()):
        lines += [_category(top, category), *questions]
    return [write_whole(folder / "instructor" / "moodle.xml", "\n".join([*lines, "</quiz>\n"]))]


def _paper(version: Version) -> list[tuple[str, str]]:
    numbered = enumerate(version.problems, 1)
    return [question for number, problem in numbered for question in _questions(problem, f"{version.code}-{number}")]


def _questions(problem: Problem, key: str) -> Iterator[tuple[str, str]]:
    """Each with its category. A cloze question has no gap for prose, so a written part is a question of its own."""
    category = f"{short_name(problem.title)} ({short_name(problem.template)})"
    marked: list[Marked] = []
    for part in problem.parts:
        if isinstance(part, WrittenPart):
            steps = [step for step in marked if step.kind != "choice"]
            yield f"{category}, written part {part.letter}", _essay(problem, part, steps, key + part.letter)
        else:
            marked.append(part)
    if marked:
        yield category, _cloze(problem, marked, key)


def _cloze(problem: Problem, parts: Sequence[Marked], key: str) -> str:
    text = [protect(statement(problem))]
    if any(isinstance(part, NumberPart) for part in parts):
        text.append(f"<p><em>{TYPE_DECIMALS}</em></p>")
    text += [f'{_asked(part)}<div style="margin-bottom: 1.5em">{gap(part)}</div>' for part in parts]
    return _question("cloze", replace(problem, parts=tuple(parts)), key, text)


def _essay(problem: Problem, part: WrittenPart, earlier: Sequence[Part], key: str) -> str:
    """It may be drawn from another version than its cloze question, so it restates all that it rests on."""
    text = [protect(statement(problem))]
    if earlier:
        text += ["<p><em>Work through these first. They are not marked here.</em></p>", *map(_prompt, earlier)]
    settings = (
        f"<defaultgrade>{part.points}</defaultgrade><responseformat>editor</responseformat>"
        "<responserequired>1</responserequired><responsefieldlines>10</responsefieldlines>"
        "<attachments>0</attachments><attachmentsrequired>0</attachmentsrequired>"
        f'<graderinfo format="html">{_text(protect(block(solution.explanation(part))))}</graderinfo>'
    )
    return _question("essay", replace(problem, parts=(*earlier, part)), key, [*text, _asked(part)], settings)


def _prompt(part: Part, after: str = "") -> str:
    return protect(f"<p><strong>({part.letter})</strong> {inline(part.prompt)}{after}</p>")


def _asked(part: Part) -> str:
    return _prompt(part, f" <small>[{solution.points(part.points)}]</small>")


def _question(kind: str, problem: Problem, key: str, text: Iterable[str], settings: str = "") -> str:
    name = escape(f"{short_name(problem.title)} {key}", quote=False)
    tags = "".join(f"<tag>{_text(escape(tag))}</tag>" for tag in (problem.family, problem.level))
    return (
        f'<question type="{kind}">\n<name>{_text(name)}</name>\n'
        f'<questiontext format="html">{_text("".join(text))}</questiontext>\n'
        f'<generalfeedback format="html">{_solution(problem)}</generalfeedback>\n'
        f"<idnumber>{key}</idnumber>{settings}<tags>{tags}</tags>\n</question>"
    )


def _solution(problem: Problem) -> str:
    names = {figure: f"figure-{count}.svg" for count, figure in enumerate(problem.figures, 1)}
    html = worked_solution(problem, lambda figure: f"@@PLUGINFILE@@/{names[figure]}")
    files = (
        f'<file name="{name}" path="/" encoding="base64">{b64encode(figures.svg(figure).encode()).decode()}</file>'
        for figure, name in names.items()
    )
    return _text(protect(html)) + "".join(files)


def _category(*levels: str) -> str:
    """In a path `//` is a slash within a name, and a space parts it from the slash before the name."""
    names = (escape(level, quote=False).replace("/", "//") for level in levels)
    path = "/".join(f" {name}" if name.startswith("/") else name.lstrip() for name in names)
    return f'<question type="category"><category>{_text(f"$course$/top/{path}")}</category></question>'


def _text(html: str) -> str:
    return f"<text><![CDATA[{html.replace(']]>', ']]&gt;')}]]></text>"
