"""The real command, driven in Chromium."""

import re
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from lassodrill.study.exams import Exams
from lassodrill.study.history import History
from tests.web.sample import PROBLEM


@pytest.fixture
def history(server):
    """The server's own history, holding the sample as problem 1."""
    with closing(History(server.folder)) as opened:
        opened.add_problem(PROBLEM, "New to you")
        yield opened


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def check(page, letter, typed):
    page.locator(f"#answer-1{letter}").fill(typed)
    page.keyboard.press("Enter")
    return page.locator(f"#part-1{letter} .verdict")


def tab_to(page, selector):
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"the Tab key never reaches {selector}")


def test_a_problem_is_worked_by_keyboard_alone(page, history):
    keys = page.keyboard
    page.goto("/practice")
    tab_to(page, "#answer-1a")
    keys.type("713/1000")
    expect(page.locator("#reading-1a")).to_have_text("Read as 0.713")
    keys.press("Enter")
    expect(page.locator("#part-1a")).to_contain_text("z not shrunk")
    tab_to(page, "#hint-1a")
    keys.press("Enter")
    expect(page.locator("[data-shows=hint]")).to_be_focused()
    page.locator("#answer-1a").select_text()
    for typed, following in (("0.613", "b"), ("0.08765", "c"), ("x1", "d"), ("sqrt(0.0375769)", "eA")):
        keys.type(typed)
        keys.press("Enter")
        expect(page.locator(f"#answer-1{following}")).to_be_focused()
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(page.locator("#answer-1f")).to_be_focused()
    keys.type("The predictors carry the same information.")
    tab_to(page, "#reveal-1f")
    keys.press("Enter")
    expect(page.locator("#part-1f [data-shows=reveal]")).to_be_focused()
    tab_to(page, "[name=met]")
    keys.press("Space")
    tab_to(page, "#self-mark-1f")
    keys.press("Enter")
    expect(page.locator("#part-1f")).to_contain_text("You gave yourself 1 of 2 points")
    expect(page.locator("[data-verdict=correct]")).to_have_count(5)
    expect(page.get_by_role("button", name="Next problem").first).to_be_focused()
    keys.press("Enter")
    page.wait_for_url("**/problems/2")
    title = page.title()
    press(page, "Another like this")
    page.wait_for_url("**/problems/3")
    assert page.title() == title


def test_a_mistake_leads_to_the_lesson_the_progress_page_and_a_worksheet(page, history):
    page.goto("/practice")
    expect(check(page, "a", "0.6 or 0.7")).to_contain_text("No attempt was used")
    expect(check(page, "a", "0.713")).to_contain_text("z not shrunk")
    page.locator("#part-1a .verdict a").click()
    expect(page.get_by_role("heading", name="Worked example")).to_be_visible()
    press(page, "Progress")
    expect(page.get_by_role("region", name="Your commonest mistakes")).to_contain_text("z not shrunk")
    with page.expect_download() as export:
        press(page, "Export as CSV")
    assert export.value.path().read_text(encoding="utf-8").count("z not shrunk") == 1
    press(page, "Make a worksheet")
    link = page.get_by_role("link", name="Worksheet", exact=True).get_attribute("href")
    assert page.request.get(link).body().startswith(b"%PDF")


def test_two_tabs_share_one_problem(page, history):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/practice")
    expect(check(page, "a", "0.613")).to_contain_text("Correct")
    other.locator("#answer-1c").fill("{1")
    expect(check(other, "a", "0.713")).to_contain_text("Correct")
    expect(other.locator("#answer-1a")).to_have_value("0.613")
    expect(other.locator("#answer-1c")).to_have_value("{1")
    assert len(history.steps(1)) == 1


def test_an_exam_loses_nothing_to_a_reload_or_a_kill(page, server):
    with closing(History(server.folder)) as history:
        Exams(history).start([PROBLEM], minutes=30)
    page.goto("/exams")
    page.locator("#answer-1eB").check()
    page.locator("#answer-1a").fill("0.613")
    page.reload()
    expect(page.locator("#reading-1a")).to_have_text("Read as 0.613")
    server.kill()
    page.locator("#answer-1c").fill("1")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    server.start(server.port)
    expect(page.locator("#reading-1c")).to_have_text("Read as {1}")

    fresh = page.context.new_page()
    fresh.goto("/exams")
    expect(fresh.locator(".exam-bar")).to_contain_text(re.compile(r"(2\d|30):\d\d left\s+3 of 6 answered"))
    press(fresh, "Finish")
    press(fresh, "Finish and mark")
    for tab in (fresh, page):
        expect(tab.locator("#score")).to_have_text("3 of 7 points")


def test_an_exam_ends_itself_when_time_is_up(page, history):
    page.goto("/exams")
    page.get_by_label("Problems").fill("2")
    press(page, "Start the clock")
    expect(page.locator("article")).to_have_count(2)
    history.write("UPDATE exams SET deadline = started")
    expect(page.locator("#result")).to_contain_text("Time ran out")


def test_a_solution_opens_in_the_explorer_which_follows_keys_and_dragging(page, history):
    page.goto("/practice")
    press(page, "Show the worked solution")
    press(page, "Open these numbers in the explorer")
    page.wait_for_url("**/explorer?*")
    sets, results = page.locator(".change").first.locator(".chip"), page.get_by_role("region", name="Lasso results")
    expect(sets).to_have_text(["{1}", "{2}"])
    expect(results).to_contain_text("0.1938")

    page.get_by_role("slider", name="ρ").press("Home")
    expect(sets).to_have_text(["{1, 2}", "{1, 2}"])
    page.get_by_role("textbox", name="ρ").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("ρ must be from")
    page.get_by_role("textbox", name="ρ").fill("0.95")
    page.get_by_label("Whole plane").click()
    expect(page.locator("#planes")).to_have_attribute("data-frame", re.compile("^0,0,"))

    page.locator(".handle.after .knob").first.hover(force=True)  # the two handles overlap at this scale
    plane = page.locator(".plane").first.bounding_box()
    page.mouse.down()
    page.mouse.move(plane["x"] + plane["width"] / 2, plane["y"] + plane["height"] / 2, steps=5)
    page.mouse.up()
    expect(sets).to_have_text(["{1}", "{ }"])
    page.wait_for_url(re.compile(r"w1=-?0(\.0\d*)?&"))
    page.reload()
    expect(sets).to_have_text(["{1}", "{ }"])


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_every_screen_is_accessible_and_fits(page, history, scheme, width):
    def audit():
        violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert [
            (rule["id"], rule["nodes"][0]["html"]) for rule in violations if rule["impact"] in ("serious", "critical")
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto("/practice")
    for letter, typed in (("a", "0.713"), ("c", "1"), ("d", "0.19")):
        expect(check(page, letter, typed)).to_be_visible()
    press(page, "Explain my mistake")
    expect(page.get_by_text("WHY-a")).to_be_visible()
    page.locator("#answer-1f").fill("Mine.")
    press(page, "Compare with the model answer")
    expect(page.get_by_label("RUBRIC-1")).to_be_visible()
    audit()
    exams = Exams(history)
    for path in ("/", "/lessons", "/lessons/3", "/explorer", "/progress", "/exams", "/nowhere"):
        page.goto(path)
        audit()
    page.goto(f"/exams/{exams.start([PROBLEM], minutes=30)}")
    audit()
    press(page, "Finish")
    press(page, "Finish and mark")
    page.get_by_text("Worked solution").click()
    audit()
