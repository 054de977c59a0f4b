"""`generate`, `export` and `templates`, and the set file."""

import csv
import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
import sympy

import lassodrill
from generator import setfile
from generator.versions import version_code
from lassodrill.export.printing.wording import key_table
from templates.catalogue import catalogue
from tests.commands.keys import AS_JSON, key

STORED = Path(__file__).parents[1] / "stored"


def scores(run, folder, versions):
    """Grade a sheet filled in from the key."""
    rows = [
        {"student": f"s{n}", "version": version["code"]}
        | {part["id"]: part["typed"] for problem in version["problems"] for part in problem["parts"]}
        for n, version in enumerate(versions)
    ]
    with Path("answers.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    students = json.loads(run("grade", folder, "answers.csv", "--json").stdout)["students"]
    return [student["score"] / student["out_of"] for student in students]


def test_with_no_options_it_makes_a_new_folder_and_says_what_next(run):
    assert "lassodrill grade lassodrill-set-1" in run("generate").stdout
    assert Path("lassodrill-set-1/students/worksheet.pdf").read_bytes().startswith(b"%PDF")
    assert "lassodrill-set-2" in run("generate", *AS_JSON).stdout


def test_a_sheet_filled_in_from_the_key_scores_full_marks(run):
    run("generate", "-o", "quiz", "--count", len(catalogue()), "--versions", 5, "--seed", "key", *AS_JSON)
    assert {problem["template"] for problem in key("quiz")[0]["problems"]} == set(catalogue())
    assert scores(run, "quiz", key("quiz")) == [1] * 5


def test_a_sheet_copied_from_the_printed_key_scores_full_marks(run):
    run("generate", "-o", "quiz", "--count", len(catalogue()), "--versions", 8, "--seed", "print", *AS_JSON)
    versions, seen = key("quiz"), set()
    for version, saved in zip(versions, lassodrill.load("quiz").versions, strict=True):
        for problem, printed in zip(version["problems"], key_table(saved)[1], strict=True):
            for part, entry in zip(problem["parts"], printed, strict=False):
                part["typed"] = entry
                seen.update(entry)
    assert "−" in seen
    assert scores(run, "quiz", versions) == [1] * 8


def test_key_json_holds_numbers_that_sympy_reads(run):
    run("generate", "-o", "quiz", "--family", "elastic-net", "--seed", 1, *AS_JSON)
    for problem in key("quiz")[0]["problems"]:
        assert set(problem["fits"][0]) == {"gram", "z", "lambda", "alpha", "beta"}
        for part in (part for part in problem["parts"] if part["kind"] == "number"):
            assert abs(sympy.sympify(part["answer"]) - sympy.Rational(part["typed"])) <= sympy.Rational(1, 20000)


def test_a_set_made_with_loosely_typed_arguments_opens(tmp_path):
    lassodrill.generate(tmp_path, count=1, written=1, families=None, formats="json")
    assert lassodrill.load(tmp_path).written is True


def test_no_two_versions_share_a_problem():
    versions = lassodrill.generate(templates="jaccard-pair", versions=2000, seed=1).versions
    assert len({version.problems[0].statement for version in versions}) == 2000


def test_one_slip_never_turns_a_code_into_another():
    codes = {version_code("seed", index) for index in range(10_000)}
    assert len(codes) == 10_000
    for place in range(4):
        assert len({code[:place] + code[place + 1 :] for code in codes}) == len(codes)
    for code, place in product(codes, range(3)):
        exchanged = code[:place] + code[place + 1] + code[place] + code[place + 2 :]
        assert exchanged == code or exchanged not in codes


def test_a_set_is_never_overwritten_unasked_and_never_lost(run):
    run("generate", "-o", "quiz", *AS_JSON)
    first = key("quiz")
    assert "already holds a set" in run("generate", "-o", "quiz", status=1).stderr
    run("generate", "-o", "quiz", "--overwrite", *AS_JSON)
    assert key("quiz/replaced-1") == first != key("quiz")


def test_a_failure_leaves_no_half_made_set(run, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device", "key.json")

    monkeypatch.setattr("generator.files.Path.replace", full_disk)
    assert "No space left" in run("generate", "-o", "quiz", *AS_JSON, status=1).stderr
    assert list(Path("quiz").iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--template swap-ful", 1, "Did you mean swap-full?"),
        ("--template swap-full --level easy", 1, "None of those templates"),
        ("--versions 10001", 1, "10,000 versions"),
        ("--count 201", 1, "200 problems"),
        ("--count 200 --versions 1000", 1, "in all"),
        ("--count 0", 2, "--count"),
        ("--versions 2 --roster class.csv", 2, "not both"),
        ("--roster class.csv", 1, "no such file"),
        ("--param lambda", 2, "NAME=VALUE"),
        ("--template swap-full --param gamma=1", 1, "lambda, rho, z, z_new"),
        ("--template swap-full --param rho=high", 1, "rho must be a decimal"),
        ("--template swap-full --param rho=1", 1, "cannot use the numbers"),
        ("--template swap-full --param z=0.8", 1, "two values"),
        ("--template threshold-nudge --param lambda=0.4 --param z=0.401,1 --param z_new=1,1", 1, "at least 0.005"),
        ("--template jaccard-pair --param first=AB --param second=AC --versions 2", 1, "run out of different"),
        ("--templates nowhere", 1, "holds no template"),
    ],
)
def test_bad_requests_are_explained(run, arguments, status, cause):
    assert cause in run("generate", "-o", "quiz", *arguments.split(), status=status).stderr
    assert not Path("quiz").exists()


@pytest.mark.parametrize("name", catalogue())
@pytest.mark.parametrize("value", ["0", "-1", "1", "7", "0.5", "0.5,0.5", "0,0,0", "1,-2,3,4,5", "A", "", "Z,Z,Z"])
def test_any_parameter_gives_a_problem_or_a_message(name, value):
    for param, _ in catalogue()[name].example:
        fixed = dict(catalogue()[name].example) | {param: value}
        try:
            [version] = lassodrill.generate(templates=name, params=fixed, seed=1).versions
        except lassodrill.InvalidInput as error:
            assert name in str(error)
        else:
            assert version.problems[0].parts


def test_export_keeps_a_new_layout_for_later_papers(run):
    run("generate", "-o", "quiz", "--title", "First", "--course", "ACT 401", *AS_JSON)
    run("export", "quiz", "--format", "html", "--title", "Second")
    layout = lassodrill.load("quiz").layout
    assert (layout.title, layout.course) == ("Second", "ACT 401")


def test_a_saved_set_is_the_set_that_was_drawn(tmp_path):
    drawn = lassodrill.generate(tmp_path, count=len(catalogue()), versions=2, written=True, formats=[], seed=3)
    for place in (tmp_path, tmp_path / "instructor", tmp_path / "instructor" / "set.json"):
        assert lassodrill.load(place) == drawn
    assert all(setfile.unpack(setfile.pack(problem)) == problem for problem in drawn.versions[0].problems)
    assert lassodrill.load(tmp_path, text=False).versions[0].problems[0].statement == ""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format":1', '"format":2', "newer lassodrill"),
        ('"versions":[', '"versions":[], "other":[', "damaged"),
        ('"answer":"', '"answer":"x', "damaged"),
        ('"text":"e', '"text":"A', "damaged"),
        ('["call","', '["call","__import__', "damaged"),
        ('["part","a"]', '["part","z"]', "damaged"),
        ('"parts":[', '"parts":[[', "damaged"),
    ],
)
def test_a_damaged_set_is_refused(run, old, new, cause):
    run("generate", "-o", "quiz", "--template", "swap-full", *AS_JSON)
    path = Path("quiz/instructor/set.json")
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    assert cause in run("export", "quiz", *AS_JSON, status=1).stderr


def test_a_set_saved_in_format_1_opens_prints_and_grades(run):
    Path("old/instructor").mkdir(parents=True)
    Path("old/instructor/set.json").write_bytes((STORED / "set-1.json").read_bytes())
    run("export", "old", "--format", "pdf", *AS_JSON)
    [version] = key("old")
    assert len(version["problems"]) == 22
    for problem in version["problems"]:
        problem["parts"] = [part for part in problem["parts"] if part["kind"] != "written"]
    assert scores(run, "old", [version]) == [pytest.approx(142 / 187)]


def test_templates_lists_each_with_its_parameters(run):
    listed = json.loads(run("templates", "--json").stdout)
    assert [row["name"] for row in listed] == list(catalogue())
    assert "--param rho=0.98" in run("templates", "swap-full").stdout


def test_listing_imports_nothing_heavy():
    code = "import sys; from lassodrill.cli import cli; cli(['templates'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.decode().split()
    assert not {"gmpy2", "jinja2", "msgspec", "numpy", "sympy"} & set(loaded)
