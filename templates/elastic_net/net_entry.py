"""The α at which a predictor enters the elastic net."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    lam = q.given("lambda", q.pick([q.between(0.2, 0.5, 0.1), t.exact(0.25), t.exact(0.6)]))
    weak = [q.sign() * q.between(lam / 6, lam - t.exact(0.02)) for _ in range(2)]
    z = q.given("z", (*weak, *t.outcomes.scattered(q, 2, lam, 0.5)))
    first_new = q.given("z1_new", z[0] + q.pick([-1, 1]) * q.between(0.02, 0.07))
    q.require(2 <= len(z) <= 8, "z must have from 2 to 8 values")
    q.require(all(0 < abs(v) < lam for v in (*z[:2], first_new)), "z1, z2 and z1_new must be below lambda in size")
    entries = [t.entry_alpha(value, lam) for value in (z[0], z[1], first_new)]
    low, high = sorted([entries[0], entries[2]])
    reach = t.exact(0.2)
    alpha = q.given(
        "alpha", q.between(*q.pick([(low - reach, low), (low, high), (low, high), (high, high + reach)]), 0.05)
    )
    q.require(0 < alpha < 1, "alpha must be strictly between 0 and 1")

    s, gram = t.setting(q, len(z)), t.equicorrelated(len(z))
    fit, refit = q.fit(gram, z, lam, alpha), q.fit(gram, (first_new, *z[1:]), lam, alpha)
    bar, divisor = lam * alpha, t.ridge_divisor(lam, alpha)
    q.figure(t.ThresholdFigure(bar, z, refit.z, "λα"))

    asked = [q.ask_number(f"alpha{j}", entries[j - 1], 4, entry_slips(z[j - 1], lam)) for j in (1, 2)]
    room = [t.exceeds(entry, alpha) for entry in asked]
    q.ask_set("set", t.nonzero([*room, *fit.beta[2:]]), 4, s.numbered, t.slips.orthogonal_set(z, lam, alpha), lines=1)
    strongest = max(z, key=abs)
    q.require(-strongest not in z, "one z must be larger in size than the rest")
    beta = q.ask_number(
        "beta", t.lone_coefficient(strongest, lam, alpha), 4, t.slips.coefficient(strongest, lam, alpha)
    )
    moved = q.ask_number("alpha_new", entries[2], 4, entry_slips(first_new, lam))
    q.ask_choice("verdict", 4, before=t.exceeds(asked[0], alpha), after=t.exceeds(moved, alpha))
    q.ask_written("explain", 6)
    return locals()


def entry_slips(z: t.Rational, lam: t.Rational) -> list[t.Slip]:
    entry, rule = t.entry_alpha(z, lam), rf"It enters when ${t.tex(lam)}\alpha < {t.tex(abs(z))}$."
    slips = [
        t.Slip(
            "α and 1 − α exchanged", 1 - entry, rf"The threshold is $\lambda\alpha$, not $\lambda(1 - \alpha)$. {rule}"
        ),
        t.Slip("ratio inverted", 1 / entry, rf"$\alpha$ cannot be above $1$. {rule}"),
        t.Slip("threshold taken as α alone", abs(z), rf"The threshold is $\lambda\alpha$. {rule}"),
    ]
    return (
        [*slips, t.Slip("signed z used for α", -entry, f"It is the size of $z$ that counts. {rule}")]
        if z < 0
        else slips
    )
