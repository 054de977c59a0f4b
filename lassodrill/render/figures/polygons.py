"""The little geometry of convex polygons that the plane's figure needs."""

import math
from collections.abc import Iterator

from lassodrill.render.figures.drawing import Point


def clip(polygon: list[Point], low: Point, high: Point) -> list[Point]:
    """The part inside the rectangle from `low` to `high`, cut off a side at a time (Sutherland and Hodgman)."""
    for axis, bound, inward in ((0, low[0], 1), (0, high[0], -1), (1, low[1], 1), (1, high[1], -1)):
        kept = []
        for start, end in _edges(polygon):
            before, after = (start[axis] - bound) * inward, (end[axis] - bound) * inward
            if before >= 0:
                kept.append(start)
            if before * after < 0:
                share = before / (before - after)
                kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
        polygon = kept
    return polygon if len(polygon) > 2 else []


def centre(polygon: list[Point]) -> Point:
    xs, ys = zip(*polygon, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def thickness(polygon: list[Point]) -> float:
    """Four times the area over the perimeter: about the width of the largest circle inside."""
    twice_area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in _edges(polygon)))
    return 2 * twice_area / (sum(math.dist(*edge) for edge in _edges(polygon)) or 1)


def _edges(corners: list[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(corners, corners[1:] + corners[:1], strict=True)
