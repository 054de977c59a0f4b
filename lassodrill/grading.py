"""Grading a class: from a set and its answer sheets to results."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from msgspec.structs import replace

from generator import setfile
from generator.closeness import DEFAULT_TOLERANCE, Tolerance
from generator.errors import InvalidInput
from generator.exact import Numeric, Rational, exact
from generator.files import unused
from generator.record import ProblemSet
from grader.classroom import mark_class
from grader.matching import Entry, match
from grader.names import loose_id
from grader.questions import Questions
from grader.records import ANSWERS_FILE, DECISIONS_FILE, FORMAT, Attempt, Decided, Graded, load_record, set_digest
from grader.results import Notice, Results, Ungraded
from grader.review import Review, changed_answers, sheet_digests, unread_copies
from grader.sheets import read_sheets

Where: TypeAlias = str | PathLike[str]


def grade(
    problem_set: ProblemSet | Where,
    answers: Where | Iterable[Where],
    out: Where | None = None,
    *,
    abs_tol: Numeric | None = None,
    rel_tol: Numeric | None = None,
    feedback: bool = True,
) -> Results:
    """Grade answer sheets (files, or folders of them) against a set or the folder that holds one.

    With `out`, the gradebook, report, review sheet and, unless `feedback` is false, each student's feedback are
    written there, and the decisions made there are used. Without it nothing is written, and the decisions are
    those in the set's own `instructor/results`. A tolerance is a number, or a percentage such as "1%".
    """
    tolerance = Tolerance(
        DEFAULT_TOLERANCE.absolute if abs_tol is None else read_tolerance(abs_tol),
        DEFAULT_TOLERANCE.relative if rel_tol is None else read_tolerance(rel_tol),
    )
    if not isinstance(problem_set, ProblemSet):
        problem_set = setfile.load(Path(problem_set), text=out is not None)
    paths = [Path(answers)] if isinstance(answers, str | PathLike) else [Path(path) for path in answers]
    folder = Path(out) if out is not None else problem_set.folder and default_folder(problem_set.folder)
    if folder and problem_set.folder and folder.resolve().is_relative_to(problem_set.folder.resolve() / "students"):
        raise InvalidInput(f"{folder} is among the files that you hand out, and results hold answers. Choose another.")

    questions = Questions(problem_set)
    notices: list[Notice] = []
    ungraded: list[Ungraded] = []
    entries = match(read_sheets(paths, questions, notices), questions, notices, ungraded)
    decided = _decisions(folder, problem_set, entries, questions, must_be_ours=out is not None)
    rulings = decided.by_answer()
    results = mark_class(entries, questions, tolerance, rulings, notices, ungraded)
    results = replace(results, notices=[*results.notices, *changed_answers(results.students, rulings)])
    return results if out is None else _write(results, Path(out), problem_set, decided, questions, paths, feedback)


def default_folder(set_folder: Path) -> Path:
    return set_folder / "instructor" / "results"


def read_tolerance(given: Numeric) -> Rational:
    text = str(given).strip()
    try:
        tolerance = exact(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except InvalidInput:
        tolerance = None
    if tolerance is None or not 0 <= tolerance < 1:
        raise InvalidInput(f"A tolerance is at least 0 and less than 1, written as 0.01 or 1%, not {text[:40]!r}.")
    return tolerance


def _decisions(
    folder: Path | None, problem_set: ProblemSet, entries: Sequence[Entry], questions: Questions, must_be_ours: bool
) -> Decided:
    """What a results folder has stored for this set, with what has since been entered in its review sheet."""
    none = Decided(FORMAT, set_digest(problem_set))
    if folder is None or (stored := load_record(folder / DECISIONS_FILE, Decided)) is None:
        return none
    if stored.set != none.set:
        if must_be_ours:
            raise InvalidInput(f"{folder} holds the results of another set. Move it, or choose another folder.")
        return none
    current = (Attempt(e.student.id, e.version.code, e.submission.typed) for e in entries if e.version)
    return Review(folder, stored, current, questions).decided()


def _write(
    results: Results,
    folder: Path,
    problem_set: ProblemSet,
    decided: Decided,
    questions: Questions,
    inputs: Sequence[Path],
    feedback: bool,
) -> Results:
    from lassodrill.results.everything import result_files
    from lassodrill.results.folder import publish

    def review_is_as_read() -> None:
        if sheet_digests(folder) != sheets:
            raise InvalidInput("The review sheet was saved during grading. Nothing was changed. Grade again.")

    if not results.students:
        raise InvalidInput(
            "\n".join(["No row could be graded, so nothing was written.", *map(str, results.notices[:20])])
        )
    sheets = decided.sheets or sheet_digests(folder)
    attic = unused(folder, "replaced")
    left_out = _left_out(results, folder, attic)
    results = replace(results, notices=[*results.notices, *left_out, *unread_copies(folder)], folder=folder)
    with closing(result_files(results, decided, questions, problem_set.layout, feedback)) as files:
        publish(folder, files, inputs, review_is_as_read, attic if left_out else None)
    return results


def _left_out(results: Results, folder: Path, attic: Path) -> list[Notice]:
    """Tell of students who were in the results that these replace."""
    earlier = load_record(folder / ANSWERS_FILE, Graded) or Graded(FORMAT)
    present = {loose_id(paper.student.id) for paper in results.students}
    missing = [attempt.student for attempt in earlier.attempts if loose_id(attempt.student) not in present]
    if not missing:
        return []
    message = (
        f"These results replace ones that also held {', '.join(missing[:5])}"
        f"{f' and {len(missing) - 5} more' if len(missing) > 5 else ''}. "
        f"Those are kept in {attic}. To get one gradebook, with your decisions, give all the answer sheets together."
    )
    return [Notice("left-out", message)]
