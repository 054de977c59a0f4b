"""The median time to read one typed answer, beside Math-Verify if it is installed.

python -m benchmarks.reading
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import lassodrill

CASES = Path(__file__).parents[1] / "tests" / "cases" / "readings.jsonl"


def microseconds(read: Callable[[], object]) -> float:
    """One first reading, so that no cache of answers can help."""
    started = time.perf_counter()
    with suppress(lassodrill.Unreadable):
        read()
    return 1e6 * (time.perf_counter() - started)


def measure() -> dict[str, float]:
    cases = [json.loads(line) for line in CASES.read_bytes().splitlines()]
    ours = [
        partial(lassodrill.read_number, case["text"])
        if case["kind"] == "number"
        else partial(lassodrill.read_set, case["text"], "123456ABCDEF")
        for case in cases
    ]
    medians = {"lassodrill": median(map(microseconds, ours))}
    if find_spec("math_verify"):
        from math_verify import parse

        medians["Math-Verify"] = median(microseconds(partial(parse, f"${case['text']}$")) for case in cases)
    return medians


if __name__ == "__main__":
    for reader, taken in measure().items():
        print(f"{reader:16}{taken:7.1f} µs")
