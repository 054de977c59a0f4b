"""What holds of every answer, however it is typed."""

from contextlib import suppress
from fractions import Fraction

import pytest
from gmpy2 import mpq
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import Unreadable
from generator.exact import decimal, rounded, sqrt
from grader.reading import is_blank, read_choice, read_number, read_set
from grader.reading.limits import DEEPEST_BRACKETS, LONGEST_ANSWER

READERS = [read_number, lambda text: read_set(text, "12AB", ("a b", "c", "d", "e")), lambda t: read_choice(t, "xyz")]
PIECES = [*"0159.,/-+*^()[]{}%=√½²₂ 'e|$≈:;xA\n", "10", "\\frac", "sqrt", " or ", "max(", ",0)", "99", "half", "β"]

values = st.fractions(-99, 99, max_denominator=999).map(mpq)
small = st.integers(1, 999).map(lambda count: (f"{count / 100}", Fraction(count, 100)))


def combined(operands):
    def join(left, sign, right):
        (a, x), (b, y) = left, right
        return f"(({a}){sign}({b}))", {"+": x + y, "−": x - y, "×": x * y, "÷": x / y}[sign]

    return st.builds(join, operands, st.sampled_from("+−×÷"), operands.filter(lambda operand: operand[1]))


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    for read in READERS:
        with suppress(Unreadable):
            read(text)
            assert not is_blank(text)


@given(values)
def test_a_value_reads_back_from_the_key_and_from_its_exact_form(value):
    assert read_number(decimal(value)) == rounded(value)
    assert read_number(str(value)) == value
    assert read_number(str(-sqrt(abs(value)))) == -sqrt(abs(value))


@given(values.filter(lambda value: abs(value) > mpq(1, 100)), st.integers(2, 8))
def test_a_chain_is_read_only_if_it_agrees(value, places):
    fraction = f"{value.numerator}/{value.denominator}"
    assert read_number(f"J = {fraction} ≈ {decimal(value, places, places)}") == value
    with pytest.raises(Unreadable, match="do not agree"):
        read_number(f"J = {fraction} ≈ {decimal(value + mpq(2, 10**places), places, places)}")


@given(values, values, st.sampled_from([" ", ", ", "; ", " or ", " and ", "\n", " to ", " & "]))
def test_two_values_are_never_read_as_one(first, second, between):
    if rounded(first) != rounded(second):
        with pytest.raises(Unreadable):
            read_number(decimal(first, least=1) + between + decimal(second, least=1))


@given(st.recursive(small, combined, max_leaves=8))
def test_arithmetic_agrees_with_fractions(calculation):
    text, value = calculation
    assert read_number(text) == value


@given(st.lists(st.sampled_from("ABCDEF"), unique=True), st.sampled_from([",", ", ", ";", " ", " and "]))
def test_a_set_reads_back_in_any_order(members, between):
    assert read_set("{" + between.join(members) + "}", "ABCDEF") == set(members)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("unit", ["9", "(", "1+", "ﷺ", "\\text{"])
def test_a_monstrous_answer_is_refused_unread(read, unit):
    with pytest.raises(Unreadable, match=f"{LONGEST_ANSWER} characters"):
        read(unit * 1_000_000)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("unit", ["_1", "'1", "(1)", " is", "a, ", "max(", "\\text{", "1,", "9^99*"])
def test_a_repetitive_answer_inside_the_limit_does_not_hang_a_pattern(read, unit):
    with pytest.raises(Unreadable):
        read(("s" + unit * LONGEST_ANSWER)[: LONGEST_ANSWER - 2] + "2)")


def test_brackets_may_nest_to_the_limit_and_no_further():
    text = "(" * DEEPEST_BRACKETS + "1+1" + ")" * DEEPEST_BRACKETS
    assert read_number(text) == 2
    with pytest.raises(Unreadable, match="deep"):
        read_number(f"({text})")
