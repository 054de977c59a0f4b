"""Which column of a sheet answers which part of the set."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from generator.errors import InvalidInput
from generator.record import Part, ProblemSet
from grader.headings import Role, find_columns, role_of
from grader.names import words
from grader.tables import Row, Table, one_line

_LEAD_IN = r"\W*(?:(?:answer|response)(?: to| for)?\W*)?(?:q|question|problem|part|p)?\W*0*"
_R_NAME = r"(?:x(?=\d+[a-z]))?"
"""R puts an X before a column's name if it starts with a digit."""
_PART = re.compile(_LEAD_IN + _R_NAME + r"(\d{1,4})[\W_]*(?:part\W*)?([a-z])(?![^\W_])")
_PROBLEM = re.compile(_LEAD_IN + r"(\d{1,4})(?:\W*$|[.):] )")
_FORM_MARKING = re.compile(r"(points|feedback) - .*|.*\[(score|feedback)\]", re.IGNORECASE)
_BESIDE_AN_ANSWER = re.compile(
    r"[\W_](score|points|marks?|credit|feedback|comments?|notes?|working)\W*$", re.IGNORECASE
)
_MOODLE_RESPONSE = re.compile(r"response (\d{1,4})", re.IGNORECASE)
_CANVAS_QUESTION = re.compile(r"\d+: (.*)", re.DOTALL)
_CANVAS_POINTS = re.compile(r"\d+([.,]\d+)?")
_OUR_OWN_QUIZ = re.compile(r"^part 1: |to four places unless it is exact")
"""A response to one of our Moodle questions, or the text of one of our Canvas questions."""
_NO_ROLE_IN_QUIZ = (Role.BOOKKEEPING, Role.ANSWER, Role.PROBLEM, Role.PART)
_MARKED_THERE = (
    "A quiz made from lassodrill's own Moodle or Canvas export is marked by that system, so take its marks from there."
)


class Questions:
    """The parts and version codes of a set, as sheets may spell them."""

    def __init__(self, problem_set: ProblemSet) -> None:
        first = problem_set.versions[0]
        self.ids = [part_id for part_id, _ in first.parts()]
        self._places = {part_id: place for place, part_id in enumerate(self.ids)}
        self._lone_parts = {
            str(number): f"{number}{problem.parts[0].letter}"
            for number, problem in enumerate(first.problems, 1)
            if len(problem.parts) == 1
        }
        self.versions = {plain_code(version.code): version for version in problem_set.versions}

    def place_of(self, heading: str) -> int | None:
        """The part that a heading such as "Q1 (a)" or "1a. Coefficient of x1" names."""
        part_id = _part_id(heading)
        return self._places.get(self._lone_parts.get(part_id, part_id))

    def part(self, code: str, part_id: str) -> Part:
        problem = self.versions[plain_code(code)].problems[int(part_id[:-1]) - 1]
        return next(part for part in problem.parts if part.letter == part_id[-1])

    def count_headings(self, row: Row) -> int:
        """How much a row looks like the header of an answer sheet. A row of answers may hold a stray "1a"."""
        count = sum(_is_question(heading) or role_of(heading) is not None for heading in row if heading)
        return count if count > 1 or (len(row) == 1 and row[0] in self._places) else 0


class Plan(NamedTuple):
    """What each column of a table holds."""

    roles: dict[Role, list[int]]
    parts: dict[int, list[int]]
    """The columns of each part, by the part's place."""
    unknown: list[int]
    from_moodle: bool


def plain_code(typed: str) -> str:
    """A version code without case, spaces, punctuation, or the word "version"."""
    return "".join(word for word in words(typed.removesuffix(".0")) if word != "version")


def plan_columns(table: Table, questions: Questions) -> Plan:
    quiz = _quiz_questions(table)
    header = [quiz.get(column, heading) for column, heading in enumerate(table.header)]
    parts: dict[int, list[int]] = {}
    known = set()
    for column, heading in enumerate(header):
        if _FORM_MARKING.fullmatch(heading) or (quiz and column not in quiz and _is_quiz_detail(heading)):
            known.add(column)
        elif (place := questions.place_of(heading)) is not None:
            parts.setdefault(place, []).append(column)
            known.add(column)
    for place, columns in parts.items():  # "1a score" is not the answer if there is also a "1a"
        parts[place] = [column for column in columns if not _BESIDE_AN_ANSWER.search(header[column])] or columns
    roles = find_columns(["" if column in known else heading for column, heading in enumerate(header)])
    if quiz:  # a question called "Question 1" or "Answer" is still a question
        roles = {
            role: [c for c in held if c not in quiz or role not in _NO_ROLE_IN_QUIZ] for role, held in roles.items()
        }
    known.update(*roles.values())
    if quiz and not parts:
        parts = _in_order(table, [column for column in quiz if column not in known], roles, questions)
        known.update(quiz)
    unknown = [column for column in range(len(header)) if column not in known]
    return Plan(roles, parts, unknown, any(map(_MOODLE_RESPONSE.fullmatch, table.header)))


@lru_cache(4096)
def _part_id(heading: str) -> str:
    """The id that a heading starts with, such as "1a"; just the number if it names a whole problem; or nothing."""
    text = unicodedata.normalize("NFKC", heading[:100]).casefold()
    if found := _PART.match(text):
        return found[1] + found[2]
    return found[1] if (found := _PROBLEM.match(text)) else ""


def _is_question(heading: str) -> bool:
    """Answers such as {1} and 25% spell a problem's number too, so a bare number does not count."""
    if _part_id(heading) and any(map(str.isalpha, heading)):
        return True
    return bool(_MOODLE_RESPONSE.fullmatch(one_line(heading)) or _CANVAS_QUESTION.fullmatch(heading))


def _is_quiz_detail(heading: str) -> bool:
    return bool(_CANVAS_POINTS.fullmatch(heading)) or role_of(heading) is Role.BOOKKEEPING


def _quiz_questions(table: Table) -> dict[int, str]:
    """The response columns of a Moodle or Canvas quiz, each with its question's text where the export has it."""
    headings = [heading.casefold() for heading in table.header]
    first = dict(zip(headings, table.rows[0][1], strict=False)) if table.rows else {}
    numbered = {int(found[1]): c for c, h in enumerate(headings) if (found := _MOODLE_RESPONSE.fullmatch(h))}
    quiz = {column: first.get(f"question {number}", "") for number, column in sorted(numbered.items())}
    if "attempt" in headings:
        quiz |= {c: found[1] for c, h in enumerate(table.header) if (found := _CANVAS_QUESTION.fullmatch(h))}
    texts = [*quiz.values(), *(cell for column in quiz for cell in _sample(table, column))]
    if any(map(_OUR_OWN_QUIZ.search, texts)):
        raise InvalidInput(f"{table.name} is not an answer form. {_MARKED_THERE}")
    return quiz


def _in_order(
    table: Table, columns: list[int], roles: dict[Role, list[int]], questions: Questions
) -> dict[int, list[int]]:
    """A quiz whose questions do not name their parts asks for them in order, and perhaps for the version."""
    for column in columns:
        codes = Counter(plain_code(cell) in questions.versions for cell in _sample(table, column) if cell != "-")
        if codes[True] > codes[False]:
            roles.setdefault(Role.VERSION, []).append(column)
    asked = [column for column in columns if column not in roles.get(Role.VERSION, ())]
    if len(asked) != len(questions.ids):
        raise InvalidInput(
            f"{table.name} has {len(asked)} questions and the set has {len(questions.ids)} parts, so they cannot be "
            f"paired. Head each answer column with its part, such as 1a. {_MARKED_THERE}"
        )
    return {place: [column] for place, column in enumerate(asked)}


def _sample(table: Table, column: int) -> list[str]:
    return [row[column] for _, row in table.rows[:50] if column < len(row) and row[column]]
