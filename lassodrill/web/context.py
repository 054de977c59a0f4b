"""What every view needs: the learner's desk, and the answer to a form."""

from flask import current_app, redirect, url_for
from werkzeug import Response

from lassodrill.study.desk import Desk


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def go_to(endpoint: str, **values: object) -> Response:
    """Send the browser on to a page, so that reloading it does not send the form again."""
    return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]
