"""What the terminal says after grading."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from generator.exact import decimal
from generator.topic import OBJECTIVES
from grader.names import shown
from grader.results import Results
from grader.statistics import common_mistakes, mastery
from lassodrill.plurals import counted

_NOTICES_OF_A_KIND = 10
_STUDENTS_LISTED = 40


def warnings(results: Results) -> Iterator[str]:
    """The notices, less the tail of any kind that runs long."""
    seen: Counter[str] = Counter()
    for notice in results.notices:
        seen[notice.kind] += 1
        if seen[notice.kind] <= _NOTICES_OF_A_KIND:
            yield f"Warning: {_printable(str(notice))}"
    where = "the Notices tab of the gradebook" if results.folder else "the JSON"
    for kind, count in seen.items():
        if count > _NOTICES_OF_A_KIND:
            yield f"Warning: {count - _NOTICES_OF_A_KIND:,} more of the kind {kind} are in {where}."


def lines(results: Results, feedback: bool) -> Iterator[str]:
    if len(results.students) <= _STUDENTS_LISTED:
        yield from _scores(results)
        yield ""
    yield from _overview(results)
    yield f"\nResults are in {results.folder}"
    yield "  gradebook.xlsx, gradebook.csv          marks by student and part"
    yield "  canvas-import.csv, moodle-import.csv   totals to upload"
    yield "  report.html                            what to teach again"
    if feedback:
        yield "  feedback                               a PDF and a web page for each student"
    yield "  review.xlsx                            where you decide or change any mark\n"
    yield from _next_steps(results)


def _scores(results: Results) -> Iterator[str]:
    names = [_printable(shown(paper.student))[:48] for paper in results.students]
    width = max(len("Student"), *map(len, names))
    yield f"{'Student':{width}}  Version  {'Score':>5}"
    for name, paper in zip(names, results.students, strict=True):
        score = f"{decimal(paper.score, 2):>5} of {paper.out_of}{'  provisional' if paper.provisional else ''}"
        yield f"{name:{width}}  {paper.version.code:7}  {score}"


def _overview(results: Results) -> Iterator[str]:
    papers = [paper for paper in results.students if paper.attempted]
    graded = f"Graded {counted(len(results.students), 'student')}."
    if len(papers) < 2:
        yield graded
    else:
        scores = [float(paper.score) for paper in papers]
        yield (
            f"{graded} Mean {sum(scores) / len(scores):.1f} of {papers[0].out_of}, median {median(scores):.4g}, "
            f"from {min(scores):.4g} to {max(scores):.4g}."
        )
    for weakest in mastery(papers)[:1]:
        if weakest.share < 1:
            yield f"Weakest objective: {OBJECTIVES[weakest.objective]} ({weakest.share:.0%} of the points)."
    for mistake in common_mistakes(papers)[:1]:
        yield f"Commonest mistake: {mistake.name} ({counted(mistake.students, 'student')})."


def _next_steps(results: Results) -> Iterator[str]:
    steps = []
    if not_graded := sum(not row.replaced for row in results.ungraded):
        steps.append(
            f"{counted(not_graded, 'row')} could not be graded. Mend the version in the sheet, and grade again."
        )
    if unknown := sum(not paper.identified for paper in results.students):
        steps.append(
            f"The import files leave out {counted(unknown, 'student')} whose id is in doubt. See the warnings."
        )
    if misfits := sum(notice.kind == "better-version" for notice in results.notices):
        steps.append(f"{counted(misfits, 'student')} may have sat another version. See the warnings before you upload.")
    if reviews := results.open_reviews:
        steps.append(
            f"{counted(reviews, 'answer')} to review, so some totals are provisional. In review.xlsx, enter a reading "
            "or a mark for each, save it, and run this command again."
        )
    for step in steps or ["Nothing waits for review. Open report.html, and upload the marks."]:
        yield f"Next: {step}"


def _printable(text: str) -> str:
    """What students type must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
