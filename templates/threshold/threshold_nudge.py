"""The threshold rule on several predictors, before and after a small change in z."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    lam = q.given("lambda", q.between(0.15, 0.6, 0.05))
    edge = q.sign() * (lam + q.between(-0.02, 0.03))
    z = q.given("z", tuple(q.shuffled([edge, *t.outcomes.scattered(q, 3, lam, 0.72)])))
    z_new = q.given("z_new", tuple(value + q.between(-0.04, 0.04) for value in z))
    q.require(2 <= len(z) == len(z_new) <= 8, "z and z_new must have the same number of values, from 2 to 8")

    gram = t.equicorrelated(len(z))
    fit, refit = q.fit(gram, z, lam), q.fit(gram, z_new, lam)
    q.figure(t.ThresholdFigure(lam, z, z_new))
    rounds, sets = [("", fit), ("'", refit)], []
    for prime, this in rounds:
        asked = [
            q.ask_number(f"b{j}{prime}", this.beta[j - 1], 2, t.slips.coefficient(this.z[j - 1], lam), lines=0)
            for j in (1, 2)
        ]
        selected = t.nonzero([*asked, *this.beta[2:]])
        sets.append(q.ask_set(f"set{prime}", selected, 2, len(z), t.slips.orthogonal_set(this.z, lam)))

    entered, left = t.without(sets[1], sets[0]), t.without(sets[0], sets[1])
    largest = max(abs(a - b) for a, b in zip(z, z_new, strict=True))
    q.ask_choice("verdict", 2, gained=entered, lost=left)
    return locals()
