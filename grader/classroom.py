"""Marking a whole class."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from generator.closeness import Tolerance
from generator.exact import ZERO, Rational, decimal, rounded
from generator.record import NumberPart, Version
from grader.marking import Marker
from grader.matching import Entry
from grader.names import loose_id
from grader.questions import Questions
from grader.records import Answer, Rulings
from grader.results import Notice, Paper, Results, Ungraded
from grader.verdicts import Decision, Mark

_SUSPECT_BELOW = Rational(3, 5)
"""A paper that scores less than this share is tried against the other versions."""
_FAR_BETTER = Rational(1, 4)
"""Another version is named if it would add this share of the points."""


class _Markers:
    """Marks answers against any version of a set. It is quickest when those to one version come together."""

    def __init__(self, versions: Sequence[Version], tolerance: Tolerance) -> None:
        self._versions, self._tolerance = versions, tolerance
        self._markers: tuple[Version | None, list[Marker]] = None, []
        self._spans, start = [], 0
        for problem in versions[0].problems:
            self._spans.append(slice(start, start := start + len(problem.parts)))

    def mark(
        self,
        version: Version,
        typed: Sequence[str],
        decisions: Sequence[Decision | None] = (),
        doubts: Sequence[str] = (),
    ) -> list[Mark]:
        if self._markers[0] is not version:
            self._markers = version, [Marker(problem, self._tolerance) for problem in version.problems]
        marks = []
        for marker, span in zip(self._markers[1], self._spans, strict=True):
            marks += marker.mark(typed[span], decisions[span], doubts[span])
        return marks

    def best_fit(self, marks: Sequence[Mark]) -> Version | None:
        """The version whose key has most of the numbers typed, if it has a fair share of them."""
        hits: Counter[int] = Counter()
        numbers = 0
        for place, versions_with in self._keys.items():
            if (reading := marks[place].reading) and not isinstance(reading, frozenset | int):
                numbers += 1
                hits.update(versions_with.get(rounded(reading, 2), ()))
        return next((self._versions[best] for best, count in hits.most_common(1) if 3 * count >= numbers), None)

    @cached_property
    def _keys(self) -> dict[int, dict[Rational, list[int]]]:
        """For each number part, the versions that have each answer."""
        keys: dict[int, dict[Rational, list[int]]] = {}
        for index, version in enumerate(self._versions):
            for place, (_, part) in enumerate(version.parts()):
                if isinstance(part, NumberPart):
                    keys.setdefault(place, {}).setdefault(rounded(part.answer, 2), []).append(index)
        return keys


def mark_class(
    entries: Sequence[Entry],
    questions: Questions,
    tolerance: Tolerance,
    decisions: Rulings,
    notices: list[Notice],
    ungraded: list[Ungraded],
) -> Results:
    versions = list(questions.versions.values())
    markers, out_of = _Markers(versions, tolerance), versions[0].points
    marked = _mark_by_version(entries, markers, questions.ids, decisions)
    papers = []
    for index, entry in enumerate(entries):
        submission, student, version, identified = entry
        if version is None:
            ungraded.append(Ungraded(submission, _no_version(entry, versions[0], markers)))
            notices.append(Notice("unknown-version", f"{ungraded[-1].reason} Not graded.", submission.place))
            continue
        paper = Paper(
            student=student,
            version=version,
            marks=marked[index],
            score=_total(marked[index]),
            out_of=out_of,
            place=submission.place,
            identified=identified,
        )
        papers.append(paper)
        if not paper.attempted:
            notices.append(Notice("no-answers", f"{student.id} left every answer blank.", paper.place))
        elif len(versions) > 1 and paper.score < _SUSPECT_BELOW * out_of:
            notices += _better_version(paper, markers)
    present = {entry.student.id for entry in entries if entry.identified}
    absent = [version for version in versions if version.student and version.student.id not in present]
    notices += [
        Notice("no-answers", f"{v.student.id} is on the roster, and sent nothing.") for v in absent if v.student
    ]
    return Results(part_ids=questions.ids, students=papers, ungraded=ungraded, absent=absent, notices=notices)


def _total(marks: Sequence[Mark]) -> Rational:
    return sum([mark.credit for mark in marks], ZERO)


def _mark_by_version(
    entries: Sequence[Entry], markers: _Markers, ids: Sequence[str], decisions: Rulings
) -> dict[int, list[Mark]]:
    """The marks of each entry that has a version, by the entry's index."""
    decided = {answer.student for answer in decisions}
    known = [(entry.version, index) for index, entry in enumerate(entries) if entry.version]
    marked = {}
    for version, index in sorted(known, key=lambda pair: pair[0].code):
        student, sent = loose_id(entries[index].student.id), entries[index].submission
        answers = zip(ids, sent.typed, strict=True) if student in decided else ()
        own = [decisions.get(Answer(student, version.code, part_id, typed)) for part_id, typed in answers]
        marked[index] = markers.mark(version, sent.typed, own, sent.doubts)
    return marked


def _better_version(paper: Paper, markers: _Markers) -> list[Notice]:
    other = markers.best_fit(paper.marks)
    if other is None or other is paper.version:
        return []
    score = _total(markers.mark(other, [mark.typed for mark in paper.marks]))
    if score < paper.score + _FAR_BETTER * paper.out_of:
        return []
    message = (
        f"The answers of {paper.student.id} fit version {other.code} far better than their own, {paper.version.code}: "
        f"{decimal(score)} points against {decimal(paper.score)}. Graded on {paper.version.code}."
    )
    return [Notice("better-version", message, paper.place)]


def _no_version(entry: Entry, any_version: Version, markers: _Markers) -> str:
    code, typed = entry.submission.code, entry.submission.typed
    reason = f"{entry.student.id} gave " + (
        f"version {code[:20]}, which the set does not have." if code else "no version."
    )
    if likely := markers.best_fit(markers.mark(any_version, typed)):
        score = _total(markers.mark(likely, typed))
        if 2 * score >= likely.points:
            reason += f" The answers fit version {likely.code}, with {decimal(score)} of {likely.points} points."
    return reason
