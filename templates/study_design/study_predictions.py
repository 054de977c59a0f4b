"""The RMS difference between two fits' predictions, on the cases that both scored."""

from templates import toolkit as t

CASES = 7


def build(q: t.Draw) -> dict[str, object]:
    reach = q.pick([2, 3, 6, 9])
    first = q.given("first", tuple(q.between(40, 160, 1) for _ in range(CASES)))
    second = q.given("second", tuple(value + q.between(-reach, reach, 1) for value in first))
    lacking = q.shuffled(range(1, len(first) + 1))
    gaps = q.given("missing", (lacking[0], *lacking[1 : q.integer(2, 3)]))
    cases = [case for case in range(1, len(first) + 1) if case not in gaps]
    q.require(len(first) == len(second) <= 9 and len(cases) > 1, "first and second must match, with 2 to 9 cases")
    q.require(len(cases) + len(gaps) == len(first) and len(gaps) > 1, "missing must list two or more of the cases")
    sets = t.outcomes.selections(q, "ABCDE", 2)
    before, after = q.recorded(sets if q.chance(0.55) else sets[:1] * 2)
    s, limit = t.setting(q, 5), t.exact(3)

    # The first missing case is absent from fit 1, and the others from fit 2.
    rows = [
        {case: value for case, value in enumerate(row, 1) if case not in absent}
        for row, absent in ((first, gaps[:1]), (second, gaps[1:]))
    ]
    old, new = ([row[case] for case in cases] for row in rows)
    d = [b - a for a, b in zip(old, new, strict=True)]
    why = f"Only cases ${t.tex(set(cases))}$ have a prediction from both fits."
    slips = [t.Slip("different cases compared", set(row), why) for row in (*rows, rows[0] | rows[1])]
    chosen = q.ask_set("cases", cases, 6, len(first), slips)

    total, n = sum(value * value for value in d), len(cases)
    listed = list(zip(rows[0].values(), rows[1].values(), strict=False))
    squares = [
        t.Slip(
            "different cases compared", t.mean_square_difference(*zip(*listed, strict=True)), f"Match by case. {why}"
        ),
        t.Slip("divided by all cases", total / len(first), f"Divide by ${n}$. {why}"),
        t.Slip("divided by n − 1", total / (n - 1), f"This is a plain mean of squares, so divide by ${n}$."),
        t.Slip("sum not divided by n", total, f"${t.tex(total)}$ is the sum of the squares; divide it by ${n}$."),
    ]
    square = q.ask_number("square", t.mean_square_over(chosen, cases, old, new), 6, squares, lines=3)
    slips = [
        t.slips.root_of(square.value),
        t.Slip(
            "mean absolute difference for RMS",
            t.mean([abs(v) for v in d]),
            "Square first, average, then take the root.",
        ),
        *(t.Slip(name, t.root(value), why) for name, value, why in squares),
    ]
    rms = q.ask_number("rms", t.root(square), 1, slips, lines=0)
    q.ask_number("jaccard", t.jaccard(before, after), 5, t.slips.jaccard(before, after))
    q.prefer(square and rms != limit)
    q.ask_choice("verdict", 1, changed=t.differ(before, after), moved=t.exceeds(rms, limit))
    q.ask_written("explain", 1)
    return locals()
