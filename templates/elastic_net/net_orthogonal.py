"""The elastic net on orthogonal predictors: a lower threshold and a ridge divisor."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    lam = q.given("lambda", q.between(0.2, 0.6, 0.05))
    alpha = q.given("alpha", q.pick([q.between(0.2, 0.4, 0.1), q.between(0.6, 0.8, 0.1), t.exact(0.75)]))
    q.require(0 < alpha < 1 and lam > 0, "alpha must be strictly between 0 and 1, and lambda above 0")
    bar = lam * alpha
    sizes = [t.outcomes.inside(q, bar), q.between(bar + t.exact(0.01), lam), t.outcomes.outside(q, lam)]
    first = q.given("z", q.sign() * q.pick(sizes))
    z = (first, *q.given("others", t.outcomes.scattered(q, 3, bar, 0.7)))

    fit = q.fit(t.equicorrelated(len(z)), z, lam, alpha)
    q.figure(t.ThresholdFigure(bar, z, symbol="λα"))
    share = rf"The lasso's share of the penalty is $\alpha = {t.tex(alpha)}$"
    slips = [
        t.Slip("threshold of λ for λα", lam, rf"{share}, so only that share of $\lambda$ is a threshold."),
        t.Slip("α and 1 − α exchanged", lam * (1 - alpha), rf"{share}, not $1 - \alpha$."),
    ]
    threshold = q.ask_number("threshold", bar, 4, slips, lines=0)
    slips = [
        t.Slip("α and 1 − α exchanged", t.ridge_divisor(lam, 1 - alpha), f"{share}; the ridge term has the rest."),
        t.Slip(
            "ridge term without the 1",
            lam * (1 - alpha),
            "The ridge term is added to the diagonal of $G$, which is $1$.",
        ),
    ]
    divisor = q.ask_number("divisor", t.ridge_divisor(lam, alpha), 4, slips, lines=0)
    beta = [
        q.ask_number(f"b{j}", t.shrink(z[j - 1], threshold) / divisor, 4, t.slips.coefficient(z[j - 1], lam, alpha))
        for j in (1, 2)
    ]
    rest = [t.shrink(value, threshold) for value in z[2:]]
    q.ask_set("set", t.nonzero([*beta, *rest]), 4, len(z), t.slips.orthogonal_set(z, lam, alpha))
    q.ask_choice("verdict", 4, lasso=t.lone_coefficient(first, lam), net=beta[0])
    return locals()
