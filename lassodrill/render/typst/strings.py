"""Plain text in Typst source, where nothing in it is ever markup."""

import re

_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONG_WORD = re.compile(r"[!-~]{20}(?=[!-~])")


def literal(text: str) -> str:
    """A Typst string, in its quotes."""
    return '"' + _UNPRINTABLE.sub(" ", text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def string(text: str) -> str:
    """A Typst string for what a user typed: on one line, with places to break any word too long for a column."""
    return literal(_LONG_WORD.sub("\\g<0>\u200b", " ".join(text.split())))


def flag(truth: bool) -> str:
    return "true" if truth else "false"
