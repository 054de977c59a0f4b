"""Finding what a stability study failed to record, and what it failed to hold fixed."""

from templates import toolkit as t

ITEMS = {
    "A": "penalty",
    "B": "scaling",
    "C": "factor coding",
    "D": "screening",
    "E": "comparison cases",
    "F": "size of the perturbation",
}


def build(q: t.Draw) -> dict[str, object]:
    faults = q.pick([(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (2, 0), (2, 0), (1, 1), (1, 2), (2, 1), (2, 2)])
    drifting = q.given("changed", frozenset(q.shuffled("ABCDE")[: faults[0]]))
    silent = q.given("omitted", frozenset(q.shuffled(sorted(set(ITEMS) - drifting))[: faults[1]]))
    runs = q.given("runs", q.integer(6, 60) * 2)
    similarity = q.given("similarity", q.between(0.35, 0.9))
    q.require(drifting <= set("ABCDE") and not drifting & silent, "changed must be from A to E, and none of it omitted")
    q.require(runs > 3 and 0 <= similarity <= 1, "runs must be above 3, and similarity from 0 to 1")

    s, lam, noise, holdout = t.setting(q, 2), q.between(0.02, 0.2), q.integer(2, 10), q.integer(4, 20) * 250
    order = q.shuffled(label for label in ITEMS if label not in silent)
    items = ITEMS

    mixed = "A choice that changed is on record; one that is not mentioned cannot be judged at all."
    slips = [t.Slip("unrecorded and uncontrolled confused", group, mixed) for group in (drifting, drifting | silent)]
    gaps = q.ask_set("silent", silent, 6, ITEMS, slips)
    slips = [t.Slip("unrecorded and uncontrolled confused", group, mixed) for group in (silent, drifting | silent)]
    changes = q.ask_set("drifting", drifting, 6, ITEMS, slips)

    pairs = t.pair_count(runs)
    rule = f"Each of the ${runs}$ fits pairs with ${runs - 1}$ others, and that counts every pair twice."
    slips = [
        t.Slip("divided by fits, not pairs", runs, f"That is the number of fits. {rule}"),
        t.Slip("pairs counted in both orders", 2 * pairs, rule),
        t.Slip("self-pairs counted", pairs + runs, f"No fit is paired with itself. {rule}"),
    ]
    q.ask_number("pairs", pairs, 5, slips)
    q.ask_choice("verdict", 6, gaps=gaps, varied=changes)
    q.ask_written("explain", 6)
    return locals()
