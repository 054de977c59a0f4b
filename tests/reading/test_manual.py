"""Every example in docs/typing.md does what its row says."""

import re
from pathlib import Path

import pytest

from generator.errors import Unreadable
from grader.reading import read_choice, read_number, read_set

PAGE = (Path(__file__).parents[2] / "docs" / "typing.md").read_text(encoding="utf-8")
READERS = {
    "Number": lambda text: str(read_number(text)),
    "Set": lambda text: "{" + ", ".join(sorted(read_set(text, "12", ("mileage", "vehicle age")))) + "}",
    "Choice": lambda text: "ABC"[read_choice(text, ("It rises.", "It falls.", "It stays."))],
}
ROWS = re.findall(r"^\| (Number|Set|Choice) \|[^|]+\|([^|]+)\|(?: (.+) \|)?$", PAGE, re.M)


@pytest.mark.parametrize(("part", "examples", "means"), ROWS)
def test_row(part, examples, means):
    for text in re.findall("`(.+?)`", examples):
        if means:
            assert READERS[part](text) == means
        else:
            with pytest.raises(Unreadable):
                READERS[part](text)
