"""Assumed signs for an elastic net, checked, and mended when they fail."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.sign(0.3) * q.between(0.6, 0.9, 0.05))
    lam = q.given("lambda", q.between(0.1, 0.25, 0.05))
    alpha = q.given("alpha", q.pick([q.between(0.2, 0.4, 0.1), q.between(0.6, 0.8, 0.1)]))
    strong = q.between(0.45, 0.8)
    alone = t.lone_coefficient(strong, lam, alpha)
    low, high = (t.entry_score(abs(rho), alone, lam * alpha, side) for side in (-1, 1))
    step = t.exact(0.01)
    weak = q.between(*q.pick([(max(step, low - 12 * step), low - step), (low, high), (high + step, strong - step)]))
    side = q.sign()
    pair = side * strong, side * t.sign(rho) * weak
    z = q.given("z", pair if q.chance(0.5) else pair[::-1])

    s, gram = t.setting(q, 2, rho), t.equicorrelated(2, rho)
    fit, lone = q.fit(gram, z, lam, alpha), t.lone_trial(rho, z, lam, alpha)
    q.require(0 < alpha < 1, "alpha must be strictly between 0 and 1")
    q.require(all(z) and abs(z[0]) != abs(z[1]), "the two z must differ in size, and neither be 0")
    q.require(lone.beta, "the fit must select a predictor")
    q.prefer(t.outcomes.could_be_correlations(gram, z))
    q.figure(t.PlaneFigure(rho, lam, alpha, z))
    bar, divisor = lam * alpha, t.ridge_divisor(lam, alpha)
    trial = t.pair_trial(rho, z, lam, alpha, z)
    mended = None if trial.stands or lone.stands else t.pair_trial(rho, z, lam, alpha, fit.beta)

    rivals = t.slips.mistaken_pairs(rho, z, lam, alpha)
    tried = []
    for j, value in enumerate(trial.beta, 1):
        slips = [*(t.Slip(name, b[j - 1], why) for name, b, why in rivals), t.slips.sign_lost(value)]
        tried.append(q.ask_number(f"trial{j}", value, 4, slips, lines=5 - 2 * j))
    slips = t.slips.residual(lone.other_z, rho, lone.beta, lone.lead_z)
    for name, wrong, why in t.slips.net_penalty(lone.lead_z, lam, alpha):
        slips.append(t.Slip(name, t.residual_correlation(lone.other_z, [rho], [wrong]), why))
    residual = q.ask_number("residual", lone.residual, 3, slips, lines=2)
    final = t.after_residual_check(tried, residual, rho, z, lam, alpha)
    beta = [q.ask_number(f"b{j}", t.entry(final, j), 4, t.slips.net_coefficient(fit, j), 5 - 2 * j) for j in (1, 2)]
    q.ask_set("set", t.nonzero(beta), 4, s.numbered, t.slips.correlated_set(fit))
    weaker = beta[lone.other - 1]
    q.ask_choice("verdict", 4, kept=weaker, agrees=t.exceeds(weaker * lone.other_z, 0))
    q.ask_written("explain", 4)
    return locals()
