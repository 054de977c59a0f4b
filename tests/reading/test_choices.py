"""Model-labelled spellings of choices."""

import pytest

from generator.errors import Unreadable
from grader.reading import read_choice
from tests.reading.tables import rows

OPTIONS = (
    "A stable set means a *correct* model.",
    r"No, since $|z_2| < \lambda$.",
    r"Yes: $\hat{\beta}'_2 = 0.01$, which is not zero.",
    r"Yes: $\hat{\beta}'_2 = -0.01$, which is not zero.",
)

READ = {
    0: """
        A ¦ a. ¦ A stable set means a correct model ¦ a) a stable set means a *correct* model.
        A A stable set means a correct model
        """,
    1: r"""
        b ¦ B ¦ (b) ¦ [B] ¦ {b} ¦ b) ¦ B. ¦ (B). ¦ ( b ) ¦ B; ¦ B: ¦ "B" ¦ 'b ¦ Ｂ ¦ （Ｂ） ¦ ⓑ ¦ **B** ¦ $B$
        \text{(B)} ¦ option B ¦ Answer: b ¦ The answer is (B). ¦ choice b ¦ =B ¦ no ¦ No. ¦ B (no) ¦ B - No ¦ b, no
        No, since $|z_2| < \lambda$. ¦ No, since |z₂| < λ ¦ no since |z2|<lambda ¦ No, since \(|z_2| < \lambda\).
        B. No, since |z₂| < λ. ¦ (B) No, since |z_2| < λ; ¦ B: no, since |z2| < λ ¦ No, since |z₂| < λ (B)
        B.No, since |z₂| < λ
        """,
    2: """
        Yes: β̂′₂ = 0.01, which is not zero. ¦ yes, beta'2 = .01 which is not zero ¦ C yes
        Yes: β̂₂′ = 0.01, which is not zero
        """,
    3: "Yes: β̂′₂ = −0.01, which is not zero.",
}

REFUSED = {
    "more than one option": "A;C; ¦ a, b ¦ A or B ¦ (a) and (b) ¦ B/C ¦ yes ¦ a b",
    "different options": "A. No, since |z₂| < λ ¦ (c) no",
    "from A to D": "E ¦ (e) ¦ 2 ¦ abc ¦ A stable set ¦ A good model ¦ No, since |z₂| ¦ . ¦ () ¦ answer ¦ B, and C too",
    "commit": "B? ¦ maybe B",
    "is not": "not B",
}


@pytest.mark.parametrize(("place", "text"), rows(READ))
def test_is_read(place, text):
    assert read_choice(text, OPTIONS) == place


@pytest.mark.parametrize(("reason", "text"), rows(REFUSED))
def test_is_refused(reason, text):
    with pytest.raises(Unreadable, match=reason):
        read_choice(text, OPTIONS)


def test_a_letter_that_is_another_options_text_is_refused():
    options = ("B", "A", "C")
    with pytest.raises(Unreadable, match="more than one option"):
        read_choice("A", options)
    assert [read_choice(text, options) for text in ("C", "(a) B", "option A")] == [2, 0, 0]


def test_options_that_are_only_maths():
    options = (r"$\{1\}$", r"$\{1, 2\}$", r"$\{\}$", r"$\frac{1}{2}$", "12", "1.2")
    assert [read_choice(text, options) for text in ("{1}", "1,2", "∅", "1/2", "12", "1.2")] == [0, 1, 2, 3, 4, 5]


def test_options_that_differ_only_in_brackets_are_told_apart():
    options = (r"$\lambda(1 - \alpha)$", r"$(1 + \lambda)\alpha$", r"$1 + \lambda\alpha$")
    assert [read_choice(text, options) for text in ("(1+λ)α", "1 + λα")] == [1, 2]
