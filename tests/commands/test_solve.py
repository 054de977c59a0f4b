import json
from pathlib import Path

import pytest

CASE = ("solve", "--z", "0.80,0.78", "--lambda", "0.10", "--alpha", "0.8")


def test_shows_the_fit_and_each_check(run):
    shown = run("solve", "--z", "0.80,0.78", "--rho", "0.98", "--lambda", "0.10").stdout
    assert "0.094" in shown
    assert shown.count("holds") == 2
    assert "Selected set: {1}" in shown


def test_json_is_exact(run):
    fit = json.loads(run("solve", "--z", "-0.30", "--lambda", "0.20", "--alpha", "3/4", "--json").stdout)
    assert (fit["beta"], fit["selected"]) == (["-1/7"], [1])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.csv", "1,0.98\n0.98,1\n"),
        ("g.csv", "\ufeff1;0,98\r\n\r\n0,98;1\r\n"),
        ("g.csv", 'Correlations in 2026\n"","age","tenure"\n"age",1,0.98\n"tenure",0.98,1\n'),
        ("g.csv", ",1,2\n1,1,0.98\n2,0.98,1\n"),
        ("g.csv", "1,2\n1,49/50\n49/50,1\n"),
        ("g.txt", "1.00  0.98\n0.98  1.00\n"),
        ("g.txt", "   x1 x2\nx1 1 0.98\nx2 0.98 1\n"),
        ("g.csv", ",0,1\n0,1.0,0.98\n1,0.98,1.0\n"),
        ("g.txt", "     [,1] [,2]\n[1,] 1.00 0.98\n[2,] 0.98 1.00\n"),
        ("g.tsv", "1\t0.98\n0.98\t1"),
        ("g.json", '[[1, 0.98], ["49/50", 1]]'),
    ],
)
def test_gram_files_as_people_save_them(run, name, text):
    Path(name).write_bytes(text.encode())
    assert json.loads(run(*CASE, "--gram", name, "--json").stdout)["beta"] == ["121/200", "21/200"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("g.csv", "", "no matrix"),
        ("g.csv", "1,0.98\n0.98,l\n", "'l'"),
        ("g.csv", "1,0.98\n1\n", "square"),
        ("g.csv", "Correlations\n1,NA\n0.98,1\n", "row 2: a cell is empty or is not a number"),
        ("g.csv", "1,\n0.98,1\n", "row 1: a cell is empty"),
        ("g.csv", "1,0.98\n0.97,1\n", "not symmetric"),
        ("g.csv", "1,1\n1,1\n", "not positive definite"),
        ("g.json", "[[1,", "not a JSON"),
    ],
)
def test_a_bad_gram_file_names_the_cause(run, name, text, cause):
    Path(name).write_bytes(text.encode())
    assert cause in run(*CASE, "--gram", name, status=1).stderr


def test_wrong_usage(run):
    run(*CASE, "--rho", "0.5", "--gram", "g.csv", status=2)
    assert "no such file" in run(*CASE, "--gram", "g.csv", status=1).stderr.lower()
    assert "positive definite" in run(*CASE, "--rho", "1", status=1).stderr
