"""`add`: papers for latecomers."""

from pathlib import Path

import pytest

import lassodrill
from tests.commands.keys import AS_JSON, key


def test_more_versions_leave_the_earlier_ones_as_they_were(run):
    run("generate", "-o", "few", "--versions", 2, "--seed", 7, *AS_JSON)
    run("generate", "-o", "many", "--versions", 5, "--seed", 7, *AS_JSON)
    assert key("few") == key("many")[:2]
    assert "Added 3 versions" in run("add", "few", "--versions", 3).stdout
    assert key("few") == key("many")


def test_add_serves_only_the_students_who_have_no_paper(run):
    Path("early.csv").write_text("id\n00731\n00732\n")
    Path("late.csv").write_text("id\n00900\n732\n00731\n")
    run("generate", "-o", "quiz", "--roster", "early.csv", *AS_JSON)
    before = key("quiz")
    run("add", "quiz", "--roster", "late.csv")
    assert key("quiz")[:2] == before
    assert [version["student"] for version in key("quiz")] == ["00731", "00732", "00900"]
    assert "already has" in run("add", "quiz", "--roster", "late.csv").stdout


@pytest.mark.parametrize(
    ("early", "late", "added"),
    [
        ("id,name\n1,José Sim\n", "Name\nSim, Jose\nZed Sim\n", ["Zed Sim"]),
        ("Name\nJosé Sim\n", "id,name\n1,José Sim\n2,Zed Sim\n", ["2"]),
        ("id,email\n1,j@example.edu\n", "email\nJ@example.edu\nz@example.edu\n", ["z@example.edu"]),
        ("id,name\n1,José Sim\n", "id,name\n1,Zed Other\n2,José Sim\n", ["2"]),
    ],
)
def test_add_knows_a_student_whom_the_later_roster_lists_another_way(run, early, late, added):
    Path("early.csv").write_text(early, encoding="utf-8")
    Path("late.csv").write_text(late, encoding="utf-8")
    run("generate", "-o", "quiz", "--roster", "early.csv", *AS_JSON)
    assert "have a paper already" in run("add", "quiz", "--roster", "late.csv").stderr
    assert [version["student"] for version in key("quiz")[1:]] == added


def test_add_leaves_what_is_there_alone_and_names_the_new_paper(run):
    run("generate", "-o", "quiz", "--count", 1, "--versions", 2, "--format", "pdf", "--format", "html")
    edited = [path for path in Path("quiz").rglob("*.*") if path.parent.name in ("worksheets", "solutions")]
    edited += Path("quiz/students").glob("answer-sheet.*")
    for path in edited:
        path.write_bytes(b"my own")
    said = run("add", "quiz").stdout
    assert [path.read_bytes() for path in edited] == [b"my own"] * 10
    assert f"{lassodrill.load('quiz').versions[2].code}.pdf" in said
    assert "pdf files keep" in run("export", "quiz", "--format", "html", "--title", "New").stderr
    assert Path("quiz/students/answer-sheet.csv").read_bytes() == b"my own"


def test_add_makes_a_paper_from_the_set_file_alone_and_adds_nothing_if_it_cannot(run):
    run("generate", "-o", "quiz", "--count", 1, *AS_JSON)
    Path("quiz/instructor/key.json").unlink()
    Path("quiz/students").write_text("in the way")
    run("add", "quiz", status=1)
    Path("quiz/students").unlink()
    assert len(lassodrill.add(lassodrill.load("quiz")).versions) == 2
    assert len(list(Path("quiz/students/worksheets").glob("*.pdf"))) == 2
