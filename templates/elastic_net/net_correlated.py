"""The elastic net on two correlated predictors, solved by sum and difference, with the signs checked."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.between(0.8, 0.98))
    lam = q.given("lambda", q.between(0.1, 0.3, 0.05))
    alpha = q.given("alpha", q.pick([q.between(0.6, 0.9, 0.1), q.between(0.2, 0.4, 0.1)]))
    lead, side = q.pick([1, 2]), q.sign(0.3)
    z = q.given("z", t.outcomes.rivals(q, rho, lam, alpha, lead=lead, both=q.chance(0.6), side=side))
    z_new = q.given("z_new", t.outcomes.rivals(q, rho, lam, alpha, lead=3 - lead, both=q.chance(0.55), side=side))

    s, gram = t.setting(q, 2, rho), t.equicorrelated(2, rho)
    fit, refit = q.fit(gram, z, lam, alpha), q.fit(gram, z_new, lam, alpha)
    bar, divisor = lam * alpha, t.ridge_divisor(lam, alpha)
    trial, retrial = t.pair_trial(rho, z, lam, alpha, z), t.pair_trial(rho, z_new, lam, alpha, z_new)
    lone, relone = t.lone_trial(rho, z, lam, alpha), t.lone_trial(rho, z_new, lam, alpha)
    q.require(0 < alpha < 1 and rho > 0, "alpha and rho must be strictly between 0 and 1")
    q.require(z[0] * z[1] > 0 and z_new[0] * z_new[1] > 0, "the two z of a fit must have the same sign")
    q.require(lone.beta and relone.beta, "each fit must select a predictor")
    q.require((trial.stands or lone.stands) and (retrial.stands or relone.stands), "no sign may be opposite to its z")
    q.require(z[0] != z[1], "the two z must differ")
    q.prefer(t.outcomes.could_be_correlations(gram, z, z_new))
    q.figure(t.PlaneFigure(rho, lam, alpha, z, z_new))

    rivals = t.slips.mistaken_pairs(rho, z, lam, alpha)
    total = q.ask_number("total", trial.total, 4, [t.Slip(name, sum(b), why) for name, b, why in rivals], lines=2)
    slips = [t.Slip(name, b[0] - b[1], why) for name, b, why in rivals if name != "threshold of λ for λα"]
    gap = q.ask_number("gap", trial.gap, 4, [*slips, t.slips.sign_lost(trial.gap)])
    checked = t.after_sign_check([(total + gap) / 2, (total - gap) / 2], z, lam, alpha)
    beta = [q.ask_number(f"b{j}", t.entry(checked, j), 4, t.slips.net_coefficient(fit, j)) for j in (1, 2)]
    q.ask_set("set", t.nonzero(beta), 4, s.numbered, t.slips.correlated_set(fit))
    beta_new = [
        q.ask_number(f"b{j}_new", refit.beta[j - 1], 4, t.slips.net_coefficient(refit, j), lines=5 - 2 * j)
        for j in (1, 2)
    ]

    d = [a - b for a, b in zip(fit.beta, refit.beta, strict=True)]
    square = t.mean_square_change(gram, fit.beta, refit.beta)
    rms = q.ask_number("rms", t.rms_change(gram, beta, beta_new), 1, t.slips.rms(gram, fit.beta, refit.beta), lines=2)
    q.ask_choice("verdict", 4, first=beta[0] * beta[1], second=beta_new[0] * beta_new[1])
    q.ask_written("explain", 4)
    return locals()
