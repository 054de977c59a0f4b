"""Typed text to a value. Each reader returns the one clear meaning, or raises `Unreadable` saying why there is none."""

from grader.reading.choice import read_choice
from grader.reading.number import read_number
from grader.reading.sets import read_set
from grader.reading.spelling import is_blank

__all__ = ["is_blank", "read_choice", "read_number", "read_set"]
