"""Worksheets and solutions as HTML: each one file that needs no network and no script."""

from functools import partial
from pathlib import Path

from generator.files import write_whole
from generator.jobs import spread
from generator.record import Layout, ProblemSet
from lassodrill.export.printing import webpages
from lassodrill.export.printing.places import Places, places, still_to_write

_SECONDS_A_PROBLEM = 0.001


def write(problem_set: ProblemSet, folder: Path, keep: int = 0) -> list[Path]:
    where = still_to_write(places(problem_set, folder, ".html"), keep)
    cost = _SECONDS_A_PROBLEM * len(problem_set.versions[0].problems)
    pairs = spread(partial(_write_pair, problem_set.layout), where, "Writing HTML", cost)
    return [path for pair in pairs for path in pair]


def _write_pair(layout: Layout, where: Places) -> tuple[Path, Path]:
    return (
        write_whole(where.worksheet, webpages.worksheet(where.version, layout)),
        write_whole(where.solutions, webpages.solutions(where.version, layout)),
    )
