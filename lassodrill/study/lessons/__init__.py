"""A short lesson for each objective: the Markdown files beside this one."""

from importlib.resources import files
from urllib.parse import parse_qsl

from lassodrill.study.explorer import Scene, read_scene

_EXAMPLES = {
    1: "z1=0.6&z2=0.58&w1=0.58&w2=0.6&rho=0.98&lam=0.1",
    2: "z1=0.75&z2=0.29&w1=0.75&w2=0.32&rho=0&lam=0.3&noise=0.02",
    3: "z1=0.7&z2=0.66&w1=0.66&w2=0.7&rho=0.95&lam=0.2&alpha=0.5",
    4: "z1=0.7&z2=0.66&w1=0.66&w2=0.7&rho=0.95&lam=0.2&alpha=0.5",
}


def lesson_text(objective: int) -> str:
    return (files(__package__) / f"{objective}.md").read_text(encoding="utf-8")


def lesson_scene(objective: int) -> Scene | None:
    """The lesson's worked example, where the explorer can show it."""
    return read_scene(dict(parse_qsl(_EXAMPLES[objective]))) if objective in _EXAMPLES else None
