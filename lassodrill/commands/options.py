"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from lassodrill.export import FORMATS

Command = TypeVar("Command", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, path_type=Path)

formats = click.option(
    "--format",
    "formats",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    multiple=True,
    default=["pdf"],
    help="What to write; repeat it for several.  [default: pdf]",
)
roster = click.option("--roster", type=FILE, help="A class list. Each student gets a version with their name on it.")
template_folder = click.option(
    "--templates",
    "template_folder",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="A folder of your own templates, to use with the shipped ones.",
)


def layout(command: Command) -> Command:
    for option in reversed(
        [
            click.option("--title", help="The heading of each paper."),
            click.option("--course", help="The course, printed with the heading."),
            click.option("--date", help="The date, printed as you type it."),
            click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), help="The paper size."),
            click.option("--compact/--roomy", default=None, help="Leave out, or leave in, the working space."),
            click.option("--formulas/--no-formulas", default=None, help="Print a box of formulas."),
            click.option("--style", type=FILE, help="Your own Typst layout file."),
        ]
    ):
        command = option(command)
    return command


def refuse_both(versions: int | None, roster: Path | None) -> None:
    if versions is not None and roster is not None:
        raise click.UsageError("Give --versions or --roster, not both.")
