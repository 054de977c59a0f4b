"""The usual slips, each worked out and explained in a draw's own numbers.

Each function lists the slips of one kind of step, likeliest first. A slip that gives the answer in a draw is left
out of that draw, and so is one that gives the same value as a slip before it.
"""

from collections.abc import Sequence
from itertools import combinations

from generator.exact import ONE, Rational, sqrt
from generator.formulas import Matrix, Vector, dot, lone_coefficient, nonzero, ridge_divisor, shrink, sign
from generator.record import Fit
from generator.stability import mean_square_change, pairwise_jaccard
from generator.trials import pair_trial
from templates.draw import Slip
from templates.notation import equals, term, tex

ONE_AT_A_TIME = (
    "Thresholding each $z$ on its own is right only for orthogonal predictors. "
    "These overlap, so what one explains is no longer there for another."
)
_NEAR = Rational(5, 100)


def score(x: Vector, y: Vector) -> list[Slip]:
    total, n = dot(x, y), len(x)
    return [
        Slip("sum not divided by n", total, f"${tex(total)}$ is the sum of the products; divide it by $n = {n}$."),
        Slip("divided by n − 1", total / (n - 1), f"The sum ${tex(total)}$ is divided by $n = {n}$, not by ${n - 1}$."),
    ]


def coefficient(z: Rational, lam: Rational, alpha: Rational = ONE) -> list[Slip]:
    """For the coefficient of a predictor that is fitted alone, or is orthogonal to the rest."""
    threshold, divisor = lam * alpha, ridge_divisor(lam, alpha)
    beta, size, bar = lone_coefficient(z, lam, alpha), tex(abs(z)), tex(threshold)
    outcome = f"is pulled towards zero by ${bar}$" if beta else f"is not past the threshold ${bar}$, so it gives $0$"
    slips = [Slip("z not shrunk", z, f"That is $z$ itself. Here $z = {tex(z)}$ {outcome}.")]
    if abs(z) < threshold:
        why = f"${size} - {bar}$ is negative, and shrinking stops at zero: the coefficient is exactly $0$."
        slips += [Slip("shrunk past zero", side * (abs(z) - threshold) / divisor, why) for side in {1, sign(z)} - {0}]
    if beta < 0:
        slips.append(Slip("sign lost", -beta, f"The coefficient keeps the sign of $z = {tex(z)}$."))
    if z < 0:
        why = f"Shrinking moves $z = {tex(z)}$ towards zero, so ${bar}$ comes off its size, not off its value."
        slips.append(Slip("shrunk away from zero", (z - threshold) / divisor, why))
    return slips if alpha == 1 else slips + net_penalty(z, lam, alpha)


def net_penalty(z: Rational, lam: Rational, alpha: Rational) -> list[Slip]:
    """Those of `coefficient` that come of misreading the elastic net's penalty."""
    threshold, divisor = lam * alpha, ridge_divisor(lam, alpha)
    mix = rf"The threshold is $\lambda\alpha = {tex(threshold)}$"
    ridge = rf"$1 + \lambda(1 - \alpha) = {tex(divisor)}$"
    return [
        Slip("threshold of λ for λα", shrink(z, lam) / divisor, rf"{mix}, not $\lambda = {tex(lam)}$."),
        Slip("no ridge divisor", shrink(z, threshold), f"After thresholding, divide by {ridge}."),
        Slip("α and 1 − α exchanged", lone_coefficient(z, lam, 1 - alpha), f"{mix}, and the divisor is {ridge}."),
        Slip("lasso fitted for the elastic net", shrink(z, lam), f"That is the lasso's. {mix}; divide by {ridge}."),
    ]


def sign_lost(value: Rational) -> Slip:
    return Slip("sign lost", -value, f"The size is right, but the value is {'negative' if value < 0 else 'positive'}.")


def orthogonal_set(z: Vector, lam: Rational, alpha: Rational = ONE) -> list[Slip]:
    threshold = lam * alpha
    bar = tex(threshold)
    slips = []
    if level := [value for value in z if abs(value) == threshold]:
        why = f"$z = {tex(level[0])}$ is exactly on the threshold, so its coefficient is $0$ and it is not selected."
        slips.append(Slip("selected at equality", nonzero([abs(value) >= threshold for value in z]), why))
    if alpha != 1:
        why = rf"The threshold is $\lambda\alpha = {bar}$, not $\lambda = {tex(lam)}$."
        slips.append(Slip("threshold of λ for λα", nonzero([abs(value) > lam for value in z]), why))
        why = rf"The threshold is $\lambda\alpha = {bar}$, not $\lambda(1 - \alpha) = {tex(lam - threshold)}$."
        slips.append(Slip("α and 1 − α exchanged", nonzero([abs(value) > lam - threshold for value in z]), why))
    if near := [value for value in z if threshold - _NEAR <= abs(value) < threshold]:
        why = f"$z = {tex(near[0])}$ is close, but its size is below ${bar}$, so its coefficient is exactly $0$."
        kept = nonzero([abs(value) > threshold or value in near for value in z])
        slips.append(Slip("near the threshold counted as selected", kept, why))
    if negative := [value for value in z if value < -threshold]:
        why = f"It is the size of $z$ that counts: $z = {tex(negative[0])}$ is further than ${bar}$ from zero."
        slips.append(Slip("negative z left out", nonzero([value > threshold for value in z]), why))
    return slips


def correlated(z: Rational, beta: Rational, lam: Rational, alpha: Rational = ONE) -> list[Slip]:
    """For the coefficient `beta` of a predictor that is correlated with others."""
    return [
        Slip("thresholded one at a time", lone_coefficient(z, lam, alpha), ONE_AT_A_TIME),
        *([sign_lost(beta)] if beta < 0 else []),
        Slip("z not shrunk", z, f"That is $z = {tex(z)}$ itself, before any penalty."),
    ]


def correlated_coefficient(fit: Fit, j: int) -> list[Slip]:
    """The same, for predictor j, from 1, of a fit."""
    return correlated(fit.z[j - 1], fit.beta[j - 1], fit.lam, fit.alpha)


def mistaken_pairs(rho: Rational, z: Vector, lam: Rational, alpha: Rational) -> list[Slip]:
    """The elastic net's two conditions, with the signs of z, solved in each wrong way. Each value is a vector."""
    threshold, ridge = lam * alpha, lam * (1 - alpha)
    bar = rf"The threshold is $\lambda\alpha = {tex(threshold)}$"
    diagonal = rf"$\lambda(1 - \alpha) = {tex(ridge)}$"

    def solved(size: Rational, mix: Rational) -> Vector:
        return pair_trial(rho, z, size, mix, z).beta

    return [
        Slip("no ridge divisor", solved(threshold, ONE), f"The ridge term adds {diagonal} to the diagonal."),
        Slip("α and 1 − α exchanged", solved(lam, 1 - alpha), f"{bar}, and the ridge term is {diagonal}."),
        Slip("threshold of λ for λα", solved(lam + ridge, lam / (lam + ridge)), rf"{bar}, not $\lambda = {tex(lam)}$."),
        Slip("thresholded one at a time", [lone_coefficient(value, lam, alpha) for value in z], ONE_AT_A_TIME),
    ]


def net_coefficient(fit: Fit, j: int) -> list[Slip]:
    """For predictor j, from 1, of an elastic net on two correlated predictors."""
    rho, z, lam, alpha = fit.gram[0][1], fit.z, fit.lam, fit.alpha
    trial = pair_trial(rho, z, lam, alpha, z)
    if trial.stands:
        slips = [Slip(name, beta[j - 1], why) for name, beta, why in mistaken_pairs(rho, z, lam, alpha)[:-1]]
        why = f"The coefficients differ by ${tex(abs(trial.gap))}$; they would be equal only if the two $z$ were."
        slips.append(Slip("elastic net taken to equalise coefficients", trial.total / 2, why))
    else:
        why = f"Solving with the signs of $z$ gives ${tex(trial.beta)}$, which contradicts them, so it is not the fit."
        slips = [Slip("assumed signs not checked", trial.beta[j - 1], why)]
    if fit.selected == {j}:
        return slips + coefficient(z[j - 1], lam, alpha)
    return slips + correlated_coefficient(fit, j)


def correlated_set(fit: Fit) -> list[Slip]:
    threshold = fit.lam * fit.alpha
    residuals = [z - dot(row, fit.beta) for row, z in zip(fit.gram, fit.z, strict=True)]
    dropped = [r for r, beta in zip(residuals, fit.beta, strict=True) if not beta]
    bar = tex(threshold)
    if not dropped:
        why = f"Correlation does not force a choice: leave any one out and its residual correlation passes ${bar}$."
        leader = max(range(len(fit.z)), key=lambda j: abs(fit.z[j])) + 1
        return [Slip("correlation taken to settle the choice", {leader}, why)]
    if abs(dropped[0]) == threshold:
        why = f"A residual correlation of size exactly ${bar}$ is allowed with a coefficient of $0$: it stays out."
        return [Slip("selected at equality", nonzero([abs(r) >= threshold for r in residuals]), why)]
    why = f"With correlated predictors, the test is on the residual correlation, ${tex(dropped[0])}$, and not on $z$."
    return [Slip("thresholded one at a time", nonzero([abs(z) > threshold for z in fit.z]), why)]


def residual(z: Rational, rho: Rational, beta: Rational, lead_z: Rational) -> list[Slip]:
    """For the residual correlation of a predictor left out beside one that has the coefficient `beta`."""
    taken = rf"$\rho\beta = {term(rho)} \times {term(beta)}$"
    return [
        Slip(
            "z checked, not the residual correlation", z, f"That is $z$. Take off what is already explained, {taken}."
        ),
        Slip(
            "unshrunk z used for β", z - rho * lead_z, f"Take off {taken}, with $\\beta$ and not $z = {tex(lead_z)}$."
        ),
        Slip("ρ left out", z - beta, f"Only the share $\\rho$ of the other predictor overlaps: take off {taken}."),
        Slip("overlap added, not taken off", z + rho * beta, f"Subtract {taken}, minding its sign."),
    ]


def mean_square(gram: Matrix, before: Vector, after: Vector) -> list[Slip]:
    """For dᵀGd with two predictors."""
    d1, d2 = before[0] - after[0], before[1] - after[1]
    rho, apart = gram[0][1], d1 * d1 + d2 * d2
    if not rho * d1 * d2:
        return []
    cross = rf"$2\rho d_1 d_2 {equals(2 * rho * d1 * d2)}$"
    slips = [
        Slip("correlation ignored", apart, f"That treats the predictors as orthogonal; add the cross term {cross}."),
        Slip(
            "cross term with the wrong sign", apart - 2 * rho * d1 * d2, f"Mind the signs in the cross term: {cross}."
        ),
        Slip("cross term not doubled", apart + rho * d1 * d2, f"The cross term comes twice: {cross}."),
    ]
    if d1 == -d2:
        why = rf"A swap of $b = {tex(abs(d1))}$ has mean square $b^2(2 - 2\rho)$, which is twice $b^2(1 - \rho)$."
        slips.insert(0, Slip("1 − ρ for 2 − 2ρ", d1 * d1 * (1 - rho), why))
    return slips


def root_of(square: Rational) -> Slip:
    return Slip("mean square for its root", square, f"${tex(square)}$ is the mean square; the RMS is its square root.")


def rms(gram: Matrix, before: Vector, after: Vector) -> list[Slip]:
    """For √(dᵀGd) with two predictors."""
    rooted = [Slip(name, sqrt(value), why) for name, value, why in mean_square(gram, before, after)]
    return [root_of(mean_square_change(gram, before, after)), *rooted]


def frequency(count: int, fits: int) -> list[Slip]:
    share = f"Divide the number of fits that selected it, ${count}$, by all ${fits}$ fits."
    return [
        Slip("count for a proportion", count, f"That is a count. {share}"),
        Slip(
            "share of fits that dropped it", Rational(fits - count, fits), f"That is how often it was left out. {share}"
        ),
    ]


def jaccard(first: frozenset[str], second: frozenset[str]) -> list[Slip]:
    both, union, sizes = len(first & second), len(first | second), (len(first), len(second))
    rule = f"Jaccard similarity divides the ${both}$ in both sets by the ${union}$ in either."
    return [
        Slip("Dice for Jaccard", Rational(2 * both, sum(sizes)), f"That is Dice's measure, over the mean size. {rule}"),
        Slip("overlap for Jaccard", Rational(both, min(sizes) or 1), f"That divides by the smaller set. {rule}"),
        Slip("Jaccard distance for similarity", 1 - Rational(both, union), f"That is the share not in common. {rule}"),
        Slip("shared variables counted twice", Rational(both, sum(sizes)), f"The union counts each just once. {rule}"),
        Slip("count for a proportion", both, f"That is a count. {rule}"),
    ]


def mean_jaccard(fits: Sequence[frozenset[str]]) -> list[Slip]:
    values = pairwise_jaccard(fits)
    total, m, pairs = sum(values, Rational(0)), len(fits), len(values)
    rule = f"Divide the total, ${tex(total)}$, by the ${pairs}$ pairs of different fits."
    sizes = [(len(first & second), len(first), len(second)) for first, second in combinations(fits, 2)]
    dice = sum(Rational(2 * both, first + second) for both, first, second in sizes)
    overlap = sum(Rational(both, min(first, second) or 1) for both, first, second in sizes)
    union = f"Jaccard similarity divides by the union, and the ${pairs}$ pairs then total ${tex(total)}$."
    selves = f"A fit always matches itself, so those pairs are left out. {rule}"
    return [
        Slip("divided by fits, not pairs", total / m, f"That divides by the ${m}$ fits. {rule}"),
        Slip("self-pairs counted", (2 * total + m) / m**2, selves),
        Slip("self-pairs counted", (total + m) / (pairs + m), selves),
        Slip("Jaccard distance for similarity", 1 - total / pairs, f"That is the mean share not in common. {rule}"),
        Slip("total not averaged", total, rule),
        Slip("Dice for Jaccard", dice / pairs, f"That is the mean of Dice's measure. {union}"),
        Slip("overlap for Jaccard", overlap / pairs, f"That divides by the smaller set of each pair. {union}"),
    ]
