from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.exact import exact
from generator.figures import GridFigure, PlaneFigure, ThresholdFigure
from lassodrill.render import figures
from lassodrill.render.figures.polygons import clearance, clip
from tests.printing.samples import FIGURES


def hundredths(low, high):
    return st.integers(low, high).map(lambda n: exact(n) / 100)


Z = hundredths(-300, 300)
PLANES = st.builds(
    PlaneFigure,
    hundredths(-99, 99),
    hundredths(1, 200),
    hundredths(0, 100),
    st.tuples(Z, Z),
    st.none() | st.tuples(Z, Z),
)
THRESHOLDS = st.builds(ThresholdFigure, hundredths(0, 200), st.tuples(Z, Z), st.just(()) | st.tuples(Z, Z))


@pytest.mark.parametrize(
    ("figure", "says"),
    [
        (FIGURES[0], "z₂ = 0.49, dropped; z₂′ = 0.51, selected"),
        (ThresholdFigure(exact(0.5), (exact(-0.5),)), "z₁ = −0.50, dropped"),
        (FIGURES[1], "z = (0.80, 0.78) gives the set {1}, and z′ = (0.78, 0.80) gives the set {2}"),
        (FIGURES[2], "fit 3 has A, C; fit 4 has none"),
    ],
)
def test_alt_text_says_what_is_shown(figure, says):
    assert says in figures.alt_text(figure)
    assert fromstring(figures.svg(figure)).get("aria-label") == figures.alt_text(figure)


@given(PLANES | THRESHOLDS)
def test_every_label_is_on_the_canvas(figure):
    drawing = figures.draw(figure)
    assert all(0 <= label.x <= drawing.width and 0 <= label.y <= drawing.height for label in drawing.labels)
    assert "nan" not in drawing.svg()


def test_a_small_change_gets_a_close_up():
    assert "Close-up" in figures.svg(FIGURES[1])


def test_names_in_a_figure_stay_text():
    name = '<b> & "x"'
    assert name in fromstring(figures.svg(GridFigure((name,), (frozenset([name]),), (name,)))).itertext()


@pytest.mark.parametrize("figure", FIGURES)
def test_a_png_has_two_dots_to_a_pixel(figure):
    png = figures.png(figure)
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 2 * figures.draw(figure).width


def test_clipping():
    assert clearance(clip([(-5, -5), (9, -5), (0, 20)], (0, 0), (2, 2)), (1, 1.5)) == pytest.approx(0.5)
    assert clip([(3, 3), (4, 3), (4, 4)], (0, 0), (2, 2)) == []
