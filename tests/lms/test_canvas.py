"""The Canvas package marks as we do, and avoids the traps that import without an error."""

import re

import pytest
from gmpy2 import mpq

from generator.closeness import Closeness, closeness
from generator.errors import InvalidInput
from generator.exact import exact, sqrt
from generator.record import ChoicePart, NumberMistake, NumberPart, Option, Student, Text, WrittenPart
from lassodrill.export import canvas
from lassodrill.render.html import to_inline_html
from tests.lms import samples
from tests.lms.canvas import package


@pytest.fixture
def export(tmp_path):
    return lambda *parts, **rest: package(*canvas.write(samples.problem_set(*parts, **rest), tmp_path))[0][0]


@pytest.fixture(scope="module")
def imported(shipped):
    return package(shipped.folder / "instructor" / "canvas.zip")


def assert_marked_as_we_do(part, item):
    assert item.field("points_possible") == str(part.points)
    kind = item.field("question_type")
    if isinstance(part, NumberPart):
        assert kind == "numerical_question"
        for typed in samples.answers_around(part.answer) + [part.show(slip.value) for slip in part.mistakes]:
            assert item.type(typed) == (closeness(exact(typed), part.answer) is Closeness.CORRECT), typed
    elif isinstance(part, WrittenPart):
        assert kind == "essay_question"
    else:
        (right,) = item.right
        assert item.choices[right].startswith(part.typed)


def test_a_quiz_a_version_and_every_part_marked_as_we_mark_it(shipped, imported):
    for version, quiz in zip(shipped.versions, imported[0], strict=True):
        assert version.code in quiz.settings["title"]
        assert quiz.settings["shuffle_answers"] == "false"
        assert not quiz.assessment.findall(".//{*}section/{*}section")
        for (name, part), item in zip(version.parts(), quiz.items, strict=True):
            assert item.element.get("title") == name
            assert_marked_as_we_do(part, item)


def test_shipped_text_fits_and_its_idents_mislead_nothing(imported):
    items = [item for quiz in imported[0] for item in quiz.items]
    idents = [ident for item in items for ident in (item.element.get("ident"), *item.choices)]
    assert len(set(idents)) == len(idents)
    assert not re.search("correct|wrong|solution|general_|_all|:", " ".join(idents))
    for item in items:
        assert max(map(len, item.feedback.values())) <= 5120
        assert r"\[" not in item.text
        links = {link.get("linkrefid") for link in item.element.iterfind(".//{*}displayfeedback")}
        assert "general_fb" in links
        assert links == set(item.feedback) <= {"general_fb", *(f"{ident}_fb" for ident in item.choices)}


def test_figures_are_files_shown_only_with_solutions(shipped, imported):
    quizzes, images = imported
    items = [item for quiz in quizzes for item in quiz.items]
    shown = re.findall(r'src="%24IMS-CC-FILEBASE%24/(.+?)" alt="\w', "".join(i.feedback["general_fb"] for i in items))
    assert set(shown) == set(images)
    assert len(shown) == sum(len(problem.figures) for version in shipped.versions for problem in version.problems) > 0
    assert all(image.startswith(b"\x89PNG") for image in images.values())
    assert not any("<img" in item.text for item in items)


@pytest.mark.parametrize("key", ["0", "0.005", "-0.01", "0.605", "-8/15", "12", sqrt(mpq(9, 250))], ids=str)
def test_bands_and_the_zero_rule(export, key):
    part = samples.number(key, points=2, mistakes=(NumberMistake("whole", mpq(8, 10), Text("Not shrunk.")),))
    (item,) = export(part).items
    assert_marked_as_we_do(part, item)
    assert "Given this." in item.text
    assert "decimal" in item.text
    assert "0.8: Not shrunk." in item.feedback["general_fb"]


@pytest.mark.parametrize(("labels", "kind"), [("12", "choice"), ("ABCD", "choice"), ("ABCDEF", "dropdowns")])
def test_a_set_is_one_pick_from_a_list_that_hides_the_outcome(export, labels, kind):
    parts = [samples.members(labels, answer) for answer in ("", labels[0], labels)]
    items = export(*parts).items
    for part, item in zip(parts, items, strict=True):
        assert_marked_as_we_do(part, item)
        assert item.field("question_type") == f"multiple_{kind}_question"
    (offered,) = {tuple(item.choices.values()) for item in items}
    assert len(set(offered)) == 2 ** len(labels)


def test_a_drop_down_has_its_place_in_the_text(export):
    (item,) = export(samples.members("ABCDE", "A")).items
    response = item.element.find(".//{*}response_lid")
    name = response.findtext("{*}material/{*}mattext")
    assert (response.get("ident"), item.text.count(f"[{name}]")) == (f"response_{name}", 1)
    assert item.element.find(".//{*}setvar").get("action") == "Add"


@pytest.mark.parametrize("answer", ["", "AC", "ABCDEFG"])
def test_a_large_set_is_one_pick_that_is_right_or_wrong_as_a_whole(export, answer):
    part = samples.members("ABCDEFGHIJ", answer)
    (item,) = export(part).items
    (right,) = item.right
    assert item.choices[right].startswith(part.typed)
    assert (item.field("question_type"), len(set(item.choices.values()))) == ("multiple_dropdowns_question", 64)


@pytest.mark.parametrize("text", samples.AWKWARD)
def test_awkward_text_arrives_whole(export, text):
    options = Option("Right", Text()), Option(text, Text(text), "slip")
    (item,) = export(samples.part(ChoicePart, options=options, answer=0), statement=text).items
    meant, (_, wrong) = to_inline_html(text, "tex"), item.choices
    assert (item.choices[wrong], item.feedback[f"{wrong}_fb"]) == (f"B. {meant}", f"<strong>Not so.</strong> {meant}")
    assert meant in item.text


def test_titles_and_names_stay_text(export):
    quiz = export(samples.number("1"), title='<b>"R&D"</b>\x0b{{ 1 }}', student=Student("7", "O'Neil <李>"))
    assert quiz.settings["title"] == quiz.assessment.get("title") == """<b>"R&D"</b> {{ 1 }}: O'Neil <李> (K7QF)"""


def test_solutions_stay_hidden_where_students_share_a_version(export):
    shared, own = export(samples.number("1")), export(samples.number("1"), student=Student("7"))
    assert (shared.settings["hide_results"], own.settings.get("hide_results")) == ("always", None)
    assert shared.settings["available"] == own.settings["available"] == "false"


def test_only_the_same_paper_overwrites_an_earlier_import(export):
    papers = [("1", "Quiz"), ("1", "Quiz"), ("2", "Quiz"), ("1", "Exam")]
    first, again, *others = (export(samples.number(key), title=title).assessment.get("ident") for key, title in papers)
    assert first == again
    assert first not in others


def test_a_question_too_long_for_canvas_is_refused(export):
    with pytest.raises(InvalidInput, match="16,384 characters"):
        export(samples.number("1"), statement="word " * 4000)


def test_adding_a_version_leaves_the_earlier_quizzes_in_place(run, tmp_path):
    def idents():
        return [quiz.assessment.get("ident") for quiz in package(tmp_path / "set" / "instructor" / "canvas.zip")[0]]

    run("generate", "-o", "set", "--count", 2, "--format", "canvas")
    before = idents()
    run("add", "set", "--versions", 1)
    assert idents()[:-1] == before
