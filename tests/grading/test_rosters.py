import pytest

from generator.errors import InvalidInput, LassodrillWarning
from generator.record import Student
from grader.roster import read_roster
from tests.grading.shapes import write_xlsx

ANA, BEN = Student("007", "Ana Sim"), Student("008", "Bén Sim")


@pytest.fixture
def roster(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_text(text, encoding=encoding)
        return read_roster(tmp_path / "roster.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n007,Ana Sim\n008,Bén Sim",
        "Class list, autumn\n\nFull Name ; Student No.\nAna Sim;007\n;\nBén Sim;008\n",
        "sep=;\nStudent;Name\n007;Ana Sim\n008;Bén Sim",
        "Student\tStudent ID\tMajor\nAna Sim\t007\tx\nBén Sim\t008\ty",
        "Surname,First name,ID number\nSim,Ana,007\nSim,Bén,008",
        "007,Ana Sim\n008,Bén Sim",
        "Ana Sim\t007\nBén Sim\t008",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ids_and_names(roster, text, encoding):
    assert roster(text, encoding) == [ANA, BEN]


@pytest.mark.parametrize(
    "lines",
    [
        ["007", "008"],
        ["Ann", "Sid", "Ida"],
        ["Sim, Ana", "Sim, Bén"],
        ["Student 1", "Student 2"],
        ["a@example.edu"],
        ["王 明", "Ирина", "O'Neil"],
    ],
)
@pytest.mark.parametrize("heading", ["", "Student\n"])
def test_a_bare_list(roster, heading, lines):
    assert [student.id for student in roster(heading + "\n".join(lines))] == lines


def test_a_canvas_gradebook(roster):
    assert roster(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (55),Current Score\n"
        ",,,,,Manual Posting,\n"
        "    Points Possible,,,,,10.00,(read only)\n"
        '"Sim, Ana",41,007,asim,A,9,90\n'
        '"Sim, Ben",42,,bsim,A,,\n'
        '"Student, Test",99,,f3a9,A,,\n'
    ) == [Student("007", "Sim, Ana", "", "41", "asim", "A"), Student("bsim", "Sim, Ben", "", "42", "bsim", "A")]


def test_a_moodle_export(roster):
    assert roster(
        '"First name","Last name","ID number",Institution,"Email address","Quiz: One (Real)"\n'
        "Ana,Sim,007,,a@example.edu,-\nBen,Sim,,,b@example.edu,-\n"
    ) == [Student("007", "Ana Sim", "a@example.edu"), Student("b@example.edu", "Ben Sim", "b@example.edu")]


def test_a_workbook_whose_ids_are_numbers(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", [["Autumn"], ["ID", "Name"], [20260000731, "Ana Sim"]])
    assert read_roster(path) == [Student("20260000731", "Ana Sim")]


@pytest.mark.parametrize(
    "text",
    [
        "Matrikelnummer\n007\n008",
        "id,name\n007,Ana\n008,Ben\n007,Ana",
        "id,name\n007,Ana\n008,Ben\nTotal,2",
        "name,id\nAna,007\nBen,008\nCount:,2",
        "Autumn 2026\n\n007\n008",
        "007\n008\nTotal: 2 students",
    ],
)
def test_a_row_passed_over_is_said_to_be(roster, text):
    with pytest.warns(LassodrillWarning, match="row"):
        assert [student.id for student in roster(text)] == ["007", "008"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no students"),
        ("id,name\n", "no students"),
        ("id,name\n007,Ana\n007,Ben", "row 3: 007 is also at .*row 2"),
        ("Ana Sim\nana sim", "id of their own"),
        ("name,id\nSim, Ana,007", "more cells"),
    ],
)
def test_refusals(roster, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        roster(text)
