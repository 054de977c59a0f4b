"""Summaries of many fits."""
