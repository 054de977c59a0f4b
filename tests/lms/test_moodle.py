"""The Moodle file marks as we do, and avoids the traps that import without an error."""

import html
import re
from base64 import b64decode
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from gmpy2 import mpq

from generator.closeness import Closeness, closeness
from generator.exact import exact, sqrt
from generator.record import ChoicePart, NumberMistake, NumberPart, Option, SetMistake, Text, WrittenPart
from lassodrill.export import moodle
from lassodrill.render.html import to_inline_html
from tests.lms import samples
from tests.lms.moodle import MATHS, questions, survives_filters

SHARES = {Closeness.CORRECT: 1, Closeness.IMPRECISE: Fraction(1, 2), Closeness.FAR: 0}


@pytest.fixture
def export(tmp_path):
    return lambda *parts, **rest: questions(*moodle.write(samples.problem_set(*parts, **rest), tmp_path))


@pytest.fixture(scope="module")
def imported(shipped):
    return questions(shipped.folder / "instructor" / "moodle.xml")


@pytest.fixture(scope="module")
def clozes(shipped, imported):
    """Each problem's marked parts, with its cloze question."""
    by_key = {question.element.findtext("idnumber"): question for question in imported}
    assert len(by_key) == len(imported)
    return [
        (problem, parts, by_key[f"{version.code}-{number}"])
        for version in shipped.versions
        for number, problem in enumerate(version.problems, 1)
        if (parts := [part for part in problem.parts if not isinstance(part, WrittenPart)])
    ]


def assert_marked_as_we_do(part, gap):
    assert gap.weight == part.points
    if isinstance(part, NumberPart):
        for typed in samples.answers_around(part.answer):
            assert gap.type(typed).share == SHARES[closeness(exact(typed), part.answer)], typed
    else:
        (right,) = (alternative for alternative in gap.alternatives if alternative.share)
        assert right.share == 1
        assert right.answer.startswith(part.typed)


def test_every_shipped_part_is_marked_as_we_mark_it(clozes):
    for _, parts, question in clozes:
        for part, gap in zip(parts, question.gaps, strict=True):
            assert_marked_as_we_do(part, gap)


def test_every_shipped_text_survives_the_filters(imported):
    for question in imported:
        in_gaps = [text for gap in question.gaps for _, *texts in gap.alternatives for text in texts]
        for text in (question.shown, question.text("generalfeedback"), *in_gaps):
            assert survives_filters(text), text
            assert "$" not in MATHS.sub("", text) or re.search(r"\$\d", text)
        assert question.shown.count("{#") == len(question.gaps)
        assert not re.search(r"NUMERICAL|MULTI|%0%", question.shown)
        assert not any("{#" in maths for maths in MATHS.findall(question.shown))


def test_a_template_has_a_category_to_draw_from(shipped, clozes):
    templates = {}
    for problem, _, question in clozes:
        templates.setdefault(tuple(question.category), []).append(problem.template)
    assert all(names == [names[0]] * len(shipped.versions) for names in templates.values())
    assert {category[:2] for category in templates} == {("$course$", "top")}


def test_figures_are_in_the_solution_and_never_in_the_question(clozes):
    assert any(problem.figures for problem, _, _ in clozes)
    for problem, _, question in clozes:
        files = {file.get("name"): file.text for file in question.element.iterfind("generalfeedback/file")}
        assert re.findall(r'src="@@PLUGINFILE@@/(.+?)" alt="\w', question.text("generalfeedback")) == list(files)
        assert len(files) == len(problem.figures)
        assert all(ElementTree.fromstring(b64decode(file)).tag.endswith("svg") for file in files.values())
        assert not re.search("<img|<svg", question.shown)


KEYS = ["0", "0.005", "-0.01", "0.0101", "0.605", "-8/15", "12", "-1000/7", sqrt(mpq(9, 250))]


@pytest.mark.parametrize("key", KEYS, ids=str)
def test_bands_and_the_zero_rule(export, key):
    part = samples.number(key, points=2)
    (question,) = export(part)
    assert_marked_as_we_do(part, *question.gaps)
    assert "as a decimal" in question.shown


def test_a_box_is_as_wide_whatever_its_key(export):
    (question,) = export(*map(samples.number, KEYS))
    assert len({gap.width for gap in question.gaps}) == 1


def test_a_named_mistake_gives_feedback_and_no_credit(export):
    slips = NumberMistake("whole", mpq(8, 10), Text("Not shrunk.")), NumberMistake("ms", mpq(1, 10_000), Text("Root."))
    (gap,) = export(samples.number("0.01", mistakes=slips))[0].gaps
    marks = [gap.type(typed) for typed in ("0.8", "0.0001", "0")]
    assert [(mark.share, mark.feedback) for mark in marks] == [(0, "Not shrunk."), (0, "Root."), (0, "Look.")]


@pytest.mark.parametrize("labels", ["1", "12", "ABCD", "ABCDEF"])
def test_a_set_is_one_pick_from_a_list_that_hides_the_outcome(export, labels):
    parts = [samples.members(labels, answer) for answer in ("", labels[0], labels)]
    gaps = export(*parts)[0].gaps
    for part, gap in zip(parts, gaps, strict=True):
        assert_marked_as_we_do(part, gap)
    ((kind, offered),) = {(gap.kind, tuple(a.answer for a in gap.alternatives)) for gap in gaps}
    assert (kind, len(set(offered))) == ("MULTICHOICE", 2 ** len(labels))


def test_a_wrong_set_names_its_mistake(export):
    (gap,) = export(samples.members("12", "1", mistakes=(SetMistake("z", frozenset("12"), Text("Too many.")),)))[0].gaps
    assert gap.alternatives[-1] == (0, "{1, 2}", "Too many.")


@pytest.mark.parametrize("answer", ["", "AC", "ABCDEFG"])
def test_a_large_set_is_one_pick_that_is_right_or_wrong_as_a_whole(export, answer):
    part = samples.members("ABCDEFGHIJ", answer)
    (gap,) = export(part)[0].gaps
    assert_marked_as_we_do(part, gap)
    assert (gap.kind, len({alternative.answer for alternative in gap.alternatives})) == ("MULTICHOICE", 64)


@pytest.mark.parametrize("text", samples.AWKWARD)
def test_awkward_text_arrives_whole(export, text):
    options = Option("Right", Text()), Option(text, Text(text), "slip"), Option("Last", Text("No."), "slip")
    (question,) = export(samples.part(ChoicePart, options=options, answer=0, prompt=Text(text)), statement=text)
    ((_, kind, alternatives),) = question.gaps
    meant = html.unescape(to_inline_html(text, "tex"))
    assert (kind, [alternative.share for alternative in alternatives]) == ("MULTICHOICE_V", [1, 0, 0])
    assert [html.unescape(shown) for shown in alternatives[1][1:]] == [f"B. {meant}", meant]
    assert html.unescape(question.shown).count(meant) == 2
    assert question.shown.count("{#") == 1
    assert all(map(survives_filters, (question.shown, question.text("generalfeedback"), *alternatives[1][1:])))


@pytest.mark.parametrize("title", ["A/B", "/x//", "<b>R&D</b> ]]>", "精算 $course$", "a\x00b\nc", "long " * 99, ""])
def test_a_title_is_one_level_of_plain_text(export, title):
    (question,) = export(samples.number("1"), title=title)
    _, _, level, _ = question.category
    assert level.startswith(re.sub("[\0\n]", " ", title)[:70])
    assert len(level) < 255


def test_a_written_part_is_an_essay_that_stands_alone(export):
    written = samples.part(
        WrittenPart, "b", rubric=(Text("Says why"), Text("Says how")), points=2, working=Text("Model")
    )
    cloze, essay = export(samples.number("1", prompt=Text("Now λ is 2.")), written)
    assert (essay.element.get("type"), essay.element.findtext("defaultgrade")) == ("essay", "2")
    assert all(words in essay.shown for words in ("Given this.", "Now λ is 2.", "Find it."))
    assert "Says how" in essay.text("graderinfo")
    assert essay.category[:-1] == cloze.category[:-1]
    assert essay.category != cloze.category
    assert "Model" not in essay.shown + cloze.text("generalfeedback")
    assert [question.element.get("type") for question in export(written)] == ["essay"]


def test_export_gives_the_same_file_from_the_saved_set(run, tmp_path):
    run("generate", "-o", "set", "--count", 3, "--versions", 2, "--format", "moodle")
    path = tmp_path / "set" / "instructor" / "moodle.xml"
    first = path.read_bytes()
    path.unlink()
    run("export", "set", "--format", "moodle")
    assert path.read_bytes() == first
