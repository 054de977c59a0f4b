"""How far each z is from changing the selected set."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    lam = q.given("lambda", q.between(0.2, 0.5, 0.05))
    sizes = [lam + q.pick([-1, 1]) * q.between(0.01, q.pick([0.08, 0.19])) for _ in range(4)]
    z = q.given("z", tuple(q.sign() * size for size in sizes))
    error = q.given("error", q.between(0.01, 0.08) + t.exact(0.005))
    q.require(2 <= len(z) <= 8, "z must have from 2 to 8 values")
    margins = [t.margin(value, lam) for value in z]
    q.require(all(margins), "no z may be the same size as lambda")
    q.require(error > 0 and error not in margins, "error must be above 0, and not put any z exactly on the threshold")

    s, fit = t.setting(q, len(z)), q.fit(t.equicorrelated(len(z)), z, lam)
    q.figure(t.ThresholdFigure(lam, z))
    selected = q.ask_set("set", fit.selected, 2, s.numbered, t.slips.orthogonal_set(z, lam))
    asked = [q.ask_number(f"margin{j}", margins[j - 1], 2, margin_slips(z[j - 1], lam), lines=0) for j in (1, 2)]
    every = [*asked, *margins[2:]]

    dropped = [m for m, beta in zip(margins, fit.beta, strict=True) if not beta]
    kept = [m for m, beta in zip(margins, fit.beta, strict=True) if beta]
    either_way = f"The set changes if any predictor crosses, in either direction; the distances are ${t.tex(margins)}$."
    slips = [t.Slip("only one direction considered", min(group), either_way) for group in (dropped, kept) if group]
    nearest = q.ask_number("nearest", t.least(every), 2, slips, lines=2)

    at_risk = t.below(every, error)
    exposed = sorted(map(int, t.below(margins, error)))
    leavers, joiners = fit.selected.intersection(exposed), set(exposed) - fit.selected
    slips = [t.Slip("only one direction considered", group, either_way) for group in (leavers, joiners) if group]
    risky = q.ask_set("risk", at_risk, 2, s.numbered, slips)
    q.ask_choice("verdict", 2, gain=t.without(risky, selected), lose=t.shared(risky, selected))
    q.ask_written("explain", 2)
    return locals()


def margin_slips(z: t.Rational, lam: t.Rational) -> list[t.Slip]:
    edge = f"The nearer edge for $z = {t.tex(z)}$ is ${t.tex(t.sign(z) * lam)}$"
    return [
        t.Slip("distance measured from zero", abs(z), f"{edge}, not $0$."),
        t.Slip("distance measured to the far edge", abs(z) + lam, f"{edge}, on its own side of zero."),
        t.Slip("distance given a sign", -t.margin(z, lam), f"{edge}, and a distance is never negative."),
    ]
