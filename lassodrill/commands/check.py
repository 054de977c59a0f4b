"""`lassodrill check`."""

from functools import partial
from pathlib import Path

import click

from lassodrill.plurals import counted

_SECONDS_A_SEED = 0.004


@click.command("check")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--template", "names", metavar="NAME", multiple=True, help="Check only this one; repeat it for several.")
@click.option("--seeds", type=click.IntRange(1, 100_000), default=200, show_default=True, help="Draws of each.")
def command(folder: Path | None, names: tuple[str, ...], seeds: int) -> None:
    """Look for faults in templates: those in FOLDER, or ours."""
    from generator.jobs import spread
    from lassodrill.checking import sweep, typeset
    from templates.catalogue import catalogue
    from templates.selection import named

    known = catalogue(folder)
    chosen = named(known, names) or [template for template in known.values() if template.own or folder is None]
    reports = list(spread(partial(sweep, seeds=seeds), chosen, "Checking", _SECONDS_A_SEED * seeds))
    width, failed = max(len(template.name) for template in chosen), 0
    for template, report in zip(chosen, reports, strict=True):
        faults = report.faults or typeset(template, seeds)
        failed += bool(faults)
        click.echo(f"{template.name:{width}}  {'FAILED' if faults else 'ok'}  {report.summary}".rstrip())
        for seed, message in faults:
            click.echo(f"  seed {seed}: {message}" if seed else f"  {message}")
    if failed:
        own = " --templates FOLDER" if folder else ""
        raise click.ClickException(
            f"{counted(failed, 'template')} failed. To see a draw: lassodrill generate{own} --template NAME --seed SEED"
        )
    click.echo(f"{counted(len(chosen), 'template')} passed on {counted(seeds, 'seed')}.")
