"""Running Typst, with the machine's own fonts only where the built-in ones lack a letter."""

import re
import threading
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import typst

from generator.errors import InvalidInput, LassodrillWarning
from lassodrill.render.typst.strings import literal, string

_ROOT = Path(__file__).parent
"""The only folder that a document can read, so that no layout file can reach the answers in a set's."""

_NOT_LATIN = re.compile(r"[^\x00-\u017f]")
_built_in_letters: set[str] = set()


def compile_pdf(source: str) -> bytes:
    """A tagged PDF, the same bytes every time. Other threads run meanwhile."""
    # Typst reuses the layout of a paragraph only if it comes from the same place in the source, as all of an eval does.
    evaluated = f'#eval({literal(source)}, mode: "markup")'
    try:
        return _compile(evaluated, not _is_built_in(source), format="pdf")
    except typst.TypstError as error:
        raise InvalidInput(
            f"A PDF cannot be laid out ({error.message}). If it has a layout file, look there."
        ) from error


class Fault(NamedTuple):
    message: str
    line: int
    """From 1; 0 where Typst names none."""


def find_fault(source: str) -> Fault | None:
    """What stops the source from being laid out to its very end, if anything does."""
    try:
        pdf = _compile(f'{source}\n#link("the:end")[.]', not _is_built_in(source), format="pdf")
    except typst.TypstError as error:
        line = re.search(r":(\d+):\d+", error.diagnostic)
        return Fault(error.message.split(", ")[0], int(line[1]) if line else 0)
    if b"(the:end)" not in pdf:
        return Fault("the rest of the page is hidden, perhaps by a comment left open", 0)
    return None


def compile_png(svg: str) -> bytes:
    """The picture on white, two dots to each of its pixels."""
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({literal(svg)}))"
    return _compile(source, not _is_built_in(svg), format="png", ppi=192)


def warn_of_missing_letters(texts: Iterable[str]) -> None:
    """Name the texts, such as students' names, that no font on this machine can print."""
    unusual = [text for text in dict.fromkeys(texts) if not _is_built_in(text)]
    if unusual and not _prints(" ".join(unusual), system_fonts=True):
        lacking = ", ".join(f"“{text}”" for text in unusual if not _prints(text, system_fonts=True))
        warnings.warn(
            f"No font on this computer has every letter of {lacking}, so the PDFs show empty boxes there. "
            "Install a font for that script (Noto has them all) and make the PDFs again.",
            LassodrillWarning,
            stacklevel=2,
        )


def _compile(source: str, system_fonts: bool, **options: Any) -> bytes:
    return cast(bytes, _compiler(system_fonts, threading.get_ident()).compile(source.encode(), **options))


@lru_cache(maxsize=64)
def _compiler(system_fonts: bool, _thread: int) -> typst.Compiler:
    """A compiler serves one thread, and remembers its last few documents."""
    return typst.Compiler(root=_ROOT, font_paths=_fonts(system_fonts))


@cache
def _fonts(system_fonts: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system_fonts)


def _is_built_in(text: str) -> bool:
    untried = set(_NOT_LATIN.findall(text)) - _built_in_letters
    if untried and not _prints(" ".join(untried), system_fonts=False):
        return False
    _built_in_letters.update(untried)
    return True


def _prints(text: str, system_fonts: bool) -> bool:
    """PDF/A forbids the empty box that stands for a missing letter, so Typst refuses to write one."""
    try:
        _compile(f"#{string(text)}", system_fonts, format="pdf", pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True
