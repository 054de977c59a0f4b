"""Just enough of Moodle to import a file and mark it, written from its documented behaviour and not from our writer."""

import html
import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple
from xml.etree import ElementTree

GAP = re.compile(r"\{(\d*):(NUMERICAL|MULTICHOICE(?:_V)?):(.*?)(?<!\\)\}", re.S)
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.S)
BAND = re.compile(r"(-?\d+(?:\.\d+)?):(\d+(?:\.\d+)?)")
MATHS = re.compile(r"\\\(.*?\\\)|\$\$.*?\$\$", re.S)


class Alternative(NamedTuple):
    share: Fraction
    answer: str
    feedback: str


class Gap(NamedTuple):
    weight: int
    kind: str
    alternatives: list[Alternative]

    def type(self, typed):
        """The first alternative that the number matches."""
        for alternative in self.alternatives:
            if alternative.answer == "*":
                return alternative
            value, tolerance = map(Decimal, BAND.fullmatch(alternative.answer).groups())
            if abs(Decimal(typed) - value) <= tolerance:
                return alternative
        return Alternative(0, "", "")

    @property
    def width(self):
        """Moodle stores a key as a float, so padding with zeros would not count."""
        return max(len(f"{float(a.answer.split(':')[0]):.14g}") for a in self.alternatives if a.answer != "*")


class Question(NamedTuple):
    category: list[str]
    element: ElementTree.Element

    def text(self, field):
        return self.element.findtext(f"{field}/text")

    @property
    def gaps(self):
        return [
            Gap(int(weight), kind, [_alternative(text) for text in re.split(r"(?<!\\)~", body)])
            for weight, kind, body in GAP.findall(self.text("questiontext"))
        ]

    @property
    def shown(self):
        """The question as the filters get it, with Moodle's markers for the gaps."""
        return GAP.sub("{#1}", self.text("questiontext"))


def questions(path):
    found, category = [], None
    for element in ElementTree.parse(path).getroot():
        if element.get("type") == "category":
            levels = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            category = [html.unescape(level.replace("//", "/")).strip() for level in levels]
        else:
            found.append(Question(category, element))
    return found


def survives_filters(text):
    """The MathJax filter escapes any tag inside braces, and the emoticon filter draws "(h)" as a heart."""
    depth = 0
    for char in text:
        depth += (char == "{") - (char == "}")
        if depth < 0 or (depth and char in "<>"):
            return False
    return depth == 0 and not re.search(r"\([hny ]\)", MATHS.sub("", text))


def _alternative(text):
    credit, answer, feedback = ALTERNATIVE.fullmatch(text).groups("")
    share = Fraction(1) if credit == "=" else Fraction(int(credit.strip("%") or 0), 100)
    return Alternative(share, _unescaped(answer), _unescaped(feedback))


def _unescaped(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")
