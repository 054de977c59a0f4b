"""Where things go in the explorer's pictures. `pages/plots.html` draws them."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from generator.boundaries import selection_regions
from generator.exact import Rational, exact
from lassodrill.render.figures.drawing import Point, direction
from lassodrill.render.figures.polygons import centre, clearance, clip
from lassodrill.study.explorer import CLOUD, LARGEST, Cloud, Outcome, Scene

SIDE = 400
"""Each picture is a square of this many units."""
_EDGE = 44
_HANDLE = 11
_ROOM_FOR_A_NAME = 15
_SMALLEST_REACH = 0.02


class Frame(NamedTuple):
    """The square of the (z₁, z₂) plane that is shown."""

    x: float
    y: float
    reach: float

    def place(self, z: Iterable[float | Rational]) -> Point:
        z1, z2 = map(float, z)
        scale = SIDE / 2 / self.reach
        return round(SIDE / 2 + (z1 - self.x) * scale, 1), round(SIDE / 2 - (z2 - self.y) * scale, 1)

    def places(self, points: Iterable[Iterable[Rational]]) -> list[Point]:
        return [self.place(z) for z in points]

    def holds(self, scene: Scene) -> bool:
        return all(0 <= at <= SIDE for z in (scene.before, scene.after) for at in self.place(z))

    def ticks(self, axis: int) -> list[tuple[float, str]]:
        """Round values along z₁ (axis 0) or z₂ (axis 1), each with its place."""
        step = _round_step(self.reach / 3.5)
        first = math.ceil((self[axis] - self.reach) / step)
        values = [index * step for index in range(first, first + math.ceil(2 * self.reach / step))]
        ticks = [(self.place((value, value))[axis], f"{value:.6g}".replace("-", "−")) for value in values]
        return [(at, label) for at, label in ticks if _EDGE < at < SIDE - _EDGE]


class Area(NamedTuple):
    selected: frozenset[int]
    outline: list[Point]
    name_at: Point | None


def choose_frame(scene: Scene, whole: bool, held: str = "") -> Frame:
    """The frame that the page already has, while both points stay in it; otherwise one that fits them."""
    if (frame := _read_frame(held)) and frame.holds(scene):
        return frame
    if whole:
        return Frame(0, 0, slider_reach(scene))
    z1, z2, w1, w2 = map(float, (*scene.before, *scene.after))
    reach = max(abs(z1 - w1), abs(z2 - w2)) / 2
    return Frame((z1 + w1) / 2, (z2 + w2) / 2, max(reach * 2, reach + 1.8 * float(scene.noise), _SMALLEST_REACH))


def slider_reach(scene: Scene) -> float:
    """A round size that is comfortably more than λ and any z."""
    return math.ceil(6 * max(0.8, *(abs(float(value)) for value in (*scene.before, *scene.after, scene.lam)))) / 5


def areas(outcome: Outcome, frame: Frame) -> list[Area]:
    """The regions in view that give each selected set, with this method's ρ, λ and α."""
    fit = outcome.before
    taken = frame.places(chain([fit.z, outcome.after.z], *outcome.cloud.values()))
    far = exact(math.ceil(max(abs(frame.x), abs(frame.y)) + frame.reach))
    found = []
    for signs, corners in selection_regions(fit.gram[0][1], fit.lam, fit.alpha, far):
        if outline := clip([frame.place(corner) for corner in corners], (0, 0), (SIDE, SIDE)):
            selected = frozenset(j for j, sign in enumerate(signs, 1) if sign)
            found.append(Area(selected, outline, _name_spot(outline, taken)))
    return found


def arrow(start: Point, end: Point) -> str:
    """An SVG path from one handle to the other, clear of both; empty where there is no room."""
    if math.dist(start, end) < 3 * _HANDLE:
        return ""
    dx, dy = direction(start, end)
    tail, tip = (start[0] + _HANDLE * dx, start[1] + _HANDLE * dy), (end[0] - _HANDLE * dx, end[1] - _HANDLE * dy)
    barbs = [(tip[0] - 7 * dx + side * dy, tip[1] - 7 * dy - side * dx) for side in (-4, 4)]
    return "M{} {}L{} {}M{} {}L{} {}L{} {}".format(*tail, *tip, *barbs[0], *tip, *barbs[1])


def coefficient_span(outcomes: Iterable[Outcome]) -> Point:
    """The least and the greatest value that the bars must reach, with zero between them."""
    values = [0, *(float(b) for outcome in outcomes for b in (*outcome.before.beta, *outcome.after.beta))]
    return min(values), max(values) if any(values) else 1


def bar(value: Rational, span: Point) -> Point:
    """The left end and the width, in percent, of a bar from zero to the value."""
    low, high = span
    return 100 * (min(float(value), 0) - low) / (high - low), 100 * abs(float(value)) / (high - low)


def shares(cloud: Cloud) -> Iterator[tuple[frozenset[int], float, float]]:
    """Each set with the left end and the width, in percent, of its share of one bar."""
    left = 0.0
    for selected, points in cloud.items():
        width = 100 * len(points) / CLOUD
        yield selected, left, width
        left += width


def prediction_frame(outcomes: Iterable[Outcome]) -> Frame:
    """One scale for both methods' fitted values, so that they can be compared by eye."""
    largest = max(abs(value) for outcome in outcomes for pair in outcome.predictions for value in pair)
    return Frame(0, 0, 1.1 * float(largest) or 1)


def _name_spot(outline: list[Point], taken: list[Point]) -> Point | None:
    """The region's centre or a spot halfway to a corner, whichever is first clear of the points already drawn."""
    middle = centre(outline)
    for spot in (middle, *(centre([middle, corner]) for corner in outline)):
        roomy = clearance(outline, spot) > _ROOM_FOR_A_NAME and all(_EDGE < at < SIDE - _EDGE for at in spot)
        if roomy and all(math.dist(spot, at) > 2 * _ROOM_FOR_A_NAME for at in taken):
            return spot
    return None


def _read_frame(text: str) -> Frame | None:
    try:
        frame = Frame(*map(float, text.split(",")))
    except (TypeError, ValueError):
        return None
    return frame if frame.reach >= _SMALLEST_REACH and all(abs(value) <= 5 * LARGEST for value in frame) else None


def _round_step(least: float) -> float:
    power: float = 10 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
