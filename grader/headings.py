"""What a column's heading says it holds, in the words that people, forms and course systems use."""

import re
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from functools import lru_cache

from generator.record import Student
from grader.names import words
from grader.tables import one_line


class Role(Enum):
    """Each value matches a heading once case, punctuation, asides and polite words are gone."""

    STUDENT = r"(student|candidate|learner|pupil|participant|user|person)s?|roster|class list"
    ID = (
        r"(student|candidate|learner|school|university|sis|sis user|user|org defined|roll|exam|registration"
        r"|matric\w*) ?(id|ids|number|no|num|nr|code|identifier)( number)?|ids?|id ?(number|no)|[su]id|emplid"
    )
    CANVAS_ID = r"canvas (user )?id"
    FIRST_NAME = r"(student )?(first|given|fore) ?names?|first"
    LAST_NAME = r"(student )?(last|family|sur) ?name|last"
    NAME = r"(student|candidate|learner|display|sortable|first and last)? ?(full ?)?name[s12]?"
    EMAIL = r"(student|school|university)? ?(e ?)?mail[s12]? ?(address)?"
    LOGIN = r"(sis )?login( id)?|user ?name|net ?id"
    SECTION = r"section|groups?|class"
    VERSION = r"(paper|exam|quiz|test|sheet|worksheet)? ?(version|variant) ?(code|id|number|no)?|paper( code)?|code|ver"
    TIME = r"time ?stamp|completion time|completed|submitted( at| on)?|submission (time|date)|date( time)?|time"
    ATTEMPT = r"attempt( number| no)?"
    STATUS = r"status|state"
    PROBLEM = r"(problem|question|q)( id| number| no)?"
    PART = r"(part|item)( id| letter)?"
    ANSWER = r"(student )?(answer|response)s?|typed|value"
    BOOKKEEPING = (
        r"start time|started( on)?|last modified time|duration|time taken|(total )?(score|points)|grade( \d+)*"
        r"|quiz feedback|section (sis )?id|n (in)?correct|institution|department|(right answer|question) \d+"
    )


IDENTITY = (Role.STUDENT, Role.ID, Role.CANVAS_ID, Role.NAME, Role.FIRST_NAME, Role.LAST_NAME, Role.EMAIL, Role.LOGIN)
PART_LABELS = (Role.PROBLEM, Role.PART)
"""What may head a column whose cells name parts."""
_ANY_ROLE = re.compile("|".join(f"(?P<{role.name}>{role.value})" for role in Role))
_LONGEST_HEADING = 200
_ASIDES = re.compile(r"\(.*?\)|\[.*?\]|['’]s\b|^\d+[:.] |[?,:] .*")
_POLITE = re.compile(r"what|which|is|are|your?|please|enter|type|write|the|my|do|did|have|here")

Columns = Mapping[Role, Sequence[int]]


@lru_cache(4096)
def role_of(heading: str) -> Role | None:
    plain = _ASIDES.sub(" ", heading[:_LONGEST_HEADING].replace("#", " number "))
    found = _ANY_ROLE.fullmatch(" ".join(word for word in words(plain) if not _POLITE.fullmatch(word)))
    return Role[found.lastgroup] if found and found.lastgroup else None


def find_columns(header: Sequence[str], from_canvas: bool = False) -> dict[Role, list[int]]:
    """The places of the columns that have a role. What "ID" and "Student" mean depends on their company."""
    phrases = [" ".join(words(heading[:_LONGEST_HEADING])) for heading in header]
    roles = [role_of(heading) for heading in header]
    if "id" in phrases:
        if from_canvas or {"sis id", "sis user id", "sis login id", "section id"}.intersection(phrases):
            roles[phrases.index("id")] = Role.CANVAS_ID
        elif {"start time", "completion time"}.issubset(phrases):  # Microsoft Forms counts responses
            roles[phrases.index("id")] = Role.BOOKKEEPING
    student_means = Role.NAME if Role.ID in roles or Role.CANVAS_ID in roles else Role.ID
    columns: dict[Role, list[int]] = {}
    for place, role in enumerate(roles):
        if role:
            columns.setdefault(student_means if role is Role.STUDENT else role, []).append(place)
    return columns


def has_a_row_an_answer(roles: Collection[Role | None]) -> bool:
    """Whether one column says which part a row answers, and another holds the answer."""
    return Role.ANSWER in roles and any(role in roles for role in PART_LABELS)


def cell(row: Sequence[str], columns: Columns, role: Role) -> str:
    """The first thing that the row holds in a column of this role."""
    for place in columns.get(role, ()):
        if place < len(row) and row[place] not in ("", "-", "anonymous"):
            return one_line(row[place])
    return ""


def student_in(row: Sequence[str], columns: Columns) -> Student:
    """Who the row is about. The id is the best identifier that it has, and is empty if it has none."""
    first, last = cell(row, columns, Role.FIRST_NAME), cell(row, columns, Role.LAST_NAME)
    whole = cell(row, columns, Role.NAME)
    name = f"{first} {last}" if first and last else f"{whole} {last}".strip() or first
    login, canvas_id = cell(row, columns, Role.LOGIN), cell(row, columns, Role.CANVAS_ID)
    email = cell(row, columns, Role.EMAIL) or (login if "@" in login else "")
    best = cell(row, columns, Role.ID) or login or email or canvas_id or name
    return Student(best, name, email, canvas_id, login, cell(row, columns, Role.SECTION))
