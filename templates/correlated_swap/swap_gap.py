"""The values of z₂ at which a second predictor joins the first, and then replaces it."""

from templates import toolkit as t

MARGIN = t.exact(0.06)


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.between(0.6, 0.95))
    lam = q.given("lambda", q.between(0.05, 0.2))
    z1 = q.given("z1", q.between(0.35, 0.75))
    q.require(0 < rho < 1 and z1 > lam > 0, "rho must be between 0 and 1, and z1 above lambda")
    lone = t.lone_coefficient(z1, lam)
    under, joins, ousts = (
        t.entry_score(rho, lone, lam, -1),
        t.entry_score(rho, lone, lam, 1),
        t.exit_score(rho, lone, lam),
    )
    returns = t.return_score(rho, lone, lam)
    stretches = [(under - MARGIN, under), (under, joins), (joins, ousts), (ousts, ousts + MARGIN)]
    z2 = q.given("z2", q.between(*q.pick([*stretches, stretches[1], stretches[3]])))
    z2_new = q.given("z2_new", q.between(*q.pick(stretches)))

    s, gram = t.setting(q, 2, rho), t.equicorrelated(2, rho)
    fit, refit = q.fit(gram, (z1, z2), lam), q.fit(gram, (z1, z2_new), lam)
    q.require(
        all(f.beta[0] > 0 or f.beta[1] > f.beta[0] == 0 for f in (fit, refit)), "predictor 1 must not turn negative"
    )
    q.prefer(z2 != z2_new and t.outcomes.could_be_correlations(gram, fit.z, refit.z))
    q.figure(t.PlaneFigure(rho, lam, t.ONE, (z1, z2), (z1, z2_new)))

    beta = q.ask_number("beta", lone, 3, t.slips.coefficient(z1, lam), lines=0)
    upper = q.ask_number("joins", t.entry_score(rho, beta, lam, 1), 3, entry_slips(rho, z1, lam, 1), lines=2)
    why = f"The gap is $z_1$ less the value at which predictor 2 enters, ${t.tex(joins)}$."
    gap = q.ask_number("gap", z1 - upper, 3, [t.Slip("z checked, not the residual correlation", lone, why)], lines=0)
    lower = q.ask_number("under", t.entry_score(rho, beta, lam, -1), 3, entry_slips(rho, z1, lam, -1))
    why = f"At $z_2 = z_1$ the two share the weight; predictor 1 is out only once $r_1$ is down to ${t.tex(lam)}$."
    slips = [t.Slip("swap put at equal z", z1, why), t.Slip("swap put at the same gap", 2 * z1 - joins, why)]
    top = q.ask_number("ousts", t.exit_score(rho, beta, lam), 3, slips, lines=2)
    q.ask_set("set", t.selection_at(z2, lower, upper, top), 3, s.numbered, t.slips.correlated_set(fit))
    joined, alone = t.exceeds(z2_new, upper), t.at_least(z2_new, top)
    q.ask_choice("verdict", 3, under=t.exceeds(lower, z2_new), joined=joined, alone=alone)
    q.ask_written("explain", 3)
    return locals()


def entry_slips(rho: t.Rational, z1: t.Rational, lam: t.Rational, side: int) -> list[t.Slip]:
    beta = t.lone_coefficient(z1, lam)
    rule = rf"It enters when $z_2 - {t.tex(rho)} \times {t.tex(beta)}$ passes ${t.tex(side * lam)}$."
    return [
        t.Slip(
            "z checked, not the residual correlation", side * lam, f"That would hold for orthogonal predictors. {rule}"
        ),
        t.Slip("unshrunk z used for β", t.entry_score(rho, z1, lam, side), f"Use $\\beta_1$, not $z_1$. {rule}"),
        t.Slip("wrong edge of the band", t.entry_score(rho, beta, lam, -side), f"That is the other edge. {rule}"),
    ]
