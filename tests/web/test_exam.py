from contextlib import closing

import pytest

from lassodrill.study.desk import Desk
from tests.web.sample import PROBLEM
from tests.web.test_practice import secrets_in


@pytest.fixture
def exam(desk):
    return f"/exams/{desk.exams.start([PROBLEM, PROBLEM], minutes=10)}"


def write(client, **answers):
    for letter, typed in answers.items():
        assert client.post(f"/problems/1/{letter}/draft", data={"typed": typed}).status_code == 200


def test_there_is_no_feedback_until_the_end(client, exam):
    write(client, a="0.713", e="A")
    for action in ("check", "hint", "explain", "reveal", "self-mark"):
        assert client.post("/problems/1/a", data={"do": action}).status_code == 409
    assert client.post("/problems/1/solution").status_code == 409
    for path in (exam, "/exams", "/problems/1", "/progress", "/lassodrill-history.json"):
        page = client.get(path, follow_redirects=True).text
        assert secrets_in(page) == set() and "z not shrunk" not in page


def test_the_review_marks_everything_once(client, desk, exam):
    write(client, a="0.713", b="-0.00735", c="1 or 2?", d="0.19", e="B", f="Mine.")
    client.post(f"{exam}/finish")
    page = client.post(f"{exam}/finish", follow_redirects=True).text
    for words in ("2.5 of 14 points", "z not shrunk", "WHY-a", "Could not be read", "Not answered", "1 written answer"):
        assert words in page
    page = client.post("/problems/1/f", data={"do": "self-mark", "met": ["0", "1"]}, follow_redirects=True).text
    assert "4.5 of 14 points" in page and "4.5 of 14 points" in client.get("/exams").text
    assert [skill.problems for skill in desk.learner().skills.values()] == [1, 0, 1, 0, 0, 0]


def test_an_answer_after_the_bell_is_not_taken(client, desk, clock, exam):
    write(client, a="0.613")
    clock.now += 599
    assert client.post(f"{exam}/clock").json == {"left": 1}
    clock.now += 1
    write(client, a="0", c="{1}")
    assert desk.history.drafts(1) == {"a": "0.613"}
    page = client.get(exam).text
    assert "Time ran out" in page and "1 of 14 points" in page


def test_the_clock_stops_while_lassodrill_does(client, desk, clock, exam):
    clock.now += 100
    client.post(f"{exam}/clock")
    clock.now += 86_400
    with closing(Desk(desk.history.path.parent, clock=clock)) as restarted:
        assert restarted.exams.seconds_left(restarted.exams.running()) == 500


def test_one_exam_runs_at_a_time(client, desk):
    first, second = (client.post("/exams", data={"count": 3, "minutes": 5}).location for _ in range(2))
    assert first == second == client.get("/exams").location
    attempts = desk.exams.attempts(desk.exams.running())
    assert len(attempts) == 3
    assert all(state.part.kind != "written" for attempt in attempts for state in attempt.parts)


@pytest.mark.parametrize(("count", "minutes"), [(0, 5), (21, 5), (3, 0), (3, 301), ("x", 5), (3, "")])
def test_an_exam_of_a_silly_size_is_refused(client, count, minutes):
    response = client.post("/exams", data={"count": count, "minutes": minutes})
    assert response.status_code == 400 and "from 1 to 20 problems" in response.text
