"""Each student's feedback, as a PDF and as a web page. Each is made from that student's paper alone."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from generator.jobs import spread
from generator.record import Layout
from grader.names import shown
from grader.results import Paper
from lassodrill.filenames import student_stems
from lassodrill.render import typst
from lassodrill.render.html import solution_html
from lassodrill.render.typst import string, to_typst
from lassodrill.render.typst.strings import flag
from lassodrill.results import pages, remarks

_PIECES = (pages.HERE / "feedback.typ").read_text(encoding="utf-8")
_SECONDS_A_PROBLEM = 0.015
_LONGEST_UNBROKEN = 600


def feedback_files(papers: Sequence[Paper], layout: Layout) -> Iterator[tuple[str, bytes]]:
    typst.warn_of_missing_letters(shown(paper.student) for paper in papers)
    seconds = _SECONDS_A_PROBLEM * len(papers[0].version.problems)
    with closing(spread(partial(_both, layout), papers, "Writing feedback", seconds, threads=True)) as made:
        for (pdf, html), stem in zip(made, student_stems(paper.student for paper in papers), strict=True):
            yield f"feedback/{stem}.pdf", pdf
            yield f"feedback/{stem}.html", html


def _both(layout: Layout, paper: Paper) -> tuple[bytes, bytes]:
    return typst.compile_pdf(_typst(paper, layout)), _html(paper, layout).encode()


def _html(paper: Paper, layout: Layout) -> str:
    problems = [
        (problem, lines, solution_html(problem, number=number))
        for number, (problem, lines) in enumerate(remarks.lines_by_problem(paper), 1)
    ]
    return pages.render(
        "feedback.html",
        layout=layout,
        paper=paper,
        who=shown(paper.student),
        score=remarks.score(paper),
        advice=remarks.advice(paper),
        problems=problems,
        subtotal=remarks.subtotal,
    )


def _typst(paper: Paper, layout: Layout) -> str:
    who, score = string(shown(paper.student)), string(remarks.score(paper))
    body = [_PIECES, f"#total({who}, {score})[{to_typst(remarks.advice(paper))}]"]
    for number, (problem, lines) in enumerate(remarks.lines_by_problem(paper), 1):
        body += [
            f'#problem-heading("{number}", {string(problem.title)}, {string(remarks.subtotal(lines))})\n',
            to_typst(problem.statement),
            f"#marks({''.join(map(_table_rows, lines))})",
            typst.solution_typst(problem, number),
        ]
    return typst.document("\n".join(body), layout, "Feedback", paper.version.code, paper.student)


def _table_rows(line: remarks.Line) -> str:
    cells = (line.label, line.typed, line.reading, line.key, line.mark.verdict, line.verdict, line.points)
    notes = [f"[#strong({string(n.lead)}) #{string(n.plain)};{to_typst(n.markdown)}]" for n in line.notes]
    is_long = sum(len(note.plain) for note in line.notes) > _LONGEST_UNBROKEN
    return f"..marked({', '.join([*map(string, cells), flag(is_long), *notes])}), "
