"""Every name that a template needs. `lassodrill.authoring` hands the same names to instructors."""

from generator.boundaries import entry_alpha, entry_score, exit_score, lambda_ceiling, lambda_floor, margin
from generator.exact import ONE, ZERO, Rational, exact, rounded
from generator.figures import GridFigure, PlaneFigure, ThresholdFigure
from generator.formulas import (
    below,
    equicorrelated,
    least,
    lone_coefficient,
    lone_selection,
    nonzero,
    reaching,
    residual_correlation,
    ridge_divisor,
    root,
    score,
    shrink,
    sign,
)
from generator.simulation import bootstrap_moments
from generator.stability import (
    either,
    jaccard,
    mean,
    mean_jaccard,
    mean_square_change,
    mean_square_difference,
    mean_square_over,
    pair_count,
    pairwise_jaccard,
    rms_change,
    selection_frequency,
    shared,
    size,
)
from generator.trials import lone_trial, pair_trial
from templates import outcomes, slips
from templates.draw import Draw, Slip
from templates.insurance import setting
from templates.notation import tex

__all__ = [
    "ONE", "ZERO", "Draw", "GridFigure", "PlaneFigure", "Rational", "Slip", "ThresholdFigure", "below",
    "bootstrap_moments", "either", "entry_alpha", "entry_score", "equicorrelated", "exact", "exit_score", "jaccard",
    "lambda_ceiling", "lambda_floor", "least", "lone_coefficient", "lone_selection", "lone_trial", "margin", "mean",
    "mean_jaccard", "mean_square_change", "mean_square_difference", "mean_square_over", "nonzero", "outcomes",
    "pair_count", "pair_trial", "pairwise_jaccard", "reaching", "residual_correlation", "ridge_divisor", "rms_change",
    "root", "rounded", "score", "selection_frequency", "setting", "shared", "shrink", "sign", "size", "slips", "tex",
]  # fmt: skip
