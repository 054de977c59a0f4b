"""Worksheets, solutions and the answer key as PDF."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from generator.files import write_whole
from generator.jobs import spread
from generator.record import ProblemSet
from lassodrill.export.printing import papers, wording
from lassodrill.export.printing.binding import Binder
from lassodrill.export.printing.places import places, remove_outgrown
from lassodrill.render.typst import check_style, compile_pdf, warn_of_missing_letters

_SECONDS_A_PROBLEM = 0.005
_KEYS_AT_ONCE = 40  # Typst keeps its last ten documents in memory, and is slower after large ones


def write(problem_set: ProblemSet, folder: Path) -> list[Path]:
    layout, versions = problem_set.layout, problem_set.versions
    check_style(layout)
    warn_of_missing_letters([layout.title, layout.course, layout.date, *map(wording.owner, versions)])
    where = places(problem_set, folder, ".pdf")
    batches = [range(len(versions))[start : start + _KEYS_AT_ONCE] for start in range(0, len(versions), _KEYS_AT_ONCE)]
    sources: list[Callable[[], str]] = [
        *(partial(papers.worksheet, version, layout) for version in versions),
        *(partial(papers.solutions, version, layout) for version in versions),
        *(partial(papers.key, versions, batch, layout) for batch in batches),
    ]
    cost = _SECONDS_A_PROBLEM * len(versions[0].problems)
    pdfs = spread(lambda source: compile_pdf(source()), sources, "Making PDFs", cost, threads=True)

    written = _write_worksheets(pdfs, [place.worksheet for place in where], folder)
    written += [write_whole(place.solutions, next(pdfs)) for place in where]
    written.append(write_whole(folder / "instructor" / "answer-key.pdf", _bound(pdfs)))
    remove_outgrown(written, folder, ".pdf")
    return written


def _write_worksheets(pdfs: Iterator[bytes], paths: list[Path], folder: Path) -> list[Path]:
    if len(paths) == 1:
        return [write_whole(paths[0], next(pdfs))]
    binder = Binder(both_sides=True)
    for path, pdf in zip(paths, pdfs, strict=False):
        write_whole(path, pdf)
        binder.add(pdf)
    return [write_whole(folder / "students" / "all-worksheets.pdf", binder.finish()), *paths]


def _bound(pdfs: Iterator[bytes]) -> bytes:
    binder = Binder(both_sides=False)
    for pdf in pdfs:
        binder.add(pdf)
    return binder.finish()
