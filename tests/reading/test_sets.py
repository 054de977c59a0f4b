"""Model-labelled spellings of sets."""

import re

import pytest

from generator.errors import Unreadable
from grader.reading import read_set
from tests.reading.tables import rows

NAMES = ("age", "vehicle age", "wear and tear", "`credit_score`")

READ = {
    "12": r"""
        {1, 2} ¦ { 2 , 1 } ¦ {1 2} ¦ 1 2 ¦ 1;2 ¦ 1; 2; ¦ 1,2, ¦ {1,2,} ¦ (1, 2) ¦ [1 2] ¦ c(1, 2) ¦ set([1, 2]) ¦ ⟨1, 2⟩
        {1,2,2} ¦ 1 & 2 ¦ 1&2 ¦ 1 + 2 ¦ 1 AND 2 ¦ {1 and 2} ¦ both 1 and 2 ¦ 1、2 ¦ １，２ ¦ <1,2> ¦ "1,2" ¦ '1,2
        '{1,2} ¦ "1", "2" ¦ 1 and 2. ¦ x1,x2 ¦ X1 X2 ¦ x₁, x₂ ¦ {x₁,x₂} ¦ x_1 and x_2 ¦ x 1, x 2 ¦ 𝑥₁, 𝑥₂ ¦ β1, β2
        β₁ & β₂ ¦ beta_1, beta_2 ¦ b1, b2 ¦ V1, V2 ¦ predictors 1 and 2 ¦ Predictor 1, Predictor 2 ¦ variables x1 and x2
        var1, var2 ¦ #1, #2 ¦ both x1 and x2 ¦ ['x1', 'x2'] ¦ S={1,2} ¦ S' = {1, 2} ¦ S′={1,2} ¦ Ŝ = {1,2} ¦ S_1 = {1,2}
        S₂ = 1, 2 ¦ S(λ) = {1,2} ¦ s: 1,2 ¦ = {1,2} ¦ S = S' = {1,2} ¦ Selected: 1, 2 ¦ selected set = {1,2}
        The selected set is {1, 2}. ¦ x1 and x2 are selected ¦ 1 and 2 only ¦ S'' = {1,2} ¦ Answer: {1,2}
        active set: 1 2 ¦ both predictors 1 and 2 ¦ x1 and x2 are both selected ¦ S is {1,2} ¦ S_hat = {1,2}
        $\{1, 2\}$ ¦ \left\{1,2\right\} ¦ \lbrace 1,2 \rbrace ¦ \{x_1,\,x_2\} ¦ \hat{S} = \{1,2\} ¦ \boxed{\{1,2\}}
        $x_1$, $x_2$ ¦ \(\{1,\ 2\}\) ¦ \{\beta_1, \beta_2\} ¦ S^\prime = \{1,2\} ¦ \{x_{1}, x_{2}\} ¦ 【1,2】
        （１，２） ¦ {1, 2}; ¦ **{1, 2}**
        """,
    "2": """
        2 ¦ {2} ¦ (2) ¦ 2. ¦ X_2 ¦ only 2 ¦ just x2 ¦ x2 only ¦ {2} only ¦ Only predictor 2 is selected ¦ 2; ¦ (2,)
        x2 alone
        """,
    "ACD": r"""
        A,C,D ¦ a c d ¦ d, A, c ¦ ACD ¦ {ACD} ¦ A, C and D ¦ A, C, & D ¦ A;C;D; ¦ ["A", "C", "D"] ¦ {'A','C','D'}
        Ａ，Ｃ，Ｄ ¦ \{\text{A}, \text{C}, \mathrm{D}\} ¦ x_A, x_C, x_D ¦ variables A, C and D ¦ c("A","C","D")
        S ∩ S' = {A,C,D} ¦ ‘A’, ‘C’, ‘D’
        """,
    "13": "A = {1,3} ¦ S {1,3} ¦ {β̂₁, β̂₃} ¦ we keep 1 and 3 ¦ array([1, 3]) ¦ frozenset({1, 3})",
    "A": "A ¦ a ¦ {a} ¦ A only ¦ Only A. ¦ A; ¦ 'A' ¦ (A) ¦ variable A",
    "": r"""
        { } ¦ [] ¦ () ¦ ∅ ¦ ø ¦ ⌀ ¦ φ ¦ ϕ ¦ {∅} ¦ \varnothing ¦ $\emptyset$ ¦ \{\} ¦ \{\,\} ¦ set() ¦ c() ¦ ｛｝ ¦ S = ∅
        S = {} ¦ none ¦ None. ¦ NONE ¦ neither ¦ nothing ¦ Empty Set ¦ the empty set ¦ null set ¦ no predictors
        none selected ¦ {none} ¦ none of them ¦ None of these ¦ no variables are selected ¦ S is empty ¦ ∅ (empty set)
        {} (none) ¦ (none) ¦ none;
        """,
}

REFUSED = {
    "spreadsheet may have turned 1,2 into the number 1.2": "1.2 ¦ '1.2",
    "become a date": "2-Jan ¦ 1/2/2026 ¦ 2026-01-02 00:00:00",
    "more than one answer": "A or C ¦ {1} or {1,2} ¦ {1}, {2} ¦ A/C ¦ either 1 or 2 ¦ S = {1}, S' = {2} ¦ 1 and/or 2",
    "is not": "not A ¦ all but A ¦ all except 2 ¦ not selected: 2 ¦ A but not C",
    "commit": "A? ¦ maybe 1 ¦ {1, 2?}",
    "does not say which": "both ¦ both predictors ¦ all two ¦ all 9",
    "repeats": "(1, 1)",
    "List its members": "A, B, ... ¦ A, B… ¦ =B2",
    "not a set of these: 1, 2, 3, A, B, C, D": """
        4 ¦ {1,7} ¦ Z ¦ 0 ¦ {0} ¦ 12 ¦ 1-3 ¦ -1 ¦ 1.0 ¦ (1, 0) ¦ (0.7, 0) ¦ {1,2 ¦ 1,2} ¦ {1,2] ¦ 1,,2 ¦ {,} ¦ 1 and
        and ¦ x ¦ S = ¦ abc ¦ bad ¦ BAD ¦ dropped: 2 ¦ 2 is dropped ¦ 2 predictors ¦ only one ¦ x1 = 2 ¦ A, none ¦ 1 (2)
        {1,...,3} ¦ x² ¦ null ¦ yes ¦ no ¦ selected ¦ only ¦ - ¦ . ¦ A' ¦ a set ¦ {{1},2}
        """,
}


@pytest.mark.parametrize(("members", "text"), rows(READ))
def test_is_read(members, text):
    assert read_set(text, "123ABCD") == frozenset(members)


@pytest.mark.parametrize(("reason", "text"), rows(REFUSED))
def test_is_refused(reason, text):
    with pytest.raises(Unreadable, match=re.escape(reason)):
        read_set(text, "123ABCD")


@pytest.mark.parametrize(
    "text", ["both", "Both are selected.", "both predictors", "all", "all two", "all of them", "1\n2"]
)
def test_everything(text):
    assert read_set(text, ("1", "2")) == {"1", "2"}


def test_the_labels_come_back_as_the_caller_gave_them():
    assert read_set("x1, x10", range(1, 12)) == {1, 10}
    assert read_set("X2, AGE", ["x1", "x2", "Age"]) == {"x2", "Age"}


NAMED = {
    "2": "vehicle age ¦ Vehicle_Age ¦ vehicle-age only ¦ x2 (vehicle age) ¦ vehicle age (2) ¦ {VehicleAge}",
    "12": "age, vehicle age ¦ vehicle age and age ¦ age;vehicle age; ¦ 1 and vehicle age",
    "34": "wear and tear and credit score ¦ {credit_score, wear and tear}",
}


@pytest.mark.parametrize(("members", "text"), rows(NAMED))
def test_names_stand_for_labels(members, text):
    assert read_set(text, "1234", NAMES) == frozenset(members)


@pytest.mark.parametrize("text", ["driver age", "x1 (vehicle age)", "vehicle", "ages", "not age"])
def test_a_name_that_does_not_fit_is_refused(text):
    with pytest.raises(Unreadable):
        read_set(text, "1234", NAMES)
