"""Two correlated predictors before and after a change in z: do they trade places, and does it matter?"""

from templates import toolkit as t

LIMIT = t.exact(0.2)


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.sign(0.2) * q.between(0.8, 0.98))
    lam = q.given("lambda", q.between(0.05, 0.25))
    lead, side = q.pick([1, 2]), q.sign(0.3)
    z = q.given("z", t.outcomes.rivals(q, rho, lam, lead=lead, both=q.chance(0.15), side=side))
    q.require(len(z) == 2, "z must have two values")
    q.require(abs(rho) >= 0.5, "rho must be at least 0.5 in size, for the predictors to be rivals")
    mirror = (t.sign(rho) * z[1], t.sign(rho) * z[0])
    shift = q.pick([-1, 1]) * q.between(0.08, 0.3)
    shifted = (z[0] + shift, z[1] + t.sign(rho) * shift)
    shared = t.outcomes.rivals(q, rho, lam, lead=lead, both=True, side=side) if q.chance(0.2) else mirror
    z_new = q.given("z_new", q.pick([mirror, shared, shifted]))

    s, gram = t.setting(q, 2, rho), t.equicorrelated(2, rho)
    fit, refit = q.fit(gram, z, lam), q.fit(gram, z_new, lam)
    q.require(fit.selected and refit.selected, "each fit must select a predictor")
    q.require(abs(z[0]) != abs(z[1]) and abs(z_new[0]) != abs(z_new[1]), "the two z must differ in size")
    q.prefer(t.outcomes.could_be_correlations(gram, z, z_new))
    q.figure(t.PlaneFigure(rho, lam, t.ONE, z, z_new))

    rounds, sets, moved = [], [], []
    for key, this in (("first", fit), ("second", refit)):
        trial = t.lone_trial(rho, this.z, lam)
        beta = q.ask_number(f"{key}_beta", trial.beta, 3, t.slips.coefficient(trial.lead_z, lam), lines=0)
        residual = t.residual_correlation(trial.other_z, [rho], [beta])
        slips = t.slips.residual(trial.other_z, rho, trial.beta, trial.lead_z)
        residual = q.ask_number(f"{key}_residual", residual, 3, slips)
        selected = t.lone_selection(trial.lead, beta, residual, lam)
        sets.append(q.ask_set(f"{key}_set", selected, 3, s.numbered, t.slips.correlated_set(this)))
        rounds.append((key, this, trial, None if trial.stands else t.pair_trial(rho, this.z, lam, t.ONE, this.beta)))
        moved.append(t.lasso_on(sets[-1], beta, rho, this.z, lam))

    d = [a - b for a, b in zip(fit.beta, refit.beta, strict=True)]
    slips = t.slips.mean_square(gram, fit.beta, refit.beta)
    apart = t.mean_square_change(gram, *([t.shrink(value, lam) for value in each] for each in (z, z_new)))
    slips.append(t.Slip("thresholded one at a time", apart, t.slips.ONE_AT_A_TIME))
    square = q.ask_number("square", t.mean_square_change(gram, *moved), 1, slips, lines=3)
    rms = q.ask_number("rms", t.root(square), 1, t.slips.rms(gram, fit.beta, refit.beta), lines=0)
    (before, after), limit = sets, LIMIT
    q.prefer(rms != limit)
    q.ask_choice("verdict", 1, changed=t.differ(before, after), moved=t.exceeds(rms, limit))
    q.ask_written("explain", 3)
    return locals()
