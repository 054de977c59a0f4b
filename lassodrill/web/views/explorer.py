"""The explorer's page, and the pictures that it fetches as a setting moves."""

from typing import Any

from flask import Blueprint, render_template, request

from generator.exact import ONE
from lassodrill.study.explorer import STORIES, SYMBOLS, explore, read_scene
from lassodrill.web import plots

views = Blueprint("explorer", __name__, url_prefix="/explorer")


@views.get("")
def page() -> str:
    return render_template("explorer.html", stories=STORIES, symbols=SYMBOLS, **_pictures())


@views.get("/pictures")
def pictures() -> str:
    return render_template("explorer_update.html", **_pictures())


def _pictures() -> dict[str, Any]:
    scene, whole = read_scene(request.args), request.args.get("view") == "whole"
    outcomes = {"Lasso": explore(scene, ONE), "Elastic net": explore(scene, scene.alpha)}
    return {
        "scene": scene,
        "whole": whole,
        "outcomes": outcomes,
        "frame": plots.choose_frame(scene, whole, request.args.get("frame", "")),
        "plots": plots,
    }
