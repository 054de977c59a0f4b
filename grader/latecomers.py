"""Who on a later roster has no paper yet, though it may list the class in another way than the first did."""

from collections.abc import Sequence

from generator.errors import warn
from generator.record import Student
from grader.names import loose_id, name_key, names_clash, shown

_SHOWN = 5


def unserved(listed: Sequence[Student | None], served: Sequence[Student]) -> list[Student | None]:
    """Those of `listed` who are not among `served`. None stands for a spare paper."""
    by_id = {student.id.casefold(): student for student in served}
    ids_listed = {student.id.casefold() for student in listed if student}
    others = _Others([student for key, student in by_id.items() if key not in ids_listed])
    waiting, guesses = [], []
    for student in listed:
        known = student and (by_id.get(student.id.casefold()) or others.find(student))
        if student is None or known is None:
            waiting.append(student)
        elif loose_id(student.id) != loose_id(known.id) or names_clash(student.name, known.name):
            guesses.append(f"{shown(student)} as {shown(known)}")
    if guesses:
        more = f"; and {len(guesses) - _SHOWN} more" if len(guesses) > _SHOWN else ""
        warn(
            f"These are taken as students who have a paper already: {'; '.join(guesses[:_SHOWN])}{more}. "
            "List a new student with an id of their own."
        )
    return waiting


class _Others:
    """Students who have a paper, and whose id is not on the later roster as written."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._by_handle = {student.email.casefold().partition("@")[0]: student for student in students if student.email}
        self._by_handle |= {handle: student for student in students for handle in _handles(student)}
        self._by_name = {name_key(student.name): student for student in students if student.name}

    def find(self, student: Student) -> Student | None:
        """By id as a spreadsheet leaves it, email or login; or by name, unless both rosters give ids."""
        for handle in _handles(student):
            if handle in self._by_handle:
                return self._by_handle[handle]
        namesake = self._by_name.get(name_key(student.name))
        return namesake if namesake and (student.id == student.name or namesake.id == namesake.name) else None


def _handles(student: Student) -> list[str]:
    return [loose_id(text) for text in (student.id, student.email, student.login) if text]
