"""Reading a Gram matrix from a file: a spreadsheet, delimited text or JSON, with or without labels."""

import json
import re
from pathlib import Path
from typing import Any

from generator.errors import InvalidInput
from grader.tables import LARGEST_FILE, Row, read_tabs

_NUMBER = re.compile(r"[-+−]?(\d+([.,/]\d*)?|[.,]\d+)([eE][-+]?\d+)?")


def read_gram(path: Path) -> Any:
    """Its rows, as text for the solver to read and check."""
    if path.suffix.lower() == ".json":
        return _read_json(path)
    lines = next(iter(read_tabs(path, _count_numbers).values()), [])
    counts = list(map(_count_numbers, lines))
    if not any(counts):
        raise InvalidInput(f"{path} holds no matrix of numbers.")
    start = counts.index(full := max(counts))  # what stands above the first full row is a title or headings
    rows = _unlabelled([_cells(line) for line, count in zip(lines[start:], counts[start:], strict=True) if count])
    if len(rows) < len(rows[0]) and full - 1 in counts[:start]:
        number = max(n for n, count in enumerate(counts[:start], 1) if count == full - 1)
        raise InvalidInput(f"{path}, row {number}: a cell is empty or is not a number, or a row is missing below it.")
    return rows


def _unlabelled(rows: list[list[str]]) -> list[list[str]]:
    first = int(rows[0][0] != "0")  # pandas numbers from 0
    numbering = [str(first + j) for j in range(len(rows))]
    if rows[0] == numbering[:-1]:  # columns headed 1, 2, 3
        rows, numbering = rows[1:], numbering[:-1]
    if [row[0] for row in rows] == numbering and len(rows[0]) > len(rows):
        return [row[1:] for row in rows]
    return [row if _NUMBER.fullmatch(row[0]) or len(row) == len(rows) else row[-len(rows) :] for row in rows]


def _cells(row: Row) -> list[str]:
    """A row that has no separator is split at its spaces."""
    cells = [cell for cell in row if cell]
    if printed_by_r := re.fullmatch(r"\[\d+,\](.*)", ",".join(cells)):
        return printed_by_r[1].split()
    return [cell.replace(",", ".") for cell in (cells[0].split() if len(cells) == 1 else cells)]


def _count_numbers(row: Row) -> int:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in _cells(row))


def _read_json(path: Path) -> Any:
    if path.stat().st_size > LARGEST_FILE:
        raise InvalidInput(f"{path} is larger than the {LARGEST_FILE // 10**6} MB that a matrix file may be.")
    try:
        return json.loads(path.read_bytes(), parse_float=str)
    except (ValueError, RecursionError) as error:
        raise InvalidInput(f"{path} is not a JSON list of rows ({error}).") from error
