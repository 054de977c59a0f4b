"""The English that comes with a number: words for digits and signs, and remarks that leave its value alone."""

import re

COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_SHARES = {"half": 2, "halve": 2, "quarter": 4} | {word: parts for parts, word in enumerate(_ORDINALS, 3)}
_SYMBOLS = {
    **{word: str(count) for count, word in enumerate(COUNTS)},
    **dict.fromkeys(["percent", "per cent", "pct"], "%"),
    **dict.fromkeys(["the square root of", "square root of", "square root", "sqrt", "root"], "√"),
    **dict.fromkeys(["minus", "negative"], "-"),
    **dict.fromkeys(["is equal to", "equal to", "equals", "which is", "is", "i.e.", "ie", "rounds to", "it's"], "="),
    **dict.fromkeys(["approximately", "approx.", "approx", "appx", "about", "around", "roughly"], "≈"),
    **dict.fromkeys(["circa", "ca.", "exactly"], "≈"),
    **{"plus": "+", "times": "*", "divided by": "/"},
}
_WORD = re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, _SYMBOLS))})(?![^\W\d])(?![ -]mean)")
_SHARE = re.compile(rf"(?:\b(?:(\d+)|a)[ -]|\b(?=half))({'|'.join(_SHARES)})s?(?= ?(?:$|[=≈(]))")
"""Such as "half", "a third", "2 fifths"."""
_POSITIVE_PART = re.compile(
    r"max\((?:0[,;] ?([^,;]+?)|([^,;]+?)[,;] ?0)\)|\(([^(),;]+)\)[_^]?(?:\+|\{\+\})(?= ?(?:$|[=≈/]))"
)
"""max(x, 0), max(0, x) or (x)₊."""
_OUT_OF = re.compile(r"(^|[=≈:({] ?)(\d+) (?:out of|of|in|over) (?:the )?(\d+)(?= ?(?:$|[=≈(),}]))")
"""Such as "6 of 8", where nothing else is in the same link of a chain."""
_REMARK = re.compile(
    r"(?<=[\d)}%]),? (?P<bracket>\()?"
    r"(?:(?:rounded,? )?(?:to )?\d ?(?:d\.?p|s\.?f|decimals?(?: places?)?|places|sig\.? figs?|significant figures)\.?"
    r"|≈(?=$|\))|rounded|exact|(?:not )?selected|dropped|no change|unchanged"
    r"|(?:of (?:the )?)?(?:fits|pairs|runs|time)|predictors?|variables?|units|rms|sds?|standard deviations?)"
    r"(?(bracket)\))(?=$| ?[=≈(])"
)
"""After a number, in brackets or not: its precision, "approx.", "selected", or what it counts."""


def in_symbols(text: str) -> str:
    """Lower-case text with symbols for its words, and without a remark such as "(4 d.p.)" or "of the fits".

    The soft threshold's max(x, 0) becomes ⁺(x), so that its comma is taken for neither a decimal mark nor a list.
    """
    text = _WORD.sub(lambda word: _SYMBOLS[word[0]], text)
    text = _REMARK.sub("", text)
    text = _SHARE.sub(lambda share: f"{share[1] or 1}/{_SHARES[share[2]]}", text)
    return _POSITIVE_PART.sub(r"⁺(\1\2\3)", _OUT_OF.sub(r"\1\2/\3", text))
