from fractions import Fraction

import pytest
import sympy
from gmpy2 import mpq
from hypothesis import given
from hypothesis import strategies as st

import lassodrill
from generator.closeness import Closeness, Tolerance, closeness
from generator.exact import decimal, exact, parse, rounded, sqrt

rationals = st.fractions(-5, 5, max_denominator=10**6).map(mpq)
exacts = rationals | rationals.map(lambda value: sqrt(abs(value))) | rationals.map(lambda value: -sqrt(abs(value)))


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [("0.605", 2, "0.61"), ("-0.105", 2, "-0.11"), ("-0.00001", 4, "0"), ("8/15", 4, "0.5333"), ("120", 4, "120")],
)
def test_rounding_is_as_people_round(value, places, shown):
    assert decimal(exact(value), places) == shown


@given(exacts)
def test_the_written_form_is_read_by_us_and_by_sympy(value):
    assert parse(str(value)) == value
    assert float(sympy.sympify(str(value))) == pytest.approx(float(value))


@given(exacts, exacts)
def test_order_agrees_with_sympy(a, b):
    assert (a < b) == bool(sympy.sympify(str(a)) < sympy.sympify(str(b)))


@given(exacts.filter(lambda value: abs(value) > mpq(1, 200)))
def test_the_printed_key_is_correct_under_any_tolerance(key):
    assert closeness(rounded(key), key, Tolerance(mpq(0), mpq(0))) is Closeness.CORRECT


@pytest.mark.parametrize(
    ("typed", "key", "expected"),
    [
        ("0.6055", "0.605", "correct"),
        ("0.60550000000000000000001", "0.605", "imprecise"),
        ("0.6", "0.605", "imprecise"),
        ("0.53", "8/15", "imprecise"),
        ("0.014", "0.01", "far"),
        ("0.0004", "0", "far"),
    ],
)
def test_closeness(typed, key, expected):
    assert closeness(exact(typed), exact(key)).value == expected


def test_no_tolerance_reaches_or_crosses_zero():
    wide = Tolerance(mpq(1), mpq(5))
    assert {closeness(exact(typed), exact("0.01"), wide) for typed in ("0", "-0.01")} == {Closeness.FAR}


def test_stability_measures():
    fits = [{"A", "B"}, {"A"}, {"A", "C"}, {"A", "B"}, {"A", "C"}]
    assert lassodrill.mean_jaccard(fits) == Fraction(8, 15)
    assert lassodrill.selection_frequency(fits, "B") == Fraction(2, 5)
    assert lassodrill.jaccard({"A", "B", "D"}, {"A", "C", "D"}) == Fraction(1, 2)
    gram = [[1, 0.98], [0.98, 1]]
    fit, refit = lassodrill.solve(gram, [0.8, 0.78], 0.1), lassodrill.solve(gram, [0.78, 0.8], 0.1)
    assert lassodrill.rms_between(fit, refit) == Fraction(14, 100)
    with pytest.raises(lassodrill.InvalidInput, match="two empty sets"):
        lassodrill.jaccard(set(), set())
    with pytest.raises(lassodrill.InvalidInput, match="same cases"):
        lassodrill.rms_between(fit, lassodrill.solve([[1]], [1], 0.1))
