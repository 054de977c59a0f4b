"""`lassodrill generate`."""

from pathlib import Path
from typing import Any

import click

from generator.topic import FAMILIES, LEVELS
from lassodrill.commands import options
from lassodrill.commands.listing import list_files, quoted
from lassodrill.plurals import counted


def _named_values(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if malformed := [pair for pair in pairs if "=" not in pair]:
        raise click.BadParameter(f"write NAME=VALUE, such as lambda=0.10, not {malformed[0]!r}.")
    return {name.strip(): value for name, value in (pair.split("=", 1) for pair in pairs)}


@click.command("generate")
@click.option("-o", "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Where to save it.")
@click.option("--count", type=click.IntRange(min=1), help="Problems in each version.  [default: 8]")
@click.option(
    "--family",
    "families",
    type=click.Choice(FAMILIES, case_sensitive=False),
    multiple=True,
    help="Draw from this family; repeat it for several.",
)
@click.option(
    "--template", "templates", metavar="NAME", multiple=True, help="Use this template; repeat it for several."
)
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Draw from this level alone.")
@click.option("--seed", help="Draw the same set again. Whoever knows the seed can work out the key.")
@click.option("--versions", type=click.IntRange(min=1), help="How many different papers.  [default: 1]")
@options.roster
@click.option("--written", is_flag=True, help="Add written parts, which a person marks, to exam and hard problems.")
@options.formats
@options.template_folder
@click.option(
    "--param",
    "params",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_named_values,
    help="Fix one of a template's numbers; `lassodrill templates NAME` lists them.",
)
@options.layout
@click.option("--overwrite", is_flag=True, help="Replace a set in DIR. The old one is moved to DIR/replaced-1.")
def command(out: Path | None, **choices: Any) -> None:
    """Make worksheets, solutions and a blank answer sheet."""
    from generator.files import unused
    from lassodrill.sets import generate

    options.refuse_both(choices["versions"], choices["roster"])
    folder = out or unused(Path(), "lassodrill-set")
    attic = unused(folder, "replaced")
    versions = generate(folder, **choices).versions
    if attic.exists():
        click.echo(f"The set that was there is now in {attic}.")
    click.echo(
        f"Made {counted(len(versions), 'version')} of {counted(len(versions[0].problems), 'problem')}, "
        f"out of {counted(versions[0].points, 'point')}."
    )
    for half, heading in (("students", "To hand out:"), ("instructor", "To keep, since they hold the answers:")):
        if files := [path for path in (folder / half).rglob("*") if path.is_file()]:
            click.echo(f"\n{heading}")
            list_files(files)
    if (folder / "students").exists():
        click.echo(f"\nNext, collect the answers and run:\n  lassodrill grade {quoted(folder)} ANSWERS")
    else:
        click.echo(f"\nFor papers to print, run:\n  lassodrill export {quoted(folder)} --format pdf")
