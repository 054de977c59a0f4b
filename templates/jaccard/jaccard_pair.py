"""The Jaccard similarity of two selected sets."""

from templates import toolkit as t

LABELS = "ABCDEFGHIJ"


def build(q: t.Draw) -> dict[str, object]:
    pool = q.shuffled(LABELS)
    common, only_first, only_second = q.pick([1, 2, 2, 3, 3, 4, 5]), q.integer(0, 3), q.integer(0, 2)
    first = q.given("first", frozenset(pool[: common + only_first]))
    second = q.given("second", frozenset(pool[:common] + pool[len(pool) - only_second :]))
    q.require(first and second, "neither set may be empty")
    q.prefer(first != second)

    both, union = t.shared(first, second), t.either(first, second)
    slips = [
        t.Slip("union and intersection exchanged", union, "That is every variable in either set; keep those in both.")
    ]
    asked_both = q.ask_set("both", both, 5, LABELS, slips)
    slips = [
        t.Slip("union and intersection exchanged", both, "Those are in both sets; add those that are in only one."),
        t.Slip("shared variables left out of the union", first ^ second, f"The union holds ${t.tex(both)}$ as well."),
    ]
    asked_union = q.ask_set("union", union, 5, LABELS, slips)
    q.figure(t.GridFigure(tuple(sorted(union)), (first, second)))

    slips = t.slips.jaccard(first, second)
    why = f"Variables that neither fit selected do not count: divide by ${len(union)}$, not by ${len(LABELS)}$."
    slips.append(t.Slip("divided by all candidates", t.Rational(len(both), len(LABELS)), why))
    similarity = q.ask_number("jaccard", t.size(asked_both) / t.size(asked_union), 5, slips)
    q.ask_choice("verdict", 5, more=t.exceeds(2 * similarity, 1), less=t.exceeds(1, 2 * similarity))
    return locals()
