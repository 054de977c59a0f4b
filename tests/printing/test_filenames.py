import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.record import Student
from lassodrill.filenames import safe_stem, student_stems, unique_stems


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("00731 O'Neil, Ada", "00731-O-Neil-Ada"),
        ("../../etc/passwd", "etc-passwd"),
        ('C:\\a*b?"<>|. ', "C-a-b"),
        ("李明", "李明"),
        ("किरण", "किरण"),
        ("Jose\u0301", "José"),
        ("nul", "nul_"),
        ("???", "unnamed"),
        ("李" * 200, "李" * 33),
    ],
)
def test_stems(text, stem):
    assert safe_stem(text) == stem


def test_a_name_that_is_the_id_is_not_doubled():
    assert student_stems([Student("Ada B", "Ada B"), Student("7", "Bo")]) == ["Ada-B", "7-Bo"]


@given(st.lists(st.text("aA2_-/ ", max_size=3), max_size=20))
def test_stems_are_distinct_and_never_change(texts):
    stems = unique_stems(texts)
    assert len({stem.lower() for stem in stems}) == len(texts)
    assert unique_stems(texts[:5]) == stems[:5]
