"""`canvas.zip`: a QTI 1.2 package with a quiz a version and a question a part.

Canvas draws the questions of a group independently, so a random draw would give each part other numbers.
"""

from collections.abc import Callable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from msgspec.structs import replace

from generator.errors import InvalidInput
from generator.figures import Figure
from generator.files import write_whole
from generator.jobs import spread
from generator.record import (
    ChoicePart,
    Layout,
    NumberPart,
    Part,
    Problem,
    ProblemSet,
    SetPart,
    Text,
    Version,
    mistakes_as_typed,
)
from lassodrill.export.lms.answers import Band, Choice, choices, correct_band, digits
from lassodrill.export.lms.wording import (
    TYPE_DECIMALS,
    inline,
    short_name,
    statement,
    worked_solution,
)
from lassodrill.render import figures

LONGEST_QUESTION = 16_384
"""Characters of HTML. Canvas shows a notice in place of a longer question."""
MOST_BUTTONS = 16
"""A set with more candidates than this is picked from a drop-down."""

_BLANK = "chosen_set"
_QTI = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "lms" / "qti"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_QTI.globals.update(digits=digits, blank=_BLANK, advice=TYPE_DECIMALS)


class Quiz(NamedTuple):
    ident: str
    title: str
    version: Version


class Item(NamedTuple):
    ident: str
    title: str
    kind: str
    points: int
    text: str
    solution: str
    band: Band | None
    choices: list[Choice]


def write(problem_set: ProblemSet, folder: Path) -> list[Path]:
    versions, title = problem_set.versions, short_name(problem_set.layout.title) or Layout().title
    quizzes = [Quiz(_ident(title, v), _title(title, v, len(versions)), v) for v in versions]
    seconds = 0.008 * len(versions[0].problems)
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for files in spread(_files, quizzes, "Writing Canvas quizzes", seconds, threads=True):
            for name, content in files.items():
                archive.writestr(ZipInfo(name), content, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED, 1)
        images = [name for name in archive.namelist() if name.endswith(".png")]
        manifest = _QTI.get_template("manifest.xml").render(quizzes=[quiz.ident for quiz in quizzes], images=images)
        archive.writestr(ZipInfo("imsmanifest.xml"), manifest, ZIP_DEFLATED)
    return [write_whole(folder / "instructor" / "canvas.zip", package.getvalue())]


def _files(quiz: Quiz) -> dict[str, str | bytes]:
    drawn = (figure for problem in quiz.version.problems for figure in problem.figures)
    images = {figure: f"lassodrill/{quiz.ident}-{count}.png" for count, figure in enumerate(drawn, 1)}
    items = _items(quiz, lambda figure: f"%24IMS-CC-FILEBASE%24/{images[figure]}")
    return {
        f"{quiz.ident}/{quiz.ident}.xml": _QTI.get_template("questions.xml").render(quiz._asdict(), items=items),
        f"{quiz.ident}/assessment_meta.xml": _QTI.get_template("settings.xml").render(quiz._asdict()),
        **{name: figures.png(figure) for figure, name in images.items()},
    }


def _ident(title: str, version: Version) -> str:
    """Canvas overwrites what it has under an ident, so two exports share one only for the same paper."""
    problems = [(problem.statement, [part.typed for part in problem.parts]) for problem in version.problems]
    paper = title, version.code, version.student and version.student.id, problems
    return "g" + sha256(repr(paper).encode()).hexdigest()[:32]


def _title(title: str, version: Version, versions: int) -> str:
    if version.student:
        return f"{title}: {short_name(version.student.name or version.student.id)} ({version.code})"
    return f"{title}: version {version.code}" if versions > 1 else title


def _items(quiz: Quiz, source: Callable[[Figure], str]) -> Iterator[Item]:
    for number, problem in enumerate(quiz.version.problems, 1):
        for part in problem.parts:
            name = f"{number}{part.letter}"
            offered = choices(part) if isinstance(part, SetPart | ChoicePart) else []
            kind, instruction = _widget(part, offered)
            # Every question repeats the statement, since New Quizzes may drop a text-only one.
            text = f"{statement(problem)}<p><strong>{name}.</strong> {inline(part.prompt)}</p>{instruction}"
            if len(text) > LONGEST_QUESTION:
                raise InvalidInput(
                    f"Canvas takes {LONGEST_QUESTION:,} characters a question; {name} has {len(text):,}."
                )
            solution = worked_solution(_share(problem, part), source, number) + _slips(part, kind)
            band = correct_band(part.answer) if isinstance(part, NumberPart) else None
            yield Item(f"{quiz.ident}_{name}", name, kind, part.points, text, solution, band, offered)


def _widget(part: Part, offered: list[Choice]) -> tuple[str, str]:
    """Canvas's type of question, and what its text must end with."""
    if isinstance(part, NumberPart):
        return "numerical_question", "<p><em>Type a decimal, to four places unless it is exact.</em></p>"
    if not offered:
        return "essay_question", ""
    if isinstance(part, SetPart) and len(offered) > MOST_BUTTONS:
        return "multiple_dropdowns_question", f"<p>[{_BLANK}]</p>"
    return "multiple_choice_question", ""


def _share(problem: Problem, part: Part) -> Problem:
    """The share of the solution that goes with a part: the method with the first, the closing with the last."""
    share = replace(problem, parts=(part,), method=problem.method if part is problem.parts[0] else Text())
    if part is problem.parts[-1]:
        return share
    return replace(share, figures=(), check=Text(), meaning=Text(), trap=Text())


def _slips(part: Part, kind: str) -> str:
    """Named mistakes that no choice can carry. Canvas would give full marks for any number listed as an answer."""
    if kind == "multiple_choice_question" or not isinstance(part, NumberPart | SetPart) or not part.mistakes:
        return ""
    slips = (f"<li>If you gave {typed}: {inline(why)}</li>" for _, typed, why in mistakes_as_typed(part))
    return f"<p><strong>Common slips</strong></p><ul>{''.join(slips)}</ul>"
