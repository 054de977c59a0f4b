"""What a class's marks say about the class and about the questions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import StatisticsError, correlation
from typing import NamedTuple

from generator.exact import ZERO
from generator.record import Part, Version
from grader.results import Paper
from grader.verdicts import Mark, Verdict

FEWEST_FOR_SPREAD = 5
FEWEST_FOR_DISCRIMINATION = 20
"""Below this, a correlation's standard error is over 0.23: more than the gap between a good part and a poor one."""


class PartStatistics(NamedTuple):
    verdicts: Counter[Verdict]
    earned: float | None
    """The share of the points earned, over the answers not under review."""
    discrimination: float | None
    """The correlation of credit here with the score on the other parts. None with too few students or no variation."""


class Mastery(NamedTuple):
    objective: int
    earned: float
    points: int

    @property
    def share(self) -> float:
        return self.earned / self.points


class CommonMistake(NamedTuple):
    name: str
    students: int
    places: list[int]
    """The parts where it was made."""
    example: tuple[Version, int, Mark]


def part_statistics(papers: Sequence[Paper]) -> list[PartStatistics]:
    scores = [float(paper.score) for paper in papers]
    found = []
    for part, marks in _by_part(papers):
        settled = [place for place, mark in enumerate(marks) if mark.verdict is not Verdict.REVIEW]
        credits = [float(marks[place].credit) for place in settled]
        rest = [scores[place] - credit for place, credit in zip(settled, credits, strict=True)]
        try:
            discrimination = correlation(credits, rest) if len(settled) >= FEWEST_FOR_DISCRIMINATION else None
        except StatisticsError:
            discrimination = None
        earned = sum(credits) / (len(credits) * part.points) if credits else None
        found.append(PartStatistics(Counter([mark.verdict for mark in marks]), earned, discrimination))
    return found


def mastery(papers: Sequence[Paper]) -> list[Mastery]:
    """Points earned under each objective, weakest first. Answers under review are left out."""
    earned: dict[int, float] = defaultdict(float)
    points: dict[int, int] = defaultdict(int)
    for part, marks in _by_part(papers):
        if credits := [mark.credit for mark in marks if mark.verdict is not Verdict.REVIEW]:
            earned[part.objective] += float(sum(credits, ZERO))
            points[part.objective] += len(credits) * part.points
    found = [Mastery(objective, earned[objective], points[objective]) for objective in sorted(points)]
    return sorted(found, key=lambda item: item.share)


def common_mistakes(papers: Sequence[Paper]) -> list[CommonMistake]:
    """Each named mistake, commonest first, by the number of students who made it at least once."""
    students: dict[str, set[int]] = defaultdict(set)
    places: dict[str, set[int]] = defaultdict(set)
    examples = {}
    for number, paper in enumerate(papers):
        for place, mark in enumerate(paper.marks):
            if mark.mistake:
                students[mark.mistake].add(number)
                places[mark.mistake].add(place)
                examples[mark.mistake] = (paper.version, place, mark)
    found = [CommonMistake(name, len(students[name]), sorted(places[name]), examples[name]) for name in students]
    return sorted(found, key=lambda mistake: -mistake.students)


def _by_part(papers: Sequence[Paper]) -> Iterator[tuple[Part, Sequence[Mark]]]:
    """Everyone's marks on each part. Any version's parts will do for their points and objectives."""
    parts = [part for paper in papers[:1] for _, part in paper.version.parts()]
    return zip(parts, zip(*(paper.marks for paper in papers), strict=True), strict=True)
