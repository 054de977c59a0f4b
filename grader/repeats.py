"""One set of answers from a student who sent several."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from grader.reading import is_blank
from grader.results import Notice, Submission, Ungraded

_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]\d\d")
_BEFORE_OFFSET = re.compile(r"(GMT|UTC)(?=[+-]\d)")
"""Forms mean GMT+8 as eight hours ahead, and dateutil would read it as behind."""


def latest(sent: Sequence[Submission], notices: list[Notice], ungraded: list[Ungraded]) -> Submission:
    """The latest submission. Parts that its sheet did not ask for come from earlier ones."""
    if len(sent) == 1:
        return sent[0]
    overlap = sum(len(submission.covers) for submission in sent) > len(frozenset().union(*(s.covers for s in sent)))
    ordered, how = _in_order(sent) if overlap else (list(sent), "")
    chosen = ordered.pop()
    for earlier in reversed(ordered):
        if earlier.covers & chosen.covers and _has_answers(earlier):
            scope = "" if earlier.covers <= chosen.covers else " for the parts that both answer"
            reason = f"{chosen.student.id} also sent {chosen.place}, which is graded instead{scope}: {how}."
            notices.append(Notice("repeat", f"Repeat submission. {reason}", earlier.place))
            ungraded.append(Ungraded(earlier, reason, replaced=True))
        chosen = _filled_in(chosen, earlier)
    return chosen


def _filled_in(chosen: Submission, earlier: Submission) -> Submission:
    sources = [chosen if place in chosen.covers else earlier for place in range(len(chosen.typed))]
    return replace(
        chosen,
        code=chosen.code or earlier.code,
        typed=[source.typed[place] for place, source in enumerate(sources)],
        doubts=[source.doubts[place] if source.doubts else "" for place, source in enumerate(sources)],
        covers=chosen.covers | earlier.covers,
    )


def _in_order(sent: Sequence[Submission]) -> tuple[list[Submission], str]:
    """Earliest first, and what settled the order. An empty or unfinished attempt never displaces a real one."""
    ranked = sorted(sent, key=_standing)
    best = [submission for submission in ranked if _standing(submission) == _standing(ranked[-1])]
    rest = ranked[: -len(best)]
    if len(best) == 1:
        return ranked, "it is the one that was finished"
    orders = [order for day_first in (False, True) if (order := _by_time(best, day_first))]
    if orders and orders[0][-1] is orders[-1][-1]:
        return rest + orders[0], "it is the later by time"
    if len({submission.attempt for submission in best}) > 1:
        return rest + sorted(best, key=lambda submission: submission.attempt), "it is the later attempt"
    why = "the dates could be day first or month first" if orders else "no times tell which is later"
    return ranked, f"it comes last, and {why}"


def _has_answers(submission: Submission) -> bool:
    return not all(map(is_blank, submission.typed))


def _standing(submission: Submission) -> tuple[bool, bool]:
    return _has_answers(submission), submission.finished


def _by_time(sent: Sequence[Submission], day_first: bool) -> list[Submission]:
    """The submissions in order of time, or nothing if some time cannot be read this way."""
    try:
        return sorted(sent, key=lambda submission: (_moment(submission.time, day_first), submission.attempt))
    except (ValueError, OverflowError):
        return []


def _moment(text: str, day_first: bool) -> datetime:
    from dateutil.parser import parse

    either_way = _DAY_AND_MONTH.match(text)
    if either_way and int(either_way[2 if day_first else 1]) > 12:
        raise ValueError("not a month")
    return parse(
        _BEFORE_OFFSET.sub("", text[:100]),
        dayfirst=day_first and bool(either_way),
        tzinfos=lambda _, offset: offset or 0,
    )
