"""Running Typst. The machine's own fonts are looked at only where the built-in ones will not do."""

import re
import sys
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, cast

import typst

from generator.errors import InvalidInput, warn
from lassodrill.render.typst.strings import literal, string

_ROOT = Path(__file__).parent
"""The only folder that a document can read, so that no layout file can reach the answers in a set's."""

_BUILT_IN = r'"Libertinus Serif", (name: "New Computer Modern Math", covers: regex("[\u{2000}-\u{2bff}𝐀-𝟿]"))'
"""The second is for symbols only: it has Devanagari letters too, but cannot join them."""
_NOT_LATIN = re.compile(r"[^\x00-\u017f]")
_NAMES_A_FONT = re.compile(r"font *:")
_built_in_letters: set[str] = set()


class Fault(NamedTuple):
    message: str
    line: int
    """From 1; 0 where Typst names none."""


def compile_pdf(source: str) -> bytes:
    """A tagged PDF, the same bytes every time. Other threads run meanwhile."""
    compiler, fonts = _compiler_for(source)
    # Typst reuses the layout of a paragraph only if it comes from the same place in the source, as all of an eval does.
    evaluated = f'{fonts}#eval({literal(source)}, mode: "markup")'
    try:
        return cast(bytes, compiler.compile(evaluated.encode(), format="pdf"))
    except typst.TypstError as error:
        raise InvalidInput(f"A PDF cannot be made ({error.message}). If it has a layout file, look there.") from error


def compile_png(svg: str) -> bytes:
    """The picture on white, two dots to each of its pixels."""
    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({literal(svg)}))"
    return cast(bytes, _compiler_for(source)[0].compile(source.encode(), format="png", ppi=192))


def find_fault(source: str) -> Fault | None:
    """What stops the source from being laid out to its very end, if anything does. Lesser faults are warned of."""
    compiler, _ = _compiler_for(source)
    try:
        pdf, remarks = compiler.compile_with_warnings(f'{source}\n#link("the:end")[.]'.encode(), format="pdf")
    except typst.TypstError as error:
        line = re.search(r":(\d+):\d+", error.diagnostic)
        return Fault(error.message.split(", ")[0], int(line[1]) if line else 0)
    for remark in remarks:
        warn(f"In laying out the PDFs: {remark.message}.")
    if b"(the:end)" not in cast(bytes, pdf):
        return Fault("the rest of the page is hidden, perhaps by a comment left open", 0)
    return None


def warn_of_missing_letters(texts: Iterable[str]) -> None:
    """Name the texts, such as students' names, that no font on this machine can print."""
    unusual = [text for text in dict.fromkeys(texts) if not _is_built_in(text)]
    if unusual and not _prints(" ".join(unusual), system_fonts=True):
        lacking = ", ".join(f"“{text}”" for text in unusual if not _prints(text, system_fonts=True))
        warn(
            f"No font on this computer has every letter of {lacking}, so the PDFs show empty boxes there. "
            "Install a font for that script (Noto has them all) and make the PDFs again."
        )


def survives_fork() -> bool:
    """Whether Typst can run in forked workers, which are quicker than threads. It hangs there once it has started
    threads of its own here, and only the system knows of those."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


def _compiler_for(source: str) -> tuple[typst.Compiler, str]:
    """A compiler that has the fonts the source needs, and a rule that says which of them to prefer."""
    if _is_built_in(source):
        return _compiler(bool(_NAMES_A_FONT.search(source)), threading.get_ident()), ""
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in set(_NOT_LATIN.findall(source))}
    families = "".join(f", {literal(family)}" for script in sorted(scripts) if (family := _font_for(script)))
    return _compiler(True, threading.get_ident()), f"#set text(font: ({_BUILT_IN}{families}))\n"


@cache
def _font_for(script: str) -> str | None:
    """A font named for the script, as "Noto Sans Tamil" is. Typst alone may pick one that cannot join its letters."""
    families = [family for family in _fonts(True).families() if script in family.upper().split()[1:]]
    return min(
        families, key=lambda name: (not name.startswith("Noto Sans"), not name.endswith("SC"), name), default=None
    )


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
    rule = "" if system_fonts else f"#set text(font: ({_BUILT_IN}), fallback: false)\n"
    compiler = _compiler(system_fonts, threading.get_ident())
    try:
        compiler.compile(f"{rule}#{string(text)}".encode(), format="pdf", pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True
