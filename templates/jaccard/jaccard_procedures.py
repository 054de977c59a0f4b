"""Two procedures compared on the same resamples, by their sets and by their predictions."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    s = t.setting(q, 6)
    lasso = q.given("lasso", t.outcomes.selections(q, "ABCDEF", 4))
    others = t.outcomes.selections(q, "ABCDEF", len(lasso))
    net = q.given("net", tuple(map(frozenset.union, lasso, others)) if q.chance(0.3) else others)
    rms = q.given("rms", (q.between(0.02, 0.15, 0.005), q.between(0.02, 0.15, 0.005)))
    q.require(3 <= len(lasso) == len(net) <= 6 and all(lasso + net), "each must have the same 3 to 6 fits, none empty")
    q.require(set().union(*lasso, *net) <= set(s.lettered), "the fits may hold only the letters A to F")
    q.require(len(rms) == 2 and rms[0] != rms[1], "rms must have two different values")
    names = tuple(f"{letter}{k}" for letter in "LE" for k in range(1, len(lasso) + 1))
    q.figure(t.GridFigure(tuple(s.lettered), lasso + net, names))

    rounds = []
    for key, fits in (("lasso", lasso), ("net", net)):
        pairs = t.pairwise_jaccard(fits)
        first = q.ask_number(f"{key}_pair", pairs[0], 5, t.slips.jaccard(*fits[:2]), lines=0)
        mean = q.ask_number(f"{key}_mean", t.mean([first, *pairs[1:]]), 5, t.slips.mean_jaccard(fits), lines=3)
        rounds.append((key, fits, pairs, mean))
    lasso_mean, net_mean = rounds[0][-1], rounds[1][-1]
    q.require(lasso_mean != net_mean, "the two mean similarities must differ")
    slips = [t.Slip("sign lost", lasso_mean - net_mean, "Take the lasso's mean from the elastic net's, in that order.")]
    lead = q.ask_number("lead", net_mean - lasso_mean, 5, slips, lines=0)

    shares = [t.selection_frequency(net, label) for label in s.lettered]
    bar = t.exact(0.75)
    slips = [t.Slip("frequency at the cutoff left out", t.reaching(shares, 1), "A frequency of exactly $0.75$ counts.")]
    core = q.ask_set("core", t.reaching(shares, bar), 5, s.lettered, slips)
    q.ask_choice("verdict", 1, sets=t.exceeds(lead, 0), predictions=rms[1] < rms[0])
    q.ask_written("explain", 1)
    return locals()
