"""The class report: one page, with no script and no student's name, that says what to teach again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median, quantiles, stdev
from typing import NamedTuple

from generator.record import Layout
from grader import statistics
from grader.marking import explain
from grader.results import Paper, Results
from grader.verdicts import Verdict
from lassodrill.plurals import counted
from lassodrill.results import pages
from lassodrill.results.remarks import sentence

_MISTAKES_SHOWN = 12
_SECURE = 0.8
_WEAK_DISCRIMINATION = 0.2


class _Bin(NamedTuple):
    label: str
    students: int


def report_html(results: Results, layout: Layout) -> str:
    papers = [paper for paper in results.students if paper.attempted]
    parts = dict(zip(results.part_ids, statistics.part_statistics(papers), strict=True)) if papers else {}
    has_spread = len(papers) >= statistics.FEWEST_FOR_SPREAD
    return pages.render(
        "report.html",
        layout=layout,
        papers=papers,
        headline=_headline(papers, has_spread),
        caveats=_caveats(results, len(results.students) - len(papers)),
        bins=_bins(papers) if has_spread else [],
        quartiles=_quartiles(papers) if has_spread else "",
        mastery=statistics.mastery(papers),
        mistakes=statistics.common_mistakes(papers)[:_MISTAKES_SHOWN],
        parts=parts,
        verdicts=[verdict for verdict in Verdict if any(part.verdicts[verdict] for part in parts.values())],
        secure=_SECURE,
        weak=_WEAK_DISCRIMINATION,
        fewest_for_spread=statistics.FEWEST_FOR_SPREAD,
        fewest_for_discrimination=statistics.FEWEST_FOR_DISCRIMINATION,
        sentence=sentence,
        example=_example,
        parts_named=lambda places: ", ".join(results.part_ids[place] for place in places),
        signed=lambda value: f"{value:z.2f}".replace("-", "−"),
    )


def _headline(papers: Sequence[Paper], has_spread: bool) -> dict[str, str]:
    headline = {"Students": f"{len(papers):,}"}
    scores = [float(paper.score) for paper in papers]
    if papers:
        headline["Mean"] = f"{fmean(scores):.1f} of {papers[0].out_of}"
        headline["Median"] = f"{median(scores):.4g}"
    if has_spread:
        headline["Std deviation"] = f"{stdev(scores):.1f}"
    return headline


def _caveats(results: Results, all_blank: int) -> Iterator[str]:
    if reviews := results.open_reviews:
        yield f"Provisional: {counted(reviews, 'answer')} to review, taken as 0 in scores and left out elsewhere."
    if left_out := all_blank + len(results.absent) + sum(not row.replaced for row in results.ungraded):
        yield f"Left out: {counted(left_out, 'student')} who answered nothing or could not be graded."


def _bins(papers: Sequence[Paper]) -> list[_Bin]:
    """Tenths of the points. Full marks go in the last."""
    counts = Counter(min(9, int(10 * paper.score / paper.out_of)) for paper in papers)
    return [_Bin(f"{10 * tenth}–{10 * tenth + 9 + (tenth == 9)}", counts[tenth]) for tenth in range(10)]


def _quartiles(papers: Sequence[Paper]) -> str:
    shares = [float(paper.score / paper.out_of) for paper in papers]
    low, _, high = quantiles(shares, method="inclusive")
    return f"The middle half scored from {low:.0%} to {high:.0%}; all, from {min(shares):.0%} to {max(shares):.0%}."


def _example(mistake: statistics.CommonMistake) -> str:
    """One case of the mistake, as Markdown."""
    version, place, mark = mistake.example
    part_id, part = list(version.parts())[place]
    return f"*Version {version.code}, {part_id}.* {part.prompt}\n\n{explain(part, mark) or ''}"
