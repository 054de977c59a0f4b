"""`lassodrill new`."""

import re
from pathlib import Path

import click

from generator.errors import InvalidInput
from lassodrill.commands.listing import list_files, quoted

STARTER = Path(__file__).parent.parent / "starter"


@click.command("new")
@click.argument("name")
@click.option(
    "-o",
    "--templates",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to put its two files.  [default: a folder called NAME]",
)
def command(name: str, folder: Path | None) -> None:
    """Start a template of your own, from one that works."""
    from generator.files import write_whole
    from templates.catalogue import catalogue, template_name

    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,59}", name):
        raise click.BadParameter("use letters, digits and hyphens, such as my-problem.", param_hint="NAME")
    if template_name(name) in catalogue():
        raise InvalidInput(f"A shipped template is already called {name}. Choose another name.")
    folder = folder or Path(name)
    copies = {folder / f"{name}{suffix}": STARTER / f"starter{suffix}" for suffix in (".py", ".jinja")}
    if taken := [path for path in copies if path.exists()]:
        raise InvalidInput(f"{taken[0]} already exists, and is left as it is.")
    click.echo("Made a template that works as it stands:")
    list_files([write_whole(path, source.read_bytes()) for path, source in copies.items()])
    click.echo("\nEdit the words in the .jinja file and the numbers in the .py file. Then:")
    click.echo(f"  lassodrill check {quoted(folder)}")
    click.echo(f"  lassodrill generate --templates {quoted(folder)} --template {template_name(name)}")
