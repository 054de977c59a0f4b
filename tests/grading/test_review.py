"""Decisions entered in the review sheet."""

import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.grading.conftest import HEADER, RESULTS, answers, notices, parts, read_csv, scores, write_csv
from tests.grading.quiz import KEY

SHEET = RESULTS / "review.xlsx"
UNCLEAR = answers({"1a": "point eight?", "1d": "0.064"})
CLASS = [[*HEADER, "2e"], ["007", "", *UNCLEAR, ""], ["s2", "", *KEY, "The set is unstable."]]


def listed():
    header, *rows = openpyxl.load_workbook(SHEET)["Review"].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def enter(row, **cells):
    book = openpyxl.load_workbook(SHEET)
    header = [cell.value for cell in book["Review"][1]]
    for heading, value in cells.items():
        book["Review"].cell(row, header.index(heading) + 1).value = value
    book.save(SHEET)


@pytest.fixture
def regrade(quiz, grade):
    """Grade into the results folder, where the class has been graded once already."""
    quiz(written=True)

    def graded(rows=CLASS):
        return grade(rows, "-o", RESULTS, "--no-feedback")

    assert scores(graded()) == [("007", 7), ("s2", 9)]
    return graded


def test_reviews_are_listed_and_totals_provisional_until_decided(regrade, grade):
    assert [(row["student"], row["part"], row["typed"], row["status"]) for row in listed()] == [
        ("007", "1a", "point eight?", "open"),
        ("s2", "2e", "The set is unstable.", "open"),
    ]
    assert {row["status"] for row in read_csv(RESULTS / "gradebook.csv")} == {"provisional"}
    enter(2, reading=0.8)
    enter(3, mark="1,5", comment="Say why.")
    for graded in (grade(CLASS), regrade(), regrade(), grade(CLASS)):
        assert scores(graded) == [("007", 8), ("s2", 10.5)]
        assert not any(student["provisional"] for student in graded["students"])
        assert parts(graded["students"][0])["1d"]["verdict"] == "follow-through"
        assert parts(graded["students"][1])["2e"]["comment"] == "Say why."
    assert {row["status"] for row in read_csv(RESULTS / "gradebook.csv")} == {"final"}


def test_any_other_answer_is_decided_in_an_added_or_copied_row(regrade):
    enter(4, student=7, part="Q2 (a)", mark=0)
    enter(5, **listed()[1] | {"part": "1a", "mark": "50%"})
    assert scores(regrade()) == [("007", 6), ("s2", 8.5)]


def test_a_decision_is_changed_or_undone_but_outlives_its_row(regrade):
    enter(3, mark=3)
    regrade()
    enter(3, mark=1)
    assert scores(regrade())[1] == ("s2", 10)
    SHEET.unlink()
    assert scores(regrade())[1] == ("s2", 10)
    enter(3, mark=None)
    assert scores(regrade())[1] == ("s2", 9)


def test_decisions_survive_a_run_on_a_late_file_alone(regrade):
    enter(3, mark=3)
    enter(4, student="007", part="2a", mark=0)
    late = [CLASS[0], ["s3", "", *KEY, ""]]
    assert notices(regrade(late)) == [("left-out", None)]
    regrade(late)
    assert [attic.name for attic in SHEET.parent.glob("replaced-*")] == ["replaced-1"]
    assert b"s2" in (SHEET.parent / "replaced-1" / "gradebook.csv").read_bytes()
    assert scores(regrade([*CLASS, late[1]])) == [("007", 6), ("s2", 12), ("s3", 9)]


@pytest.mark.parametrize("graded_between", [False, True])
def test_a_changed_answer_does_not_inherit_a_decision(regrade, graded_between):
    enter(3, mark=3)
    enter(4, student="s2", part="2a", mark=0)
    if graded_between:
        regrade()
    graded = regrade([*CLASS[:2], ["s2", "", *answers({"2a": "0.5333"}), "Other words."]])
    assert [parts(graded["students"][1])[part]["verdict"] for part in ("2a", "2e")] == ["correct", "review"]
    assert notices(graded) == [("changed-answer", 3)] * 2
    assert scores(regrade())[1] == ("s2", 11)


def test_a_sheet_mangled_by_saving_as_csv_counts_once(regrade):
    rows = listed()
    rows[0] |= {"student": "7", "typed": "15-Aug", "mark": "1"}
    write_csv(RESULTS / "review.csv", [list(rows[0]), *(row.values() for row in rows)], "cp1252", delimiter=";")
    assert scores(regrade())[0] == ("007", 8)
    enter(3, mark=0)
    regrade()
    assert scores(regrade())[0] == ("007", 7)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"student": "s2", "part": "1a", "mark": 2}, "from 0 to 1"),
        ({"student": "s2", "part": "1a", "mark": "good"}, "from 0 to 1"),
        ({"student": "s2", "part": "1a", "reading": "1 or 2"}, "cannot be read"),
        ({"student": "s2", "part": "9z", "mark": 1}, "not a part"),
        ({"student": "s9", "part": "1a", "mark": 1}, "No student"),
        ({"student": "s2", "part": "2e", "reading": "x"}, "takes a mark"),
        ({"student": "s2", "part": "2e", "mark": "2/3"}, "as a decimal"),
        ({"student": "s2", "part": "2e", "mark": 1}, "another decision at"),
    ],
)
def test_an_error_in_the_sheet_changes_nothing(regrade, run, cells, cause):
    enter(3, mark=3)
    enter(4, **cells)
    before = {path: path.read_bytes() for path in RESULTS.rglob("*.*")}
    message = run("grade", "quiz", "answers.csv", status=1).stderr
    assert "row 4" in message
    assert cause in message
    assert {path: path.read_bytes() for path in RESULTS.rglob("*.*")} == before


def test_a_sheet_without_its_headings_is_not_replaced(regrade, run):
    enter(1, mark="given")
    assert "lost a heading" in run("grade", "quiz", "answers.csv", status=1).stderr


def test_stored_decisions_of_format_1_still_open(quiz, grade):
    quiz(written=True)
    shutil.copytree(Path(__file__).parents[1] / "stored" / "results", RESULTS)
    assert scores(grade(CLASS)) == [("007", 8), ("s2", 10.5)]


def test_a_review_sheet_saved_under_another_name_is_pointed_out(regrade):
    SHEET.with_name("review (1).xlsx").write_bytes(SHEET.read_bytes())
    assert notices(regrade()) == [("unread-review", None)]
