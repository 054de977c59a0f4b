"""The figures of worked solutions, each drawn once for every format.

Lines and text take the colour of the text around them, so SVG put straight into a dark page needs no change.
"""

from functools import lru_cache

from generator.figures import Figure, GridFigure, PlaneFigure, ThresholdFigure
from lassodrill.render.figures import grid, plane, threshold
from lassodrill.render.figures.drawing import Drawing


@lru_cache(maxsize=64)
def draw(figure: Figure) -> Drawing:
    match figure:
        case ThresholdFigure():
            return threshold.draw(figure)
        case PlaneFigure():
            return plane.draw(figure)
        case GridFigure():
            return grid.draw(figure)


def svg(figure: Figure) -> str:
    """An `<svg>` element that carries its own alt text."""
    return draw(figure).svg()


def alt_text(figure: Figure) -> str:
    return draw(figure).description


def png(figure: Figure) -> bytes:
    """The figure on white, at twice its size in SVG: show it `draw(figure).width` pixels wide."""
    from lassodrill.render import typst

    return typst.compile_png(svg(figure))
