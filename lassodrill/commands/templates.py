"""`lassodrill templates`."""

from pathlib import Path

import click

from generator.errors import InvalidInput
from generator.topic import OBJECTIVES
from lassodrill.commands import options


@click.command("templates")
@click.argument("name", required=False)
@options.template_folder
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def command(name: str | None, template_folder: Path | None, as_json: bool) -> None:
    """List the kinds of problem, or describe the one named."""
    from templates.catalogue import catalogue

    known = catalogue(template_folder)
    if name is not None and name not in known:
        raise InvalidInput(f"There is no template called {name!r}. `lassodrill templates` lists them.")
    listed = [known[name]] if name else list(known.values())
    if as_json:
        import json

        shown = ("name", "family", "level", "title", "summary", "objectives", "trap")
        rows = [{**{field: getattr(t, field) for field in shown}, "params": dict(t.example)} for t in listed]
        click.echo(json.dumps(rows, indent=2))
    elif name:
        template = known[name]
        click.echo(f"{template.title} ({template.family}, {template.level})\n{template.summary}\n\nObjectives:")
        click.echo("\n".join(f"  {number}. {OBJECTIVES[number]}" for number in template.objectives))
        click.echo(f"\nTo fix some or all of its numbers:\n  lassodrill generate --template {name}", nl=False)
        click.echo("".join(f" --param {param}={value}" for param, value in template.example))
    else:
        width = max(len(template.name) for template in listed)
        for family in dict.fromkeys(template.family for template in listed):
            click.secho(family, bold=True)
            click.echo("\n".join(f"  {t.name:{width}}  {t.level}  {t.summary}" for t in listed if t.family == family))
