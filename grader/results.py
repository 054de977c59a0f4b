"""The records of grading a class: what came in, what it earned, and what the instructor should know."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from generator.exact import Rational
from generator.record import Student, Version
from grader.verdicts import Mark, Verdict

Kind = Literal[
    "unreadable-file",
    "unknown-column",
    "missing-column",
    "unknown-part",
    "shifted-row",
    "total-row",
    "unknown-student",
    "loose-match",
    "shared-id",
    "unknown-version",
    "version-clash",
    "better-version",
    "repeat",
    "no-answers",
    "changed-answer",
    "left-out",
    "unread-review",
]


class Place(NamedTuple):
    file: str = ""
    row: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, row {self.row}" if self.row else self.file


class Notice(NamedTuple):
    kind: Kind
    message: str
    place: Place = Place()

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place.file else self.message


class Submission(Struct, frozen=True, kw_only=True, gc=False):
    """One student's answers as a sheet gives them, before anything is checked against the set."""

    place: Place
    student: Student
    code: str
    typed: Sequence[str]
    """An item for each part of the set."""
    covers: frozenset[int]
    """The parts that the sheet has room for, by their place. The rest were not asked there."""
    doubts: Sequence[str] = ()
    """For each part, why its text may not be the student's answer; or nothing, if all is well."""
    time: str = ""
    attempt: int = 0
    finished: bool = True
    tab: str = ""
    """The name of a workbook's tab that holds this submission alone."""


class Ungraded(NamedTuple):
    submission: Submission
    reason: str
    replaced: bool = False
    """Whether a later submission was graded in its place."""


class Paper(Struct, frozen=True, kw_only=True, gc=False):
    """One student's marked answers."""

    student: Student
    version: Version
    marks: Sequence[Mark]
    score: Rational
    out_of: int
    place: Place
    identified: bool
    """False for a student who is not on the roster or whose id is in doubt. No import file holds them."""

    @property
    def parts(self) -> dict[str, Mark]:
        """The marks by part: "1a", "1b"..."""
        return {part_id: mark for (part_id, _), mark in zip(self.version.parts(), self.marks, strict=True)}

    @property
    def provisional(self) -> bool:
        return Verdict.REVIEW in [mark.verdict for mark in self.marks]

    @property
    def attempted(self) -> bool:
        return any(mark.verdict is not Verdict.BLANK for mark in self.marks)

    def __repr__(self) -> str:
        return f"<Paper: {self.student.id}, version {self.version.code}, {float(self.score):g} of {self.out_of}>"


class Results(Struct, frozen=True, kw_only=True):
    """A graded class. Every row of every sheet is in `students` or in `ungraded`."""

    part_ids: Sequence[str]
    students: Sequence[Paper]
    ungraded: Sequence[Ungraded]
    absent: Sequence[Version]
    """The papers of those on the roster who sent nothing."""
    notices: Sequence[Notice]
    folder: Path | None = None
    """Where the results were written, if they were."""

    @property
    def open_reviews(self) -> int:
        return sum([mark.verdict for mark in paper.marks].count(Verdict.REVIEW) for paper in self.students)

    def __repr__(self) -> str:
        return f"<Results: {len(self.students)} graded, {self.open_reviews} to review, {len(self.notices)} notices>"
