"""Reading a class list: a bare list of names or ids, a table with headings, or a Canvas or Moodle export."""

from pathlib import Path

from generator.errors import InvalidInput, warn
from generator.record import Student
from grader.headings import IDENTITY, Role, find_columns, role_of, student_in
from grader.names import is_tally, words
from grader.tables import Row, Table, one_line, read_tables

_CANVAS_FILLER = ("points possible", "student, test", "test student")


def read_roster(path: Path) -> list[Student]:
    """The students in the order listed. No two have the same id."""
    tables = read_tables(Path(path), _count_headings)
    students: dict[str, tuple[str, Student]] = {}
    for table in [table for table in tables if table.header] or tables[:1]:
        for number, student in _under_header(table) if table.header else _without_header(table):
            where = f"{table.name}, row {number}"
            if is_tally(student):
                warn(f"{where} is taken as a total, not a student, and is left out.")
                continue
            first_where, first = students.setdefault(student.id.casefold(), (where, student))
            if first is not student:
                _check_repeat(first, student, f"{where}: {student.id} is also at {first_where}")
    if not students:
        raise InvalidInput(f"{path} lists no students. Give one name or id a row, or columns headed id and name.")
    return [student for _, student in students.values()]


def _count_headings(row: Row) -> int:
    roles = [role_of(heading) for heading in row if heading != "Sid"]  # SID is a heading, and Sid a student
    return sum(role is not None for role in roles) if any(role in IDENTITY for role in roles) else 0


def _under_header(table: Table) -> list[tuple[int, Student]]:
    columns = find_columns(table.header, any(row[0].casefold() == _CANVAS_FILLER[0] for _, row in table.rows[:3]))
    if len(columns) == 1 and len(table.above) > 1:
        warn(f"{table.name}: the rows above {table.header[0]!r}, in row {table.header_row}, are taken as titles.")
    listed = []
    for number, row in table.rows:
        # Under a lone heading, a comma is part of the name.
        student = student_in([", ".join(filter(None, row))] if len(table.header) == 1 else row, columns)
        if Role.CANVAS_ID in columns and (not student.id or student.name.casefold() in _CANVAS_FILLER):
            continue
        if any(row[len(table.header) :]) and len(table.header) > 1:
            raise InvalidInput(
                f"{table.name}, row {number} has more cells than the header. Put a name that holds a comma in quotes."
            )
        if words(student.id) and (student.id != student.name or Role.CANVAS_ID not in columns):
            listed.append((number, student))
        else:
            warn(f"{table.name}, row {number} names no student, and is left out.")
    return listed


def _without_header(table: Table) -> list[tuple[int, Student]]:
    listed = [(number, _guess_student(row)) for number, row in table.rows if words(" ".join(row))]
    titles = next((place for place, (_, student) in enumerate(listed) if student.id != student.name), 0)
    if 0 < titles < len(listed) / 2 and all(student.id != student.name for _, student in listed[titles:]):
        for number, title in listed[:titles]:
            warn(f"{table.name}, row {number}: {title.name!r} has no id, unlike the rest, so is taken as a heading.")
        return listed[titles:]
    rows = [number for number, _ in listed]
    if len(rows) > 2 and rows[1] - rows[0] > 1 and rows[-1] - rows[1] == len(rows) - 2:
        warn(f"{table.name}, row {rows[0]}: {listed[0][1].id!r} stands apart from the list, so is taken as a title.")
        return listed[1:]
    return listed


def _guess_student(row: Row) -> Student:
    """An email has an @, an id is one word with a digit in it, and the rest is the name."""
    cells = [one_line(cell) for cell in row if cell]
    email = next((cell for cell in cells if "@" in cell and " " not in cell), "")
    number = next((cell for cell in cells if cell != email and " " not in cell and any(map(str.isdigit, cell))), "")
    name = ", ".join(cell for cell in cells if cell not in (email, number))
    return Student(number or email or name, name, email)


def _check_repeat(first: Student, again: Student, message: str) -> None:
    """One person listed twice gets one paper. Where it may be two people, the instructor must say."""
    if (first.name, first.email) != (again.name, again.email) or first.name in ("", first.id):
        raise InvalidInput(f"{message}. Give each student an id of their own, or remove the repeat.")
    warn(f"{message}, and gets one paper.")
