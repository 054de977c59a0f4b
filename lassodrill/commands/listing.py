"""Telling the user what was written."""

import os
import shlex
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import click

_LISTED_ONE_BY_ONE = 6


def list_files(paths: Iterable[Path]) -> None:
    """Name each file, or count them where a folder has many of a kind."""
    groups = defaultdict(list)
    for path in sorted(paths):
        groups[path.parent, path.suffix].append(path)
    for (folder, suffix), group in sorted(groups.items()):
        many = len(group) > _LISTED_ONE_BY_ONE
        for line in [f"{folder / ('*' + suffix)}  ({len(group):,} files)"] if many else group:
            click.echo(f"  {line}")


def quoted(path: Path) -> str:
    """A path as it would be typed in a command."""
    if os.name == "nt":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))
