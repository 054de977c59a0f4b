"""The names that problems are sorted under: families, levels and learning objectives."""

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
