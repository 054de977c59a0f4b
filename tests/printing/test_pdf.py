import re
import subprocess
import sys
from pathlib import Path

import pytest

import lassodrill
from generator.errors import InvalidInput, LassodrillWarning
from generator.record import Student
from lassodrill.export import pdf
from lassodrill.render import solution
from lassodrill.render.typst import engine
from tests.printing.samples import pages, problem, problem_set, reader, squeezed

CLASS = [Student("001", "Ada Byron"), Student("002", "Émile Żuk"), Student("003", "Ιω Петров")]


def worksheet(folder, **choices):
    return pdf.write(problem_set(**choices), folder)[0]


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_lone_paper_has_plain_names(tmp_path):
    pdf.write(problem_set(), tmp_path)
    assert set(files(tmp_path)) == {"students/worksheet.pdf", "instructor/solutions.pdf", "instructor/answer-key.pdf"}


def test_a_worksheet_is_headed_numbered_and_labelled(tmp_path):
    text = pages(worksheet(tmp_path, students=CLASS[:1], title="Quiz 3", course="ACT 5", date="4 May", formulas=True))
    for words in ["Quiz 3", "ACT 5", "4 May", "Ada Byron", "001", "/ 10", "four decimal", "empty set", "Jaccard", "1a"]:
        assert squeezed(words) in squeezed(text[0])
    assert len(text) > 1
    for number, page in enumerate(text, 1):
        assert "K0QF" in page
        assert f"Page {number} of {len(text)}" in page


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(tmp_path, paper, size):
    for path in pdf.write(problem_set(CLASS[:2], paper=paper), tmp_path):
        assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in reader(path).pages} == {size}


@pytest.mark.parametrize("compact", [False, True])
def test_a_problem_is_on_one_page(tmp_path, compact):
    problems = [problem(statement=f"Statement{n} " + "word " * 40 * n, lines=n) for n in range(1, 8)]
    text = pages(worksheet(tmp_path, problems=problems, compact=compact))
    for n in range(1, 8):
        (page,) = (page for page in text if f"Statement{n}" in page)
        assert all(f"{n}{letter}" in page for letter in "abcd")


def test_a_problem_longer_than_a_page_loses_nothing(tmp_path):
    text = "".join(pages(worksheet(tmp_path, problems=[problem(statement="many words " * 1500, lines=30)])))
    assert text.count("many") == 1500
    assert "1d" in text


def test_page_one_lists_the_problems_only_if_none_fits_on_it(tmp_path):
    assert "Total" in pages(worksheet(tmp_path, problems=[problem(lines=30)]))[0]
    assert "Total" not in pages(worksheet(tmp_path, problems=[problem(lines=1)]))[0]


def test_compact_saves_paper(tmp_path):
    problems = [problem(lines=12)] * 6
    assert len(pages(worksheet(tmp_path, problems=problems, compact=True))) <= 3
    assert len(pages(worksheet(tmp_path, problems=problems))) >= 6


def test_nothing_runs_off_the_page(tmp_path):
    chain = " + ".join(["0.125"] * 60)
    statement = "\n\n".join(
        [
            f"${chain}$ and $({chain.replace(' +', ',')})$",
            f"$${chain}$$",
            rf"$$\begin{{aligned}} a &= {chain} \end{{aligned}}$$",
            rf"$\sqrt{{{chain}}}$",
            "|" + " 0.123456789 |" * 12 + "\n|" + "-|" * 12,
            "|" + " 0.123456789012345678901234 |" * 6 + "\n|" + "-|" * 6,
            "```\n" + "code " * 50 + "\n```",
        ]
    )
    starts = []

    def note(operator, _operands, page_matrix, text_matrix):
        if operator in (b"TJ", b"Tj"):
            starts.append(text_matrix[4] * page_matrix[0] + page_matrix[4])

    for page in reader(worksheet(tmp_path, problems=[problem(statement=statement)], title="W" * 200)).pages:
        page.extract_text(visitor_operand_before=note)
    assert min(starts) > 50
    assert max(starts) < 612 - 50


def test_solutions_and_the_key_hold_each_versions_answers(tmp_path):
    pdf.write(problem_set(CLASS), tmp_path)
    solutions = squeezed("".join(pages(tmp_path / "instructor/solutions/001-Ada-Byron.pdf")))
    assert "10.7319{1}Brubric" in solutions
    assert all(f"SECRET{note}" in solutions for note in ("method", "reason", "rubric", "check", "meaning", "trap"))
    (key,) = pages(tmp_path / "instructor/answer-key.pdf")
    assert re.findall(r"K\dQF|00\d", key) == ["K0QF", "001", "K1QF", "002", "K2QF", "003"]
    assert key.count("0.7319") == 6


def test_a_long_key_is_bound_from_batches(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "_KEYS_AT_ONCE", 2)
    pdf.write(problem_set(CLASS), tmp_path)
    first, second = pages(tmp_path / "instructor/answer-key.pdf")
    assert all(words in first for words in ("papers 1 to 2", "K0QF", "K1QF"))
    assert "K2QF" in second


def test_latecomers_leave_earlier_papers_alone(tmp_path):
    pdf.write(problem_set(CLASS[:2]), tmp_path)
    before = files(tmp_path)
    pdf.write(problem_set([*CLASS, Student("001", "ADA BYRON")]), tmp_path)
    changed = {name for name, content in before.items() if files(tmp_path)[name] != content}
    assert changed == {"students/all-worksheets.pdf", "instructor/answer-key.pdf"}


def test_a_lone_paper_moves_in_with_the_latecomers(tmp_path):
    first = worksheet(tmp_path).read_bytes()
    written = pdf.write(problem_set([None, None]), tmp_path)
    assert {tmp_path / name for name in files(tmp_path)} == set(written)
    assert files(tmp_path)["students/worksheets/K0QF.pdf"] == first


def test_names_and_titles_are_only_text(tmp_path):
    odd = '#panic() $x$ <a> // */ ] " \\'
    (page, *_) = pages(worksheet(tmp_path, students=[Student("../7", odd)], title=odd, course=odd, date=odd))
    assert squeezed(page).count(squeezed(odd)) == 5  # the name is in the footer too


def test_a_warning_names_only_those_who_cannot_be_printed(tmp_path):
    with pytest.warns(LassodrillWarning, match="Bo \u0378") as caught:
        pdf.write(problem_set([*CLASS, Student("004", "Bo \u0378")]), tmp_path)
    assert "Петров" not in str(caught[0].message)


def test_the_machines_fonts_print_other_scripts(tmp_path):
    if not engine._prints("李明", system_fonts=True):
        with pytest.warns(LassodrillWarning, match="李明"):
            worksheet(tmp_path, students=[Student("1", "李明")])
    else:
        assert "李明" in pages(worksheet(tmp_path, students=[Student("1", "李明")]))[0]


@pytest.mark.parametrize(("name", "built_in"), [("Nguyễn Ιω Петров ∩", True), ("शर्मा", False), ("محمد", False)])
def test_scripts_whose_letters_join_are_left_to_fonts_made_for_them(name, built_in):
    assert engine._is_built_in(name) == built_in


def test_a_layout_file_restyles_the_sheet(tmp_path):
    style = '#let accent = red\n#set page(paper: "a5")\n#let masthead(sheet) = [Our college: #sheet.title]'
    path = worksheet(tmp_path, style=style, title="Quiz")
    assert "Our college: Quiz" in pages(path)[0]
    assert round(reader(path).pages[0].mediabox.width) == 420


def test_a_font_that_is_not_installed_is_warned_of(tmp_path):
    with pytest.warns(LassodrillWarning, match="unknown font family: no such face"):
        worksheet(tmp_path, style='#set text(font: "No Such Face")')


@pytest.mark.parametrize(
    ("style", "says"),
    [
        ("\n#let accent = rde", "line 2: unknown variable: rde"),
        ("#set text(size: 12pt", "line 1: unclosed delimiter"),
        ("/* a note", "comment left open"),
        ("#let footer(a, b) = []", "missing argument"),
        ('#read("instructor/answers.txt")', "file not found"),
    ],
)
def test_a_broken_layout_file_is_refused(tmp_path, monkeypatch, style, says):
    (tmp_path / "instructor").mkdir()
    (tmp_path / "instructor/answers.txt").write_text("0.7319")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InvalidInput, match=f"layout file.*{says}"):
        pdf.write(problem_set(style=style), tmp_path)
    assert list(files(tmp_path)) == ["instructor/answers.txt"]


def test_the_manuals_layout_file_works(run, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "printing.md").read_text(encoding="utf-8")
    Path("college.typ").write_text(manual.split("```typst\n")[1].split("```")[0], encoding="utf-8")
    run("generate", "-o", "quiz", "--count", 1)
    run("export", "quiz", "--format", "pdf", "--style", "college.typ")
    assert "departmentofstatistics" in squeezed(pages(tmp_path / "quiz/students/worksheet.pdf")[0]).lower()


def test_a_fresh_process_and_a_used_one_make_the_same_bytes(run, tmp_path):
    options = ["--seed", "same", "--versions", "3"]
    subprocess.run([sys.executable, "-m", "lassodrill", "generate", "-o", "fresh", *options], check=True, timeout=120)
    pdf.write(problem_set(), tmp_path / "other")
    assert not engine.survives_fork()
    run("generate", "-o", "used", *options)
    fresh, used = files(tmp_path / "fresh"), files(tmp_path / "used")
    assert [name for name in fresh if name.endswith(".pdf") and fresh[name] != used[name]] == []


def test_no_answer_in_the_key_runs_into_the_next(tmp_path):
    made = lassodrill.generate(tmp_path, count=22, written=True, seed=1, paper="a4")
    words = set(
        re.split(r"\s+", reader(tmp_path / "instructor/answer-key.pdf").pages[0].extract_text(extraction_mode="layout"))
    )
    assert {solution.answer(part) for _, part in made.versions[0].parts() if part.kind == "number"} <= words
