"""`lassodrill grade`."""

import sys
from pathlib import Path

import click

from generator.errors import InvalidInput


def _tolerance(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    from lassodrill.grading import read_tolerance

    try:
        return None if text is None else str(read_tolerance(text))
    except InvalidInput as error:
        raise click.BadParameter(str(error)) from error


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("answers", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the results go.  [default: DIR/instructor/results]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the marks as JSON. Writes no files unless -o is given.")
@click.option("--abs-tol", metavar="X", callback=_tolerance, help="Correct within this distance.  [default: 0.0005]")
@click.option("--rel-tol", metavar="X", callback=_tolerance, help="Also correct within this share of the key: 1%.")
@click.option("--no-feedback", is_flag=True, help="Skip each student's PDF and HTML, which take most of the time.")
def command(
    folder: Path,
    answers: tuple[Path, ...],
    out: Path | None,
    as_json: bool,
    abs_tol: str | None,
    rel_tol: str | None,
    no_feedback: bool,
) -> None:
    """Grade a class's answer sheets against the set in DIR.

    ANSWERS are CSV, TSV, xlsx, xls or ods files, or folders of them: our own answer sheet, or the export of a
    Google, Microsoft, Moodle or Canvas form. You get a gradebook, files that Canvas and Moodle import, feedback for
    each student, a class report, and a review sheet for the answers that need a person.
    """
    from generator import setfile
    from lassodrill.grading import default_folder, grade
    from lassodrill.results import summary
    from lassodrill.results.as_json import json_pieces

    problem_set = setfile.load(folder, text=out is not None or not as_json)
    if out is None and not as_json:
        out = default_folder(problem_set.folder or folder)
    results = grade(problem_set, answers, out, abs_tol=abs_tol, rel_tol=rel_tol, feedback=not no_feedback)
    for line in summary.warnings(results):
        click.echo(line, err=True)
    if as_json:
        sys.stdout.buffer.writelines(json_pieces(results))
    else:
        click.echo("\n".join(summary.lines(results, not no_feedback)))
