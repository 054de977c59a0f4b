"""A small canvas of shapes and labels, measured in pixels from the top left, that writes itself as SVG."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from typing import Literal, NamedTuple, TypeAlias

from generator.exact import Rational
from lassodrill.render.numbers import printed

Point: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]

INK = "currentColor"
TEAL, AMBER, INDIGO = "#1b8a9b", "#e59a2b", "#6670c4"  # mid-tones, which show on white and on black
TEXT_SIZE = 13
LETTER_WIDTH = 7.0
"""Room enough for an average letter, in any likely font."""

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Label(NamedTuple):
    x: float
    y: float
    """The height of the middle of the text."""
    text: str
    anchor: Anchor
    italic: bool


@dataclass
class Drawing:
    width: float
    height: float
    description: str
    shapes: list[str] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def label(self, at: Point, text: str, anchor: Anchor = "middle", italic: bool = False) -> None:
        self.labels.append(Label(*at, text, anchor, italic))

    def lines(
        self, *runs: Iterable[Point], colour: str = INK, width: float = 1, opacity: float = 1, dashed: bool = False
    ) -> None:
        dashes = ' stroke-dasharray="4 3"' if dashed else ""
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"{dashes}'
        self.shapes.append(f'<path d="{"".join(map(_path, runs))}" {style}/>')

    def areas(self, *polygons: Iterable[Point], colour: str = INK, opacity: float = 1) -> None:
        outline = "".join(f"{_path(polygon)}Z" for polygon in polygons)
        self.shapes.append(f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity}"/>')

    def dots(self, *centres: Point, radius: float = 4.5, colour: str = INK, filled: bool = True) -> None:
        arc = f"a{radius} {radius} 0 1 0"
        outline = "".join(f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z" for x, y in centres)
        style = f'fill="{colour if filled else "none"}" stroke="{colour}" stroke-width="1.3"'
        self.shapes.append(f'<path d="{outline}" {style}/>')

    def arrow(self, start: Point, end: Point, gap: float) -> None:
        """An arrow that stops `gap` short of each point; nothing if they are too close for one."""
        length = math.dist(start, end)
        if length < 2 * gap + 8:
            return
        dx, dy = direction(start, end)

        def back(distance: float, aside: float = 0) -> Point:
            return end[0] - distance * dx - aside * dy, end[1] - distance * dy + aside * dx

        self.lines([back(length - gap), back(gap + 6)], width=1.5)
        self.areas([back(gap), back(gap + 8, 3.5), back(gap + 8, -3.5)])

    def svg(self) -> str:
        about = f' class="figure" role="img" aria-label="{escape(self.description)}"'
        font = f' font-family="Libertinus Serif, Georgia, serif" font-size="{TEXT_SIZE}" fill="{INK}"'
        return self._svg(about + font, [*self.shapes, *map(_text, self.labels)])

    def shapes_svg(self) -> str:
        """Without the labels, for a format that sets text better itself."""
        return self._svg("", self.shapes)

    def _svg(self, attributes: str, elements: list[str]) -> str:
        size = f'width="{self.width:g}" height="{self.height:g}" viewBox="0 0 {self.width:g} {self.height:g}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}{attributes}>{"".join(elements)}</svg>'


def direction(start: Point, end: Point, if_same: Point = (0.7, 0.7)) -> Point:
    """The unit step from one point towards another."""
    length = math.dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else if_same


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    """Its corners, back to the first."""
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def number(value: Rational) -> str:
    return printed(value, least=2)


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points])


def _text(label: Label) -> str:
    slant = ' font-style="italic"' if label.italic else ""
    place = f'x="{label.x:.1f}" y="{label.y + TEXT_SIZE / 3:.1f}" text-anchor="{label.anchor}"'
    return f"<text {place}{slant}>{escape(label.text)}</text>"
