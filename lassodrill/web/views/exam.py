"""Mock exams: starting one, the paper and its clock, and the review."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from lassodrill.study.desk import MOST_EXAM_MINUTES, MOST_EXAM_PROBLEMS
from lassodrill.web.context import desk, go_to

views = Blueprint("exam", __name__, url_prefix="/exams")

_PAST_SHOWN = 20


@views.get("")
def index() -> Response | str:
    exams = desk().exams
    if running := exams.running():
        return go_to(".paper", exam_id=running.id)
    past = [(exam, exams.attempts(exam)) for exam in exams.past(_PAST_SHOWN)]
    return render_template("exams.html", past=past, most_problems=MOST_EXAM_PROBLEMS, most_minutes=MOST_EXAM_MINUTES)


@views.post("")
def start() -> Response:
    count, minutes = (request.form.get(name, 0, type=int) for name in ("count", "minutes"))
    return go_to(".paper", exam_id=desk().start_exam(count, minutes, "written" in request.form))


@views.get("/<id:exam_id>")
def paper(exam_id: int) -> str:
    exams = desk().exams
    with desk().history.transaction():
        exam = exams.get(exam_id)
        attempts = exams.attempts(exam)
    page = "exam.html" if exam.finished is None else "review.html"
    return render_template(page, exam=exam, attempts=attempts, seconds_left=exams.seconds_left(exam))


@views.post("/<id:exam_id>/clock")
def clock(exam_id: int) -> dict[str, float]:
    exams = desk().exams
    return {"left": exams.seconds_left(exams.get(exam_id))}


@views.post("/<id:exam_id>/finish")
def finish(exam_id: int) -> Response:
    desk().exams.finish(exam_id)
    return go_to(".paper", exam_id=exam_id)
