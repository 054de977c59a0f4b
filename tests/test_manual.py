"""The commands and Python that the README and the manual show, run as a reader would run them."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.M | re.S)


def text_of(page):
    return page.read_text(encoding="utf-8")


def commands(block):
    """The arguments of each `lassodrill` command. Installing is left to CI, and `practice` to the browser tests."""
    steps = (shlex.split(step, comments=True) for step in re.split(r"\n|&&", block))
    return [step[1:] for step in steps if step and Path(step[0]).name == "lassodrill"]


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=lambda page: page.name)
def test_what_a_page_shows_runs(run, page):
    shutil.copytree(ROOT / "examples", "examples")
    for language, block in BLOCK.findall(text_of(page)):
        if language == "python":
            exec(block, {})
            continue
        for arguments in commands(block):
            assert run(*arguments, *(["--help"] if arguments[0] == "practice" else [])).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[^):]*\)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_test_command_of_the_readme():
    [command] = [line for line in text_of(ROOT / "README.md").splitlines() if "bin/python -m pytest" in line]
    assert command in text_of(ROOT / ".ci" / "run")
