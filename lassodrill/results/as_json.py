"""Results as JSON, for other programs."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from generator.exact import ONE, Rational
from grader.results import Paper, Results, Ungraded


class _Part(Struct, omit_defaults=True, gc=False):
    id: str
    typed: str
    verdict: str
    credit: float
    mistake: str | None
    reason: str = ""
    provisional: bool = False
    decided: bool = False
    comment: str = ""


def json_pieces(results: Results) -> Iterator[bytes]:
    """One JSON object, a student a line, so that a big class is never held twice."""
    yield b'{"students":['
    for count, paper in enumerate(results.students):
        yield (b",\n" if count else b"\n") + msgspec.json.encode(_student(paper, results.part_ids))
    rest = {
        "ungraded": [_ungraded(row, results.part_ids) for row in results.ungraded],
        "absent": [version.student.id for version in results.absent if version.student],
        "notices": [{"kind": n.kind, **n.place._asdict(), "message": n.message} for n in results.notices],
    }
    yield b"],\n" + msgspec.json.encode(rest).removeprefix(b"{") + b"\n"


def number(value: Rational) -> float:
    """A whole number stays one, so that it prints as 1 and not 1.0."""
    return 1 if value == ONE else 0 if not value else int(value) if value.denominator == 1 else float(value)


def _student(paper: Paper, part_ids: Sequence[str]) -> dict[str, Any]:
    parts = [
        _Part(part_id, m.typed, m.verdict, number(m.credit), m.mistake, m.reason, m.provisional, m.decided, m.comment)
        for part_id, m in zip(part_ids, paper.marks, strict=True)
    ]
    return {
        "student": paper.student.id,
        "name": paper.student.name,
        "version": paper.version.code,
        "score": number(paper.score),
        "out_of": paper.out_of,
        "provisional": paper.provisional,
        **paper.place._asdict(),
        "parts": parts,
    }


def _ungraded(row: Ungraded, part_ids: Sequence[str]) -> dict[str, Any]:
    sent = row.submission
    typed = dict(zip(part_ids, sent.typed, strict=True))
    return {
        "student": sent.student.id,
        "version": sent.code,
        **sent.place._asdict(),
        "reason": row.reason,
        "typed": typed,
    }
