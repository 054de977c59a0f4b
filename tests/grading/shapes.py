"""One class's answers, saved in each shape that forms, course systems and spreadsheets give.

Each function takes rows of (student, version code, answers) and returns the paths to grade.
"""

import zipfile
from xml.sax.saxutils import escape

import openpyxl

from tests.grading.conftest import HEADER, write_csv
from tests.grading.quiz import IDS

TITLES = [f"{part_id}. Coefficient of x1, in 2 steps" for part_id in IDS]


def _fill(tab, rows):
    for row in rows:
        tab.append(row)
    for row in tab:
        for cell in row:
            if cell.data_type == "f":
                cell.data_type = "s"


def write_xlsx(path, rows):
    book = openpyxl.Workbook()
    _fill(book.active, rows)
    book.save(path)
    return path


def _plain(rows):
    return [HEADER, *([student.id, code, *typed] for student, code, typed in rows)]


def _each(*columns):
    return [cell for group in zip(*columns, strict=True) for cell in group]


def plain_csv(rows):
    return [write_csv("a.csv", _plain(rows))]


def excel_unicode_text(rows):
    return [write_csv("a.txt", _plain(rows), "utf-16", delimiter="\t")]


def semicolons_under_a_title(rows):
    header = [" Student ID", "VERSION", *(f"Q{part_id[0]} ({part_id[1]})" for part_id in IDS)]
    body = _plain(rows)[1:]
    spaced = [["Quiz 1, autumn"], [], header, *body[:5], [""] * len(header), *body[5:], []]
    return [write_csv("a.csv", spaced, "utf-8-sig", delimiter=";")]


def xlsx_with_numbers(rows):
    def as_excel_stores(text):
        return float(text) if text.removeprefix("-").replace(".", "", 1).isdigit() else text

    return [write_xlsx("a.xlsx", [["Answers"], [], *([as_excel_stores(cell) for cell in row] for row in _plain(rows))])]


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(text)) for text in row)}</table:table-row>"
        for row in _plain(rows)
    )
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile("a.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{body}</table:table></office:spreadsheet>'
            "</office:body></office:document-content>",
        )
    return ["a.ods"]


def a_row_an_answer(rows):
    body = [[s.id, code, part_id, typed[place]] for place, part_id in enumerate(IDS) for s, code, typed in rows]
    return [write_csv("a.tsv", [["student", "version", "part", "answer"], *body], delimiter="\t")]


def problem_and_part_columns(rows):
    body = [[s.name, *part_id, text] for s, _, typed in rows for part_id, text in zip(IDS, typed, strict=True)]
    return [write_csv("a.csv", [["Name", "Question", "Part", "Response"], *body])]


def google_quiz(rows):
    titles = _each(TITLES, [f"{title} [Score]" for title in TITLES], [f"{title} [Feedback]" for title in TITLES])
    body = [
        ["2026/03/09 2:05:31 PM GMT+8", s.email, "0.00 / 9", code, *_each(typed, ["0.00 / 1"] * 9, [""] * 9)]
        for s, code, typed in rows
    ]
    return [
        write_csv("a.csv", [["Timestamp", "Username", "Total score", "What is your version code?", *titles], *body])
    ]


def google_linked_sheet(rows):
    header = ["Timestamp", "Email Address", "Score", *(f" {title} " for title in TITLES)]
    return [write_xlsx("a.xlsx", [header, *(["3/9/2026 14:05:31", s.email, "", *typed] for s, _, typed in rows)])]


def microsoft_quiz(rows):
    titles = _each(TITLES, [f"Points - {title}" for title in TITLES], [f"Feedback - {title}" for title in TITLES])
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Total points", "Your student number", *titles]
    body = [
        [
            731 + len(rows) - count,
            "3/9/26 9:00",
            "3/9/26 9:40",
            "anonymous",
            "",
            0,
            s.id,
            *_each(typed, [0] * 9, [""] * 9),
        ]
        for count, (s, _, typed) in enumerate(rows)
    ]
    return [write_xlsx("a.xlsx", [header, *body])]


def moodle_responses(rows):
    header = ["Last name", "First name", "Email address", "Status", "Started", "Completed", "Duration", "Grade/10.00"]
    when = ["Finished", "9 March 2026  9:00 AM", "9 March 2026  9:40 AM", "40 mins", "Not yet graded"]
    body = [
        [
            *s.name.rsplit(" ", 1)[::-1],
            s.email,
            *when,
            code,
            *(f"'{t}" if t[:1] in tuple("-+=") else t or "-" for t in typed),
        ]
        for s, code, typed in rows
    ]
    table = [[*header, *(f"Response\N{NO-BREAK SPACE}{n}" for n in range(1, 11))], *body]
    return [write_csv("a.csv", [row[:8] + row[:7:-1] for row in table], "utf-8-sig")]


def canvas_analysis(rows):
    header = ["name", "id", "sis_id", "section", "section_id", "section_sis_id", "submitted", "attempt"]
    titles = _each([f"{5500 + place}: {title}" for place, title in enumerate(TITLES)], ["1.0"] * 9)
    body = [
        [s.name, s.canvas_id, "", "A", 4, "", "2026-03-09 14:05:31 UTC", 1, *_each(typed, ["0.0"] * 9), 0, 9, 0]
        for s, _, typed in reversed(rows)
    ]
    return [write_csv("a.csv", [[*header, *titles, "n correct", "n incorrect", "score"], *body])]


def several_files(rows):
    return [write_csv("early.csv", _plain(rows[:150])), write_xlsx("late.xlsx", _plain(rows[150:]))]


def a_file_a_problem(rows):
    table = _plain(rows)
    return [write_csv("1.csv", [row[:7] for row in table]), write_csv("2.csv", [row[:1] + row[7:] for row in table])]


def a_folder_of_one_each(rows):
    for count, (student, code, typed) in enumerate(rows):
        if count % 2:
            write_csv(f"handed-in/{student.name}_77_assignsubmission_file/answer-sheet.csv", [HEADER, ["", "", *typed]])
        else:
            title = [["Student:", student.id], [f"Version: {code}"], ["part", "answer"]]
            write_csv(f"handed-in/sheet {count}.csv", [*title, *zip(IDS, typed, strict=True)])
    return ["handed-in"]


def saved_from_r(rows):
    return [write_csv("a.csv", [["Student.ID", "version", *(f"X{part_id}" for part_id in IDS)], *_plain(rows)[1:]])]


def a_header_of_two_rows(rows):
    problems = ["Student", "", *(f"Problem {number}" if letter == "a" else "" for number, letter in IDS)]
    letters = ["", "Version", *(f"({letter})" for _, letter in IDS)]
    return [write_xlsx("a.xlsx", [["Quiz 1"], problems, letters, *_plain(rows)[1:]])]


def bare_numbers_over_letters(rows):
    body = [[s.name, *typed] for s, _, typed in rows]
    return [write_csv("a.csv", [["", *(i[0] for i in IDS)], ["Name", *(i[1] for i in IDS)], *body])]


def a_column_a_student(rows):
    return [write_csv("a.csv", zip(*_plain(rows), strict=True))]


def names_over_columns_with_semicolons(rows):
    table = [["Question", *TITLES], *([s.name, *typed] for s, _, typed in rows)]
    return [write_csv("a.csv", [["Quiz 1"], [], *zip(*table, strict=True)], delimiter=";")]


def a_tab_a_student(rows):
    book = openpyxl.Workbook()
    for count, (student, _, typed) in enumerate(rows):
        tab = book.create_sheet(student.name if count % 2 else student.id)
        _fill(tab, [("Part", "Answer")] * (count % 3 > 0) + list(zip(IDS, typed, strict=True)))
    book.save("a.xlsx")
    return ["a.xlsx"]


SHAPES = [
    plain_csv,
    excel_unicode_text,
    semicolons_under_a_title,
    xlsx_with_numbers,
    ods,
    a_row_an_answer,
    problem_and_part_columns,
    google_quiz,
    google_linked_sheet,
    microsoft_quiz,
    moodle_responses,
    canvas_analysis,
    several_files,
    a_file_a_problem,
    a_folder_of_one_each,
    saved_from_r,
    a_header_of_two_rows,
    bare_numbers_over_letters,
    a_column_a_student,
    names_over_columns_with_semicolons,
    a_tab_a_student,
]
