"""Faults that other graders have shipped."""

import datetime
from pathlib import Path

import openpyxl
import pytest
from gmpy2 import mpq

from generator import setfile
from generator.exact import decimal, exact
from generator.record import ProblemSet, Version
from grader.marking import Marker
from grader.verdicts import Decision
from tests.grading.conftest import HEADER, RESULTS, answers, notices, parts, read_csv, scores, write_csv
from tests.grading.quiz import IDS, KEY, key_of, number, problem
from tests.grading.shapes import write_xlsx


@pytest.mark.parametrize(
    ("key", "options", "typed", "verdict"),
    [
        ("0.7", [], "nan", "review"),
        ("0.7", ["--rel-tol", "10%"], "0.775", "wrong"),
        ("0.7", ["--rel-tol", "0.1"], "0.77", "correct"),
        ("0.01", ["--rel-tol", "1%"], "0.0105", "correct"),
        ("0.605", ["--abs-tol", "0.01"], "0.595", "correct"),
        ("0.605", ["--abs-tol", "0.01"], "0.615", "correct"),
        (exact("0.51") - exact("0.50"), ["--abs-tol", "0"], "0.01", "correct"),
        ("0.7", ["--abs-tol", "0"], "0.7001", "imprecise"),
        ("0.01", ["--abs-tol", "0.5"], "0", "wrong"),
        ("0.01", ["--abs-tol", "0.5"], "-0.01", "wrong"),
        ("8/15", ["--abs-tol", "0"], "0.5333", "correct"),
        ("0", [], "-0.00", "correct"),
        ("3/2", [], "1 1/2", "correct"),
        ("11/2", [], "1 1/2", "wrong"),
        ("0.75", [], "75%", "correct"),
        ("0.75", [], "0.75%", "wrong"),
        ("1.2", [], "1,2", "correct"),
        ("0.7", [], "abc", "review"),
    ],
)
def test_one_answer(grade, key, options, typed, verdict):
    setfile.save(ProblemSet(seed="s", versions=(Version("AAKQ", (problem(number("a", exact(key))),)),)), Path("quiz"))
    [part] = grade([["student", "1a"], ["s1", typed]], *options)["students"][0]["parts"]
    assert (part["verdict"], part["credit"]) == (verdict, {"correct": 1, "imprecise": 0.5}.get(verdict, 0))


def test_keys_round_away_from_zero_and_zero_has_no_sign():
    assert [decimal(exact(key), 2) for key in ("0.605", "-0.105", "-0.001")] == ["0.61", "-0.11", "0"]


def test_three_thirds_make_one():
    marks = Marker(problem(*(number(letter, mpq(1)) for letter in "abc"))).mark(
        ["?"] * 3, [Decision("", mpq(1, 3))] * 3
    )
    assert sum(mark.credit for mark in marks) == 1


def test_a_comma_parts_the_members_of_a_set(quiz, grade):
    quiz()
    graded = grade([HEADER, ["s1", "", *answers({"1b": "-0.01", "1c": "1,2"})]])
    assert parts(graded["students"][0])["1c"]["verdict"] == "follow-through"


@pytest.mark.parametrize("monster", ["9^9^9^9", "9" * 300_000], ids=["power", "long"])
def test_a_monstrous_answer_does_not_stop_the_class(quiz, grade, monster):
    quiz()
    graded = grade([HEADER, ["s1", "", *answers({"2a": monster})], ["s2", "", *KEY]], "-o", "out")
    assert scores(graded) == [("s1", 8), ("s2", 9)]
    assert parts(graded["students"][0])["2a"]["verdict"] == "review"


@pytest.mark.parametrize(
    ("part_id", "stored", "cause"),
    [
        ("2a", datetime.date(2026, 8, 15), "fraction may have become a date"),
        ("2a", datetime.datetime(2026, 8, 15), "fraction may have become a date"),
        ("2a", "15-Aug", "fraction may have become a date"),
        ("2a", 46249, "fraction may have become a date"),
        ("2a", "#DIV/0!", "error message"),
        ("1c", 1.2, "spreadsheet"),
    ],
)
def test_what_excel_does_to_an_answer_is_named(quiz, grade, part_id, stored, cause):
    quiz()
    part = parts(grade(write_xlsx("a.xlsx", [HEADER, ["s1", "", *answers({part_id: stored})]]))["students"][0])[part_id]
    assert part["verdict"] == "review"
    assert cause in part["reason"]


def test_score_and_maximum_have_a_column_each(quiz, grade):
    quiz()
    grade([HEADER, ["00731", "", *answers({"2a": "0.53"})]], "-o", RESULTS, "--no-feedback")
    [row] = read_csv(RESULTS / "gradebook.csv")
    assert (row["student"], row["score"], row["out_of"]) == ("00731", "8.5", "9")
    tab = openpyxl.load_workbook(RESULTS / "gradebook.xlsx")["Gradebook"]
    assert [tab[cell].value for cell in ("A2", "D2", "E2")] == ["00731", 8.5, 9]


def test_an_id_that_lost_its_zeros_is_matched_and_said_so(quiz, grade):
    quiz(1, roster=True)
    graded = grade([HEADER, ["731", "", *KEY]])
    assert (scores(graded), notices(graded)) == ([("00731", 9)], [("loose-match", 2)])


def test_the_later_by_time_is_graded_and_the_repeat_reported(quiz, grade):
    quiz()
    rows = [["3/9/2026 10:02:00", "s1", *KEY], ["3/9/2026 9:58:00", "s1", *answers({"1a": "1"})]]
    graded = grade([["Timestamp", "Student ID", *IDS], *rows])
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [("repeat", 3)])
    assert graded["ungraded"][0]["typed"]["1a"] == "1"


@pytest.mark.parametrize("names", [("Simulated Ana", "Simulated Ben"), ("", "")])
def test_two_students_with_one_id_are_both_graded(quiz, grade, names):
    quiz(2)
    sheet = [["name", *HEADER], [names[0], "s1", "AAKQ", *KEY], [names[1], "s1", "ACKQ", *key_of(1)]]
    graded = grade(sheet, "-o", "out", "--no-feedback")
    assert (scores(graded), notices(graded)) == ([("s1", 9), ("s1", 9)], [("shared-id", 3)])
    assert read_csv("out/moodle-import.csv") == []


def test_a_shared_id_stays_with_the_student_whom_the_roster_names(quiz, run):
    quiz(1, roster=True)
    rows = [["Simulated Ana S0", "00731", "", *KEY], ["Somebody Else", "00731", "", *answers({"2a": "1"})]]
    run("grade", "quiz", write_csv("a.csv", [["name", *HEADER], *rows]), "--no-feedback")
    assert [row["score"] for row in read_csv(RESULTS / "gradebook.csv")] == ["9", "8"]
    assert [list(row.values())[-1] for row in read_csv(RESULTS / "canvas-import.csv")] == ["9"]
