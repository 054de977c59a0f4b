"""The Flask app: its views, its guards and its error page."""

import sqlite3

from flask import Flask, Response, render_template
from werkzeug.exceptions import HTTPException, SecurityError
from werkzeug.routing import IntegerConverter

from generator.errors import LassodrillError
from generator.topic import NOTATION, OBJECTIVES
from lassodrill.render.html import STYLESHEET
from lassodrill.study.attempt import LONGEST_ANSWER
from lassodrill.study.desk import Desk
from lassodrill.study.history import Missing
from lassodrill.web.filters import FILTERS
from lassodrill.web.guards import guard
from lassodrill.web.views import exam, explorer, lessons, practice, progress


class _RowId(IntegerConverter):
    regex = r"[0-9]{1,15}"  # SQLite's integers have 64 bits


def create_app(desk: Desk) -> Flask:
    app = Flask(__name__, template_folder="pages")
    app.extensions["desk"] = desk
    app.url_map.converters["id"] = _RowId
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(FILTERS)
    app.jinja_env.globals.update(OBJECTIVES=OBJECTIVES, NOTATION=NOTATION, LONGEST_ANSWER=LONGEST_ANSWER)
    guard(app)
    for module in (exam, explorer, lessons, practice, progress):
        app.register_blueprint(module.views)
    app.add_url_rule("/content.css", "content_css", lambda: Response(STYLESHEET, mimetype="text/css"))
    app.register_error_handler(SecurityError, lambda error: error)  # no link can be built on a foreign Host
    for kind in (HTTPException, LassodrillError, sqlite3.DatabaseError, OSError):
        app.register_error_handler(kind, _error_page)
    return app


def _error_page(error: Exception) -> tuple[str, int]:
    match error:
        case HTTPException():
            message, status = error.description, error.code or 500
        case LassodrillError():
            message, status = str(error), 404 if isinstance(error, Missing) else 400
        case _:
            message, status = f"Your data folder could not be read or written ({error}).", 500
    return render_template("error.html", message=message), status
