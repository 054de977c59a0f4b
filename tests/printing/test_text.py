import re
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.errors import TemplateError
from generator.record import Layout
from lassodrill.render import latex
from lassodrill.render.html import solution_html, to_html, to_inline_html
from lassodrill.render.proof import check_renders
from lassodrill.render.typst import compile_pdf, document, string, to_typst
from tests.printing.samples import pages, problem, squeezed


def printed(markup):
    """What the page says between two marks, in plain letters and without spaces."""
    text = squeezed(" ".join(pages(compile_pdf(document(f"BEGIN\n\n{markup}\n\nEND", Layout(), "Test")))))
    return text[text.index("BEGIN") + 5 : text.rindex("END")]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("*a* and **b**", "<em>a</em> and <strong>b</strong>"),
        ("<script>x</script> & co", "&lt;script&gt;x&lt;/script&gt; &amp; co"),
        ("![a](https://example.com/a.png)", "![a](https://example.com/a.png)"),
        ("from $5 to $6", "from $5 to $6"),
        (r"\$5 buys $x$", r"$5 buys \(x\)"),
        ("`$a<b$`", "<code>$a&lt;b$</code>"),
        ("$a_1 * b_2 * c < d$", r"\(a_1 * b_2 * c &lt; d\)"),
        (r"$\{1\}$", r"\(\lbrace 1\rbrace \)"),
        ("$$x$$", "$$x$$"),
    ],
)
def test_a_line_of_markdown(markdown, html):
    assert to_inline_html(markdown, "tex") == html


def test_bars_in_a_formula_do_not_split_a_cell():
    assert to_html("| $|z|$ | b |\n|---|--:|\n| 1 | 2 |").count("</th>") == 2


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (r"$\lambda\alpha \le 0.10 \times -0.25$", "λα≤0.10×−0.25"),
        (r"$\operatorname{sign}(z) \max(|z|, 0)$", "sign(z)max(|z|,0)"),
        (r"$\{1, 2\} \cap \varnothing \ne \text{a, b}$", "{1,2}∩∅=a,b"),
        (r"$\mathbf{0.25} + x^1.5 + 0.5 1 \hspace{0.5em} 3.5$", "0.25+x1.5+0.513.5"),
        ("$-0.25$", "−0.25"),
        (r"$1{,}234.50 \approx 25\%$", "1,234.50≈25%"),
        (r"$\frac{7.01}{7.00} \pm \tfrac12$", "7.017.00±12"),
        (r"$$\begin{aligned} a &= 1.5 \\ &= 2.5 \end{aligned}$$", "a=1.5=2.5"),
        (r"$$\begin{pmatrix} 1 & 0.5 \\ 0.5 & 1 \end{pmatrix}$$", "(10.50.51)"),
        ("#a @b <c> // d /* e ] \\ =", "#a@b<c>//d/*e]\\="),
        ("3. a\n4. b\n   - c", "3.a4.b•c"),
        ("| a | b |\n|---|--:|\n| 1 | |", "ab1"),
        ('```r\nx <- "$a$"\n```', 'x<-"$a$"'),
        ("# A\n\n> b\n\n---\n\nc  \nd", "Abcd"),
    ],
)
def test_what_is_printed(markdown, shown):
    assert printed(to_typst(markdown)).replace("≠", "=").replace("\u0338", "") == shown


def test_spaces_survive_beside_emphasis_and_code():
    source = document(to_typst("one\n*two*\n`three`\nfour"), Layout(), "Test")
    assert "one two three four" in " ".join(pages(compile_pdf(source))[0].split())


@given(st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=40))
def test_what_a_user_types_is_printed_as_typed(text):
    assert printed(f"#{string(text)}") == text.replace(" ", "")


@given(st.lists(st.sampled_from([*"*_`#[]()<>\\\"'|-+ \n&;a1.", "$x$", "\n\n", "\n- ", "|-|"]), max_size=25))
def test_any_markdown_is_laid_out_or_refused(bits):
    try:
        markup = to_typst("".join(bits))
    except TemplateError:
        return
    assert compile_pdf(document(markup, Layout(), "Test")).startswith(b"%PDF")


@pytest.mark.parametrize(
    ("source", "tidied"),
    [
        ("|-2| - |a|", "<-2> - <a>"),
        ("||z| - a|", "<<z> - a>"),
        ("|a - |z||", "<a - <z>>"),
        (r"\left| |z| - a \right|", r"\left| <z> - a \right|"),
        ("P(A | B)", "P(A | B)"),
        (r"(1,\ -2)", "(1,-2)"),
    ],
)
def test_bars_are_paired(source, tidied):
    assert latex.tidy(source).replace(r"\lvert ", "<").replace(r"\rvert ", ">") == tidied


@pytest.mark.parametrize(
    "source",
    [
        "a = " + " + ".join([r"\frac{1 + 2}{3}"] * 20) + r" \approx 0.5",
        "(" + ", ".join(["-0.125"] * 20) + ")",
        r"\left( 0.1111 + 0.2222 \right) = \sum_{i<j} x^+ = 0.33333 = 0.44444",
    ],
)
def test_a_long_formula_is_cut_into_whole_pieces(source):
    pieces = latex.pieces(source)
    assert len(pieces) > 2
    assert "".join(pieces).replace("{}", "") == source
    assert to_html(f"${source}$").count("<math>") == len(pieces)


@pytest.mark.parametrize("render", [to_html, to_typst, lambda text: to_html(text, "tex")])
@pytest.mark.parametrize("formula", [r"\lamda = 0.25", r"\frac{1}{", r"\left( 0.5"])
def test_bad_latex_is_named(render, formula):
    with pytest.raises(TemplateError, match=re.escape(formula)):
        render(f"So ${formula}$.")


@pytest.mark.parametrize(
    "statement", [r"Take $\lamda$.", r"Take \lambda.", "Take $x.", "Take $ x $.", "| a |\n|---|\n| 1 | $x$ |"]
)
def test_check_finds_text_that_does_not_render(statement):
    check_renders([problem(0), problem(1), problem(2)])
    with pytest.raises(TemplateError):
        check_renders([problem(statement=statement)])


def test_a_solution_runs_from_method_to_trap():
    text = "".join(fromstring(solution_html(problem(), number=3)).itertext())
    order = ["method", "3a", "0.7319", "3b", "3c", "Not A or C", "3d", "rubric", "dropped", "check", "meaning", "trap"]
    places = [text.index(words) for words in order]
    assert places == sorted(places)
