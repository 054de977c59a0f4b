"""Selected sets read from a coefficient table, made by fitting bootstrap resamples of simulated data."""

from templates import toolkit as t

CASES, RESAMPLES = 30, 4
SMALL = t.exact(0.05)


def build(q: t.Draw) -> dict[str, object]:
    s, lam = t.setting(q, 5, 1), q.given("lambda", q.between(0.1, 0.25))
    effects = [q.sign() * q.pick([0.2, 0.5, 0.8]), *(q.sign(0.5) * q.pick([0, 0.2, 0.4, 0.7]) for _ in range(4))]
    grams, scores, intercepts = zip(*t.bootstrap_moments(q, effects, 0.85, CASES, RESAMPLES), strict=True)
    models = [q.fit(gram, z, lam) for gram, z in zip(grams, scores, strict=True)]
    columns = q.recorded(tuple(tuple(t.rounded(b, 3) for b in model.beta) for model in models))
    fits = tuple(t.reaching([abs(b) for b in column], t.exact(0.001)) for column in columns)
    q.require([len(fit) for fit in fits] == [len(model.selected) for model in models], "no coefficient may print as 0")
    q.require(all(fits) and len(set(fits)) > 1, "the fits must differ, and none be empty")
    q.figure(t.GridFigure(tuple(s.lettered), fits))

    asked = [q.ask_set(f"set{k}", fits[k - 1], 5, s.lettered, reading_slips(columns[k - 1])) for k in (1, 2)]
    with_intercept = [fit | {"intercept"} for fit in fits]
    why = "The intercept is not penalised and is in every fit, so it is no part of a selected set."
    slips = [t.Slip("intercept counted", t.jaccard(*with_intercept[:2]), why), *t.slips.jaccard(*fits[:2])]
    q.ask_number("pair", t.jaccard(*asked), 5, slips)
    counts = {label: sum(label in fit for fit in fits) for label in s.lettered}
    share = t.mean([t.size(t.shared(fit, frozenset("B"))) for fit in (*asked, *fits[2:])])
    share = q.ask_number("share", share, 5, t.slips.frequency(counts["B"], RESAMPLES), 0)
    slips = [t.Slip("intercept counted", t.mean_jaccard(with_intercept), why), *t.slips.mean_jaccard(fits)]
    average = q.ask_number("mean", t.mean_jaccard([*asked, *fits[2:]]), 5, slips, lines=3)

    pairs = t.pairwise_jaccard(fits)
    always = t.shared(t.shared(*asked), t.shared(*fits[2:]))
    sometimes = t.without(t.either(t.either(*asked), t.either(*fits[2:])), always)
    doubted = q.shuffled(s.lettered)[:2]  # the options differ only in whether they list these
    one, other = (t.shared(sometimes, frozenset(label)) for label in doubted)
    q.ask_choice("verdict", 5, one=one, other=other)
    q.ask_written("explain", 5)
    return locals()


def reading_slips(column: tuple[t.Rational, ...]) -> list[t.Slip]:
    rule = "Every coefficient that is not a dot is selected"
    return [
        t.Slip(
            "small coefficient taken as dropped", t.reaching([abs(b) for b in column], SMALL), f"{rule}, however small."
        ),
        t.Slip("negative coefficient left out", t.reaching(column, t.exact(0.001)), f"{rule}, whatever its sign."),
    ]
