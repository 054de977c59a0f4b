"""The RMS change in fitted values, from two sets of coefficients."""

from templates import toolkit as t

LIMIT = t.exact(0.2)
LAMBDA = t.exact(0.1)


def build(q: t.Draw) -> dict[str, object]:
    rho = q.given("rho", q.between(0.7, 0.98))
    side, b, c, moved = q.sign(0.3), q.between(0.2, 0.9), q.between(0.05, 0.4), q.between(0.1, 0.5)
    start, end = q.pick(
        [
            ((b, t.ZERO), (t.ZERO, b)),
            ((b, t.ZERO), (t.ZERO, b + q.between(-0.08, 0.08))),
            ((b + moved, c), (b, c + moved)),
            ((b + moved, c), (b, c + q.between(-0.04, 0.1))),
        ]
    )
    order = q.pick([1, -1])
    beta = q.given("beta", tuple(side * value for value in start[::order]))
    beta_new = q.given("beta_new", tuple(side * value for value in end[::order]))
    q.require(len(beta) == len(beta_new) == 2 and abs(rho) < 1, "each beta must have two values, and |rho| be below 1")

    gram, d = t.equicorrelated(2, rho), [a - b for a, b in zip(beta, beta_new, strict=True)]
    why = "Take the second fit's coefficient from the first's, in that order."
    changes = [q.ask_number(f"d{j}", d[j - 1], 1, [t.Slip("sign lost", -d[j - 1], why)], lines=0) for j in (1, 2)]
    square = t.mean_square_change(gram, changes, [0, 0])
    square = q.ask_number("square", square, 1, t.slips.mean_square(gram, beta, beta_new), lines=2)
    rms = q.ask_number("rms", t.root(square), 1, t.slips.rms(gram, beta, beta_new), lines=0)

    fit, refit = (q.fit(gram, t.lasso_scores(rho, each, LAMBDA), LAMBDA) for each in (beta, beta_new))
    apart, limit = t.rms_change(t.equicorrelated(2), beta, beta_new), LIMIT
    before, after = t.nonzero(beta), t.nonzero(beta_new)
    q.prefer(rms != limit)
    q.ask_choice("verdict", 1, changed=t.differ(before, after), moved=t.exceeds(rms, limit))
    return locals()
