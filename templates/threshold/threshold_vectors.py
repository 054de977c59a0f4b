"""From raw vectors to z, the lasso fit, and what a change in the response does to it."""

from templates import toolkit as t

X1, X2, X3 = (tuple(map(t.exact, x)) for x in [(1, 1, -1, -1), (1, -1, 1, -1), (1, -1, -1, 1)])
LIMIT = t.exact(0.05)


def build(q: t.Draw) -> dict[str, object]:
    lam = q.given("lambda", q.between(0.15, 0.6, 0.05))
    out, near, far = t.outcomes.inside(q, lam, 0.06), lam + q.between(0.01, 0.04), lam + q.between(0.06, 0.4)
    moves = [(out, near), (out, far), (near, far), (far, far + q.between(0.01, 0.04)), (out - LIMIT, out)]
    start, end = q.shuffled(q.pick([*moves, moves[0], moves[2]]))
    first, side, rest = t.outcomes.scattered(q, 1, lam, 0.7)[0], q.sign(), q.between(-0.3, 0.3)
    y = q.given("y", response(first, side * start, rest))
    y_new = q.given("y_new", response(first, side * end, rest + q.between(-0.04, 0.04)))
    q.require(len(y) == len(y_new) == 4, "y and y_new must each have four values")
    q.require(t.score(X1, y) == t.score(X1, y_new), "y_new must give the same z1 as y")

    s, x1, x2, gram = t.setting(q, 2), X1, X2, t.equicorrelated(2)
    fit = q.fit(gram, [t.score(X1, y), t.score(X2, y)], lam)
    refit = q.fit(gram, [t.score(X1, y_new), t.score(X2, y_new)], lam)
    q.figure(t.ThresholdFigure(lam, fit.z, refit.z))

    z1 = q.ask_number("z1", fit.z[0], 2, t.slips.score(x1, y))
    z2 = q.ask_number("z2", fit.z[1], 2, t.slips.score(x2, y))
    b1 = q.ask_number("b1", t.lone_coefficient(z1, lam), 2, t.slips.coefficient(fit.z[0], lam), lines=0)
    b2 = q.ask_number("b2", t.lone_coefficient(z2, lam), 2, t.slips.coefficient(fit.z[1], lam), lines=0)
    before = q.ask_set("before", t.nonzero([b1, b2]), 2, s.numbered, t.slips.orthogonal_set(fit.z, lam))
    z2_new = q.ask_number("z2_new", refit.z[1], 2, t.slips.score(x2, y_new))
    b2_new = q.ask_number("b2_new", t.lone_coefficient(z2_new, lam), 2, t.slips.coefficient(refit.z[1], lam), lines=0)
    after = q.ask_set("after", t.nonzero([b1, b2_new]), 2, s.numbered, t.slips.orthogonal_set(refit.z, lam))

    in_y = t.root(t.mean_square_difference(y, y_new))
    slips = [
        t.Slip(
            "change in y for change in fitted values",
            in_y,
            f"${t.tex(in_y)}$ is how far $y$ moved. The fitted values move only as far as the coefficients do.",
        ),
        *t.slips.rms(gram, fit.beta, refit.beta),
    ]
    rms = q.ask_number("rms", abs(b2_new - b2), 1, slips)
    limit = LIMIT
    q.prefer(rms != limit)
    q.ask_choice("verdict", 1, changed=t.differ(before, after), moved=t.exceeds(rms, limit))
    q.ask_written("explain", 1)
    return locals()


def response(z1: t.Rational, z2: t.Rational, rest: t.Rational) -> tuple[t.Rational, ...]:
    """A centred y with these z, and a part that neither predictor explains."""
    return tuple(z1 * a + z2 * b + rest * c for a, b, c in zip(X1, X2, X3, strict=True))
