"""Practice problems on the selection stability of the lasso and the elastic net, and their grader.

The names below are the public ones. Each is imported when first used, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from generator.errors import InvalidInput, LassodrillError, LassodrillWarning, TemplateError, Unreadable

# Imported at once, since the function must take the place of the subpackage that shares its name.
from lassodrill.export import export

if TYPE_CHECKING:
    from generator.solver import solve
    from generator.stability import jaccard, mean_jaccard, rms_between, selection_frequency
    from grader.reading import read_number, read_set
    from lassodrill.grading import grade
    from lassodrill.sets import add, generate, load

_HOMES = {
    "generator.solver": ("solve",),
    "generator.stability": ("jaccard", "mean_jaccard", "rms_between", "selection_frequency"),
    "grader.reading": ("read_number", "read_set"),
    "lassodrill.grading": ("grade",),
    "lassodrill.sets": ("add", "generate", "load"),
}

__all__ = [
    "InvalidInput",
    "LassodrillError",
    "LassodrillWarning",
    "TemplateError",
    "Unreadable",
    "add",
    "export",
    "generate",
    "grade",
    "jaccard",
    "load",
    "mean_jaccard",
    "read_number",
    "read_set",
    "rms_between",
    "selection_frequency",
    "solve",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return globals().setdefault(name, getattr(import_module(module), name))
    raise AttributeError(f"module 'lassodrill' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
