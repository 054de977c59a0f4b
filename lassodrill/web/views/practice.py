"""Practice: getting a problem, typing into it, and each thing that can be asked of it."""

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from generator.topic import OBJECTIVES
from lassodrill.study.attempt import Attempt
from lassodrill.study.history import Action
from lassodrill.web.context import desk, go_to
from lassodrill.web.filters import reading

views = Blueprint("practice", __name__)


@views.get("/practice")
def resume() -> Response:
    return go_to(".problem", problem_id=desk().current_problem())


@views.post("/practice")
def begin() -> Response:
    objective = request.form.get("objective", type=int)
    if objective is not None and objective not in OBJECTIVES:
        abort(400, "There is no such objective.")
    return go_to(".problem", problem_id=desk().next_problem(objective, request.form.get("template")))


@views.get("/problems/<id:problem_id>")
def problem(problem_id: int) -> Response | str:
    attempt = Attempt(desk().history, problem_id)
    if attempt.exam:
        return go_to("exam.paper", exam_id=attempt.exam)
    return render_template("practice.html", attempt=attempt, unread=request.args.get("unread"))


@views.post("/problems/<id:problem_id>/<letter>/draft")
def draft(problem_id: int, letter: str) -> dict[str, str]:
    """Keep what has been typed so far, and say how it is read."""
    typed = request.form["typed"]
    with desk().history.transaction():
        attempt = _load(problem_id)
        state = attempt.part(letter)
        attempt.type(state, typed)
    return {"reading": reading(typed, state.part)}


@views.post("/problems/<id:problem_id>/<letter>")
def act(problem_id: int, letter: str) -> Response:
    unread = None
    with desk().history.transaction():
        attempt = _load_for_feedback(problem_id)
        state = attempt.part(letter)
        attempt.type(state, request.form.get("typed", state.typed))
        match request.form.get("do", Action.CHECK, type=Action):
            case Action.CHECK:
                unread = None if attempt.check(state) else letter
            case Action.HINT | Action.EXPLAIN as action:
                attempt.help(state, action)
            case Action.REVEAL:
                attempt.reveal([state])
            case Action.SELF_MARK:
                attempt.self_mark(state, set(request.form.getlist("met")))
    return go_to(".problem", problem_id=problem_id, unread=unread, _anchor=f"part-{problem_id}{letter}")


@views.post("/problems/<id:problem_id>/solution")
def solution(problem_id: int) -> Response:
    with desk().history.transaction():
        attempt = _load_for_feedback(problem_id)
        attempt.reveal([state for state in attempt.parts if not state.settled])
    return go_to(".problem", problem_id=problem_id, _anchor="ending")


def _load(problem_id: int) -> Attempt:
    desk().exams.running()  # closes an exam whose time is up, before anything more is typed into it
    return Attempt(desk().history, problem_id)


def _load_for_feedback(problem_id: int) -> Attempt:
    attempt = _load(problem_id)
    if attempt.exam and not attempt.finished:
        abort(409, "There is no feedback until the exam ends.")
    return attempt
