"""Template + seed → problem."""

import runpy
import traceback
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from generator.dice import Redraw
from generator.errors import InvalidInput, LassodrillError, TemplateError
from generator.record import Problem, Text
from templates import text
from templates.catalogue import Template
from templates.draw import Draw
from templates.parts import OnDrop, check_answerable, make_part, telling_slips

ATTEMPTS = 300


def draw(
    template: Template,
    seed: str,
    written: bool = False,
    params: Mapping[str, str] | None = None,
    on_drop: OnDrop | None = None,
) -> Problem:
    """Draw until the template's conditions hold. Numbers fixed by `params` may set its preferences aside."""
    fixed = {name: params[name] for name, _ in template.example if name in params} if params else {}
    all_fixed = bool(fixed) and len(fixed) == len(template.example)
    needs = []
    for attempt in range(ATTEMPTS):
        fussy = not fixed or (not all_fixed and attempt < ATTEMPTS // 2)
        try:
            return _attempt(template, Draw(f"{seed}/{attempt}", fixed, written, fussy), fussy, on_drop)
        except Redraw as unmet:
            needs.append(str(unmet))
        except Exception as error:
            if not fixed or not isinstance(error, InvalidInput | ZeroDivisionError):
                raise TemplateError(_describe(template, error)) from error
            needs.append(
                str(error).rstrip(".") if isinstance(error, InvalidInput) else "they lead to a division by zero"
            )
    [(need, _)] = Counter(needs[ATTEMPTS // 2 :]).most_common(1)
    if fixed:
        raise InvalidInput(f"{template.name} cannot use the numbers given with --param: {need}.")
    raise TemplateError(f"{template.name} met its conditions in none of {ATTEMPTS} draws. Most often unmet: {need}.")


def _attempt(template: Template, q: Draw, fussy: bool, on_drop: OnDrop | None) -> Problem:
    values = _build_function(template)(q)
    if not isinstance(values, dict) or not q.questions:
        raise TemplateError("build must ask at least one part, and end with `return locals()`")
    check_answerable(q.questions)
    sections, words = text.render(template, values)
    missing = [f"@{name}" for name in text.PROBLEM_SECTIONS if not sections.get(name)]
    missing += [f"@ask {question.key}" for question in q.questions if question.key not in words]
    if missing:
        raise TemplateError(f"its text has no {', '.join(missing)}")
    slips = [telling_slips(question, on_drop) for question in q.questions]
    traps = [slip.name for kept in slips for slip in kept]
    traps += [option.mistake for part in words.values() for option in part.options]
    if fussy and template.trap not in traps:
        raise Redraw(f"its trap, {template.trap!r}, must be a slip that changes some part")
    return Problem(
        template=template.name,
        family=template.family,
        level=template.level,
        title=template.title,
        fingerprint=_fingerprint(template.name, q.givens or sections["statement"]),
        parts=tuple(make_part(ask, kept, words[ask.key], q) for ask, kept in zip(q.questions, slips, strict=True)),
        fits=tuple(q.fits),
        figures=tuple(q.figures),
        **{name: Text(section) for name, section in sections.items()},
    )


@cache
def _build_function(template: Template) -> Callable[[Draw], Any]:
    build = runpy.run_path(str(template.code)).get("build")
    if not callable(build):
        raise TemplateError(f"{template.code.name} must define build(q)")
    return build  # type: ignore[no-any-return]


def _fingerprint(name: str, givens: Any) -> str:
    return blake2b(f"{name}/{_spelt(givens)}".encode(), digest_size=8).hexdigest()


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, frozenset):
        return "".join(sorted(value))
    return f"({','.join(map(_spelt, value))})" if isinstance(value, tuple | list) else str(value)


def _describe(template: Template, error: Exception) -> str:
    """What went wrong in a template, and on which of its lines."""
    files = (template.code.name, template.text.name)
    lines = [(Path(frame.f_code.co_filename).name, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    place = next((f"{file}, line {line}" for file, line in reversed(lines) if file in files), template.name)
    kind = "" if isinstance(error, LassodrillError) else f"{type(error).__name__}: "
    return f"The template is broken at {place}: {kind}{str(error).rstrip('.')}."
