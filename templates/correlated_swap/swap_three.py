"""Two rivals and a third predictor: the larger z need not win."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.between(0.8, 0.95, 0.05))
    overlap = q.between(0.2, 0.5, 0.1)
    links = q.given("rho3", tuple(q.shuffled([overlap, overlap - q.between(0.1, 0.2, 0.1)])))
    lam = q.given("lambda", q.between(0.05, 0.2, 0.05))
    q.require(len(links) == 2, "rho3 must have two values")
    first, third, side = q.between(0.4, 0.6), q.between(0.5, 0.75), q.sign(0.3)
    lean = (links[1] - links[0]) * q.between(-0.2, 0.5, 0.1)
    z = q.given("z", (side * first, side * (first + lean + q.between(-0.03, 0.03)), side * third))

    gram = ((t.ONE, rho, links[0]), (rho, t.ONE, links[1]), (links[0], links[1], t.ONE))
    s, fit = t.setting(q, 3, rho), q.fit(gram, z, lam)
    pairs = [t.pair_trial(links[j], (z[j], z[2]), lam, t.ONE, (z[j], z[2])) for j in (0, 1)]
    left_out = [t.residual_correlation(z[1 - j], (rho, links[1 - j]), pairs[j].beta) for j in (0, 1)]
    q.require(all(pair.stands for pair in pairs) and abs(z[0]) != abs(z[1]), "both candidates must keep the signs of z")
    q.require(t.nonzero(fit.beta) == t.rival_selection(*left_out, lam), "the fit must select predictor 3")
    q.prefer(t.outcomes.could_be_correlations(gram, z))

    tests = []
    for j, pair in enumerate(pairs):
        beta = [
            q.ask_number(f"b{k + 1}_{j}", value, 3, t.slips.correlated(z[k], value, lam), lines)
            for k, value, lines in zip((j, 2), pair.beta, (2, 0), strict=True)
        ]
        rule = "Take off what both selected predictors explain, each times its correlation with this one."
        slips = [
            t.Slip("z checked, not the residual correlation", z[1 - j], f"That is $z$. {rule}"),
            t.Slip("third predictor ignored", t.residual_correlation(z[1 - j], [rho], pair.beta[:1]), rule),
        ]
        tests.append(q.ask_number(f"r_{j}", t.residual_correlation(z[1 - j], (rho, links[1 - j]), beta), 3, slips))

    larger = 1 if abs(z[0]) > abs(z[1]) else 2
    why = "The larger $|z|$ need not win: some of it may be overlap with predictor 3."
    slips = [t.Slip("larger z taken to win", {larger, 3}, why), *t.slips.correlated_set(fit)]
    selected = q.ask_set("set", t.rival_selection(*tests, lam), 3, s.numbered, slips)
    stronger, weaker = (t.shared(selected, frozenset(str(j))) for j in (larger, 3 - larger))
    q.ask_choice("verdict", 3, stronger=stronger, weaker=weaker)
    q.ask_written("explain", 3)
    return locals()
