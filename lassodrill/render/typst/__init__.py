"""Markdown, users' text and worked solutions as Typst, and Typst as PDF.

compile_pdf(document(f"#{string(name)} {to_typst(markdown)}", layout, "Feedback"))
"""

from lassodrill.render.typst.engine import compile_pdf, compile_png, survives_fork, warn_of_missing_letters
from lassodrill.render.typst.markup import to_typst
from lassodrill.render.typst.pages import check_style, document, picture, problem_heading, solution_typst
from lassodrill.render.typst.strings import string

__all__ = [
    "check_style",
    "compile_pdf",
    "compile_png",
    "document",
    "picture",
    "problem_heading",
    "solution_typst",
    "string",
    "survives_fork",
    "to_typst",
    "warn_of_missing_letters",
]
