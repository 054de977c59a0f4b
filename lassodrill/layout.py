"""Checking an instructor's choices of heading and layout."""

from pathlib import Path
from typing import Any

import msgspec

from generator.errors import InvalidInput
from generator.record import Layout

LONGEST_HEADING = 200
LARGEST_STYLE = 1_000_000


def restyled(layout: Layout, **changes: Any) -> Layout:
    """The layout with each change that is not None. `style` is the path of a Typst file, whose source is kept."""
    changes = {name: value for name, value in changes.items() if value is not None}
    if unknown := sorted(set(changes) - set(Layout.__struct_fields__)):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    for name in {"title", "course", "date"} & set(changes):
        changes[name] = " ".join(str(changes[name]).encode(errors="replace").decode().split())
        if len(changes[name]) > LONGEST_HEADING:
            raise InvalidInput(f"The {name} may have at most {LONGEST_HEADING} characters.")
    if "paper" in changes:
        changes["paper"] = str(changes["paper"]).lower()
    if "style" in changes:
        changes["style"] = _read_style(Path(changes["style"]))
    try:
        changed = msgspec.convert(msgspec.structs.asdict(layout) | changes, Layout)
    except msgspec.ValidationError as error:
        raise InvalidInput(f"That layout cannot be used: {error}.") from error
    if "style" in changes:
        from lassodrill.render.typst import check_style

        check_style(changed)
    return changed


def _read_style(path: Path) -> str:
    if path.stat().st_size > LARGEST_STYLE:
        raise InvalidInput(f"{path} is larger than the 1 MB that a layout file may be.")
    return path.read_text(encoding="utf-8-sig", errors="replace")
