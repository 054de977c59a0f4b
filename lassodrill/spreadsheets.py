"""Writing CSV and xlsx files in which text is never taken for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, TypeAlias

Cell: TypeAlias = str | float | None

ACCENT, TO_FILL_IN = "#14606e", "#fff8dc"
TEXT: Mapping[str, Any] = {"num_format": "@"}
"""A cell in this format keeps what is typed: 8/15 does not become a date, nor 00731 a number."""

_LIKE_A_FORMULA = re.compile(r"\s*[-+=@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-\d*\.?\d+")
_HEADING = {"bold": True, "font_color": "white", "bg_color": ACCENT, "valign": "vcenter", **TEXT}


def to_csv(rows: Iterable[Sequence[Cell]], for_excel: bool = True) -> bytes:
    """Excel needs a byte-order mark to see that a file is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8")


def _guarded(text: str) -> str:
    return f"'{text}" if _LIKE_A_FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


class Workbook:
    """An xlsx file made in memory, the same bytes every time."""

    def __init__(self) -> None:
        import xlsxwriter

        self._content = io.BytesIO()
        self._book = xlsxwriter.Workbook(self._content, {"in_memory": True})
        self._book.set_properties({"created": datetime(2000, 1, 1)})
        self.style = self._book.add_format

    def add_tab(
        self,
        name: str,
        header: Sequence[str],
        rows: Iterable[Sequence[Cell]] = (),
        widths: Mapping[str, float] = {},
        styles: Mapping[str, Mapping[str, Any]] = {},
        frozen: int = 1,
    ) -> Any:
        """A table under a fixed header. Widths and styles are by heading, and `frozen` columns stay in view."""
        tab = self._book.add_worksheet(name)
        for column, heading in enumerate(header):
            style = self.style(styles[heading]) if heading in styles else None
            tab.set_column(column, column, widths.get(heading, max(6, len(heading) + 3)), style)
            tab.write_string(
                0, column, heading, self.style({**_HEADING, "align": styles.get(heading, {}).get("align", "left")})
            )
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if cell is not None and cell != "":
                    (tab.write_string if isinstance(cell, str) else tab.write_number)(number, column, cell)
        tab.set_row(0, 21)
        tab.freeze_panes(1, frozen)
        tab.set_landscape()
        tab.repeat_rows(0)
        return tab

    def to_bytes(self) -> bytes:
        self._book.close()
        return self._content.getvalue()
