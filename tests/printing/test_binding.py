import pytest

from generator.record import Layout
from lassodrill.export.printing.binding import Binder
from lassodrill.render.typst import compile_pdf, document, to_typst
from tests.printing.samples import pages, reader

TABLE = to_typst("| a | b |\n|---|---|\n| $x$ | 2 |")
TITLE = "1 0 R (stream) endobj /K[ \\"


@pytest.fixture(scope="module")
def papers():
    return [
        compile_pdf(document("#pagebreak()".join([f"= Paper{count}\n{TABLE}"] * count), Layout(TITLE), "Test"))
        for count in (1, 2, 3)
    ]


def bound(papers, both_sides=True):
    binder = Binder(both_sides)
    for paper in papers:
        binder.add(paper)
    return binder.finish()


def test_each_paper_starts_on_a_fresh_sheet(papers):
    one, two, three = map(pages, papers)
    assert pages(bound(papers)) == [*one, "", *two, *three, ""]
    assert pages(bound(papers, both_sides=False)) == [*one, *two, *three]


def test_text_that_looks_like_pdf_is_left_alone(papers):
    assert reader(bound(papers)).metadata.title == f"{TITLE} (test)"


def test_every_page_leads_to_its_own_tags(papers):
    whole = reader(bound(papers))
    tags = whole.root_object["/StructTreeRoot"]
    numbers = tags["/ParentTree"]["/Nums"]
    slots = dict(zip(numbers[::2], numbers[1::2], strict=True))
    assert whole.root_object["/MarkInfo"]["/Marked"].value
    assert len(slots) == 6
    for page in (page for page in whole.pages if "/Contents" in page):
        elements = [element.get_object() for element in slots[page["/StructParents"]].get_object()]
        assert {element.raw_get("/Pg").idnum for element in elements} == {page.indirect_reference.idnum}
    assert [paper.get_object()["/P"]["/Type"] for paper in tags["/K"]] == ["/StructTreeRoot"] * 3


def test_header_cells_keep_distinct_names(papers):
    names = reader(bound(papers)).root_object["/StructTreeRoot"]["/IDTree"]["/Names"]
    assert len(set(names[::2])) == 12
    assert names[::2] == sorted(names[::2]) == [cell.get_object()["/ID"] for cell in names[1::2]]
