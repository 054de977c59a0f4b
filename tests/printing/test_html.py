import re
import shutil

import pytest

import lassodrill
from generator.record import Student
from lassodrill.export import html
from templates.catalogue import catalogue
from tests.printing.samples import pages, problem, problem_set

ODD = '<script>alert("x")</script> & $x$'


def test_a_page_is_one_offline_file_in_which_names_are_text(tmp_path):
    paths = html.write(problem_set([Student(ODD, ODD)], title=ODD, course=ODD, date=ODD), tmp_path)
    assert [path.parent.name for path in paths] == ["worksheets", "solutions"]
    for path in paths:
        page = path.read_text(encoding="utf-8")
        assert "<math>" in page
        assert "&lt;script&gt;" in page
        assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)


def test_latecomers_leave_no_stale_page(tmp_path):
    first = html.write(problem_set(), tmp_path)[0].read_bytes()
    written = html.write(problem_set([None, None]), tmp_path)
    assert set(tmp_path.rglob("*.html")) == set(written)
    assert written[0].read_bytes() == first


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    with sync_api.sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except sync_api.Error:
            pytest.skip("Chromium is not installed")
        yield chromium
        chromium.close()


def test_every_template_fits_a_phone(browser, tmp_path):
    names = list(catalogue())
    every = lassodrill.generate(templates=names, count=len(names), seed="phone", written=True, formulas=True)
    page = browser.new_page(viewport={"width": 360, "height": 700})
    for path in html.write(every, tmp_path):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    "frame", ["${}$.", "$${}$$", r"$\sqrt{{{}}}$", r"$$\begin{{aligned}} a &= {} \end{{aligned}}$$"]
)
@pytest.mark.parametrize("operator", ["+", "-", "=", ","])
def test_a_long_formula_fits_a_phone(browser, tmp_path, frame, operator):
    long = problem(statement=frame.format(operator.join(["0.125"] * 30)))
    page = browser.new_page(viewport={"width": 320, "height": 700})
    page.goto(html.write(problem_set(problems=[long]), tmp_path)[0].as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.close()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault(browser, tmp_path, scheme):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    page = browser.new_page(color_scheme=scheme)
    for path in html.write(problem_set(formulas=True), tmp_path):
        page.goto(path.as_uri())
        assert [fault["id"] for fault in axe.run(page).response["violations"]] == []


def test_the_browser_prints_whole_problems_on_numbered_pages(browser, tmp_path):
    problems = [problem(statement=f"Statement{n}", lines=8) for n in range(1, 5)]
    page = browser.new_page()
    page.goto(html.write(problem_set(problems=problems), tmp_path)[0].as_uri())
    printed = pages(page.pdf(prefer_css_page_size=True))
    assert all("K0QF" in text and f"Page {n} of {len(printed)}" in text for n, text in enumerate(printed, 1))
    assert all(any(f"Statement{n}" in text and f"{n}d" in text for text in printed) for n in range(1, 5))
