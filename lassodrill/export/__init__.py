"""Writing a set in each format. A writer is the function `write(problem_set, folder)` of a module here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.errors import InvalidInput, warn

if TYPE_CHECKING:
    from generator.record import ProblemSet


class Format(NamedTuple):
    writers: tuple[str, ...]
    files: str
    """A pattern that finds its files in a set's folder."""


FORMATS = {
    "pdf": Format(("pdf", "answer_sheet"), "students/**/*.pdf"),
    "html": Format(("html", "answer_sheet"), "students/**/*.html"),
    "json": Format(("key",), "instructor/key.json"),
    "moodle": Format(("moodle",), "instructor/moodle.xml"),
    "canvas": Format(("canvas",), "instructor/canvas.zip"),
}
_A_FILE_A_VERSION = ("pdf", "html")


def export(source: str | PathLike[str] | ProblemSet, formats: str | Iterable[str] = "pdf", **layout: Any) -> list[Path]:
    """Write a saved set in these formats, and return the files written.

    `layout` takes what `generate` does. A change to it is saved, so that papers added later match.
    """
    from msgspec.structs import replace

    from generator import setfile
    from lassodrill.layout import restyled

    wanted = known_formats(formats)
    saved = setfile.load(folder_of(source))
    folder = folder_of(saved)
    problem_set = replace(saved, layout=restyled(saved.layout, **layout))
    paths = write_formats(problem_set, folder, wanted)
    if problem_set.layout != saved.layout:
        setfile.save(problem_set, folder)
        if stale := [name for name in formats_present(folder) if name not in (*wanted, "json")]:
            message = f"The {' and '.join(stale)} files keep the earlier layout until you export them again."
            warn(message)
    return paths


def known_formats(formats: str | Iterable[str]) -> list[str]:
    names = [name.lower() for name in ([formats] if isinstance(formats, str) else formats)]
    if unknown := [name for name in names if name not in FORMATS]:
        raise InvalidInput(f"There is no format called {unknown[0]!r}. Choose from: {', '.join(FORMATS)}.")
    return names


def formats_present(folder: Path) -> list[str]:
    return [name for name, known in FORMATS.items() if any(folder.glob(known.files))]


def write_formats(problem_set: ProblemSet, folder: Path, formats: Sequence[str], keep: int = 0) -> list[Path]:
    """The first `keep` versions' own files are left as they are."""
    written = []
    for writer in dict.fromkeys(writer for name in formats for writer in FORMATS[name].writers):
        options = {"keep": keep} if writer in _A_FILE_A_VERSION else {}
        written += import_module(f"{__name__}.{writer}").write(problem_set, folder, **options)
    return written


def folder_of(source: str | PathLike[str] | ProblemSet) -> Path:
    if isinstance(source, str | PathLike):
        return Path(source)
    if source.folder is None:
        raise InvalidInput("This set was never saved. Give `generate` a folder to save it in.")
    return source.folder
