"""The lasso and the elastic net on the same data, when the two z trade places."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.between(0.8, 0.97))
    lam = q.given("lambda", q.between(0.1, 0.3, 0.05))
    alpha = q.given("alpha", q.pick([q.between(0.2, 0.4, 0.1), q.between(0.6, 0.8, 0.1)]))
    mix, both = q.pick([(t.ONE, True), (t.ONE, False), (t.ONE, False), (alpha, False)])
    z = q.given("z", t.outcomes.rivals(q, rho, lam, mix, lead=q.pick([1, 2]), both=both, side=q.sign(0.3)))
    z_new = z[::-1]

    s, gram = t.setting(q, 2, rho), t.equicorrelated(2, rho)
    lasso, net = q.fit(gram, z, lam), q.fit(gram, z, lam, alpha)
    q.require(0 < alpha < 1 and rho > 0, "alpha and rho must be strictly between 0 and 1")
    q.require(lasso.selected and z[0] != z[1], "the two z must differ, and the lasso select a predictor")
    q.require(min(b * value for fit in (lasso, net) for b in fit.beta for value in z) >= 0, "all signs must agree")
    q.require(lasso.selected <= net.selected, "the elastic net must keep what the lasso keeps")
    q.prefer(t.outcomes.could_be_correlations(gram, z))
    q.figure(t.PlaneFigure(rho, lam, t.ONE, z, z_new))
    q.figure(t.PlaneFigure(rho, lam, alpha, z, z_new))

    rounds, keeps_both = [], {}
    for name, fit, objective in (("lasso", lasso, 3), ("net", net, 4)):
        refit = q.fit(gram, z_new, lam, fit.alpha)
        slips = t.slips.correlated_coefficient if fit is lasso else t.slips.net_coefficient
        beta = [q.ask_number(f"{name}{j}", fit.beta[j - 1], objective, slips(fit, j), 6 - 3 * j) for j in (1, 2)]
        rms, keeps_both[name] = t.rms_change(gram, beta, beta[::-1]), beta[0] * beta[1]
        rms = q.ask_number(f"{name}_rms", rms, 1, t.slips.rms(gram, fit.beta, refit.beta))
        rounds.append((name, fit, t.lone_trial(rho, z, lam, fit.alpha), t.pair_trial(rho, z, lam, fit.alpha, z), rms))
    q.ask_set("set", t.nonzero(beta), 4, s.numbered, t.slips.correlated_set(net))

    lasso_rms, net_rms = rounds[0][-1], rounds[1][-1]
    q.ask_choice("verdict", 4, **keeps_both)
    q.ask_written("explain", 4)
    return locals()
