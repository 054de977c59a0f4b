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


def clearance(polygon: list[Point], point: Point) -> float:
    """How far a point inside is from the nearest side."""
    x, y = point
    return min(
        (
            abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / math.hypot(x1 - x0, y1 - y0)
            for (x0, y0), (x1, y1) in _edges(polygon)
            if abs(x1 - x0) + abs(y1 - y0) > 1e-6
        ),
        default=0,
    )


def _edges(corners: list[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(corners, corners[1:] + corners[:1], strict=True)
