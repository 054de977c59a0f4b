"""The range of λ that gives a set, before and after a change in z."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    z = q.given("z", tuple(q.sign(0.45) * q.between(0.05, 0.8) for _ in range(5)))
    z_new = q.given("z_new", tuple(value + q.between(-0.06, 0.06) for value in z))
    count = q.given("count", q.integer(2, 3))
    q.require(0 < count < len(z) == len(z_new) <= 8, "z and z_new must match, with more values than count, up to 8")
    ranked = sorted(z, key=abs, reverse=True)
    q.require(abs(ranked[count - 1]) != abs(ranked[count]), "some lambda must give exactly `count` predictors")

    kept = t.nonzero([abs(value) > abs(ranked[count]) for value in z])
    ends = [(t.lambda_floor(each, kept, t.ONE), t.lambda_ceiling(each, kept, t.ONE)) for each in (z, z_new)]
    (low, high), (new_low, new_high) = ends
    q.require(new_low < new_high, "some lambda must give the same set with z_new")
    near = [(low + new_low) / 2, (high + new_high) / 2] * 2
    wide = [q.between(min(low, new_low) - t.exact(0.04), max(high, new_high) + t.exact(0.04))] * 3
    lam = q.given("lambda", q.pick([*near, *wide, q.pick([low, high, new_low, new_high])]))
    q.require(lam > 0, "lambda must be above 0")

    s, gram = t.setting(q, len(z)), t.equicorrelated(len(z))
    fit, refit = q.fit(gram, z, lam), q.fit(gram, z_new, lam)
    q.figure(t.ThresholdFigure(lam, z, z_new))

    signed = t.nonzero([value >= sorted(z)[-count] for value in z])
    why = f"Predictors enter in order of the size of $z$, whatever its sign: ${t.tex(ranked)}$."
    chosen = q.ask_set("set", kept, 2, s.numbered, [t.Slip("negative z left out", signed, why)])
    holds = []
    for key, scores, (floor, ceiling) in zip(("old", "new"), (z, z_new), ends, strict=True):
        least = q.ask_number(f"{key}_low", t.lambda_floor(scores, chosen, 1), 2, end_slips(scores, floor, ceiling))
        lost = q.ask_number(f"{key}_high", t.lambda_ceiling(scores, chosen, 1), 2, end_slips(scores, ceiling, floor))
        holds.append(t.at_least(lam, least) * t.exceeds(lost, lam))

    q.ask_choice("verdict", 2, first=holds[0], second=holds[1])
    q.ask_written("explain", 6)
    return locals()


def end_slips(z: tuple[t.Rational, ...], end: t.Rational, other: t.Rational) -> list[t.Slip]:
    rule = "The lower end is the largest $|z|$ outside the set, and the upper end the smallest inside it."
    slips = [t.Slip("ends of the range exchanged", other, f"${t.tex(other)}$ is the other end. {rule}")]
    if end not in z:
        slips.append(
            t.Slip("signed z used for λ", -end, f"$\\lambda$ is compared with the size of $z = {t.tex(-end)}$.")
        )
    extreme = (max if end > other else min)(map(abs, z))
    return [*slips, t.Slip("wrong predictor sets the end", extreme, f"${t.tex(extreme)}$ does not set it. {rule}")]
