import pytest
from gmpy2 import mpq
from hypothesis import given
from hypothesis import strategies as st

from generator.closeness import Tolerance
from generator.exact import decimal, exact
from generator.rules import Call, Constant, Earlier
from grader.marking import Marker, explain, mark_problem
from grader.verdicts import Decision
from tests.grading.quiz import KEY, number, problem, version

FIRST, SECOND = version(0, written=True).problems


def marked(**typed):
    return dict(zip("abcde", mark_problem(FIRST, dict(zip("abcde", KEY, strict=False)) | typed), strict=True))


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        ("0.7", "0.7005", "correct"),
        ("0.7", "0.6995", "correct"),
        ("0.7", "0.70051", "imprecise"),
        ("0.7", "0.705", "imprecise"),
        ("0.7", "0.7051", "wrong"),
        ("8/15", "0.53", "imprecise"),
        ("0.605", "0.6", "imprecise"),
        ("0.01", "0.012", "wrong"),
        ("0.01", "0", "wrong"),
        ("0", "0.0004", "wrong"),
        ("0.7", "  ", "blank"),
    ],
)
def test_a_number_against_its_key(key, typed, verdict):
    [mark] = mark_problem(problem(number("a", exact(key))), {"a": typed})
    assert (mark.verdict, mark.credit) == (verdict, {"correct": 1, "imprecise": mpq(1, 2)}.get(verdict, 0))


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        ("1/7", "seventh"),
        ("0.1429", "near it"),
        ("0.143", "near it"),
        ("0.14", "seventh"),
        ("0.146", None),
        ("0", None),
    ],
)
def test_a_wrong_value_carries_the_nearest_mistake_that_gives_it(typed, mistake):
    part = number("a", mpq(1), [("near it", exact("0.1429")), ("seventh", mpq(1, 7)), ("tiny", exact("0.0003"))])
    [mark] = mark_problem(problem(part), {"a": typed})
    assert (mark.verdict, mark.mistake, explain(part, mark)) == ("wrong", mistake, mistake and f"Why {mistake}.")


def test_sets_choices_and_written_parts():
    *_, members, choice, written = mark_problem(SECOND, {"c": "a b c", "d": "b", "e": "Because."})
    assert (members.verdict, members.mistake) == ("wrong", "union for intersection")
    assert choice.mistake == "the predictions are useless"
    assert explain(SECOND.parts[3], choice) == "Why The predictions are useless."
    assert (written.verdict, written.credit, written.provisional) == ("review", 0, True)
    assert mark_problem(SECOND, {})[-1].verdict == "blank"


@pytest.mark.parametrize(
    ("typed", "part", "verdict"),
    [
        pytest.param({"a": "0.8", "d": "0.064"}, "d", "follow-through", id="from a named mistake"),
        pytest.param({"a": "0.375", "d": "0.0141"}, "d", "follow-through", id="from 25% off"),
        pytest.param({"a": "0.38", "d": "0.0144"}, "d", "wrong", id="from further off"),
        pytest.param({"a": "0.8", "d": "0.064", "e": "0.253"}, "e", "follow-through", id="from follow-through"),
        pytest.param({"a": "2", "d": "0.4", "e": "0.6325"}, "e", "wrong", id="from an invented chain"),
        pytest.param({"d": "0.0094", "e": "0.097"}, "e", "follow-through", id="from own rounding, over imprecise"),
        pytest.param({"e": "0.097"}, "e", "imprecise", id="from the key"),
        pytest.param({"a": "0.8", "d": "0.066"}, "d", "wrong", id="only near the carried value"),
        pytest.param({"a": "0.8"}, "d", "correct", id="correct in spite of the input"),
        pytest.param({"b": "-0.01", "c": "{1,2}"}, "c", "follow-through", id="a set"),
        pytest.param({"b": "0.2", "c": "{1,2}"}, "c", "wrong", id="nothing is near zero"),
        pytest.param({"a": "", "b": "-0.01", "c": "{1,2}"}, "c", "wrong", id="from a blank"),
        pytest.param({"a": "0", "c": "{}"}, "c", "wrong", id="all zeros"),
    ],
)
def test_follow_through(typed, part, verdict):
    mark = marked(**typed)[part]
    assert (mark.verdict, mark.provisional) == (verdict, False)


def test_follow_through_from_the_unrounded_figure():
    chain = problem(number("a", mpq(1, 9), [("slip", mpq(1, 300))]), number("b", mpq(100, 9), rule=times(100)))
    assert [mark_problem(chain, {"a": "0.0033", "b": b})[1].verdict for b in ("0.33", "0.3333")] == [
        "follow-through"
    ] * 2


def times(factor):
    return Call("mul", (Earlier("a"), Constant(mpq(factor))))


@pytest.mark.parametrize(("first", "second"), [("0.4", "0.0004"), ("0.4002", "0"), ("0.4002", "-0.0002")])
def test_zero_is_exact_against_the_carried_value(first, second):
    rule = Call("shrink", (Earlier("a"), Constant(mpq(2, 5))))
    chain = problem(number("a", exact("0.45")), number("b", exact("0.05"), rule=rule))
    assert mark_problem(chain, {"a": first, "b": second})[1].verdict == "wrong"
    assert mark_problem(chain, {"a": "0.4", "b": "0"})[1].verdict == "follow-through"


def test_a_review_leaves_what_builds_on_it_provisional_until_it_is_read():
    typed = ["point eight?", "0", "{1}", "0.064", "0.253"]
    marks = Marker(FIRST).mark(typed)
    assert [(mark.verdict, mark.provisional) for mark in marks[2:]] == [("correct", False), *[("wrong", True)] * 2]
    marks = Marker(FIRST).mark(typed, [Decision("0.8"), None, None, None, None])
    assert [mark.verdict for mark in marks] == ["wrong", "correct", "correct", "follow-through", "follow-through"]
    assert (marks[0].typed, marks[0].mistake) == ("point eight?", "z not shrunk")


@given(st.fractions(-2, 2, max_denominator=999).filter(lambda f: abs(f) >= 0.005), st.sampled_from(["0", "0.0005"]))
def test_the_printed_key_is_correct_under_any_tolerance(key, tolerance):
    part = number("a", mpq(key))
    assert mark_problem(problem(part), {"a": decimal(part.answer)}, Tolerance(exact(tolerance)))[0].verdict == "correct"


@given(
    st.lists(st.lists(st.sampled_from([*KEY, "", "?", "0.8", "0.064", "0.253"]), min_size=5, max_size=5), max_size=6)
)
def test_a_mark_does_not_depend_on_who_was_marked_before(attempts):
    marker = Marker(FIRST)
    assert [marker.mark(typed) for typed in attempts] == [Marker(FIRST).mark(typed) for typed in attempts]
