"""Orthogonal predictors and the soft threshold."""
