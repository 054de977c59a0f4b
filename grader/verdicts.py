"""What marking gives for one answer, and what a person may decide about it."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from generator.exact import ZERO, Exact, Rational

Reading: TypeAlias = Exact | frozenset[str] | int
"""A number, a set of labels, or the place of an option."""


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    IMPRECISE = "imprecise"
    PARTIAL = "partial"
    """Some of the points. Only a person gives it."""
    WRONG = "wrong"
    BLANK = "blank"
    REVIEW = "review"


class Mark(Struct, frozen=True, gc=False):
    typed: str
    verdict: Verdict
    credit: Rational = ZERO
    """The points earned, out of the part's points."""
    reading: Reading | None = None
    """What the text was taken to mean. The part's `show` prints it."""
    mistake: str | None = None
    reason: str = ""
    """Why a person must look, or why the credit is as it is."""
    provisional: bool = False
    """Whether the credit waits on a review, of this answer or of one that it builds on."""
    stands_for: Reading | None = None
    """The exact value that the reading is a rounding of: the key, a named mistake, or a carried value."""
    decided: bool = False
    """Whether a person gave the reading or the credit."""
    comment: str = ""


class Decision(Struct, frozen=True):
    """A person's word on one answer: how to read it, what it earns, a comment to the student, or several of these."""

    reading: str = ""
    credit: Rational | None = None
    comment: str = ""
