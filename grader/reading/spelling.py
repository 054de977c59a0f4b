"""One spelling for the many ways that keyboards, LaTeX and spreadsheets write the same thing."""

import re
import unicodedata

from generator.errors import Unreadable
from grader.reading.limits import LONGEST_ANSWER

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2066\u2069\ufe0f\ufeff"
_LOOKALIKES = {
    "-": "−‐‑‒–—―﹣－˗➖",
    "*": "×∗✕✖⨯",
    "·": "⋅∙•",
    "/": "÷⁄∕",
    "'": "‘’′´ʼ",
    '"': "“”„«»",
    "≈": "≃≅∼≒≐",
    "→": "⇒⟹⟶∴",
    "∅": "Øø⌀",
    ".": "。٫",
    ",": "、",
    "[": "【⟨",
    "]": "】⟩",
    "": _INVISIBLE,
}
_CHARACTERS = str.maketrans({other: usual for usual, others in _LOOKALIKES.items() for other in others})

# Unicode's own compatibility forms would run these into their neighbours: 0.7² to 0.72, and 1½ to 11/2.
_RAISED, _LOWERED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "[₀-₉]+"
_SMALL_TYPE = re.compile(
    f"(?P<fraction>[¼-¾⅐-⅞↉]|{_RAISED}[/⁄]{_LOWERED})|(?P<power>[⁺⁻]?{_RAISED}(?:[.·]{_RAISED})?)|{_LOWERED}"
)

_COMMANDS = {
    **dict.fromkeys(["frac", "dfrac", "tfrac", "cfrac", "nicefrac"], r"\frac"),
    **dict.fromkeys(["left", "right", "big", "bigl", "bigr", "Big", "Bigl", "Bigr", "displaystyle", "rm", "!"], ""),
    **{character: character for character in "{}%&#_"},
    **dict.fromkeys([*"()[],;: ", "quad", "qquad"], " "),
    **dict.fromkeys(["approx", "simeq", "sim"], "≈"),
    **dict.fromkeys(["to", "rightarrow", "Rightarrow", "implies"], "→"),
    **dict.fromkeys(["emptyset", "varnothing"], "∅"),
    **dict.fromkeys(["vert", "lvert", "rvert"], "|"),
    **dict.fromkeys(["dots", "ldots", "cdots"], "..."),
    **{"times": "*", "cdot": "*", "div": "/", "sqrt": "√", "pm": "±", "infty": "∞", "prime": "'"},
    **{"lt": "<", "gt": ">", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠"},
    **{"lbrace": "{", "rbrace": "}", "over": "over", "max": "max", "min": "min", "Delta": "Δ", "cap": "∩", "cup": "∪"},
    **{"alpha": "α", "beta": "β", "lambda": "λ", "rho": "ρ", "phi": "φ"},
}
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_STYLED = re.compile(r"\\(?:text[a-z]*|math[a-z]+|operatorname|mbox|boxed) ?\{((?:[^{}]|\{[^{}]*\})*)\}")
"""A command that only styles its argument, as text, mathbf and boxed do."""
_ACCENT = re.compile(r"\\(?:(?:wide)?hat|bar|tilde) ?(?:\{(\\?[A-Za-z]+)\}|(?![\d{ ]))")
"""A hat or bar over a letter. Over a digit it would mean a recurring decimal, so there it stays."""
_WRAPPED = re.compile(r"""=?(\*\*|["'])((?:(?!\1).)+)\1[.,;]?""")
"""In quotes, or in Markdown's bold."""


def is_blank(text: str) -> bool:
    """Whether nothing was typed. A lone dash counts, since that is how Moodle exports no answer."""
    return len(text.strip()) <= LONGEST_ANSWER and text.translate(_CHARACTERS).strip() in ("", "-", "'-")


def tidy(typed: str) -> str:
    """A typed answer respelt, and out of any quotes. Refuses one that is empty or too long."""
    text = typed.strip()
    if len(text) > LONGEST_ANSWER or len(text := respell(text)) > LONGEST_ANSWER:
        raise Unreadable(f"This is longer than the {LONGEST_ANSWER} characters allowed. Give just the answer.")
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[2].strip()
    if text.count("'") % 2 or text.startswith("'="):
        text = text.removeprefix("'").lstrip()  # a spreadsheet's mark for "this cell is text"
    if not text:
        raise Unreadable("Nothing was typed.")
    return text


def respell(text: str) -> str:
    """The text on one line, with usual characters for unusual ones and symbols for LaTeX commands."""
    if not text.isascii():
        text = _without_unusual_characters(text)
    if "\\" in text or "$" in text:
        text = _without_latex(text)
    text = re.sub(r"(?<=\d)\{,\}", ",", text).replace("`", "'")
    return "; ".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def _without_unusual_characters(text: str) -> str:
    text = _SMALL_TYPE.sub(_in_full_size, text)
    text = unicodedata.normalize("NFKC", text.translate(_CHARACTERS)).translate(_CHARACTERS)
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def _in_full_size(small: re.Match[str]) -> str:
    text = unicodedata.normalize("NFKC", small[0]).replace("⁄", "/")
    if small["fraction"]:
        return r"\frac{" + text.replace("/", "}{") + "}"
    return "^{" + text.replace("·", ".") + "}" if small["power"] else f"_{text}"


def _without_latex(text: str) -> str:
    text = _ACCENT.sub(r"\1", _STYLED.sub(r"\1", text.replace("$", " ")))
    return _COMMAND.sub(lambda command: _COMMANDS.get(command[1], command[0]), text)
