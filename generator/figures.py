"""Figures for worked solutions, kept as their numbers. `lassodrill.render` draws them."""

from typing import TypeAlias

from msgspec import Struct

from generator.exact import Rational


class ThresholdFigure(Struct, frozen=True, tag="threshold"):
    """Each predictor's z against the band from −threshold to +threshold, inside which it is dropped."""

    threshold: Rational
    before: tuple[Rational, ...]
    after: tuple[Rational, ...] = ()
    """z after the perturbation; empty where there is none."""
    symbol: str = "λ"
    """What the threshold is called: λ for the lasso, λα for the elastic net."""


class PlaneFigure(Struct, frozen=True, tag="plane"):
    """The regions of the (z₁, z₂) plane that give each selected set, with the perturbation as an arrow."""

    rho: Rational
    lam: Rational
    alpha: Rational
    before: tuple[Rational, Rational]
    after: tuple[Rational, Rational] | None = None


class GridFigure(Struct, frozen=True, tag="grid"):
    """Which variables each fit selected."""

    variables: tuple[str, ...]
    fits: tuple[frozenset[str], ...]
    fit_names: tuple[str, ...] = ()
    """One short name a fit; empty to number them from 1."""


Figure: TypeAlias = ThresholdFigure | PlaneFigure | GridFigure
