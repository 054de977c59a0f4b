"""`lassodrill add`."""

from pathlib import Path

import click

from lassodrill.commands import options
from lassodrill.commands.listing import list_files
from lassodrill.export import folder_of
from lassodrill.plurals import counted


@click.command("add")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--versions", type=click.IntRange(min=1), help="How many papers to add.  [default: 1]")
@options.roster
@options.template_folder
def command(folder: Path, versions: int | None, roster: Path | None, template_folder: Path | None) -> None:
    """Make papers for latecomers, and leave the others as they are.

    The roster may list the whole class or only the newcomers.
    """
    from lassodrill.sets import add, load

    options.refuse_both(versions, roster)
    saved = load(folder, text=False)
    handouts = folder_of(saved) / "students"
    had = set(handouts.rglob("*.*"))
    added = add(folder, versions=versions, roster=roster, template_folder=template_folder).versions[
        len(saved.versions) :
    ]
    click.echo(f"Added {counted(len(added), 'version')}." if added else "Everyone on that roster already has a paper.")
    for version in added:
        click.echo(f"  {version.code}  {version.student.name or version.student.id if version.student else ''}")
    if new := set(handouts.rglob("*.*")) - had:
        click.echo("\nTo hand out:")
        list_files(new)
