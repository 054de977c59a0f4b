"""A typed set: its members by label or by name, in any order and any brackets or none."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from generator.errors import Unreadable
from grader.reading.refusals import refuse_unclear
from grader.reading.spelling import respell, tidy
from grader.reading.words import COUNTS

Label = TypeVar("Label", bound=str | int)

_NOUN = r"(?:predictor|variable|feature|coefficient|var)s?"
_SYMBOL = r"[sŝ]\u0302?(?:['*\d]|\^\{?['*]\}?|_\{[^{}]*\}|_[\w.]++|\([^()]*\))*"
"""The set's own name: S, S', S_2, S(λ)."""
_LEAD_IN = re.compile(
    rf"(?:(?:{_SYMBOL}(?:(?: ?[∩∪] ?| u )(?:{_SYMBOL}|t))?(?= ?[=:]| is| \{{)|[a-z](?= ?= ?\{{)"
    r"|(?:the|select(?:ed|ion|s)?|keeps?|it|we|active|stable|support|set(?!\()|lasso|model|new|final"
    rf"|intersection|union|answer|ans|is|are|only|just|{_NOUN})\b|[=:]) ?)*",
    re.I,
)
"""Such as "S =", "the selected set is". Only known words pass, since "dropped: 2" means the opposite."""
_SIGN_OFF = re.compile(r"(?: (?:only|alone|(?:is|are|was|were)(?: both| all)?|selected|chosen|kept))+$", re.I)
"""Such as "only", "are both selected"."""
_BRACKETED = re.compile(r"\{(.*)\}|\[(.*)\]|<(.*)>|(?:frozenset|set|array)\([\[{](.*)[\]}]\)|(?:c|set)?\((.*)\)", re.I)
_NONE = (
    rf"(?:[∅φ]|\{{ ?\}}|phi|(?:an |the )?(?:empty|null(?= ?set))(?:[- ]?set)?|nothing|nil|no {_NOUN}"
    rf"|(?:none|neither)(?: (?:one|{_NOUN}|of (?:them|these|the above|the {_NOUN})))?)"
)
_EMPTY = re.compile(rf"(?:{_NONE}(?: \({_NONE}\)|(?:,| ?=) ?{_NONE})?)?", re.I)
"""Nothing inside the brackets, or "none" said once or twice: "∅ (empty set)"."""
_COUNTS = {"both": 2} | {said: count for count, word in enumerate(COUNTS) for said in (f"all {word}", f"all {count}")}
_EVERYTHING = re.compile(rf"({'|'.join(_COUNTS)}|all|everything)(?: (?:{_NOUN}|of (?:them|these|the above)))?", re.I)
_SEPARATOR = re.compile(r"(?: ?[,;&+] ?| )(?:and |& )?", re.I)
_VARIABLE = re.compile(
    rf"(?<!\w)(?:{_NOUN} ?)?(?:(?:beta|x|β\u0302?) ?(?=[\d_])|(?:(?-i:b)|[vz])(?=[\d_])|#)_?(?:\{{(\w+)\}}|(\w+))"
    rf"|^both |\b{_NOUN} ?(?=\w)",
    re.I,
)
"""What comes before a label in "x1", "β_{2}", "predictor A" and "both 1 and 2"."""


def read_set(text: str, labels: Iterable[Label], names: Sequence[str] = ()) -> frozenset[Label]:
    """The labels that a typed answer lists. `names` has, label for label, what a student may type instead."""
    known = {str(label).casefold(): label for label in labels}
    text = tidy(text).rstrip(",; ").removesuffix(".").rstrip()  # "A, B, ..." is unfinished
    listing = _listing(_with_labels(text, tuple(known), tuple(names)) if names else text)
    if listing is not None and _EMPTY.fullmatch(listing):
        return frozenset()
    if listing and (everything := _EVERYTHING.fullmatch(listing)):
        if _COUNTS.get(said := everything[1].lower(), len(known)) != len(known):
            raise Unreadable(f'There are {len(known)} to choose from, so "{said}" does not say which. List them.')
        return frozenset(known.values())
    members = _members(listing or "", known)
    if not all(member in known for member in members):
        refuse_unclear(text.lower())
        raise Unreadable(_why_not_a_set(text, [str(label) for label in known.values()]))
    if len(members) > 1 and len(set(members)) == 1:  # (1, 1) may be a tick for each predictor
        raise Unreadable("This repeats one member. List each member once.")
    return frozenset(known[member] for member in members)


def _with_labels(text: str, labels: tuple[str, ...], names: tuple[str, ...]) -> str:
    """The text with each name replaced by its label, and "x1 (vehicle age)" made one mention."""
    pattern, label_of = _name_finder(labels, names)
    text = pattern.sub(lambda name: label_of[(name.lastindex or 0) - 1], text)
    return re.sub(r"(?i)\b(?:x_?)?(\w+) ?\((?:x_?)?\1\)", r"\1", text)


@lru_cache(maxsize=256)
def _name_finder(labels: tuple[str, ...], names: tuple[str, ...]) -> tuple[re.Pattern[str], list[str]]:
    """A pattern with a group for each name, longest first so that "vehicle age" beats "age"; and each one's label."""
    pairs = sorted(zip(names, labels, strict=True), key=lambda pair: -len(pair[0]))
    spellings = ("[-_. ]?".join(map(re.escape, re.split("[-_ ]", respell(name.strip("`*"))))) for name, _ in pairs)
    return re.compile(rf"(?<!\w)(?:({')|('.join(spellings)}))(?!\w)", re.I), [label for _, label in pairs]


def _listing(text: str) -> str | None:
    """What is inside the brackets of "S = {1, 2} only". None if there are neither brackets nor anything to list."""
    text = _SIGN_OFF.sub("", _LEAD_IN.sub("", text, count=1))
    if bracketed := _BRACKETED.fullmatch(text):
        return bracketed[bracketed.lastindex or 0].strip()
    return text or None


def _members(listing: str, known: dict[str, Label]) -> list[str]:
    def label(variable: re.Match[str]) -> str:
        return variable[0] if variable[0].casefold() in known else variable[1] or variable[2] or ""

    listing = _VARIABLE.sub(label, re.sub(r"""(["'])(\w+)\1""", r"\2", listing))
    members = _SEPARATOR.split(listing.rstrip(",;"))
    # ACD is a list, but only in capitals and in order, since "bad" and "FACE" are words.
    if listing.isalpha() and listing.casefold() not in known and list(listing) == sorted(set(listing.upper())):
        members = list(listing)
    return [member.casefold() for member in members]


def _why_not_a_set(text: str, labels: list[str]) -> str:
    if re.fullmatch(r"[1-9]\.[1-9]", text):
        return (
            f"A spreadsheet may have turned {text.replace('.', ',')} into the number {text}. "
            f"Type the set in braces, as {{{text.replace('.', ', ')}}}."
        )
    if re.search(r"(?i)\bor\b|[/|]|\}.*\{", text):
        return "This gives more than one answer. Give just one set."
    return f"This is not a set of these: {', '.join(labels)}. List its members with commas between, or type none."
