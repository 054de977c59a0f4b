"""Proving that problems can be shown in every format, for `lassodrill check`."""

import re
from collections.abc import Iterable, Iterator

from generator.errors import TemplateError
from generator.record import ChoicePart, Layout, NumberPart, Problem, SetPart
from lassodrill.render import figures, solution
from lassodrill.render.html import to_html
from lassodrill.render.markdown import parse
from lassodrill.render.typst import document, picture, to_typst
from lassodrill.render.typst.engine import find_fault

_CODE = re.compile(r"<code[^>]*>.*?</code>", re.DOTALL)
_STRAY_LATEX = re.compile(r"\\[A-Za-z]{2,}|\$(?!\d)")
_DIGITS = re.compile(r"\d+")

_proved: set[str] = set()
"""Markup that Typst has laid out, without its digits, which cannot make it fail."""


def check_renders(problems: Iterable[Problem]) -> None:
    """Raise `TemplateError`, quoting the text, unless every text and figure becomes HTML and is laid out by Typst."""
    untried: dict[str, tuple[str, str]] = {}
    for problem in problems:
        for text in _texts(problem):
            if (shape := _DIGITS.sub("0", text)) not in _proved and shape not in untried:
                _check_html(text)
                untried[shape] = text, to_typst(text)
        for figure in problem.figures:
            description = figures.alt_text(figure)
            if (shape := type(figure).__name__) not in _proved:
                untried[shape] = description, picture(figure)
    if untried and _fault(markup for _, markup in untried.values()):
        for text, markup in untried.values():
            if fault := _fault([markup]):
                raise TemplateError(f"This text cannot be printed ({fault}): {text}")
    _proved.update(untried)


def _texts(problem: Problem) -> Iterator[str]:
    yield from (problem.statement, problem.method, problem.check, problem.meaning, problem.trap)
    for part in problem.parts:
        yield from (part.prompt, part.hint, solution.explanation(part))
        if isinstance(part, ChoicePart):
            yield from (option.text for option in part.options)
        elif isinstance(part, NumberPart | SetPart):
            yield from (mistake.why for mistake in part.mistakes)


def _check_html(text: str) -> None:
    to_html(text)
    if stray := _STRAY_LATEX.search(_CODE.sub("", parse(text.replace(r"\$", ""))[0])):
        raise TemplateError(
            f"{stray[0]} is outside any formula. Close each $, and leave no space just inside it, in: {text}"
        )


def _fault(markups: Iterable[str]) -> str | None:
    fault = find_fault(document("\n".join(f"#block[{markup}]" for markup in markups), Layout(), "Proof"))
    return fault.message if fault else None
