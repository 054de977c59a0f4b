"""`lassodrill export`."""

from pathlib import Path
from typing import Any

import click

from lassodrill.commands import options
from lassodrill.commands.listing import list_files
from lassodrill.export import export


@click.command("export")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@options.formats
@options.layout
def command(folder: Path, formats: tuple[str, ...], **layout: Any) -> None:
    """Write a saved set as PDF, HTML, JSON, Moodle or Canvas."""
    paths = export(folder, formats, **layout)
    click.echo("Wrote:")
    list_files(paths)
