"""The list of lessons, and each lesson."""

from flask import Blueprint, abort, render_template

from generator.topic import OBJECTIVES
from lassodrill.study.lessons import lesson_scene, lesson_text

views = Blueprint("lessons", __name__, url_prefix="/lessons")


@views.get("")
def index() -> str:
    return render_template("lessons.html")


@views.get("/<int:objective>")
def lesson(objective: int) -> str:
    if objective not in OBJECTIVES:
        abort(404, "There is no such lesson.")
    return render_template(
        "lesson.html", objective=objective, text=lesson_text(objective), scene=lesson_scene(objective)
    )
