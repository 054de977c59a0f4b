import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.topic import OBJECTIVES
from lassodrill.study.attempt import LONGEST_ANSWER, Attempt
from tests.web.sample import KEY

SECRET = re.compile(r"(?:HINT|WORKING|WHY|RIGHT|RUBRIC)-\w|METHOD|MEANING|0\.613|0\.087[67]|0\.1938|/explorer\?")


@pytest.fixture
def do(client, sample):
    def send(letter, typed=None, action="check", **more):
        form = {"do": action, **more} | ({} if typed is None else {"typed": typed})
        response = client.post(f"{sample}/{letter}", data=form, follow_redirects=True)
        assert response.status_code == 200
        return response.text

    return send


def secrets_in(page):
    return set(SECRET.findall(page))


def evidence(desk):
    return [(step.letter, step.evidence) for step in desk.history.steps(1) if step.evidence is not None]


def test_nothing_is_sent_before_it_is_due(client, sample, do):
    assert secrets_in(client.get(sample).text) == set()
    page = do("a", "0.713")
    assert "z not shrunk" in page and 'href="/lessons/3"' in page
    assert secrets_in(page) == secrets_in(do("e", "A")) == set()
    assert secrets_in(do("a", action="hint")) == {"HINT-a"}
    assert secrets_in(do("a", action="explain")) == {"HINT-a", "WHY-a"}
    assert secrets_in(do("a", action="reveal")) == {"WHY-a", "WORKING-a", "0.613"}
    whole = client.post(f"{sample}/solution", follow_redirects=True).text
    assert secrets_in(whole) >= {"METHOD", "WORKING-d", "0.1938", "WHY-e", "RUBRIC-2", "/explorer?"}


@pytest.mark.parametrize(
    ("letter", "typed", "reading"),
    [
        ("a", "8/15", "Read as about 0.533333"),
        ("a", "-61.3%", "Read as −0.613"),
        ("a", "0.00004", "Read as 0.00004"),
        ("a", "  ", ""),
        ("c", "2 and 1", "Read as {1, 2}"),
        ("c", "none", "Read as the empty set"),
        ("f", "Because.", ""),
    ],
)
def test_a_draft_is_read_back_and_kept_but_not_marked(client, desk, sample, letter, typed, reading):
    assert client.post(f"{sample}/{letter}/draft", data={"typed": typed}).json == {"reading": reading}
    assert desk.history.drafts(1) == {letter: typed}
    assert desk.history.steps(1) == []


@pytest.mark.parametrize("typed", ["", "0.6 or 0.7", "1,234", "__import__('os')", "9" * 4000, "\x00"])
def test_an_unreadable_answer_costs_no_attempt(desk, do, typed):
    assert "No attempt was used" in do("a", typed)
    assert desk.history.steps(1) == []
    do("a", KEY["a"])
    assert evidence(desk) == [("a", 1)]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([("a", "0.713"), ("a", "0.613")], [("a", 0)]),  # only the first try
        ([("a", "0.61")], [("a", 0.5)]),  # imprecise
        ([("a", None, "hint"), ("a", "0.613")], [("a", 0.5)]),
        ([("a", None, "reveal"), ("a", "0.613")], [("a", 0)]),
        ([("a", "0.613", "reveal")], [("a", 1)]),
        ([("b", None, "reveal"), ("a", "0.613")], [("b", 0)]),  # b's working may quote a
        ([("a", None, "reveal"), ("b", "0.08765")], [("a", 0), ("b", 1)]),
        ([("a", "0.713"), ("b", "-0.00735")], [("a", 0), ("b", 1)]),  # follow-through
        ([("a", "5"), ("b", "-4.08")], [("a", 0), ("b", 0)]),  # invented numbers that agree
        ([("f", None, "reveal")], []),
    ],
)
def test_what_counts_towards_mastery(desk, do, steps, expected):
    for step in steps:
        do(*step)
    assert evidence(desk) == expected


def test_skipping_the_later_parts_proves_nothing(desk, do):
    do("a", KEY["a"])
    do("b", KEY["b"])
    assert desk.history.observations() == []
    do("c", "{2}")
    assert [(seen.objective, seen.score) for seen in desk.history.observations()] == [(3, 2 / 3)]


def test_follow_through_can_be_redone_but_a_right_answer_is_kept(desk, do):
    do("a", "0.713")
    assert "Right, given your earlier answer" in do("b", "-0.00735")
    do("a", KEY["a"])
    do("b", KEY["b"])
    do("b", "7")
    state = Attempt(desk.history, 1).part("b")
    assert (state.verdict, state.typed) == ("correct", KEY["b"])


def test_a_written_part_is_marked_once_against_its_rubric(desk, do):
    assert secrets_in(do("f", "Mine.", "self-mark", met=["0", "1"])) == set()
    assert secrets_in(do("f", "Mine.", "reveal")) == {"WORKING-f", "RUBRIC-1", "RUBRIC-2"}
    assert "You gave yourself 1 of 2 points" in do("f", None, "self-mark", met=["1", "1", "9"])
    do("f", None, "self-mark", met=["0", "1"])
    assert evidence(desk) == [("f", 0.5)]


def test_typing_stays_text(do):
    markup = '"></textarea><script>alert(1)</script>'
    assert "<script>alert" not in do("a", markup) + do("f", markup, "reveal")


def test_many_tabs_checking_at_once_make_one_attempt(client, desk, sample):
    def check(_):
        return client.application.test_client().post(f"{sample}/a", data={"typed": "0.713"}).status_code

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(check, range(12))) == {303}
    assert len(desk.history.steps(1)) == 1


def test_practice_resumes_until_the_problem_is_finished(client, sample):
    assert client.get("/practice").location == sample
    client.post(f"{sample}/solution")
    fresh = client.get("/practice").location
    assert fresh != sample and client.get("/practice").location == fresh


def test_another_like_this_has_the_same_template_and_new_numbers(desk):
    name = next(iter(desk.templates))
    problems = [desk.history.entry(desk.next_problem(template=name)).problem for _ in range(3)]
    assert {problem.template for problem in problems} == {name}
    assert len({problem.fingerprint for problem in problems}) > 1


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_a_problem_for_an_objective_tests_it_in_a_part_that_is_marked(desk, objective):
    for _ in range(8):
        parts = desk.history.entry(desk.next_problem(objective)).problem.parts
        assert any(part.objective == objective and part.kind != "written" for part in parts)


def test_a_template_that_is_gone_gives_way_to_another(client):
    assert client.post("/practice", data={"template": "sample"}, follow_redirects=True).status_code == 200


def test_every_template_can_be_worked_from_its_key_to_its_solution(client, desk):
    for name in desk.templates:
        problem_id = desk.next_problem(template=name)
        for part in desk.history.entry(problem_id).problem.parts:
            action = "reveal" if part.kind == "written" else "check"
            client.post(f"/problems/{problem_id}/{part.letter}", data={"typed": part.typed, "do": action})
        page = client.get(f"/problems/{problem_id}").text
        assert 'id="worked"' in page, name
        for link in re.findall(r'href="(/explorer\?.*?)"', page):
            assert client.get(link.replace("&amp;", "&")).status_code == 200, name
    assert {seen.score for seen in desk.history.observations()} == {1}


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [
        ("/problems/2/a", {"typed": "1"}, 404),
        ("/problems/" + "9" * 30 + "/a", {"typed": "1"}, 404),
        ("/problems/1/z", {"typed": "1"}, 404),
        ("/problems/1/a/draft", {}, 400),
        ("/problems/1/f/draft", {"typed": "x" * (LONGEST_ANSWER + 1)}, 400),
        ("/practice", {"objective": "7"}, 400),
        ("/exams/3/finish", {}, 404),
    ],
)
def test_a_bad_request_gets_a_page_that_says_so(client, sample, path, form, status):
    response = client.post(path, data=form)
    assert response.status_code == status and "That did not work" in response.text
