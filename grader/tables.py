"""Any spreadsheet or delimited text file as rows of text, with its header row found."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import mode
from sys import intern
from typing import NamedTuple, TypeAlias

from generator.errors import InvalidInput, warn

LARGEST_FILE = 100_000_000
LARGEST_UNPACKED = 1_000_000_000
MOST_CELLS = 20_000_000
ROWS_ABOVE_HEADER = 30
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_SEPARATORS = "\t;,|"
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252"]
"""What Excel saves, in order of preference: a sheet has too little prose for a guess to do better."""

Row: TypeAlias = Sequence[str]
CountHeadings: TypeAlias = Callable[[Row], int]
"""Says how many cells of a row are headings that the caller knows."""
Report: TypeAlias = Callable[[str], None]
"""Is told of each hidden tab that has such headings."""


class Table(NamedTuple):
    name: str
    """The file, and the tab if the workbook has several."""
    tab: str
    """Empty unless the workbook has several."""
    cells: list[Row]
    """Every row as it stands."""
    above: list[Row]
    """Title rows."""
    header: Row
    """Empty if no row has a known heading."""
    header_row: int
    rows: list[tuple[int, Row]]
    """The rows under the header that hold something, each with its number as a spreadsheet shows it."""


def read_tables(path: Path, count_headings: CountHeadings, report: Report = warn) -> list[Table]:
    """One table for a text file, and one for each tab of a workbook that is not empty."""
    tabs = read_tabs(path, count_headings, report)
    if len(tabs) == 1:
        return [find_header(str(path), "", rows, count_headings) for rows in tabs.values()]
    return [find_header(f"{path} [{tab}]", tab, rows, count_headings) for tab, rows in tabs.items()]


def read_tabs(path: Path, count_headings: CountHeadings, report: Report = warn) -> dict[str, list[Row]]:
    """Every row as it stands, by the name of its tab, unless that is hidden. A text file has one tab, with no name."""
    if not path.is_file():
        raise InvalidInput(f"{path}: there is no such file.")
    if path.suffix.lower() == ".zip":
        raise InvalidInput(f"{path} is a zip archive. Unzip it, and give what it holds.")
    if path.stat().st_size > LARGEST_FILE:
        raise InvalidInput(f"{path} is larger than the {LARGEST_FILE // 10**6} MB that a sheet may be.")
    content = path.read_bytes()
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):  # zipped and old-style workbooks, however named
        return _workbook_tabs(path, content, count_headings, report)
    return {"": _delimited_rows(path, content, count_headings)}


def one_line(text: str) -> str:
    """The text with single plain spaces, and without control characters or zero-width spaces."""
    return " ".join(_INVISIBLE.sub("", text).split())


def find_header(name: str, tab: str, rows: list[Row], count_headings: CountHeadings) -> Table:
    filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    counts = [count_headings(row) for _, row in filled[:ROWS_ABOVE_HEADER]]
    if not any(counts):
        return Table(name, tab, rows, [], [], 0, filled)
    place = counts.index(max(counts))
    header_row, header = filled[place]
    below = [item for item in filled[place + 1 :] if item[1] != header]  # pasted files repeat it
    return Table(name, tab, rows, [row for _, row in filled[:place]], list(map(one_line, header)), header_row, below)


def _delimited_rows(path: Path, content: bytes, count_headings: CountHeadings) -> list[Row]:
    """The separator is the one that shows the most known headings: decimal commas and sets fool a sniffer."""
    from charset_normalizer import from_bytes

    decodings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    decoded = min(decodings, key=lambda decoding: _ENCODINGS.index(decoding.encoding), default=None)
    if decoded is None:
        raise InvalidInput(f"{path} is not a sheet that can be read. Save it as xlsx or as CSV UTF-8.")
    text = str(decoded).lstrip("\ufeff")
    csv.field_size_limit(LARGEST_FILE)

    def headings_shown(separator: str) -> tuple[int, int]:
        """Along a row or down the first column; then, for a tie, how many rows are split alike."""
        top = list(islice(filter(any, _split(text[:500_000], separator)), ROWS_ABOVE_HEADER))
        width = mode([len(row) for row in top if len(row) > 1] or [0])
        side = [row[0] for row in top if len(row) == width]
        return max(map(count_headings, [*top, side])), len(side)

    return list(_split(text, max(filter(text.__contains__, _SEPARATORS), key=headings_shown, default=",")))


def _split(text: str, separator: str) -> Iterator[Row]:
    """A line with a stray quotation mark keeps its quotes as text, so that it cannot swallow the rows after it."""
    lines, start, width = io.StringIO(text, newline="").readlines(), 0, 0
    while start < len(lines):
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader, done = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True), 0
        try:
            for row in reader:
                if reader.line_num > done + 1 and _are_rows(
                    lines[start + done : start + reader.line_num], separator, width
                ):
                    raise csv.Error("a second stray quotation mark closes the first")
                done, width = reader.line_num, max(width, len(row))
                yield _tidied(row)
            return
        except csv.Error:
            start += done + 1
            yield _tidied(lines[start - 1].split(separator))


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether each line could be a whole row, which the lines of a long written answer are not."""
    return width > 2 and all(line.count(separator) >= width - 1 for line in lines if line.strip())


def _tidied(row: list[str]) -> Row:
    return tuple(map(intern, map(str.strip, row)))  # a big sheet says the same few things many times


def _workbook_tabs(path: Path, content: bytes, count_headings: CountHeadings, report: Report) -> dict[str, list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(b"PK"):
            unpacked = sum(item.file_size for item in zipfile.ZipFile(io.BytesIO(content)).infolist())
            if unpacked > LARGEST_UNPACKED:
                raise InvalidInput(f"{path} unpacks to more than the {LARGEST_UNPACKED // 10**6} MB that a sheet may.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tabs = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, UnicodeError, NotImplementedError) as error:
        raise InvalidInput(f"{path} is damaged, locked by a password, or not a spreadsheet ({error}).") from error
    if sum((tab.end[0] + 1) * (tab.end[1] + 1) for tab in tabs.values() if tab.end) > MOST_CELLS:
        raise InvalidInput(f"{path} spans more than {MOST_CELLS:,} cells. Delete any stray cell far from the rest.")
    rows: dict[str, list[Row]] = {
        name: [tuple(map(_cell_text, row)) for row in tab.to_python(skip_empty_area=False, preserve_errors=True)]
        for name, tab in tabs.items()
        if tab.end
    }
    for name in (about.name for about in book.sheets_metadata if about.visible != SheetVisibleEnum.Visible):
        if any(map(count_headings, rows.pop(name, [])[:ROWS_ABOVE_HEADER])):
            report(f"{path} has a hidden tab, {name!r}. Unhide it to have it read.")
    return rows


def _cell_text(cell: object) -> str:
    """A number has the 15 digits that a spreadsheet keeps. A date stays a date, and is never its serial number."""
    return f"{cell:.15g}" if type(cell) is float else str(cell).strip()
