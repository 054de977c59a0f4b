"""Testing a one-predictor candidate by the other predictor's residual correlation."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.sign(0.25) * q.between(0.5, 0.9, 0.05))
    lam = q.given("lambda", q.between(0.05, 0.3))
    beta = q.sign() * q.between(0.1, 0.6, q.pick([0.01, 0.2]))
    side = t.sign(rho * beta) if q.chance(0.65) else -t.sign(rho * beta)
    edge = t.entry_score(rho, beta, lam, side)
    beyond = q.pick([q.between(0.01, 0.08), q.between(0.01, 0.08), -q.between(0.01, 0.09), t.ZERO])
    pair = (beta + t.sign(beta) * lam, edge + side * beyond)
    z = q.given("z", pair if q.chance(0.5) else pair[::-1])

    gram = t.equicorrelated(2, rho)
    fit, trial = q.fit(gram, z, lam), t.lone_trial(rho, z, lam)
    q.require(trial.beta and abs(z[0]) != abs(z[1]), "one z must be larger in size than both lambda and the other")
    q.prefer(t.outcomes.could_be_correlations(gram, z) and (z[0] * 1000).denominator == (z[1] * 1000).denominator == 1)
    q.figure(t.PlaneFigure(rho, lam, t.ONE, z))

    lone = q.ask_number("beta", trial.beta, 3, t.slips.coefficient(trial.lead_z, lam), lines=0)
    why = f"Use the candidate's coefficient, ${t.tex(trial.beta)}$, and not its $z$."
    explained = q.ask_number("explained", rho * lone, 3, [t.Slip("unshrunk z used for β", rho * trial.lead_z, why)], 0)
    slips = t.slips.residual(trial.other_z, rho, trial.beta, trial.lead_z)
    residual = q.ask_number("residual", trial.other_z - explained, 3, slips, lines=0)
    q.ask_set("set", t.lone_selection(trial.lead, lone, residual, lam), 3, 2, t.slips.correlated_set(fit))
    above, under = t.exceeds(residual, lam), t.exceeds(-lam, residual)
    q.ask_choice("verdict", 3, inside=t.exceeds(lam, abs(residual)), above=above, under=under)
    return locals()
