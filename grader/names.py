"""Comparing names and ids as people and spreadsheets spell them."""

import re
import unicodedata

from generator.record import Student

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_TALLY = re.compile(
    r"(grand |class |overall |group |max |maximum )?(totals?|count|average|median|points|number of students)"
    r"( students| enrolled| possible)?( \d+( students)?)?"
)


def words(text: str) -> list[str]:
    """The words of a text, without case or accents."""
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())))


def loose_id(text: str) -> str:
    """The same for an id, and for what is left of it once a spreadsheet has taken it for a number."""
    return text.casefold().removeprefix("'").removesuffix(".0").lstrip("0")


def name_key(name: str) -> str:
    """The same for "Doe, Jane" and "jane doe"."""
    return " ".join(sorted(words(name)))


def names_agree(one: str, other: str) -> bool:
    """Whether one name is the other, or a shorter form of it."""
    first, second = set(words(one)), set(words(other))
    return bool(first and second) and (first <= second or second <= first)


def names_clash(one: str, other: str) -> bool:
    """Whether both names are given, and they share no word."""
    first, second = set(words(one)), set(words(other))
    return bool(first and second) and first.isdisjoint(second)


def shown(student: Student) -> str:
    return f"{student.id} ({student.name})" if student.name not in ("", student.id) else student.id


def is_tally(student: Student) -> bool:
    """Whether this is the caption of a row of totals, and not a person."""
    return any(_TALLY.fullmatch(" ".join(words(text))) for text in (student.id, student.name) if text)
