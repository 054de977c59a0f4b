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
    """Plain names for a lone paper that is nobody's, and otherwise a name for each that `add` never changes."""
    versions = problem_set.versions
    if len(versions) == 1 and versions[0].student is None:
        return [Places(versions[0], *_plain(folder, suffix))]
    worksheets, solutions = folder / "students" / "worksheets", folder / "instructor" / "solutions"
    return [
        Places(version, worksheets / f"{stem}{suffix}", solutions / f"{stem}{suffix}")
        for version, stem in zip(versions, version_stems(versions), strict=True)
    ]


def remove_outgrown(written: list[Path], folder: Path, suffix: str) -> None:
    """Once a lone paper has company, its files are among theirs, and the plain names would mislead."""
    for path in _plain(folder, suffix):
        if path not in written:
            path.unlink(missing_ok=True)


def _plain(folder: Path, suffix: str) -> tuple[Path, Path]:
    return folder / "students" / f"worksheet{suffix}", folder / "instructor" / f"solutions{suffix}"
