"""What all problems share: the families, levels and objectives that they are sorted under, and their notation."""

FAMILIES = ("threshold", "correlated-swap", "elastic-net", "jaccard", "study-design")

LEVELS = ("easy", "exam", "hard")

OBJECTIVES = {
    1: "Tell a stable set from stable predictions",
    2: "Apply the threshold rule",
    3: "Check whether correlated predictors trade places",
    4: "Work out what the elastic net's penalty does",
    5: "Summarise many fits by frequency and Jaccard similarity",
    6: "Design and report a perturbation study",
}

NOTATION = (
    r"Here $z = X^\top y/n$, and a fit minimises $\lVert y - X\beta \rVert^2/2n + "
    r"\lambda\alpha \sum |\beta_j| + \lambda(1 - \alpha) \sum \beta_j^2/2$. The lasso has $\alpha = 1$."
)
"""Shown with any problem that has a fit, since books and programs scale the penalty in different ways."""
