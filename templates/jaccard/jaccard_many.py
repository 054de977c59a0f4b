"""Selection frequencies and the mean Jaccard similarity of several fits."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    s = t.setting(q, 5)
    fits = q.given("fits", t.outcomes.selections(q, "ABCDE", q.pick([4, 5, 5])))
    q.require(3 <= len(fits) <= 8 and all(fits), "there must be from 3 to 8 fits, none of them empty")
    q.require(set().union(*fits) <= set(s.lettered), "the fits may hold only the letters A to E")
    q.figure(t.GridFigure(tuple(s.lettered), fits))

    counts = {label: sum(label in fit for fit in fits) for label in s.lettered}
    shares = {label: t.selection_frequency(fits, label) for label in s.lettered}
    found = [q.ask_number(label, shares[label], 5, t.slips.frequency(counts[label], len(fits)), 0) for label in "ABC"]

    pairs = t.pairwise_jaccard(fits)
    asked = [q.ask_number(f"pair{k}", pairs[k - 2], 5, t.slips.jaccard(fits[0], fits[k - 1])) for k in (2, 3)]
    average = q.ask_number("mean", t.mean([*asked, *pairs[2:]]), 5, t.slips.mean_jaccard(fits), lines=4)

    always = t.reaching([*found, shares["D"], shares["E"]], 1)
    top = max(shares, key=shares.__getitem__)
    target = t.exact(0.5)
    q.prefer(len(set(fits)) > 1 and abs(average - target) > 0.01)
    q.ask_choice("verdict", 5, fixture=always, met=t.at_least(average, target))
    q.ask_written("explain", 5)
    return locals()
