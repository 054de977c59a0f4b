"""`lassodrill solve`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lassodrill.commands import options

if TYPE_CHECKING:
    from generator.exact import Rational
    from generator.record import Fit


@click.command("solve")
@click.option("--z", "scores", required=True, metavar="Z1,Z2,...", help="X'y/n, one value for each predictor.")
@click.option("--rho", metavar="NUMBER", help="The correlation of every pair of predictors.  [default: 0]")
@click.option("--gram", type=options.FILE, help="The matrix X'X/n, as a spreadsheet, CSV or JSON file.")
@click.option("--lambda", "lam", required=True, metavar="NUMBER", help="The size of the penalty.")
@click.option("--alpha", default="1", metavar="NUMBER", help="The lasso's share of the penalty.  [default: 1]")
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
def command(scores: str, rho: str | None, gram: Path | None, lam: str, alpha: str, as_json: bool) -> None:
    """Fit the lasso or elastic net exactly, and check each predictor."""
    from generator.exact import exact
    from generator.formulas import equicorrelated
    from generator.solver import check_size, solve

    if rho is not None and gram is not None:
        raise click.UsageError("Give --rho or --gram, not both.")
    z = re.split(r"\s*[,;]\s*|\s+", scores.strip("()[] "))
    check_size(len(z))
    if gram is None:
        fit = solve(equicorrelated(len(z), exact(rho or 0, "rho")), z, lam, alpha)
    else:
        from lassodrill.gram_file import read_gram

        fit = solve(read_gram(gram), z, lam, alpha)
    click.echo(_as_json(fit) if as_json else _as_table(fit))


def _as_json(fit: Fit) -> str:
    import json

    from generator.solver import conditions
    from lassodrill.export.key import fit_fields

    checks = [{"residual": str(c.residual), "bound": str(c.bound), "holds": c.holds} for c in conditions(fit)]
    return json.dumps({**fit_fields(fit), "selected": sorted(fit.selected), "checks": checks})


def _as_table(fit: Fit) -> str:
    from generator.solver import conditions

    rows = [("Predictor", "z", "β", "Residual correlation r", "Check")]
    for j, (z, beta, (residual, bound, holds)) in enumerate(zip(fit.z, fit.beta, conditions(fit), strict=True), 1):
        rule = f"selected: r = λα·sign(β) + λ(1 − α)β = {_shown(bound)}" if beta else f"dropped: |r| ≤ {_shown(bound)}"
        rows.append((str(j), _shown(z), _shown(beta), _shown(residual), f"{rule}  {'holds' if holds else 'FAILS'}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    model = "Lasso" if fit.alpha == 1 else f"Elastic net, α = {_shown(fit.alpha)}"
    selected = ", ".join(map(str, sorted(fit.selected)))
    return f"{model}, λ = {_shown(fit.lam)}\n\n{table}\n\nSelected set: {{{selected}}}"


def _shown(value: Rational) -> str:
    """A short decimal as it is; any other number rounded, after its fraction if that is short."""
    from generator.exact import decimal

    if not 10**12 % value.denominator:
        return decimal(value, 12)
    near = decimal(value, 6) if abs(value) * 10**4 >= 1 else f"{float(value):.3g}"
    return f"{value} ≈ {near}" if value.denominator < 10**4 else f"≈ {near}"
