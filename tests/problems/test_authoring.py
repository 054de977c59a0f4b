"""An instructor's own template: `new`, `--templates` and `check`."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def edit(run):
    run("new", "mine")

    def change(suffix, old, new):
        path = Path("mine", f"mine{suffix}")
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return change


def test_a_new_template_works_everywhere(run, edit):
    assert "1 template passed on 200 seeds" in run("check", "mine").stdout
    assert "mine" in run("templates", "--templates", "mine").stdout
    run("generate", "-o", "quiz", "--templates", "mine", "--format", "json", "--format", "moodle")
    [version] = json.loads(Path("quiz/instructor/key.json").read_bytes())["versions"]
    assert "mine" in [problem["template"] for problem in version["problems"]]
    assert "--templates" in run("add", "quiz", status=1).stderr
    run("add", "quiz", "--templates", "mine")


def test_a_saved_set_outlives_its_template(run, edit):
    run("generate", "-o", "quiz", "--templates", ".", "--template", "mine", "--format", "json")
    edit(".py", '    q.ask_choice("verdict"', '    # q.ask_choice("verdict"')
    assert "other parts" in run("add", "quiz", "--templates", "mine", status=1).stderr
    run("export", "quiz", "--format", "html")
    assert "Three rating variables" in Path("quiz/students/worksheet.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("suffix", "old", "new", "complaint"),
    [
        (".py", "abs(z[0]) + abs(z[1])", "abs(b1) + abs(b2)", "collides with the answer"),
        (".py", "[unshrunk]", '[unshrunk, unshrunk._replace(name="other")]', "'other' collides with z not shrunk"),
        (".py", '"b2", fit.beta[1]', '"b2", fit.beta[2]', "printed figures miss the key"),
        (".py", "t.outcomes.scattered(q, 3, lam)", "(lam * 2, lam / 2, q.between(-1, 1, 0.5))", "poor variety"),
        (".py", "t.outcomes.scattered(q, 3, lam)", "t.outcomes.scattered(q, 3, lam, 0.05)", "lopsided outcomes"),
        (".py", "len(z) == 3", "len(z) == 4", "in none of 300 draws. Most often unmet: z must have three"),
        (".py", "fit.beta[2]])", "fit.beta[3]])", "mine.py, line 27: IndexError"),
        (".py", "return locals()", "return", "return locals()"),
        (".py", "def build(q", "def build(:q", "SyntaxError"),
        (".py", "    q.ask_choice(", "    if q.chance(0.5): q.ask_choice(", "its parts are not those of seed 1"),
        (".py", "objective=2, among", "objective=3, among", "objective, 3, is not in the header"),
        (".jinja", "<< b1|abs >> + ", "<< b1 >> + ", "does not hold"),
        (".jinja", "Find $\\beta_1$.", "Find $\\btea_1$.", "does not render"),
        (".jinja", "Find $\\beta_1$.", "Find $\\beta_1.", "a $ is unmatched"),
        (".jinja", "<< s.names[1] >>", "<< third >>", "'third' is undefined"),
        (".jinja", "<< s.names[1] >>", "<< fit >>", "it shows 'mpq('"),
        (".jinja", "Drop the signs, then add.", "It is $<< total >>$.", "hint gives the answer away"),
        (".jinja", "Give the selected set $S$.", "Given $<< total >>$, find $S$.", "gives its answer away"),
        (".jinja", "@hint Test the third predictor too.", "", "needs a @hint"),
        (".jinja", "@meaning", "@maening", "@maening is not a section"),
        (".jinja", "raises=no lowers=no", "raises=no", "needs one right option"),
        (".jinja", "raises=no lowers=no", "rises=no lowers=no", "claims 'rises'"),
        (".py", "q.between(0.15, 0.6, step=0.05)", "t.exact(__import__('random').randint(3, 12)) / 20", "same seed"),
        (".jinja", "raise the prediction.", "lower the prediction.", "two options are the same"),
        (".jinja", 'trap = "z not shrunk"', 'trap = "none such"', "its trap"),
        (".jinja", '"0.62,-0.39,0.40"', '"0.62"', "example in the header"),
    ],
)
def test_check_catches_a_broken_template(run, edit, suffix, old, new, complaint):
    edit(suffix, old, new)
    assert complaint in run("check", "mine", status=1).stdout


@pytest.mark.parametrize(
    ("suffix", "old", "new"),
    [
        (".py", "ThresholdFigure(lam, z)", "ThresholdFigure(lam, list(z))"),
        (".py", "abs(b1) + abs(b2)", "t.root(b1**2) + abs(b2)"),
        (".jinja", "You use", r"Claims are capped at \$500, and $n$ is large. You use"),
    ],
)
def test_check_passes_what_an_author_would_naturally_write(run, edit, suffix, old, new):
    edit(suffix, old, new)
    run("check", "mine", "--seeds", 12)


def test_the_failing_seed_reproduces_the_fault(run, edit):
    edit(".py", "    s = t.setting", "    1 / (lam - t.exact(0.35))\n    s = t.setting")
    seed = run("check", "mine", status=1).stdout.split("seed ")[1].split(":")[0]
    arguments = ("generate", "--templates", "mine", "--template", "mine", "--seed", seed)
    assert "ZeroDivisionError" in run(*arguments, status=1).stderr


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('level = "exam"', 'level = "medium"', "level must be from"),
        ('title = "Three', 'titel = "Three', "has no 'title'"),
        ("objectives = [2]", "objectives = [2", "cannot be read"),
        ("+++\ntitle", "title", "must start with a header"),
    ],
)
def test_a_bad_header_is_explained(run, edit, old, new, complaint):
    edit(".jinja", old, new)
    assert complaint in run("templates", "--templates", "mine", status=1).stderr


def test_new_overwrites_nothing(run, edit):
    edit(".py", "Draw the numbers", "My own words")
    assert "already exists" in run("new", "mine", status=1).stderr
    assert "My own words" in Path("mine/mine.py").read_text(encoding="utf-8")
    run("new", "../outside", status=2)
    run("new", "swap-full", status=1)
