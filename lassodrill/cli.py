"""The `lassodrill` command: its subcommands, and how errors, warnings and progress reach the terminal."""

from __future__ import annotations

import gc
import io
import sys
import warnings
from collections.abc import Iterable
from importlib import import_module
from typing import Any

import click

from generator import jobs
from generator.errors import LassodrillError, LassodrillWarning

COMMANDS = ("generate", "add", "export", "grade", "practice", "solve", "templates", "new", "check")
"""Each is the function `command` in the module of that name under `lassodrill.commands`."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"lassodrill.commands.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        jobs.tracker.set(_progress_bar if sys.stderr.isatty() else None)
        with warnings.catch_warnings():
            warnings.simplefilter("always", LassodrillWarning)
            warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
            try:
                return super().invoke(ctx)
            except LassodrillError as error:
                raise click.ClickException(str(error)) from error
            except UnicodeEncodeError as error:
                advice = "Leave it out, or set the environment variable PYTHONUTF8=1."
                raise click.ClickException(f"{error.object[error.start]!a} cannot be encoded here. {advice}") from error
            except BrokenPipeError:
                raise
            except OSError as error:
                where = error.filename2 or error.filename
                raise click.ClickException(f"{where}: {error.strerror}" if where else str(error)) from error


def _progress_bar(results: Iterable[jobs.Result], total: int, label: str) -> Iterable[jobs.Result]:
    with click.progressbar(results, total, label, file=sys.stderr) as bar:
        yield from bar


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="lassodrill")
def cli() -> None:
    """Make and grade practice problems on the selection stability of the lasso and the elastic net.

    To teach, start with `lassodrill generate`. To study alone, start with `lassodrill practice`.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    jobs.may_spawn.set(True)
    gc.set_threshold(100_000)  # sets are many small objects with no cycles, so frequent collection is wasted
    cli(prog_name="lassodrill")
