"""Making, extending and opening sets: the Python names behind `generate` and `add`."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from msgspec.structs import replace

from generator import setfile
from generator.errors import InvalidInput
from generator.files import unused
from generator.record import Layout, ProblemSet, Student
from generator.versions import Drawer, check_size, draw_versions
from grader.latecomers import unserved
from lassodrill.export import folder_of, formats_present, known_formats, write_formats
from lassodrill.layout import restyled
from templates.build import draw
from templates.catalogue import Template, catalogue
from templates.selection import choose

Location: TypeAlias = str | PathLike[str]

_HALVES = ("instructor", "students")


def generate(
    out: Location | None = None,
    *,
    count: int | None = None,
    families: str | Iterable[str] = (),
    templates: str | Iterable[str] = (),
    level: str | None = None,
    seed: str | int | None = None,
    versions: int | None = None,
    roster: Location | None = None,
    written: bool = False,
    formats: str | Iterable[str] = "pdf",
    template_folder: Location | None = None,
    params: Mapping[str, Any] | None = None,
    overwrite: bool = False,
    **layout: Any,
) -> ProblemSet:
    """Draw a set. With `out`, save it in that folder and write it in each of `formats`.

    `layout` takes title, course, date, paper, compact, formulas and style (the path of a Typst file).
    """
    wanted = known_formats(formats)
    if out is not None and not overwrite and _taken(Path(out)):
        raise InvalidInput(f"{out} already holds a set. Choose another folder, or replace it with --overwrite.")
    students = _students(versions, roster)
    check_size(len(students), 1 if count is None else count)
    seed = secrets.token_hex(16) if seed is None else str(seed)
    chosen = choose(_catalogue(template_folder), _several(templates), _several(families), level, count, seed)
    fixed = _fixed(params or {}, chosen)
    problem_set = ProblemSet(
        seed=seed,
        layout=restyled(Layout(), **layout),
        written=bool(written),
        params=tuple(fixed.items()),
        versions=draw_versions(_drawers(chosen, written, fixed), seed, students),
    )
    if out is None:
        return problem_set
    _publish(problem_set, Path(out), wanted)
    return replace(problem_set, folder=Path(out))


def add(
    folder: Location | ProblemSet,
    *,
    versions: int | None = None,
    roster: Location | None = None,
    template_folder: Location | None = None,
) -> ProblemSet:
    """Add `versions` more papers, or one for each student of the roster who has none. The others stay as they are."""
    old = load(folder_of(folder))
    assert old.folder is not None
    students = unserved(_students(versions, roster), [version.student for version in old.versions if version.student])
    known = _catalogue(template_folder)
    names = [problem.template for problem in old.versions[0].problems]
    if missing := sorted(set(names) - set(known)):
        raise InvalidInput(f"This set uses {', '.join(missing)}. Say which folder holds it, with --templates.")
    drawers = _drawers([known[name] for name in names], old.written, dict(old.params))
    new = replace(old, versions=draw_versions(drawers, old.seed, students, old.versions))
    if students:
        write_formats(new, old.folder, formats_present(old.folder) or ["pdf"], keep=len(old.versions))
        setfile.save(new, old.folder)  # last, so that after a failure the same command adds the same papers
    return new


def load(folder: Location, text: bool = True) -> ProblemSet:
    """Open a saved set. With `text=False` the wording is skipped, which is quicker and enough to grade."""
    return setfile.load(Path(folder), text)


def _several(names: str | Iterable[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else list(() if names is None else names)


def _catalogue(folder: Location | None) -> dict[str, Template]:
    return catalogue(None if folder is None else Path(folder))


def _drawers(chosen: Sequence[Template], written: bool, params: Mapping[str, str]) -> list[Drawer]:
    return [partial(draw, template, written=written, params=params) for template in chosen]


def _students(versions: int | None, roster: Location | None) -> Sequence[Student | None]:
    if roster is None:
        number = 1 if versions is None else versions
        check_size(number, 1)
        return [None] * number
    if versions is not None:
        raise InvalidInput("Give a number of versions or a roster, not both: a roster makes a version a student.")
    from grader.roster import read_roster

    return read_roster(Path(roster))


def _fixed(params: Mapping[str, Any], chosen: Sequence[Template]) -> dict[str, str]:
    """The parameters as the command line would give them."""
    taken = sorted({name for template in chosen for name, _ in template.example})
    for name in params:
        if name not in taken:
            raise InvalidInput(f"No template in this set has a parameter {name!r}. They have: {', '.join(taken)}.")
    return {name: _as_typed(value) for name, value in params.items()}


def _as_typed(value: Any) -> str:
    if isinstance(value, set | frozenset):
        return "{" + ",".join(sorted(value)) + "}"
    return ",".join(map(_as_typed, value)) if isinstance(value, list | tuple) else str(value)


def _taken(folder: Path) -> bool:
    return any((folder / half).exists() for half in _HALVES)


def _publish(problem_set: ProblemSet, folder: Path, formats: Sequence[str]) -> None:
    """Write everything aside and then move it in, so that a failure leaves no half-made set."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=folder) as draft:
        setfile.save(problem_set, Path(draft))
        write_formats(problem_set, Path(draft), formats)
        if _taken(folder):
            attic = unused(folder, "replaced")
            attic.mkdir()
            _move_halves(folder, attic)
        _move_halves(Path(draft), folder)


def _move_halves(source: Path, target: Path) -> None:
    for half in _HALVES:
        if (source / half).exists():
            (source / half).rename(target / half)
