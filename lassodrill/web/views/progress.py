"""The start page and the progress page, with its worksheets and exports."""

from flask import Blueprint, render_template, send_from_directory
from werkzeug import Response

from lassodrill.study import export
from lassodrill.web.context import desk, go_to

views = Blueprint("progress", __name__)

_HABITS_SHOWN = 8
_WORKSHEETS_SHOWN = 5
_PAPERS = {"worksheet": "students/worksheet.pdf", "solutions": "instructor/solutions.pdf"}


@views.get("/")
def home() -> str:
    return render_template("home.html", learner=desk().learner(), now=desk().history.now(), exam=desk().exams.running())


@views.get("/progress")
def page() -> str:
    learner = desk().learner()
    papers = sorted(desk().worksheets.glob(f"*/{_PAPERS['worksheet']}"), reverse=True)[:_WORKSHEETS_SHOWN]
    return render_template(
        "progress.html",
        learner=learner,
        habits=learner.habits()[:_HABITS_SHOWN],
        now=desk().history.now(),
        worksheets=[(path.parents[1].name, path.stat().st_mtime) for path in papers],
        folder=desk().history.path.parent,
    )


@views.post("/worksheets")
def make_worksheet() -> Response:
    desk().make_worksheet()
    return go_to(".page", _anchor="worksheets")


@views.get("/worksheets/<name>/<any(worksheet, solutions):paper>.pdf")
def worksheet(name: str, paper: str) -> Response:
    return send_from_directory(desk().worksheets, f"{name}/{_PAPERS[paper]}")


@views.get("/lassodrill-history.<any(csv, json):kind>")
def history(kind: str) -> Response:
    content, media = (export.as_csv, "text/csv") if kind == "csv" else (export.as_json, "application/json")
    return Response(content(desk().history), mimetype=media, headers={"Content-Disposition": "attachment"})
