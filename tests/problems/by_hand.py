"""Every shipped template, worked from its printed text alone by a route that shares no code with the solver.

Each function returns the answers in order: a number, a set, or for a choice a pattern that the right option
alone must match.
"""

import re
from fractions import Fraction
from itertools import combinations, product
from math import sqrt

import sympy

NUMBER = r"-?\d+(?:\.\d+)?"


def numbers(text):
    return [Fraction(found) for found in re.findall(NUMBER, text)]


def after(label, text):
    """The number or vector that follows a label."""
    values = numbers(re.search(re.escape(label) + rf" ?\$?(\([^)]*\)|{NUMBER})", text)[1])
    return values if len(values) > 1 else values[0]


def cells(caption, text):
    line = next(line for line in text.splitlines() if line.startswith(f"| {caption} |"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def row(caption, text):
    return numbers(" ".join(cells(caption, text)))


def sets(caption, text):
    return [set(re.findall("[A-Z]", cell)) for cell in cells(caption, text)]


def braces(text):
    return [set(re.findall(r"mathrm\{(\w)", found)) for found in re.findall(r"\\\{(.*?)\\\}", text)]


def under_signs(gram, z, lam, alpha, signs):
    on = [j for j, sign in enumerate(signs) if sign]
    matrix = sympy.Matrix([[gram[i][j] + (i == j) * lam * (1 - alpha) for j in on] for i in on])
    solved = matrix.LUsolve(sympy.Matrix([z[j] - lam * alpha * signs[j] for j in on])) if on else []
    values = {j: Fraction(int(value.p), int(value.q)) for j, value in zip(on, solved, strict=True)}
    return [values.get(j, 0) for j in range(len(z))]


def fit(gram, z, lam, alpha=1):
    """The least objective over every sign pattern."""

    def objective(beta):
        penalty = sum(lam * (alpha * abs(b) + (1 - alpha) * b * b / 2) for b in beta)
        return form(gram, beta) / 2 - sum(a * b for a, b in zip(z, beta, strict=True)) + penalty

    return min((under_signs(gram, z, lam, alpha, s) for s in product((0, 1, -1), repeat=len(z))), key=objective)


def form(gram, d):
    return Fraction(sum(d[i] * gram[i][j] * d[j] for i in range(len(d)) for j in range(len(d))))


def apart(z, lam, alpha=1):
    return [fit([[1]], [value], lam, alpha)[0] for value in z]


def chosen(beta):
    return {str(j) for j, b in enumerate(beta, 1) if b}


def minus(a, b):
    return [x - y for x, y in zip(a, b, strict=True)]


def signs_of(z):
    return [1 if value > 0 else -1 for value in z]


def jaccard(a, b):
    return Fraction(len(a & b), len(a | b))


def mean(values):
    values = list(values)
    return Fraction(sum(values)) / len(values)


def mean_jaccard(fits):
    return mean(jaccard(a, b) for a, b in combinations(fits, 2))


def two(text):
    rho = after(r"\rho =", text)
    return rho, [[1, rho], [rho, 1]], after(r"\lambda =", text)


def leader_test(rho, z, lam, alpha=1):
    lead, other = sorted(z, key=abs, reverse=True)
    [beta] = apart([lead], lam, alpha)
    return beta, other - rho * beta


def verdict(changed, rms, text):
    moved = rms > after("RMS change above", text)
    return f"set {'changed' if changed else 'stayed the same'}, .* predictions {'moved' if moved else 'did not'}"


def threshold_nudge(text):
    lam = after(r"\lambda =", text)
    old, new = apart(row("$z$", text), lam), apart(row("$z'$", text), lam)
    gained, lost = bool(chosen(new) - chosen(old)), bool(chosen(old) - chosen(new))
    choice = [["left the set alone", "^It took"], ["^It added", "both added"]][gained][lost]
    return [*old[:2], chosen(old), *new[:2], chosen(new), choice]


def threshold_distance(text):
    lam, z, error = after(r"\lambda =", text), row("$z$", text), after("by up to", text)
    now = apart(z, lam)
    gaps = [min(abs(value - lam), abs(value + lam)) for value in z]
    moved = [chosen(apart([value + step for value in z], lam)) for step in (-error, error)]
    risk = set().union(*(each ^ chosen(now) for each in moved))
    choice = [["neither gain", "lose a variable but"], ["gain a variable but", "both gain"]]
    return [chosen(now), *gaps[:2], min(gaps), risk, choice[bool(risk - chosen(now))][bool(risk & chosen(now))]]


def threshold_vectors(text):
    lam, x = after(r"\lambda =", text), [row("$x_1$", text), row("$x_2$", text)]
    z, z_new = ([mean(map(Fraction.__mul__, v, row(y, text))) for v in x] for y in ("$y$", "$y'$"))
    old, new = apart(z, lam), apart(z_new, lam)
    d = minus(old, new)
    rms = abs(d[1])
    assert rms**2 == mean((d[0] * a + d[1] * b) ** 2 for a, b in zip(*x, strict=True))
    return [*z, *old, chosen(old), z_new[1], new[1], chosen(new), rms, verdict(chosen(old) != chosen(new), rms, text)]


def threshold_range(text):
    count, lam = after("room for exactly", text), after(r"fixes $\lambda =", text)
    grid = [Fraction(k, 100) for k in range(101)]

    def selected(z, penalty):
        return {str(j) for j, value in enumerate(z, 1) if not -penalty <= value <= penalty}

    z, z_new = row("$z$", text), row("$z'$", text)
    kept = next(selected(z, at) for at in grid if len(selected(z, at)) == count)
    ranges = [[at for at in grid if selected(each, at) == kept] for each in (z, z_new)]
    ends = [end for span in ranges for end in (span[0], span[-1] + grid[1])]
    choice = [["neither", "only once"], ["at first", "both before"]]
    return [kept, *ends, choice[chosen(apart(z, lam)) == kept][chosen(apart(z_new, lam)) == kept]]


def swap_candidate(text):
    (rho, gram, lam), z, lead = two(text), after("$z =", text), int(after("only predictor", text))
    [beta], true = apart([z[lead - 1]], lam), fit(gram, z, lam)
    residual, other = z[2 - lead] - rho * beta, true[2 - lead]
    out = "exactly on" if abs(residual) == lam else "strictly inside"
    return [beta, rho * beta, residual, chosen(true), "positive" if other > 0 else "negative" if other else out]


def swap_rms(text):
    rho, old, new = after(r"\rho =", text), after(r"\beta =", text), after(r"\beta' =", text)
    square = form([[1, rho], [rho, 1]], minus(old, new))
    return [*minus(old, new), square, sqrt(square), verdict(chosen(old) != chosen(new), sqrt(square), text)]


def swap_full(text):
    (rho, gram, lam), z, z_new = two(text), after("$z =", text), after("$z' =", text)
    old, new = fit(gram, z, lam), fit(gram, z_new, lam)
    square = form(gram, minus(old, new))
    first, second = leader_test(rho, z, lam), leader_test(rho, z_new, lam)
    choice = verdict(chosen(old) != chosen(new), sqrt(square), text)
    return [*first, chosen(old), *second, chosen(new), square, sqrt(square), choice]


def swap_gap(text):
    (_, gram, lam), z1 = two(text), after("z_1 =", text)

    def zero_of(j, signs):
        """Under fixed signs a coefficient is linear in z₂, so two points give its root."""
        at_zero, at_one = (under_signs(gram, [z1, z2], lam, 1, signs)[j] for z2 in (0, 1))
        return at_zero / (at_zero - at_one)

    joins, now = zero_of(1, (1, 1)), fit(gram, [z1, after("data give $z_2 =", text)], lam)
    b1, b2 = fit(gram, [z1, after("moves $z_2$ to", text)], lam)
    choice = "opposite sign" if b2 < 0 else "adds too little" if not b2 else "sharing" if b1 else "alone"
    return [z1 - lam, joins, z1 - joins, zero_of(1, (1, -1)), zero_of(0, (1, 1)), chosen(now), choice]


def swap_three(text):
    gram, z, lam = [row(f"Correlation with {j}", text) for j in "123"], row("$z$", text), after(r"\lambda =", text)
    answers, signs = [], signs_of(z)
    for kept, out in ((0, 1), (1, 0)):
        beta = under_signs(gram, z, lam, 1, [0 if j == out else signs[j] for j in range(3)])
        answers += [beta[kept], beta[2], z[out] - sum(g * b for g, b in zip(gram[out], beta, strict=True))]
    true = chosen(fit(gram, z, lam))
    larger = "1" if abs(z[0]) > abs(z[1]) else "2"
    return [*answers, true, "^Both" if len(true) == 3 else "stronger" if larger in true else "weaker"]


def net_orthogonal(text):
    lam, alpha, z = after(r"\lambda =", text), after(r"\alpha =", text), row("$z$", text)
    beta = apart(z, lam, alpha)
    choice = "select it, just" if apart(z, lam)[0] else "drop it, although" if beta[0] else "drop it, just"
    return [lam * alpha, 1 + lam - lam * alpha, *beta[:2], chosen(beta), choice]


def net_correlated(text):
    (_, gram, lam), alpha, z = two(text), after(r"\alpha =", text), after("$z =", text)
    tried = under_signs(gram, z, lam, alpha, signs_of(z))
    old, new = fit(gram, z, lam, alpha), fit(gram, after("$z' =", text), lam, alpha)
    choice = [["only one of the two", "only one before"], ["lost one", "in both fits"]][all(old)][all(new)]
    return [sum(tried), tried[0] - tried[1], *old, chosen(old), *new, sqrt(form(gram, minus(old, new))), choice]


def net_versus_lasso(text):
    (_, gram, lam), z, z_new = two(text), after("$z =", text), after("$z' =", text)
    answers = []
    for alpha in (1, after(r"\alpha =", text)):
        beta = fit(gram, z, lam, alpha)
        answers += [*beta, sqrt(form(gram, minus(beta, fit(gram, z_new, lam, alpha))))]
    choice = "^Neither" if all(answers[:2]) else "^The lasso's set changes" if all(beta) else "^Both"
    return [*answers, chosen(beta), choice]


def net_entry(text):
    lam, z, alpha = after(r"\lambda =", text), row("$z$", text), after(r"settle on $\alpha =", text)
    moved, beta = after("moves $z_1$ to", text), apart(z, lam, alpha)
    choice = [["stays left out", "comes in"], ["drops out", "stays selected"]]
    return [
        *(abs(value) / lam for value in z[:2]),
        chosen(beta),
        max(beta, key=abs),
        abs(moved) / lam,
        choice[bool(beta[0])][bool(apart([moved], lam, alpha)[0])],
    ]


def net_signs(text):
    (rho, gram, lam), alpha, z = two(text), after(r"\alpha =", text), after("$z =", text)
    tried, true = under_signs(gram, z, lam, alpha, signs_of(z)), fit(gram, z, lam, alpha)
    choice = "not selected" if not all(true) else "holds" if true == tried else "other sign"
    return [*tried, leader_test(rho, z, lam, alpha)[1], *true, chosen(true), choice]


def jaccard_frequency(text):
    fits, counts = after(r"\lambda$, to", text), row("Fits that selected it", text)
    core = {label for label, count in zip("ABCDE", counts, strict=True) if count / fits >= after("at least", text)}
    share = counts[0] / fits
    choice = "in over two" if share > Fraction(2, 3) else "in under" if share < Fraction(1, 3) else "a third to two"
    return [share, counts[1] / fits, core, sum(counts) / fits, choice]


def jaccard_pair(text):
    a, b = braces(text)
    choice = "more than" if len(a & b) > len(a ^ b) else "less than" if len(a & b) < len(a ^ b) else "exactly"
    return [a & b, a | b, jaccard(a, b), choice]


def jaccard_many(text):
    fits = sets("Selected", text)
    met = mean_jaccard(fits) >= after("at least", text)
    choice = f"^{'Some' if set.intersection(*fits) else 'No'} variable.*{'meet' if met else 'miss'}"
    shares = [mean(label in each for each in fits) for label in "ABC"]
    return [*shares, jaccard(fits[0], fits[1]), jaccard(fits[0], fits[2]), mean_jaccard(fits), choice]


def jaccard_table(text):
    rows = {label: cells(caption, text) for caption, label in re.findall(r"^\| (.* \(([A-E])\)) \|", text, re.M)}
    fits = [{label for label in rows if rows[label][k] != "."} for k in range(4)]
    fickle = sorted(set.union(*fits) - set.intersection(*fits))
    choice = "resample for " + "(, | and )".join(fickle) + ", and for no other"
    return [*fits[:2], jaccard(*fits[:2]), mean("B" in each for each in fits), mean_jaccard(fits), choice]


def jaccard_procedures(text):
    lasso, net = sets("Lasso", text), sets("Elastic net", text)
    lead = mean_jaccard(net) - mean_jaccard(lasso)
    calmer = after("for the lasso and", text) < after("predictions is", text)
    choice = [["^The lasso is", "^The lasso has"], ["^The elastic net has", "^The elastic net is"]][lead > 0][calmer]
    core = {label for label in "ABCDEF" if mean(label in each for each in net) >= after("at least", text)}
    return [jaccard(*lasso[:2]), mean_jaccard(lasso), jaccard(*net[:2]), mean_jaccard(net), lead, core, choice]


def study_match(text):
    cues = {"sample of|few policies": "bootstrap", "errors|estimate": "random noise", "seed|folds": "new folds"}
    asked = re.findall("asks, “(.*)”", text)
    designs = [next((design for cue, design in cues.items() if re.search(cue, ask)), "grid") for ask in asked]
    spread, noise, runs, same = numbers(text)[:4]
    return [
        *designs,
        noise / spread,
        1 - same / runs,
        f"noise of SD {noise} on one input.* (kept the set|left the set)",
    ]


def study_audit(text):
    report = re.search("“(.*)”", text)[1]
    topics = {"A": "lambda", "B": "scaled", "C": "region", "D": "screen", "E": "holdout", "F": "noise had"}
    changes = {"A": "twice that", "B": "by its range", "C": "merged", "D": "stricter", "E": "fresh draw"}
    silent = {label for label, cue in topics.items() if not re.search(cue, report)}
    drifting = {label for label, cue in changes.items() if cue in report}
    choice = [["all else was", "record is full"], ["cannot be checked", "gaps too"]][bool(silent)][bool(drifting)]
    return [silent, drifting, len(list(combinations(range(int(after("refitted,", text))), 2))), choice]


def study_predictions(text):
    pairs = enumerate(zip(cells("Fit 1", text), cells("Fit 2", text), strict=True), 1)
    both = {str(case): numbers(a + b) for case, (a, b) in pairs if "–" not in (a, b)}
    square, (a, b) = mean((x - y) ** 2 for x, y in both.values()), braces(text)
    return [set(both), square, sqrt(square), jaccard(a, b), verdict(a != b, sqrt(square), text)]
