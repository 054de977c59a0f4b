"""Matching a perturbation to the question it answers, and stating its size."""

from templates import toolkit as t

WORRIES = ("sample", "noise", "split", "penalty")


def build(q: t.Draw) -> dict[str, object]:
    worries = q.recorded(tuple(q.shuffled(WORRIES)[:2]))
    spread = q.given("spread", q.between(40, 250, 10))
    noise = q.given("noise", q.between(2, spread / 4, 1))
    runs = q.given("runs", q.pick([20, 25, 40, 50, 80, 100, 200]))
    same = q.given("same", q.integer(runs // 5, runs - 1))
    q.require(0 < noise < spread and 0 <= same <= runs, "noise must be below spread, and same at most runs")
    wording = [q.integer(0, 1) for _ in range(3)]

    for k in (1, 2):
        q.ask_choice(f"design{k}", 6)
    rule = f"Divide the standard deviation of the noise, ${noise}$, by that of the variable, ${spread}$."
    slips = [
        t.Slip("size left in raw units", noise, f"That is in the variable's own units. {rule}"),
        t.Slip("variances compared", (noise / spread) ** 2, f"That is a ratio of variances. {rule}"),
        t.Slip("ratio inverted", spread / noise, rule),
    ]
    relative = q.ask_number("size", noise / spread, 6, slips, lines=0)
    rule = f"Divide the ${runs - same}$ refits that changed the set by all ${runs}$."
    slips = [
        t.Slip("count for a proportion", runs - same, f"That is a count. {rule}"),
        t.Slip("share that kept the set", t.Rational(same, runs), f"That is the share that did not change. {rule}"),
    ]
    changed = q.ask_number("share", t.Rational(runs - same, runs), 6, slips, lines=0)
    q.ask_choice("verdict", 6)
    return locals()
