"""The model-labelled sample of typed answers."""

import json
from pathlib import Path

import pytest
import sympy

from generator.errors import Unreadable
from grader.reading import read_number, read_set

LINES = (Path(__file__).parents[1] / "cases" / "readings.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def read(case):
    if case["kind"] == "set":
        return sorted(read_set(case["text"], "123456ABCDEF"))
    return sympy.sympify(str(read_number(case["text"])))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['group']}:{case['text']}")
def test_case(case):
    if case["means"] is None:
        with pytest.raises(Unreadable):
            read(case)
    else:
        assert read(case) == (case["means"] if case["kind"] == "set" else sympy.sympify(case["means"]))
