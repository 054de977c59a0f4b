"""Selection frequencies from counts, and what a frequency does and does not say."""

from templates import toolkit as t


def build(q: t.Draw) -> dict[str, object]:
    fits = q.given("fits", q.pick([8, 16, 20, 25, 40, 50, 80]))
    first = q.given("count", q.integer(1, fits))
    counts = (first, *q.given("others", tuple(q.integer(1, fits) for _ in range(4))))
    bar = q.given("cutoff", q.between(0.5, 0.8, 0.1))
    q.require(all(0 <= count <= fits for count in counts) and 3 <= len(counts) <= 10, "each count must be 0 to fits")
    labels = "ABCDEFGHIJ"[: len(counts)]

    shares = [t.Rational(count, fits) for count in counts]
    asked = [q.ask_number(labels[j], shares[j], 5, t.slips.frequency(counts[j], fits), lines=0) for j in (0, 1)]
    every = [*asked, *shares[2:]]
    above = {label for label, share in zip(labels, shares, strict=True) if share > bar}
    slips = [
        t.Slip("frequency at the cutoff left out", above, f"A frequency of exactly ${t.tex(bar)}$ meets the rule.")
    ]
    core = q.ask_set("core", t.reaching(every, bar), 5, labels, slips)

    rule = f"The counts total ${sum(counts)}$ selections, spread over ${fits}$ fits."
    slips = [
        t.Slip("mean frequency for mean size", t.mean(shares), f"That is the mean frequency. {rule}"),
        t.Slip("divided by variables, not fits", t.Rational(sum(counts), len(counts)), rule),
    ]
    mean_size = q.ask_number("size", t.mean(every) * len(counts), 5, slips)
    q.ask_choice("verdict", 5, high=t.exceeds(3 * asked[0], 2), low=t.exceeds(1, 3 * asked[0]))
    return locals()
