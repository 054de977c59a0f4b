"""The usual misreadings of a stability study. `@option no KEY` gives a wrong option one's name and lesson."""

MISREADINGS = {
    "near": (
        "near the threshold counted as selected",
        "Being close earns nothing: a predictor is selected only when it is strictly past the threshold.",
    ),
    "correlation": (
        "correlation taken to settle the choice",
        "Correlation alone does not decide who is selected; the optimality conditions do, and they depend on $z$.",
    ),
    "equal": (
        "elastic net taken to equalise coefficients",
        "The ridge term pulls correlated coefficients towards each other, but they are equal only if their $z$ are.",
    ),
    "guarantee": (
        "elastic net taken to guarantee the set",
        "While $\\alpha > 0$ the elastic net still has a threshold, and a predictor can still cross it.",
    ),
    "whole": (
        "one frequency taken for the whole set",
        "A frequency describes one variable. The others can come and go while it stays.",
    ),
    "probability": (
        "frequency read as a probability of mattering",
        "It counts how often this procedure picked the variable, which is not the chance that it truly matters.",
    ),
    "definitive": (
        "one fit taken as definitive",
        "One fit shows one side of a boundary, and slightly different data could land on the other.",
    ),
    "confounded": (
        "several changes put down to one",
        "When several things change between fits, the variation cannot be put down to any one of them.",
    ),
    "useless": (
        "unstable set taken for useless predictions",
        "The set and the predictions are measured separately, and one can change while the other hardly does.",
    ),
    "correct": (
        "stable set taken for a correct model",
        "A procedure can pick the same wrong variables every time; stability is not validity.",
    ),
    "unstated": (
        "stability claimed with no stated perturbation",
        "A result is stable only to a named perturbation of a stated size.",
    ),
}
