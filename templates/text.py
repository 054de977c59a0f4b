"""Filling in a template's Jinja text, and cutting it into its @sections."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from generator.errors import TemplateError
from generator.solver import conditions
from generator.stability import jaccard
from generator.tracing import plain
from templates import notation
from templates.catalogue import SHIPPED, Template, split_header

PROBLEM_SECTIONS = ("statement", "method", "check", "meaning", "trap")
_CLAIM = re.compile(r"(\w+)=(yes|no)")
_OPTION_HEAD = re.compile(r"(yes|no|(?: *\w+=(?:yes|no))+)( .*|)")


class OptionText(NamedTuple):
    right: bool
    claims: dict[str, bool]
    """What it says of the part's findings, by name. If it says anything, that settles whether it is right."""
    mistake: str
    text: str
    why: str


@dataclass(slots=True)
class PartText:
    ask: str
    hint: str = ""
    work: str = ""
    rubric: str = ""
    options: list[OptionText] = field(default_factory=list)


def render(template: Template, values: Mapping[str, Any]) -> tuple[dict[str, str], dict[str, PartText]]:
    """The problem's own sections, and each part's by its key."""
    filled = _compiled(template).render({name: plain(value) for name, value in values.items()})
    sections: dict[str, str] = {}
    parts: dict[str, PartText] = {}
    part = None
    for section in filled.split("\n@")[1:]:
        heading, *rest = section.split(None, 1)
        body = rest[0].rstrip() if rest else ""
        if heading == "ask":
            key, ask = body.split(None, 1)
            part = parts[key] = PartText(ask)
        elif heading in PROBLEM_SECTIONS:
            sections[heading] = body
        elif part and heading == "option":
            part.options.append(_option(body))
        elif part and heading in ("hint", "work", "rubric"):
            setattr(part, heading, body)
        else:
            raise TemplateError(f"@{heading} is not a section, or stands before any @ask")
    return sections, parts


def _option(body: str) -> OptionText:
    """Its first line says when it is right and names the mistake; then come the option, and why it is wrong."""
    head, text, why = f"{body}\n\n".split("\n", 2)
    if not (found := _OPTION_HEAD.fullmatch(head)) or not text:
        raise TemplateError(
            f"@option must be followed by yes, no or FINDING=yes, with its text on the next line, not by {head!r}"
        )
    claims = {name: said == "yes" for name, said in _CLAIM.findall(found[1])}
    return OptionText(found[1] == "yes", claims, found[2].strip(), text, why.strip())


def _source(name: str) -> tuple[str, str, None]:
    header, body = split_header(Path(name))
    return "\n" * header.count("\n") + body, name, None  # blank lines keep the line numbers of errors true


@cache
def _environment() -> jinja2.Environment:
    """LaTeX is full of braces, so values go in << >> and statements on lines that start with %."""
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="lassodrill-1-%s.cache"),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        line_statement_prefix="%",
        undefined=jinja2.StrictUndefined,
        finalize=notation.tex,
        cache_size=0,
    )
    environment.filters.update(
        term=notation.term, equals=notation.equals, fraction=notation.fraction, words=notation.words, tex=notation.tex
    )
    environment.globals.update(compare=notation.compare, conditions=conditions, jaccard_of=jaccard)
    environment.globals["say"] = environment.get_template(str(SHIPPED / "phrases.jinja")).module
    return environment


@cache
def _compiled(template: Template) -> jinja2.Template:
    return _environment().get_template(str(template.text))
