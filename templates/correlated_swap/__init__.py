"""Correlated predictors that may trade places."""
