"""Sheets laid out by hand. The simulated class covers those that are in order."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from generator import setfile
from generator.record import Student
from tests.grading.conftest import HEADER, notices, scores, write_csv
from tests.grading.quiz import IDS, KEY, key_of, make_set
from tests.grading.shapes import write_xlsx


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("top", [[["Name", "s1"]], [["Name: s1"], []], [["Quiz"], ["", "s1"]], [["Part", "s1"]]])
def test_one_student_lists_the_parts_downwards(quiz, grade, separator, top):
    quiz()
    typed = [text.replace(".", ",") for text in KEY]
    graded = grade(write_csv("a.csv", [*top, *zip(IDS, typed, strict=True)], delimiter=separator))
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [])


def test_a_column_of_points_is_not_a_student(quiz, grade):
    quiz()
    rows = [["", "Part", "Points", "s1"], *(["", part_id, 1, text] for part_id, text in zip(IDS, KEY, strict=True))]
    graded = grade(write_xlsx("a.xlsx", rows))
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [("total-row", 3)])


@pytest.mark.parametrize("top", ["", "Name,s1\n"])
def test_a_comma_outside_quotes_makes_no_second_student(quiz, run, top):
    quiz()
    Path("a.csv").write_text(top + "1a,0.3\n1b,0\n1c,1,2\n")
    assert "more answers than there are students" in run("grade", "quiz", "a.csv", status=1).stderr


def test_a_row_of_choices_is_not_taken_for_the_letters_of_parts(quiz, run):
    quiz()
    write_csv("a.csv", [["Name", "Q1", "Q2"], ["s1", "A", "B"], ["s2", "C", "A"]])
    assert "no header that names the parts" in run("grade", "quiz", "a.csv", status=1).stderr


@pytest.mark.parametrize("name", ["answer-sheet (2).csv", "Quiz 2.csv", "week_2/sheet.csv", "3.csv"])
def test_a_count_in_the_name_of_a_file_is_not_a_student(run, grade, name):
    made = make_set(3)
    versions = tuple(replace(version, student=Student(str(n))) for n, version in enumerate(made.versions, 1))
    setfile.save(replace(made, versions=versions), Path("quiz"))
    code = "" if name == "3.csv" else versions[2].code
    assert scores(grade(write_csv(name, [HEADER, ["", code, *key_of(2)]]))) == [("3", 9)]


def test_a_zip_of_sheets_is_called_one(quiz, run):
    quiz()
    with ZipFile("submissions.zip", "w") as archive:
        archive.write(write_csv("a.csv", [HEADER, ["s1", "", *KEY]]))
    assert "Unzip it" in run("grade", "quiz", "submissions.zip", status=1).stderr
