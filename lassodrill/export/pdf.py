"""Worksheets, solutions and the answer key as PDF."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from generator.files import write_whole
from generator.jobs import spread
from generator.record import ProblemSet
from lassodrill.export.printing import papers, wording
from lassodrill.export.printing.binding import Binder
from lassodrill.export.printing.places import Places, places, still_to_write
from lassodrill.render.typst import check_style, compile_pdf, survives_fork, warn_of_missing_letters

_SECONDS_A_PROBLEM = 0.005
_KEYS_AT_ONCE = 40  # Typst keeps its last ten documents in memory, and is slower after large ones


def write(problem_set: ProblemSet, folder: Path, keep: int = 0) -> list[Path]:
    layout, versions = problem_set.layout, problem_set.versions
    check_style(layout)
    where = places(problem_set, folder, ".pdf")
    new = still_to_write(where, keep)
    everyone = range(len(versions))
    keys = [partial(papers.key, versions, everyone[n : n + _KEYS_AT_ONCE], layout) for n in everyone[::_KEYS_AT_ONCE]]
    sources: list[Callable[[], str]] = [
        *(partial(papers.worksheet, version, layout) for version in versions),
        keys[0],  # a class's only one is a long job, which at the end would leave the other cores idle
        *(partial(papers.solutions, place.version, layout) for place in new),
        *keys[1:],
    ]
    cost = _SECONDS_A_PROBLEM * len(versions[0].problems)
    pdfs = spread(lambda source: compile_pdf(source()), sources, "Making PDFs", cost, threads=not survives_fork())
    with closing(pdfs):
        written = _write_worksheets(pdfs, where, new, folder)
        first_key = next(pdfs)
        written += [write_whole(place.solutions, next(pdfs)) for place in new]
        written.append(write_whole(folder / "instructor" / "answer-key.pdf", _bound([first_key, *pdfs])))
    warn_of_missing_letters([layout.title, layout.course, layout.date, *map(wording.owner, versions)])
    return written


def _write_worksheets(pdfs: Iterator[bytes], where: list[Places], new: list[Places], folder: Path) -> list[Path]:
    binder, wanted, written = Binder(both_sides=True), {place.worksheet for place in new}, []
    for place, pdf in zip(where, pdfs, strict=False):
        if place.worksheet in wanted:
            written.append(write_whole(place.worksheet, pdf))
        if len(where) == 1:
            return written
        binder.add(pdf)
    return [write_whole(folder / "students" / "all-worksheets.pdf", binder.finish()), *written]


def _bound(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    binder = Binder(both_sides=False)
    for pdf in pdfs:
        binder.add(pdf)
    return binder.finish()
