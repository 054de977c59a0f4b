from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from generator.exact import ONE, exact
from generator.solver import solve
from lassodrill.render.figures.polygons import centre, clearance
from lassodrill.study.explorer import CLOUD, STORIES, Scene, explore, read_scene, scene_of
from lassodrill.web import plots
from templates.build import draw
from templates.catalogue import catalogue
from tests.web.sample import GRAM, PROBLEM


def scene(query):
    return read_scene(dict(parse_qsl(query)))


def test_the_first_scene_is_the_reference_swap():
    lasso, net = explore(Scene(), ONE), explore(Scene(), exact(0.8))
    assert (lasso.before.selected, lasso.after.selected, lasso.rms) == ({1}, {2}, exact(0.14))
    assert (net.before.beta, net.rms) == ((exact(0.605), exact(0.105)), exact(0.1))


def test_a_cloud_on_the_threshold_splits_about_evenly():
    outcome = explore(scene("z1=1&z2=0.5&rho=0&lam=0.5&noise=0.05"), ONE)
    both = len(outcome.cloud[frozenset({1, 2})])
    assert abs(both - CLOUD / 2) <= 3
    assert outcome.frequencies == [1, exact(both) / CLOUD]
    assert outcome.jaccard == 1 - exact(both * (CLOUD - both)) / (CLOUD * (CLOUD - 1))


def test_jaccard_is_undefined_among_empty_sets(client):
    assert "<dd>undefined</dd>" in client.get("/explorer/pictures?lam=2").text


def test_a_coefficient_too_small_to_print_does_not_look_dropped(client):
    assert "<td>1.0e−06</td>" in client.get("/explorer/pictures?rho=0&z2=0.100001").text


def test_a_problem_opens_with_exactly_its_own_numbers():
    assert scene_of(PROBLEM) == scene("z1=0.713&z2=0.67&w1=0.67&w2=0.713&rho=0.95&lam=0.1")
    thirds = scene_of(replace(PROBLEM, fits=(solve(GRAM, ["2/3", -3], 2), solve(GRAM, ["2/3", -3], 2, "1/3"))))
    assert read_scene(thirds.fields()) == thirds == scene("z1=2/3&z2=-3&w1=2/3&w2=-3&rho=0.95&lam=2&alpha=1/3")
    assert scene_of(replace(PROBLEM, fits=(solve([[1]], [1], 0.5),))) is None


@pytest.mark.parametrize("seed", "abcdef")
def test_a_problem_that_gives_only_coefficients_opens_with_its_own_rms(seed):
    problem = draw(catalogue()["swap-rms"], seed)
    outcome = explore(scene_of(problem), ONE)
    changes = [a - b for a, b in zip(outcome.before.beta, outcome.after.beta, strict=True)]
    assert [*changes, outcome.rms] == [problem.parts[k].answer for k in (0, 1, 3)]


hundredths = lambda low, high: st.integers(low, high).map(lambda n: exact(n) / 100)  # noqa: E731


@given(*[hundredths(-150, 150)] * 4, hundredths(-99, 99), hundredths(1, 100), hundredths(0, 100), st.booleans())
def test_each_region_has_the_colour_of_the_set_fitted_inside_it(z1, z2, w1, w2, rho, lam, alpha, whole):
    shown = Scene(z1, z2, w1, w2, rho, lam, alpha)
    frame, outcome = plots.choose_frame(shown, whole), explore(shown, alpha)
    assert frame.holds(shown)
    for area in plots.areas(outcome, frame):
        if clearance(area.outline, centre(area.outline)) > 1:
            across, down = (2 * at / plots.SIDE - 1 for at in centre(area.outline))
            z = [frame.x + across * frame.reach, frame.y - down * frame.reach]
            assert solve(outcome.before.gram, z, lam, alpha).selected == area.selected


def test_the_frame_holds_still_until_a_point_leaves_it():
    assert plots.choose_frame(Scene(), False, "0.7,0.7,0.2") == (0.7, 0.7, 0.2)
    assert plots.choose_frame(scene("z1=0.1"), False, "0.7,0.7,0.2").holds(scene("z1=0.1"))


@pytest.mark.parametrize(
    "query",
    [
        *STORIES.values(),
        "alpha=0&noise=0",
        "z1=0&z2=0&w1=0&w2=0",
        "z1=1000&z2=-1000&rho=0.9999&lam=0.0001&noise=1000",
        "rho=-0,5&z1=%E2%88%920.3&lam=1000",
        "z1=1e-30&z2=0&w1=0&w2=0&alpha=0",
        "alpha=1e-30&noise=1e-30&rho=1e-30",
        *(f"frame={frame}" for frame in ("nan,0,1", "0,0,inf", "0,0,0", "1,2", "x")),
    ],
)
def test_odd_scenes_are_drawn(client, query):
    assert client.get(f"/explorer?{query}").text.count('class="plane"') == 2


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("rho=1", "ρ must be from -0.9999 to 0.9999"),
        ("lam=0", "λ must be from 0.0001"),
        ("alpha=1.1", "α must be from 0 to 1"),
        ("z1=1e-999", "at most 30 decimal places"),
        ("z1=nan", "z₁ must be a decimal or a fraction"),
        ("w2=1/0", "z′₂ must be a decimal or a fraction"),
        ("z2=0." + "1" * 99, "at most 30 characters"),
    ],
)
def test_a_bad_setting_is_named(client, query, message):
    response = client.get(f"/explorer/pictures?{query}")
    assert response.status_code == 400 and message in response.text
