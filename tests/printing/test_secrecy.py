"""Everything under students/ is safe to hand out."""

import io
import zipfile

import pytest
from msgspec.structs import replace

import lassodrill
from generator.record import Student
from lassodrill.export import write_formats
from tests.printing.samples import SEED, pages, problem, problem_set, reader, squeezed

CLASS = [Student("001", "Ada"), Student("002", "Bo")]


def handed_out(folder):
    paths = (path for path in (folder / "students").rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def everything_in(path, content):
    """All that can be read from a file, metadata included."""
    if path.suffix == ".pdf":
        return content.decode("latin-1") + str(reader(content).metadata) + squeezed("".join(pages(content)))
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(io.BytesIO(content)) as book:
            return "".join(book.read(name).decode() for name in book.namelist())
    return content.decode()


@pytest.mark.parametrize("students", [[None], CLASS])
def test_no_file_holds_an_answer_a_hint_or_the_seed(tmp_path, students):
    write_formats(problem_set(students, formulas=True), tmp_path, ["pdf", "html"])
    files = handed_out(tmp_path)
    assert {path.suffix for path in files} >= {".pdf", ".html", ".csv"}
    for path, content in files.items():
        text = f"{path} {everything_in(path, content)}"
        assert [secret for secret in (SEED, "SECRET", "0.7319", "0.8642") if secret in text] == [], path


def test_other_answers_and_another_seed_give_the_very_same_worksheets(tmp_path):
    first = problem_set(CLASS, [problem(answer="0", members="", right=0)])
    second = replace(problem_set(CLASS, [problem(answer="-12345.6789", members="12", right=2)]), seed="another")
    for name, made in (("first", first), ("second", second)):
        write_formats(made, tmp_path / name, ["pdf", "html"])
    one, other = handed_out(tmp_path / "first"), handed_out(tmp_path / "second")
    assert one.keys() == other.keys()
    assert all(one[path] == other[path] for path in one if path.suffix in (".pdf", ".html"))


def test_the_command_hands_out_no_working_and_no_seed(run, tmp_path):
    run("generate", "-o", "quiz", "--seed", SEED, "--versions", 2, "--count", 3, "--format", "pdf", "--format", "html")
    problems = [problem for version in lassodrill.load("quiz").versions for problem in version.problems]
    hints = {squeezed(part.hint) for problem in problems for part in problem.parts}
    for path, content in handed_out(tmp_path / "quiz").items():
        text = squeezed(everything_in(path, content))
        assert [secret for secret in (SEED, *hints) if secret in text] == [], path
