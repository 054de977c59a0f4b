"""Each z as a stalk from zero, against the band inside which its predictor is dropped."""

from typing import NamedTuple

from generator.exact import Rational
from generator.figures import ThresholdFigure
from lassodrill.render.figures.drawing import TEAL, Drawing, number, rectangle, subscript

_WIDTH, _LEFT, _RIGHT, _TOP = 440, 44, 312, 24
_ROW, _BETWEEN_PREDICTORS, _DOT = 18, 8, 4


class _Row(NamedTuple):
    name: str
    z: Rational
    selected: bool
    y: float

    @property
    def fate(self) -> str:
        return "selected" if self.selected else "dropped"


def draw(figure: ThresholdFigure) -> Drawing:
    rows = _rows(figure)
    axis = rows[-1].y + _ROW
    band = f"−{number(figure.threshold)} to {number(figure.threshold)}"
    fates = "; ".join(f"{row.name} = {number(row.z)}, {row.fate}" for row in rows)
    drawing = Drawing(_WIDTH, axis + 24, f"Each z against the band from {band}, in which it is dropped: {fates}.")

    edge = float(figure.threshold)
    values = [-edge, edge, *(float(row.z) for row in rows)]
    low, span = min(values), max(values) - min(values) or 1

    def x(value: float) -> float:
        return _LEFT + 12 + (value - low) / span * (_RIGHT - _LEFT - 24)

    drawing.areas(rectangle(x(-edge), _TOP, x(edge), axis), opacity=0.08)
    drawing.lines(*([(x(side), _TOP), (x(side), axis + 4)] for side in (-edge, edge)), dashed=True)
    drawing.lines([(_LEFT, axis), (_RIGHT, axis)], [(x(0), _TOP), (x(0), axis + 4)], opacity=0.5)
    drawing.label((max(x(0), 110), 11), f"dropped where |z| ≤ {figure.symbol} = {number(figure.threshold)}")
    room = x(edge) - x(0)
    for side, text in ((-1, f"−{figure.symbol}"), (1, figure.symbol)):
        drawing.label((x(0) + side * max(room, 10), axis + 14), text, italic=True)
    if room > 24:
        drawing.label((x(0), axis + 14), "0")
    for row in rows:
        _draw_row(drawing, row, x(0), x(float(row.z)))
    return drawing


def _rows(figure: ThresholdFigure) -> list[_Row]:
    rows: list[_Row] = []
    for j, before in enumerate(figure.before):
        for prime, z in zip(("", "′"), (before, *figure.after[j : j + 1]), strict=False):
            y = _TOP + 14 + len(rows) * _ROW + j * _BETWEEN_PREDICTORS
            rows.append(_Row(f"z{subscript(j + 1)}{prime}", z, abs(z) > figure.threshold, y))
    return rows


def _draw_row(drawing: Drawing, row: _Row, zero: float, tip: float) -> None:
    if abs(tip - zero) > _DOT:
        stalk = [(zero, row.y), (tip - _DOT if tip > zero else tip + _DOT, row.y)]
        drawing.lines(stalk, colour=TEAL, width=2.5 if row.selected else 1.2)
    drawing.dots((tip, row.y), radius=_DOT, colour=TEAL, filled=row.selected)
    drawing.label((12, row.y), row.name, "start", italic=True)
    drawing.label((_RIGHT + 56, row.y), number(row.z), "end")
    drawing.label((_RIGHT + 66, row.y), row.fate, "start", italic=not row.selected)
