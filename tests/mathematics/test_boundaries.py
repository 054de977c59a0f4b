"""Each boundary, by solving on it and on either side of it."""

from gmpy2 import mpq
from hypothesis import assume, given
from hypothesis import strategies as st

from generator import boundaries
from generator.formulas import equicorrelated, lone_coefficient, nonzero, sign
from generator.solver import solve
from generator.trials import lone_selection, lone_trial

HAIR = mpq(1, 10**20)


def hundredths(low, high):
    return st.integers(low, high).map(lambda value: mpq(value, 100))


lams, alphas, rhos, scores = hundredths(1, 40), hundredths(1, 100), hundredths(-98, 98), hundredths(-99, 99)


def selected(z, lam, alpha=1, rho=0):
    return nonzero(solve(equicorrelated(len(z), mpq(rho)), z, lam, alpha).beta)


@given(scores, lams)
def test_margin(z, lam):
    assume(z)
    edge = z + sign(z) * sign(lam - abs(z)) * boundaries.margin(z, lam)
    assert [selected([edge + sign(z) * step], lam) for step in (-HAIR, 0, HAIR)] == [set(), set(), {"1"}]


@given(st.lists(scores, min_size=2, max_size=5), lams, alphas)
def test_range_of_lambda(z, lam, alpha):
    kept = selected(z, lam, alpha)
    assume(kept)
    low, high = boundaries.lambda_floor(z, kept, alpha), boundaries.lambda_ceiling(z, kept, alpha)
    assert selected(z, high - HAIR, alpha) == kept != selected(z, high, alpha)
    if low:
        assert selected(z, low, alpha) == kept != selected(z, low - HAIR, alpha)


@given(hundredths(-39, 39).filter(bool), hundredths(40, 90))
def test_entry_alpha(z, lam):
    alpha = boundaries.entry_alpha(z, lam)
    assert [selected([z], lam, alpha + step) for step in (-HAIR, 0, HAIR)] == [{"1"}, set(), set()]


@given(rhos, hundredths(41, 99), lams, alphas, st.sampled_from([-1, 1]))
def test_entry_score(rho, z1, lam, alpha, side):
    edge = boundaries.entry_score(rho, lone_coefficient(z1, lam, alpha), lam * alpha, side)
    found = [selected([z1, edge + side * step], lam, alpha, rho) for step in (-HAIR, 0, HAIR)]
    assert found == [{"1"}, {"1"}, {"1", "2"}]


@given(hundredths(1, 98), hundredths(41, 99), lams)
def test_exit_score(rho, z1, lam):
    edge = boundaries.exit_score(rho, z1 - lam, lam)
    assert [selected([z1, edge + step], lam, 1, rho) for step in (-HAIR, 0, HAIR)] == [{"1", "2"}, {"2"}, {"2"}]


@given(rhos, scores, scores, lams, alphas)
def test_the_lone_trial_decides_the_set(rho, z1, z2, lam, alpha):
    trial = lone_trial(rho, (z1, z2), lam, alpha)
    assert lone_selection(trial.lead, trial.beta, trial.residual, lam * alpha) == selected([z1, z2], lam, alpha, rho)


@given(rhos, lams, alphas)
def test_each_region_has_its_signs(rho, lam, alpha):
    for signs, corners in boundaries.selection_regions(rho, lam, alpha, mpq(1)):
        centre = [sum(values) / 4 for values in zip(*corners, strict=True)]
        assert tuple(map(sign, solve(equicorrelated(2, rho), centre, lam, alpha).beta)) == signs


@given(rhos, st.tuples(*[st.just(mpq(0)) | scores] * 2), lams)
def test_scores_are_found_for_any_two_lasso_coefficients(rho, beta, lam):
    z = boundaries.lasso_scores(rho, beta, lam)
    assert solve(equicorrelated(2, rho), z, lam).beta == beta
    for nudged in ((z[0] + HAIR, z[1] - HAIR), (z[0] - HAIR, z[1] + HAIR)):
        assert nonzero(solve(equicorrelated(2, rho), nudged, lam).beta) == nonzero(beta)
