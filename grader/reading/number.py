"""A typed number: perhaps a label, then one or more forms of the value, which must agree."""

import re
from contextlib import suppress

from gmpy2 import mpq

from generator.errors import Unreadable
from generator.exact import ZERO, Exact, rational, rounded
from grader.reading.limits import LARGEST_VALUE
from grader.reading.numerals import TOO_LARGE, Form, read_numeral
from grader.reading.refusals import refuse_unclear
from grader.reading.spelling import tidy
from grader.reading.words import in_symbols

FEWEST_PLACES = 2
"""A decimal with fewer places does not pass for a rounding: 0.5 and 8/15 are two answers."""

_PLAIN = re.compile(r"-?\d{1,3}(?:\.\d{1,30}|/\d{1,30})?")
"""Most answers, which need no tidying."""
_LEAD_IN = re.compile(
    r"(?:\d?\(?[a-h]\)|\d?[a-h][.:]|\[1\]) (?=-?[^-+*/^=x( ])"  # the part's own letter, or R's mark on its output
    r"|(?:(?:the|mean|rms|jaccard|j|similarity|frequency|change|answer|ans\.?|[βb]_?\d|beta_?\d) )+(?=-?\d*[./]\d)"
)
"""A label with no equals sign: "(a) 0.14", "RMS 0.14"."""
_EQUALS = re.compile(r"(?:\.{3} ?)?(?:[,;] )?(?:or )?(?:(?:[-=]>|[=≈→:~]) ?)+")
"""What joins the links of a chain: "=", "≈", "->", or the colon after a label."""
_OR = re.compile(r",? or |, |; ?")
_BRACKET_AT_END = re.compile(r"(.*[\d)}%])(?:\.{3})?( ?)[(\[](or )?((?:[^()]|\([^()]*\))+)[)\]]")
"""What is before the last bracket, any gap, any "or", and what is inside."""
_LABEL = re.compile(r"(?:[(|{√]|\\frac)*(?!abs\([-|(]*[\d.])[^\W\d_].*(?<![-+/^])")
"""It opens with a letter, perhaps inside a bracket or a root, and does not end in a sign."""
_VALUE_IN_LABEL = re.compile(r"\.\d|(?<!\w)\d+ ?[/%]|[,;](?![^()]*\)|[^{}]*\})|\b(?:or|nan|inf)\b|^\w+ ?[-+*/] ?\d+$")
"""A decimal, a fraction, a list, or a sum such as "β + 1": more than a name."""
_CALCULATION = re.compile(r"(?!0x)(?=.*\d)(?:[-+*/^%·√|()\[\]{}\d., ex]|\\frac|abs|⁺)+")
"""Text that is worth giving to the grammar."""
_DASHED = re.compile(r"[(\[]?([\d.,/]+) ?%? ?- ?([\d.,/]+) ?%?[)\]]?")
_SUBTRACTION = re.compile(r"^\W*=|−|minus", re.IGNORECASE)
"""A spreadsheet's formula and a true minus sign never write a range."""


def read_number(text: str) -> Exact:
    """The exact value of a typed answer. Where it is given in several forms, that of the most exact."""
    if _PLAIN.fullmatch(typed := str(text)) and (plain := read_numeral(typed)):
        return plain.value
    text = in_symbols(tidy(typed).lower().rstrip(".,;: "))
    refuse_unclear(text)
    if lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :]
    if "-" in text and not _SUBTRACTION.search(typed):
        _refuse_range(text)
    value = _read_restated(text)
    if not -LARGEST_VALUE < rational(value) < LARGEST_VALUE:
        raise Unreadable(TOO_LARGE)
    return value


def _refuse_range(text: str) -> None:
    """A dash from a number up to a larger one, with no result after it, may be a range."""
    if dashed := _DASHED.fullmatch("=".join(_links(text))):
        low, high = map(read_numeral, dashed.groups())
        if low and high and low.value < high.value:
            raise Unreadable("This could be a range or a subtraction. Give a single value.")


def _read_restated(text: str) -> Exact:
    """A closing bracket restates the value in "8/15 (0.5333)", and multiplies in "0.98(0.70)"."""
    if text.endswith((")", "]")) and (ending := _BRACKET_AT_END.fullmatch(text)):
        before, gap, offered, inside = ending.groups()
        if gap or inside[0] in "=≈~":
            return _read_chain(f"{before} {offered or '= '}{inside}")
        if re.search("[/%√]", text) and not re.search(r"^\(|.[-+*]", text):
            with suppress(Unreadable):
                return _read_chain(f"{before} = {inside}")
    return _read_chain(text)


def _links(text: str) -> list[str]:
    """What stands between the equals signs, after any labels."""
    links = [link.strip() for link in _EQUALS.split(text)]
    while len(links) > 1 and (not links[0] or _is_label(links[0])):
        del links[0]
    return links


def _read_chain(text: str) -> Exact:
    links = _links(text)
    forms = [_read_form(form) for link in links for form in _OR.split(link)]
    best = max(forms, key=lambda form: (form.places is None, form.places))
    # "0.105 ≈ 0.11" rounds a value, but "0.105 or 0.11" offers two.
    may_round = best.places is None or len(forms) == len(links)
    if not all(form.value == best.value or (may_round and _is_rounding(form, best.value)) for form in forms):
        raise Unreadable("This gives values that do not agree. Give just one.")
    return best.value


def _is_label(link: str) -> bool:
    """Whether this names the quantity or gives its formula, with no value of its own: "β_2", "z - λ"."""
    return bool(_LABEL.fullmatch(link)) and not _VALUE_IN_LABEL.search(link)


def _read_form(text: str) -> Form:
    if form := read_numeral(text):
        return form
    if _CALCULATION.fullmatch(text):
        from grader.reading.arithmetic import calculate  # the grammar is slow to load, and seldom needed

        return Form(calculate(text))
    if re.fullmatch(r"[-+]?(?:nan|inf(?:inity)?|∞|undefined)", text):
        raise Unreadable("This is not a finite number.")
    if re.search(r"\b[a-z] ?\d+\b", text):
        raise Unreadable("This refers to other cells or symbols. Give the value itself.")
    raise Unreadable("This is not a number. Give one decimal or fraction, such as 0.1897 or 8/15.")


def _is_rounding(form: Form, value: Exact) -> bool:
    """Whether the form is the value rounded or cut short. Nothing rounds to zero, since zero means not selected."""
    if form.value == ZERO:
        return False
    if form.places is None:
        return rounded(form.value) == rounded(value) != ZERO
    scale = mpq(10) ** form.places
    cut_short = int(rational(value) * scale) / scale
    return form.places >= FEWEST_PLACES and form.value in (rounded(value, form.places), cut_short)
