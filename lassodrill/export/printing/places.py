"""Where each version's worksheet and solutions are kept."""

from pathlib import Path
from typing import NamedTuple

from generator.record import ProblemSet, Version
from lassodrill.filenames import version_stems


class Places(NamedTuple):
    version: Version
    worksheet: Path
    solutions: Path


def places(problem_set: ProblemSet, folder: Path, suffix: str) -> list[Places]:
    """Plain names for a lone paper that is nobody's, and otherwise a name for each that `add` never changes.

    Once a lone paper has company, its files are moved among theirs.
    """
    versions = problem_set.versions
    if len(versions) == 1 and versions[0].student is None:
        return [Places(versions[0], *_plain(folder, suffix))]
    worksheets, solutions = folder / "students" / "worksheets", folder / "instructor" / "solutions"
    named = [
        Places(version, worksheets / f"{stem}{suffix}", solutions / f"{stem}{suffix}")
        for version, stem in zip(versions, version_stems(versions), strict=True)
    ]
    for old, new in zip(_plain(folder, suffix), named[0][1:], strict=True):
        if old.exists():
            new.parent.mkdir(exist_ok=True)
            old.replace(new)
    return named


def still_to_write(where: list[Places], keep: int) -> list[Places]:
    """All but those of the first `keep` versions that have their files already."""
    return [
        place
        for n, place in enumerate(where)
        if n >= keep or not (place.worksheet.exists() and place.solutions.exists())
    ]


def _plain(folder: Path, suffix: str) -> tuple[Path, Path]:
    return folder / "students" / f"worksheet{suffix}", folder / "instructor" / f"solutions{suffix}"
