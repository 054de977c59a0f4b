"""The (z₁, z₂) plane shaded by selected set, with a close-up where the perturbation is too small to see."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.boundaries import selection_regions
from generator.exact import ONE, Rational, exact
from generator.figures import PlaneFigure
from generator.solver import minimise
from lassodrill.render.figures.drawing import AMBER, INDIGO, INK, TEAL, Drawing, Point, direction, number, rectangle
from lassodrill.render.figures.polygons import centre, clearance, clip
from lassodrill.render.numbers import printed

SHADES = {"{ }": (INK, 0.0), "{1}": (AMBER, 0.52), "{2}": (TEAL, 0.62), "{1, 2}": (INDIGO, 0.17)}
"""Each set's colour and opacity. No two are equally dark, so they differ in black and white too."""

_WIDTH, _SIDE, _TOP = 480, 186, 26
_CLOSE_UPS = (0.02, 0.03, 0.05, 0.08, 0.12, 0.2, 0.3, 0.5, 1, 2, 5)  # half the side of the square shown

_Region = tuple[str, list[Point]]


class _Panel(NamedTuple):
    """A square of the plane, and where on the page it is drawn."""

    middle: Point
    reach: float
    left: float

    def place(self, z: Point) -> Point:
        scale = _SIDE / 2 / self.reach
        across, up = (z[0] - self.middle[0]) * scale, (z[1] - self.middle[1]) * scale
        return self.left + _SIDE / 2 + across, _TOP + _SIDE / 2 - up

    def corners(self) -> tuple[Point, Point]:
        (x, y), reach = self.middle, self.reach
        return (x - reach, y - reach), (x + reach, y + reach)

    def visible(self, regions: list[_Region]) -> Iterator[_Region]:
        low, high = self.corners()
        for name, polygon in regions:
            if inside := clip(polygon, low, high):
                yield name, [self.place(corner) for corner in inside]


def draw(figure: PlaneFigure) -> Drawing:
    exact_points = [figure.before] if figure.after is None else [figure.before, figure.after]
    points = [(float(z1), float(z2)) for z1, z2 in exact_points]
    furthest = max(2 * float(figure.lam), *(abs(z) for point in points for z in point))
    reach = math.ceil(furthest * 12) / 10
    regions = [
        (_name(region.signs), [(float(z1), float(z2)) for z1, z2 in region.corners])
        for region in selection_regions(figure.rho, figure.lam, figure.alpha, 2 * exact(reach))
    ]
    model = f"ρ = {number(figure.rho)}, λ = {number(figure.lam)}"
    model += "" if figure.alpha == ONE else f", α = {number(figure.alpha)}"
    drawing = Drawing(_WIDTH, _TOP + _SIDE + 50, _describe(figure, model, exact_points))

    close_up = _close_up(points, regions, reach)
    if close_up:
        reach = max(reach, math.ceil(10.5 * (max(map(abs, close_up.middle)) + close_up.reach)) / 10)
    whole = _Panel((0, 0), reach, 44 if close_up else (_WIDTH - _SIDE) / 2)
    _draw_panel(drawing, whole, model, regions, points, named=not close_up)
    (left, y0), (x0, top) = whole.place((-reach, 0)), whole.place((0, reach))
    drawing.lines([(left, y0), (left + _SIDE, y0)], [(x0, top), (x0, top + _SIDE)], opacity=0.2)
    if close_up:
        _draw_panel(drawing, close_up, "Close-up", regions, points, named=True)
        (left, bottom), (right, top) = map(whole.place, close_up.corners())
        drawing.lines(rectangle(left - 2, top - 2, right + 2, bottom + 2))
    _draw_legend(drawing)
    return drawing


def _name(signs: tuple[object, ...]) -> str:
    return "{" + (", ".join(str(j) for j, sign in enumerate(signs, 1) if sign) or " ") + "}"


def _describe(figure: PlaneFigure, model: str, points: list[tuple[Rational, Rational]]) -> str:
    gram = (ONE, figure.rho), (figure.rho, ONE)
    fits = [minimise(gram, z, figure.lam, figure.alpha) for z in points]
    places = (
        f"{name} = ({', '.join(map(number, fit.z))}) gives the set {_name(fit.beta)}"
        for name, fit in zip(("z", "z′"), fits, strict=False)
    )
    return f"The (z₁, z₂) plane, shaded by the set selected when {model}: {', and '.join(places)}."


def _close_up(points: list[Point], regions: list[_Region], whole_reach: float) -> _Panel | None:
    """The smallest square that shows the points and a boundary, if it is much smaller than the whole."""
    (x0, y0), (x1, y1) = points[0], points[-1]
    middle = round((x0 + x1) / 2, 2), round((y0 + y1) / 2, 2)
    for reach in _CLOSE_UPS:
        if max(abs(x1 - x0), abs(y1 - y0)) * 0.9 + 0.005 <= reach <= whole_reach / 2:
            inner = _Panel(middle, reach * 0.7, 0)
            if len(list(inner.visible(regions))) > 1:
                return _Panel(middle, reach, _WIDTH - _SIDE - 4)
    return None


def _draw_panel(
    drawing: Drawing, panel: _Panel, title: str, regions: list[_Region], points: list[Point], named: bool
) -> None:
    visible = list(panel.visible(regions))
    for name, (colour, opacity) in SHADES.items():
        if opacity and (polygons := [polygon for which, polygon in visible if which == name]):
            drawing.areas(*polygons, colour=colour, opacity=opacity)
    drawing.lines(*([*polygon, polygon[0]] for _, polygon in visible), width=0.6, opacity=0.55)
    _draw_axes(drawing, panel, title)

    taken = [panel.place(point) for point in points]
    if named:
        taken += _draw_points(drawing, taken)
    else:
        drawing.dots(*taken, radius=1)
    for name, polygon in visible:
        if spot := _free_spot(polygon, taken, room=2.7 * len(name)):
            drawing.label(spot, name)


def _free_spot(polygon: list[Point], taken: list[Point], room: float) -> Point | None:
    """A place for a label, in the middle or else towards a corner, that is clear of the sides and of other marks."""
    middle = centre(polygon)
    if clearance(polygon, middle) < room:
        return None
    spots = (centre([middle, corner]) for corner in (middle, *polygon))
    clear = (spot for spot in spots if all(math.dist(spot, mark) > 12 + room for mark in taken))
    return next((spot for spot in clear if clearance(polygon, spot) >= room), None)


def _draw_axes(drawing: Drawing, panel: _Panel, title: str) -> None:
    left, right, bottom = panel.left, panel.left + _SIDE, _TOP + _SIDE
    low, high = ([printed(exact(z), 2, 1) for z in corner] for corner in panel.corners())
    drawing.label((left + _SIDE / 2, _TOP - 13), title)
    drawing.label((left, bottom + 11), low[0], "start")
    drawing.label((left + _SIDE / 2, bottom + 11), "z₁", italic=True)
    drawing.label((right, bottom + 11), high[0], "end")
    drawing.label((left - 5, bottom - 6), low[1], "end")
    drawing.label((left - 5, _TOP + _SIDE / 2), "z₂", "end", italic=True)
    drawing.label((left - 5, _TOP + 6), high[1], "end")


def _draw_points(drawing: Drawing, spots: list[Point]) -> list[Point]:
    """Mark z and z′, with each name on the side away from the other. Returns further spots now taken."""
    start, end = spots[0], spots[-1]
    dx, dy = direction(start, end, if_same=(-0.7, 0.7))
    names = [(start[0] - 13 * dx, start[1] - 13 * dy), (end[0] + 13 * dx, end[1] + 13 * dy)][: len(spots)]
    for name, spot, at in zip(("z", "z′"), spots, names, strict=False):
        drawing.dots(spot, radius=3.5, filled=spot == end)
        drawing.label(at, name, italic=True)
    drawing.arrow(start, end, gap=6)
    return [*names, centre(spots)]


def _draw_legend(drawing: Drawing) -> None:
    y = drawing.height - 10
    drawing.label((160, y), "Selected set:", "end")
    for place, (name, (colour, opacity)) in enumerate(SHADES.items()):
        x = 172 + 56 * place
        swatch = rectangle(x, y - 6, x + 16, y + 6)
        drawing.areas(swatch, colour=colour, opacity=opacity)
        drawing.lines(swatch, width=0.6)
        drawing.label((x + 21, y), name, "start")
