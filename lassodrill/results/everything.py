"""The files of a results folder."""

from collections.abc import Generator

from generator.record import Layout
from grader.questions import Questions
from grader.records import ANSWERS_FILE, DECISIONS_FILE, FORMAT, Attempt, Decided, Graded, encode_record
from grader.results import Results
from grader.review import REVIEW_FILE, review_rows
from lassodrill.results.gradebook import gradebook_files
from lassodrill.results.report import report_html
from lassodrill.results.review_sheet import review_workbook


def result_files(
    results: Results, decided: Decided, questions: Questions, layout: Layout, feedback: bool
) -> Generator[tuple[str, bytes], None, None]:
    """Each file's name and content. Decisions come first, so they are stored before their sheet is replaced."""
    yield DECISIONS_FILE, encode_record(decided, indent=2)
    yield REVIEW_FILE, review_workbook(review_rows(results, decided.by_answer(), questions))
    attempts = [Attempt(p.student.id, p.version.code, [mark.typed for mark in p.marks]) for p in results.students]
    yield ANSWERS_FILE, encode_record(Graded(FORMAT, attempts))
    yield from gradebook_files(results, layout.title)
    yield "report.html", report_html(results, layout).encode()
    if feedback:
        from lassodrill.results.feedback import feedback_files

        yield from feedback_files(results.students, layout)
