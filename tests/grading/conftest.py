import csv
import json
from pathlib import Path

import pytest

from generator import setfile
from tests.grading.quiz import IDS, KEY, make_set

RESULTS = Path("quiz/instructor/results")
HEADER = ["student", "version", *IDS]


def write_csv(path, rows, encoding="utf-8", **dialect):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with Path(path).open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answers(changes=None):
    """The key to version AAKQ, with some parts changed."""
    return list((dict(zip(IDS, KEY, strict=True)) | (changes or {})).values())


def parts(student):
    return {part["id"]: part for part in student["parts"]}


def notices(graded):
    return [(notice["kind"], notice["row"]) for notice in graded["notices"]]


def scores(graded):
    return [(student["student"], student["score"]) for student in graded["students"]]


@pytest.fixture
def quiz(run):
    """Save a set in the folder `quiz`."""
    return lambda *arguments, **options: setfile.save(make_set(*arguments, **options), Path("quiz"))


@pytest.fixture
def grade(run):
    """Grade files, or rows to be saved as a CSV file, and give back the JSON."""

    def graded(*given):
        arguments = [write_csv("answers.csv", item) if isinstance(item, list) else item for item in given]
        return json.loads(run("grade", "quiz", *arguments, "--json").stdout)

    return graded
