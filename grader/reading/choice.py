"""A typed choice: an option's letter, its text, or both."""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from generator.errors import Unreadable
from grader.reading.refusals import refuse_unclear
from grader.reading.spelling import respell, tidy

_LEAD_IN = re.compile(r"(?:(?:the|my|answer|ans|option|choice|letter|is)\b ?|[=:] ?)*")
_LETTER_FIRST = re.compile(r"[(\[{]? ?(?P<letter>[a-z])(?: ?[)\]}][.:]?|[.:,]| -(?= )|$|(?= ))(?P<text>.*)")
"""Such as "b", "(b)" or "b. it falls"."""
_LETTER_LAST = re.compile(r"(?P<text>.+) [(\[](?P<letter>[a-z])[)\]]")
_LETTERS = re.compile(r"\(?[a-z]\)?(?:(?:[,;/&+ ]|\band\b|\bor\b)+\(?[a-z]\)?)+")
"""Such as "a;c" or "a or b"."""
_CLAUSE_END = re.compile(r"[,:;.] ")
_SPELT_OUT = {"alpha": "α", "beta": "β", "lambda": "λ", "rho": "ρ", "sqrt": "√", "<=": "≤", ">=": "≥", "!=": "≠"}
_MARKUP = re.compile(r"""[\s*_^"{}\u0302]|[.,;:!](?!\d)|(?<=[a-z]{2})[-'](?=[a-z])|(?<![\d.])0(?=\.\d)""")
"""Also a hyphen or apostrophe inside a word, and the zero before a decimal point."""


def read_choice(text: str, options: Sequence[str]) -> int:
    """The place of the chosen option, from 0. Each option is one line of Markdown."""
    text = tidy(text).lower().rstrip(".,; ")
    letters = ascii_lowercase[: len(options)]
    places = _places_of_text(text, options)
    bare = _LEAD_IN.sub("", text, count=1)
    lettered = _LETTER_FIRST.fullmatch(bare) or _LETTER_LAST.fullmatch(bare)
    if lettered and lettered["letter"] in letters:
        place = letters.index(lettered["letter"])
        said = _places_of_text(lettered["text"], options)
        if not lettered["text"] or place in said:
            places.add(place)
        elif said and not places:
            raise Unreadable("The letter and the words are those of different options. Give just the letter.")
    places = places or _places_of_text(bare, options)
    if len(places) == 1:
        return places.pop()
    if places or _LETTERS.fullmatch(bare):
        raise Unreadable("This fits more than one option. Give one option's letter, with its words if need be.")
    refuse_unclear(text)
    raise Unreadable(f"This is not one of the options. Give one letter from A to {letters[-1].upper()}.")


def _places_of_text(text: str, options: Sequence[str]) -> set[int]:
    """The options that read as the text does; failing that, those that open with it, as "No, since..." does "no"."""
    typed = _wording(text)
    if not typed:
        return set()
    if same := {place for place, option in enumerate(options) if _wording(option) == typed}:
        return same
    if len(typed) > 1 and any(_wording(_CLAUSE_END.split(option)[0]) == typed for option in options):
        return {place for place, option in enumerate(options) if _wording(option).startswith(typed)}
    return set()


@lru_cache(maxsize=4096)
def _wording(text: str) -> str:
    """What is left without markup, spacing and punctuation. Signs, primes and decimal points stay."""
    text = re.sub(r"\\frac ?\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", respell(text.replace("`", "")).lower())
    for word, symbol in _SPELT_OUT.items():
        text = text.replace(word, symbol)
    wording = _MARKUP.sub("", re.sub(r"(?<=\d), (?=\d)", ",", text)).strip("()")
    return re.sub(r"'(\d)", r"\1'", wording) or ("∅" if "{" in text else "")
