"""The files that grading gives back."""

import json
from pathlib import Path

import numpy
import openpyxl
import pytest
from pypdf import PdfReader

import lassodrill
from grader.statistics import part_statistics
from lassodrill.grading import grade as grade_in_python
from lassodrill.results import feedback
from tests.grading.conftest import HEADER, RESULTS, answers, read_csv, scores, write_csv
from tests.grading.quiz import KEY, key_of, make_set

SLIPS = answers({"1a": "80%", "1d": "0.064", "2a": "abc"})
TWO = [HEADER, ["00731", "", *SLIPS], ["00732", "", *key_of(1)]]


def everything_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def pdf_text(path):
    return " ".join(" ".join(page.extract_text().split()) for page in PdfReader(path).pages)


def test_the_summary_says_what_to_do_next(quiz, run):
    quiz(3, roster=True)
    result = run("grade", "quiz", write_csv("a.csv", TWO))
    assert "7 of 9  provisional" in result.stdout
    assert "Next: 1 answer to review" in result.stdout
    assert "00733 is on the roster, and sent nothing" in result.stderr
    assert [row["status"] for row in read_csv(RESULTS / "gradebook.csv")] == ["provisional", "final", "sent nothing"]


def test_json_alone_writes_nothing(quiz, grade):
    quiz(2, roster=True)
    write_csv("a.csv", TWO)
    before = everything_in(".")
    first = grade("a.csv")["students"][0]
    assert everything_in(".") == before
    assert first["parts"][0] == {"id": "1a", "typed": "80%", "verdict": "wrong", "credit": 0, "mistake": "z not shrunk"}
    assert (first["student"], first["version"], first["score"], first["out_of"]) == ("00731", "AAKQ", 7, 9)


def test_imports_hold_only_known_students_with_ids_in_their_places(quiz, run):
    quiz(3, roster=True)
    run("grade", "quiz", write_csv("a.csv", [*TWO, ["999", "AAKQ", *KEY]]), "--no-feedback")
    canvas = (RESULTS / "canvas-import.csv").read_text(encoding="utf-8").splitlines()
    assert canvas[0].startswith("Student,ID,SIS User ID,SIS Login ID,Section,")
    assert canvas[1:] == ["Simulated Ana S0,9000,00731,sim0,,7", "Simulated Ben S1,9001,00732,sim1,,9"]
    moodle = [list(row.values()) for row in read_csv(RESULTS / "moodle-import.csv")]
    assert [(row[0], row[2], row[-1]) for row in moodle] == [
        ("00731", "sim0@example.edu", "7"),
        ("00732", "sim1@example.edu", "9"),
    ]


def test_feedback_teaches_and_holds_nothing_of_anyone_else(quiz, run):
    quiz(2, roster=True)
    run("grade", "quiz", write_csv("a.csv", TWO))
    stem = RESULTS / "feedback" / "00731-Simulated-Ana-S0"
    for text in (pdf_text(stem.with_suffix(".pdf")), stem.with_suffix(".html").read_text(encoding="utf-8")):
        for due in (
            "80%",
            "0.8",
            "Why z not shrunk",
            "Follow-through",
            "Worked solution of (e)",
            "Redo 1a",
            "provisional",
        ):
            assert due in text
        assert not any(other in text for other in ("00732", "Ben", "ACKQ"))


def test_names_and_answers_stay_text(quiz, run):
    quiz()
    hostile = ["=1+1", "@SUM(A1)", "+cmd|x", "../../up", "<script>x</script>", '#panic("x")]$*', "CON"]
    run("grade", "quiz", write_csv("a.csv", [HEADER, *([text, "", *answers({"2d": text})] for text in hostile)]))
    assert [row["student"] for row in read_csv(RESULTS / "gradebook.csv")] == [
        *(f"'{t}" for t in hostile[:3]),
        *hostile[3:],
    ]
    for name in ("gradebook.xlsx", "review.xlsx"):
        cells = [cell for tab in openpyxl.load_workbook(RESULTS / name) for row in tab for cell in row]
        assert {cell.data_type for cell in cells} <= {"s", "n"}
        assert set(hostile) <= {cell.value for cell in cells}
    assert [path.parent for path in Path().rglob("*.pdf")] == [RESULTS / "feedback"] * len(hostile)
    assert not any("<script" in page.read_text(encoding="utf-8") for page in RESULTS.rglob("*.html"))
    assert any('#panic("x")]$*' in pdf_text(path) for path in RESULTS.rglob("*.pdf"))


@pytest.mark.parametrize(("size", "left_out"), [(1, 2), (5, 1), (20, 0)])
def test_the_report_leaves_out_what_the_class_is_too_small_for(quiz, run, size, left_out):
    quiz()
    rows = [[f"sim{count}", "", *(KEY if count % 2 else SLIPS)] for count in range(size)]
    run("grade", "quiz", write_csv("a.csv", [HEADER, *rows]), "--no-feedback")
    report = (RESULTS / "report.html").read_text(encoding="utf-8")
    assert report.count("the class is too small") == left_out
    assert f"made by {(size + 1) // 2} of {size}" in report
    assert not any(outside in report for outside in ("http", "<script", "sim0"))


def test_difficulty_and_discrimination_agree_with_numpy(tmp_path):
    right = numpy.random.default_rng(1).random((40, 9)) < 0.7
    rows = [
        [f"s{n}", "", *(key if ok else "" for key, ok in zip(KEY, row, strict=True))] for n, row in enumerate(right)
    ]
    found = part_statistics(grade_in_python(make_set(), write_csv(tmp_path / "a.csv", [HEADER, *rows])).students)
    assert [part.earned for part in found] == pytest.approx(right.mean(axis=0))
    rest = right.sum(axis=1)[:, None] - right
    assert [p.discrimination for p in found] == pytest.approx(
        [numpy.corrcoef(right[:, j], rest[:, j])[0, 1] for j in range(9)]
    )


def test_an_interrupted_run_leaves_the_earlier_results_whole(quiz, run, monkeypatch):
    quiz(2, roster=True)
    run("grade", "quiz", write_csv("a.csv", TWO))
    before = everything_in(RESULTS)

    def interrupted(*_):
        yield "feedback/half.pdf", b""
        raise KeyboardInterrupt

    monkeypatch.setattr(feedback, "feedback_files", interrupted)
    run("grade", "quiz", write_csv("a.csv", [HEADER, ["00731", "", *KEY]]), status=1)
    assert everything_in(RESULTS) == before


def test_only_our_own_files_are_replaced_or_removed(quiz, run):
    quiz(2, roster=True)
    theirs = [write_csv(f"out/{name}", TWO) for name in ("a.csv", "feedback/notes.txt", "review.csv")]
    before = everything_in("out")
    run("grade", "quiz", theirs[0], "-o", "out")
    run("grade", "quiz", theirs[0], "-o", "out", "--no-feedback")
    assert before.items() <= everything_in("out").items()
    assert [path.name for path in Path("out/feedback").iterdir()] == ["notes.txt"]

    mine = write_csv("other/gradebook.csv", TWO)
    before = everything_in("other")
    assert "given as answers" in run("grade", "quiz", mine, "-o", "other", status=1).stderr
    assert "not an earlier result" in run("grade", "quiz", theirs[0], "-o", "other", status=1).stderr
    assert everything_in("other") == before


def test_a_folder_is_graded_again_without_its_own_results(quiz, grade):
    quiz(2, roster=True)
    write_csv("in/a.csv", TWO)
    for out in ("in/results", "in/results", "in", "in"):
        graded = grade("in", "-o", out)
        assert (scores(graded), graded["notices"]) == ([("00731", 7), ("00732", 9)], [])


def test_the_results_of_another_set_are_not_replaced(quiz, run):
    quiz()
    run("grade", "quiz", write_csv("a.csv", TWO), "--no-feedback")
    quiz(written=True)
    assert "another set" in run("grade", "quiz", "a.csv", status=1).stderr


def test_the_python_name(quiz):
    quiz(2, roster=True)
    results = grade_in_python("quiz", write_csv("a.csv", TWO), rel_tol=0.01)
    assert (results.students[0].score, results.students[0].parts["1d"].verdict) == (7, "follow-through")
    assert (results.open_reviews, results.folder, RESULTS.exists()) == (1, None, False)
    assert grade_in_python(make_set(2, roster=True), [Path("a.csv")], "out", feedback=False).folder == Path("out")


def test_a_sheet_filled_in_from_a_generated_key_scores_full_marks(run):
    versions = lassodrill.generate("quiz", versions=3, seed="key", formats=[]).versions
    header = ["student", "version", *(part_id for part_id, _ in versions[0].parts())]
    rows = [[f"s{n}", v.code, *(part.typed for _, part in v.parts())] for n, v in enumerate(versions)]
    graded = json.loads(run("grade", "quiz", write_csv("a.csv", [header, *rows]), "--json", "-o", "out").stdout)
    assert [student["score"] for student in graded["students"]] == [versions[0].points] * 3


def test_the_example_class(run):
    examples = Path(__file__).parents[2] / "examples"
    graded = json.loads(run("grade", examples / "class", examples / "answers.csv", "--json").stdout)
    verdicts = [part["verdict"] for student in graded["students"] for part in student["parts"]]
    assert (verdicts.count("review"), graded["notices"]) == (1, [])
    assert {"correct", "follow-through", "imprecise", "wrong", "blank"} < set(verdicts)
