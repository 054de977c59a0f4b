"""A row for each variable and a column for each fit, with a dot where the fit selected the variable."""

from generator.figures import GridFigure
from lassodrill.render.figures.drawing import LETTER_WIDTH, TEAL, Drawing, Point, rectangle

_ROW, _TOP, _COUNT_WIDTH = 22, 24, 72


def draw(figure: GridFigure) -> Drawing:
    names = figure.fit_names or tuple(str(fit) for fit in range(1, len(figure.fits) + 1))
    left = 20 + LETTER_WIDTH * max(3, *map(len, figure.variables))
    column = max(30, 10 + LETTER_WIDTH * max(map(len, names)))
    right = left + column * len(names)
    counted = len(names) > 2 and not figure.fit_names  # named fits may be of different procedures
    width, height = right + counted * _COUNT_WIDTH, _TOP + _ROW * len(figure.variables)
    drawing = Drawing(width, height + 1, _describe(figure, names))

    drawing.lines([(0, _TOP), (width, _TOP)], [(0, height), (width, height)], opacity=0.5)
    centres = [left + column * (place + 0.5) for place in range(len(names))]
    for x, name in zip(centres, names, strict=True):
        drawing.label((x, _TOP / 2), name)
    if not figure.fit_names:
        drawing.label((8, _TOP / 2), "Fit", "start", italic=True)
    if counted:
        drawing.label((width - 8, _TOP / 2), "selected", "end", italic=True)

    dots: dict[bool, list[Point]] = {True: [], False: []}
    for row, variable in enumerate(figure.variables):
        y = _TOP + _ROW * (row + 0.5)
        if row % 2:
            drawing.areas(rectangle(0, y - _ROW / 2, width, y + _ROW / 2), opacity=0.06)
        drawing.label((8, y), variable, "start")
        if counted:
            drawing.label((width - 8, y), f"{sum(variable in fit for fit in figure.fits)} of {len(names)}", "end")
        for x, fit in zip(centres, figure.fits, strict=True):
            dots[variable in fit].append((x, y))
    drawing.dots(*dots[True], radius=5.5, colour=TEAL)
    drawing.dots(*dots[False], radius=0.5)
    return drawing


def _describe(figure: GridFigure, names: tuple[str, ...]) -> str:
    chosen = (", ".join(variable for variable in figure.variables if variable in fit) for fit in figure.fits)
    kind = "" if figure.fit_names else "fit "
    fits = "; ".join(f"{kind}{name} has {members or 'none'}" for name, members in zip(names, chosen, strict=True))
    return f"A grid of the variables that each fit selected: {fits}."
