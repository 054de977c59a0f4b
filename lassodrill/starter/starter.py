"""The numbers of the problem. Its words are in the .jinja file beside this one.

Change both, and then run `lassodrill check` on this folder.
"""

from lassodrill import authoring as t


def build(q: t.Draw) -> dict[str, object]:
    # Draw the numbers that the statement gives. `given` lets --param fix each by name.
    lam = q.given("lambda", q.between(0.15, 0.6, step=0.05))
    z = q.given("z", t.outcomes.scattered(q, 3, lam))
    q.require(len(z) == 3, "z must have three values")
    s = t.setting(q, 3)

    # Fit exactly, and add a figure to the solution.
    fit = q.fit(t.equicorrelated(3), z, lam)
    q.figure(t.ThresholdFigure(lam, z))

    # Ask the parts: a key that names its @ask section, the answer, the objective, and the known mistakes.
    b1 = q.ask_number("b1", fit.beta[0], objective=2, slips=t.slips.coefficient(z[0], lam))
    b2 = q.ask_number("b2", fit.beta[1], objective=2, slips=t.slips.coefficient(z[1], lam))

    # An answer worked out from earlier parts gets follow-through credit with no more said.
    unshrunk = t.Slip("z not shrunk", abs(z[0]) + abs(z[1]), "Add the sizes of the coefficients, not of the $z$.")
    total = q.ask_number("total", abs(b1) + abs(b2), objective=2, slips=[unshrunk])
    selected = t.nonzero([b1, b2, fit.beta[2]])
    q.ask_set("set", selected, objective=2, among=s.numbered, slips=t.slips.orthogonal_set(z, lam))

    # Each option in the text claims some of these findings, so the choice follows through too.
    q.ask_choice("verdict", objective=2, raises=t.exceeds(b2, 0), lowers=t.exceeds(0, b2))
    return locals()  # The text can use every name above.
