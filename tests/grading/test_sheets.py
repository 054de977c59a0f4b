"""Sheets that are not as they should be, and whose answers they are."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import openpyxl
import pytest
from msgspec.structs import replace

from generator import setfile
from generator.record import Student
from lassodrill.export import answer_sheet, canvas
from tests.grading.conftest import HEADER, RESULTS, answers, notices, parts, read_csv, scores, write_csv
from tests.grading.quiz import IDS, KEY, key_of, make_set

SLIP = answers({"2a": "1"})


@pytest.mark.parametrize(
    "spelling",
    ["Q{}{}", "Q{} ({})", "{}({})", "{}.{}", "q{}_{}", "Problem {}, part {}", "{}{}) Find it", "Answer to {}{}"],
)
def test_headings(quiz, grade, spelling):
    quiz()
    graded = grade([["Student", *(spelling.format(*part_id).upper() for part_id in IDS)], ["s1", *KEY]])
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_excels_encodings(quiz, grade, encoding):
    quiz()
    graded = grade(write_csv("a.csv", [HEADER, ["Zoë Núñez", "", *answers({"2b": "–0,105"})]], encoding, delimiter=";"))
    assert scores(graded) == [("Zoë Núñez", 9)]


def test_each_trouble_is_reported_by_file_and_row_and_the_rest_are_graded(quiz, grade):
    quiz(3, roster=True)
    rows = [["00731", "ACKQ", *KEY[:-1], "x"], ["999", "ACKQ", *key_of(1)[:-1], ""], ["998", "ZZZZ", *KEY[:-1], ""]]
    graded = grade([["Quiz"], [*HEADER[:-1], "9z"], *rows, ["00732", *[""] * 10]])
    assert scores(graded) == [("00731", 8), ("00732", 0), ("999", 8)]
    assert notices(graded) == [
        ("unknown-column", 2),
        ("missing-column", 2),
        ("version-clash", 3),
        ("unknown-student", 4),
        ("unknown-student", 5),
        ("no-answers", 6),
        ("unknown-version", 5),
        ("no-answers", None),
    ]
    assert {notice["file"] for notice in graded["notices"][:-1]} == {"answers.csv"}
    [lost] = graded["ungraded"]
    assert (lost["student"], lost["typed"]["1a"], graded["absent"]) == ("998", "0.3", ["00733"])
    assert "fit version AAKQ" in lost["reason"]


def test_answers_that_fit_another_version_far_better(quiz, grade):
    quiz(30)
    graded = grade([HEADER, ["s1", "aa-kq", *key_of(17)], ["s2", "AAKQ", *["0.77"] * 9]])
    assert notices(graded) == [("better-version", 2)]
    assert "CCKQ" in graded["notices"][0]["message"]
    assert graded["students"][0]["version"] == "AAKQ"


@pytest.mark.parametrize(
    ("heading", "given"),
    [
        ("student", "S1, Simulated Ben"),
        ("Your name", "simulated ben s1"),
        ("E-mail", "SIM1@example.edu"),
        ("Email Address", "sim1@another.example"),
        ("Username", "sim1"),
        ("ID number", "732.0"),
        ("Version", "ackq"),
    ],
)
def test_ways_to_name_a_student_on_the_roster(quiz, grade, heading, given):
    quiz(3, roster=True)
    assert scores(grade([[heading, *IDS], [given, *key_of(1)]])) == [("00732", 9)]


def test_a_mistyped_id_that_is_another_students_takes_nothing_from_them(quiz, grade):
    quiz(2, roster=True)
    graded = grade(
        [["Email", "id", *IDS], ["sim0@example.edu", "00731", *KEY], ["sim1@example.edu", "00731", *key_of(1)]]
    )
    assert (scores(graded), notices(graded)) == ([("00731", 9), ("00732", 9)], [("loose-match", 3)])


def test_rows_that_name_nobody_are_kept_apart(quiz, grade):
    quiz()
    graded = grade([HEADER, ["", "", *KEY], ["", "", *SLIP]])
    assert scores(graded) == [("answers row 2", 9), ("answers row 3", 8)]
    write_csv("in/ana/sheet.csv", [IDS, KEY])
    write_csv("in/ben/sheet.csv", [IDS, SLIP])
    assert [score for _, score in scores(grade("in"))] == [9, 8]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2026/03/09 1:05:31 PM GMT+8", "2026/03/09 11:05:31 AM GMT+8"),
        ("2026/03/09 10:00:00 AM GMT+1", "2026/03/09 11:00:00 AM GMT+8"),
        ("2026-04-03 09:00", "2026-03-04 09:00"),
        ("01/04/2026 08:00", "31/03/2026 09:00"),
        ("4/1/2026 8:00", "3/31/2026 9:00"),
        ("10 March 2026 9:00 AM", "9 March 2026 9:00 PM"),
    ],
)
def test_the_later_repeat_wins_wherever_its_row(quiz, grade, later, earlier):
    quiz()
    assert scores(grade([["Timestamp", *HEADER], [later, "s1", "", *KEY], [earlier, "s1", "", *SLIP]])) == [("s1", 9)]


def test_dates_that_could_be_either_way_round_are_said_to_be(quiz, grade):
    quiz()
    graded = grade([["Timestamp", *HEADER], ["3/4/2026", "s1", "", *SLIP], ["4/3/2026", "s1", "", *KEY]])
    assert scores(graded) == [("s1", 9)]
    assert "day first or month first" in graded["notices"][0]["message"]


def test_an_empty_or_unfinished_attempt_displaces_nothing(quiz, grade):
    quiz()
    rows = [["Finished", "s1", "", *KEY], ["In progress", "s1", "", *SLIP], ["Finished", "s1", *[""] * 10]]
    assert scores(grade([["Status", *HEADER], *rows])) == [("s1", 9)]


def test_a_row_an_answer_with_a_repeat_and_a_stray(quiz, grade):
    quiz()
    rows = [["s1", part_id, typed] for part_id, typed in zip(IDS, SLIP, strict=True)]
    graded = grade([["student", "part", "answer"], *rows, ["s1", "2a", "8/15"], ["s1", "7q", "0.123"]])
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [("unknown-part", 12), ("repeat", 2)])


def test_a_name_written_once_covers_its_own_rows_only(quiz, grade):
    quiz()
    rows = [["s1" if part_id == "1a" else "", part_id, typed] for part_id, typed in zip(IDS, KEY, strict=True)]
    graded = grade([["student", "part", "answer"], *rows, ["", "2a", "1"]])
    assert (scores(graded), notices(graded)) == ([("s1", 9), ("answers row 11", 0)], [("unknown-student", 11)])


def test_a_strange_name_on_a_known_id_is_reported(quiz, grade):
    quiz(1, roster=True)
    assert notices(grade([["id", "name", *IDS], ["00731", "Somebody Else", *KEY]])) == [("loose-match", 2)]


def test_commas_typed_without_quotes_never_shift_answers_in_silence(quiz, grade):
    quiz()
    lines = [HEADER, ["s1", "", *KEY], ["s2", "", *answers({"1a": "0,3"})]]
    Path("a.csv").write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    graded = grade("a.csv")
    assert (scores(graded), notices(graded)) == ([("s1", 9), ("s2", 0)], [("shifted-row", 3)])
    assert {part["verdict"] for part in graded["students"][1]["parts"]} == {"review"}


def test_a_column_of_marks_is_told_from_a_question_about_a_score(quiz, grade):
    quiz()
    graded = grade([["student", "1a. z score", *IDS[1:], "1b score"], ["s1", *KEY, "1"]])
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [])


def test_a_row_of_answers_is_not_taken_for_the_header(quiz, grade):
    quiz()
    graded = grade([["Username", *(f"Response {n}" for n in range(1, 10))], ["s1", "30%", "(0)", *["{1}"] * 7]])
    assert scores(graded) == [("s1", 3)]


def test_two_columns_for_one_part(quiz, grade):
    quiz()
    graded = grade([[*HEADER, "Q1a"], ["s1", "", *answers({"1a": ""}), "0.3"], ["s2", "", *KEY, "0.8"]])
    assert [parts(student)["1a"]["verdict"] for student in graded["students"]] == ["correct", "review"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no header"),
        (b"s1,AAKQ,0.3\n", "no header"),
        (b"student,1a\n", "no answers"),
        (b"student,part,typed,reading,mark,ref\ns1,1a,x,0.3,,r1\n", "is a review sheet"),
        (b"student,score,out_of,1a\ns1,1,9,1\n", "is a gradebook"),
        (b"PK\x03\x04broken", "damaged"),
        (b"\xd0\xcf\x11\xe0broken", "damaged"),
        (b"%PDF-1.7\n" + bytes(range(256)), "a.csv"),
        (b"Surname,First name,Response 1\nA,B,part 1: 0.3; part 2: 0\n", "marked by that system"),
        (b"Surname,First name,Response 1,Response 2\nA,B,0.3,0\n", "2 questions and the set has 9 parts"),
    ],
)
def test_a_file_that_cannot_be_used_names_the_cause(quiz, run, grade, content, cause):
    quiz()
    Path("a.csv").write_bytes(content)
    assert cause in run("grade", "quiz", "a.csv", status=1).stderr
    assert not Path("quiz/instructor/results").exists()
    graded = grade("a.csv", [HEADER, ["s1", "", *KEY]])
    assert (scores(graded), notices(graded)) == ([("s1", 9)], [("unreadable-file", None)])


def test_responses_to_our_own_canvas_quiz_are_left_to_canvas(quiz, run):
    quiz()
    with ZipFile(canvas.write(make_set(), Path("quiz"))[0]) as package:
        root = fromstring(package.read(package.namelist()[0]))
    texts = [re.sub("<.*?>", "", text.text) for text in root.iterfind(".//{*}presentation/{*}material/{*}mattext")]
    header = ["name", "id", "sis_id", "attempt", *(f"{500 + n}: {text}" for n, text in enumerate(texts))]
    sheet = write_csv("a.csv", [header, ["Sim", "1", "s1", "1", *KEY]])
    assert len(texts) == len(KEY)
    assert "marked by that system" in run("grade", "quiz", sheet, status=1).stderr


@pytest.mark.parametrize("tolerance", ["-0.1", "abc", "nan", "inf", "", "150%", "1%%"])
@pytest.mark.parametrize("option", ["--abs-tol", "--rel-tol"])
def test_a_senseless_tolerance_is_wrong_usage(run, option, tolerance):
    assert "0.01 or 1%" in run("grade", "quiz", "a.csv", option, tolerance, status=2).stderr


def test_our_blank_sheets_name_nobody_keep_text_and_read_back(quiz, grade):
    quiz(2, roster=True)
    workbook, plain = answer_sheet.write(make_set(2, roster=True), Path("quiz"))
    assert plain.read_text(encoding="utf-8").splitlines() == [",".join(HEADER)]
    book = openpyxl.load_workbook(workbook)
    assert [[cell for cell in row if cell] for row in book.active.values] == [HEADER, []]
    assert {column.number_format for column in book.active.column_dimensions.values()} == {"@"}
    for cell, text in zip(book.active[2], ["00731", "AAKQ", *KEY], strict=True):
        assert cell.number_format == "@"
        cell.value = text
    book.save("filled.xlsx")
    assert scores(grade("filled.xlsx")) == [("00731", 9)]


@pytest.mark.parametrize("stray", ['"0.3', '"0.3" or so'])
def test_a_stray_quotation_mark_troubles_only_its_own_cell(quiz, grade, stray):
    quiz()
    Path("a.csv").write_text(f'student,1a,1c\ns1,{stray},{{1}}\ns2,0.3,"{{1}}"\ns3,"0.3\n",1\n', encoding="utf-8")
    graded = grade("a.csv")
    assert scores(graded) == [("s1", 1), ("s2", 2), ("s3", 2)]
    assert parts(graded["students"][0])["1a"]["verdict"] == "review"


def test_a_row_of_dashes_does_not_displace_real_answers(quiz, grade):
    quiz()
    assert scores(grade([HEADER, ["s1", "", *KEY], ["s1", "", *"-" * 9]])) == [("s1", 9)]


def test_a_row_of_totals_is_no_student_but_a_student_may_be_called_anything(quiz, grade):
    quiz()
    graded = grade([HEADER, ["average", "", *KEY], ["Total", "", *"1" * 9], ["Overall average", "", "#DIV/0!"]])
    assert (scores(graded), notices(graded)) == ([("average", 9)], [("total-row", 3), ("total-row", 4)])


def test_a_hidden_tab_is_not_graded(quiz, run):
    quiz()
    book = openpyxl.Workbook()
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    for tab, row in ((book.active, KEY), (old, SLIP)):
        tab.append(HEADER)
        tab.append(["s1", "", *row])
    book.save("a.xlsx")
    result = run("grade", "quiz", "a.xlsx", "--json")
    assert scores(json.loads(result.stdout)) == [("s1", 9)]
    assert "hidden tab, 'Old'" in result.stderr
    assert notices(json.loads(result.stdout)) == [("unreadable-file", None)]


@pytest.mark.parametrize("title", ["Question {}", "Answer", "Enter your answer"])
def test_canvas_questions_with_any_title_are_taken_in_order(quiz, grade, title):
    quiz()
    questions = [cell for n in range(1, 10) for cell in (f"{100 + n}: {title.format(n)}", "1.0")]
    row = [cell for typed in KEY for cell in (typed, "0")]
    assert scores(grade([["name", "sis_id", "attempt", *questions], ["Ana", "s1", "1", *row]])) == [("s1", 9)]


@pytest.mark.parametrize("on_roster", [True, False])
def test_namesakes_are_told_apart_by_their_versions(run, grade, on_roster):
    made = make_set(2)
    students = [Student("1", "Ann Sim"), Student("2", "Ann Sim")] if on_roster else [None, None]
    versions = tuple(replace(version, student=one) for version, one in zip(made.versions, students, strict=True))
    setfile.save(replace(made, versions=versions), Path("quiz"))
    rows = [["Ann Sim", version.code, *key_of(n)] for n, version in enumerate(versions)]
    graded = grade([["Name", "Version", *IDS], *rows])
    assert scores(graded) == ([("1", 9), ("2", 9)] if on_roster else [("Ann Sim", 9)] * 2)


@pytest.mark.parametrize("spelling", ["{} {}", "{1} ({0})"])
def test_an_id_and_a_name_in_one_cell(quiz, grade, spelling):
    quiz(2, roster=True)
    student = make_set(2, roster=True).versions[0].student
    assert scores(grade([HEADER, [spelling.format(student.id, student.name), "", *KEY]])) == [(student.id, 9)]


def test_results_are_never_put_among_the_handouts(quiz, run):
    quiz()
    sheet = write_csv("a.csv", [HEADER, ["s1", "", *KEY]])
    assert "hand out" in run("grade", "quiz", sheet, "-o", "quiz/students/marks", status=1).stderr


def test_two_stray_quotation_marks_swallow_no_row(quiz, grade):
    quiz()
    Path("a.csv").write_text('student,1a,1b,1c\ns1,"0.3,0,1\ns2,0.3,0,1\ns3,0.3",0,1\n', encoding="utf-8")
    assert scores(grade("a.csv")) == [("s1", 2), ("s2", 3), ("s3", 2)]


def test_in_a_folder_a_later_copy_is_the_later_submission(quiz, grade):
    quiz()
    for name, row in (("sheet", SLIP), ("sheet (2)", SLIP), ("sheet (10)", KEY)):
        write_csv(f"in/{name}.csv", [HEADER, ["s1", "", *row]])
    assert scores(grade("in")) == [("s1", 9)]


@pytest.mark.parametrize(
    ("heading", "cells", "login"),
    [("", "", ""), ("SIS User ID,SIS Login ID,", ",,", ""), ("SIS User ID,SIS Login ID,", ",asim,", "asim")],
)
def test_a_canvas_roster_without_school_ids_goes_back_to_canvas_as_it_came(run, heading, cells, login):
    Path("r.csv").write_text(f'Student,ID,{heading}Section\n  Points Possible,,\n"Sim, Ana",101,{cells}S1\n')
    run("generate", "-o", "quiz", "--roster", "r.csv", "--count", 1, "--format", "json")
    run("grade", "quiz", write_csv("simana_101_555_sheet.csv", [["student", "1a"], ["", "0"]]), "--no-feedback")
    [row] = read_csv(RESULTS / "canvas-import.csv")
    assert list(row.values())[:5] == ["Sim, Ana", "101", "", login, "S1"]
