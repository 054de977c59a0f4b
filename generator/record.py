"""The problem record: the frozen data that every writer and the grader work from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct, json

from generator.exact import Exact, Rational, decimal, parse
from generator.figures import Figure
from generator.rules import Rule


class Text(str):
    """Markdown with LaTeX maths that only readers need. The set file keeps it apart, so grading can skip it.

    The Markdown is paragraphs, emphasis, lists, pipe tables, code, `$inline$` and `$$display$$` maths.
    """

    __slots__ = ()


class _Record(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class NumberMistake(_Record, frozen=True, array_like=True):
    name: str
    """A short plain phrase, the same wherever the slip occurs: "z not shrunk"."""
    value: Exact
    why: Text
    """The slip explained in this draw's numbers. It may give the answer away."""


class SetMistake(_Record, frozen=True, array_like=True):
    name: str
    value: frozenset[str]
    why: Text


class Option(_Record, frozen=True, array_like=True):
    text: str
    """One line of Markdown. Not `Text`, since a student may type it in place of its letter."""
    why: Text
    """Why it is right or wrong."""
    mistake: str | None = None
    """The misreading that a wrong option stands for; None for the right one."""
    claims: str = ""
    """What it says of each of its part's findings: y, n, or - for nothing. Empty if it does not rest on them."""

    def fits(self, findings: Sequence[object]) -> bool:
        """Whether it is the option that these findings lead to."""
        said = zip(self.claims, findings, strict=False)
        return bool(self.claims) and all(claim != ("n" if finding else "y") for claim, finding in said)


class _Part(_Record, frozen=True, kw_only=True, tag_field="kind"):
    letter: str
    objective: int
    prompt: Text
    """The question, as one paragraph."""
    hint: Text
    working: Text
    """The worked solution of this part, in this draw's numbers."""
    points: int = 1
    lines: int = 0
    """Lines of working space that it needs on paper."""


class NumberPart(_Part, frozen=True, kw_only=True, tag="number"):
    kind: ClassVar[str] = "number"
    answer: Exact
    mistakes: tuple[NumberMistake, ...] = ()
    rule: Rule | None = None

    def show(self, value: Exact) -> str:
        return decimal(value)

    @property
    def typed(self) -> str:
        """The answer as the printed key shows it."""
        return self.show(self.answer)


class SetPart(_Part, frozen=True, kw_only=True, tag="set"):
    kind: ClassVar[str] = "set"
    labels: tuple[str, ...]
    """Every possible member, as students write it: ("1", "2") or ("A", "B", "C")."""
    names: tuple[str, ...] = ()
    """What the statement calls each label ("vehicle age"), which a student may type instead; or empty."""
    answer: frozenset[str]
    mistakes: tuple[SetMistake, ...] = ()
    rule: Rule | None = None

    def show(self, value: frozenset[str]) -> str:
        return "{" + ", ".join(label for label in self.labels if label in value) + "}"

    @property
    def typed(self) -> str:
        return self.show(self.answer)


class ChoicePart(_Part, frozen=True, kw_only=True, tag="choice"):
    kind: ClassVar[str] = "choice"
    options: tuple[Option, ...]
    answer: int
    """The place of the right option, from 0."""
    rule: Rule | None = None
    """Gives the findings that settle the choice, from earlier parts."""

    def show(self, value: int) -> str:
        return ascii_uppercase[value]

    @property
    def typed(self) -> str:
        return self.show(self.answer)


class WrittenPart(_Part, frozen=True, kw_only=True, tag="written"):
    """Marked by a person. `working` is the model answer, and each line of the rubric earns one point."""

    kind: ClassVar[str] = "written"
    rubric: tuple[Text, ...]

    @property
    def typed(self) -> str:
        return str(self.working)


Part: TypeAlias = NumberPart | SetPart | ChoicePart | WrittenPart


def mistakes_as_typed(part: Part) -> list[tuple[str, str, Text]]:
    """Each named mistake of a part: its name, what a student who made it would type, and why it is wrong."""
    match part:
        case NumberPart() | SetPart():
            return [(m.name, part.show(m.value), m.why) for m in part.mistakes]  # type: ignore[arg-type]
        case ChoicePart():
            return [(o.mistake, part.show(place), o.why) for place, o in enumerate(part.options) if o.mistake]
        case WrittenPart():
            return []


class Fit(_Record, frozen=True):
    """One lasso or elastic-net fit, with the data that give it."""

    gram: tuple[tuple[Rational, ...], ...]
    z: tuple[Rational, ...]
    lam: Rational
    alpha: Rational
    beta: tuple[Rational, ...]

    @property
    def selected(self) -> frozenset[int]:
        """The predictors with a coefficient that is not zero, counted from 1."""
        return frozenset(j for j, b in enumerate(self.beta, 1) if b)


class Problem(_Record, frozen=True, kw_only=True):
    """A worksheet shows the title, the statement, and the parts' prompts and options. The rest is secret."""

    template: str
    family: str
    level: str
    title: str
    fingerprint: str
    """A digest of the numbers drawn, by which repeats are passed over."""
    statement: Text
    parts: tuple[Part, ...]
    method: Text
    """A solution runs: method, each part's working, figures, check, meaning, trap."""
    check: Text
    meaning: Text
    trap: Text
    fits: tuple[Fit, ...] = ()
    figures: tuple[Figure, ...] = ()

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    def to_json(self) -> bytes:
        return json.encode(self, enc_hook=str)

    @staticmethod
    def from_json(content: bytes) -> Problem:
        return json.decode(content, type=Problem, dec_hook=_text_or_number)

    def __reduce__(self) -> tuple[Callable[[bytes], Problem], tuple[bytes]]:
        return Problem.from_json, (self.to_json(),)  # quicker than pickling each field, for workers that send many


@lru_cache(maxsize=1 << 14)
def _text_or_number(kind: type, spelt: str) -> Text | Exact:
    """Problems repeat their hints and numbers, and one copy of each will do."""
    return Text(spelt) if kind is Text else parse(spelt)


class Student(_Record, frozen=True):
    """A row of a roster. Every field is plain text, never markup."""

    id: str
    name: str = ""
    email: str = ""
    canvas_id: str = ""
    login: str = ""
    section: str = ""


class Version(_Record, frozen=True):
    code: str
    problems: tuple[Problem, ...]
    student: Student | None = None

    @property
    def points(self) -> int:
        return sum(problem.points for problem in self.problems)

    def parts(self) -> Iterator[tuple[str, Part]]:
        """Each part with its id: "1a", "1b", "2a"..."""
        for number, problem in enumerate(self.problems, 1):
            for part in problem.parts:
                yield f"{number}{part.letter}", part


class Layout(_Record, frozen=True):
    """How the papers are headed and laid out. Title, course and date are plain text."""

    title: str = "Selection stability: practice set"
    course: str = ""
    date: str = ""
    paper: Literal["letter", "a4"] = "letter"
    compact: bool = False
    formulas: bool = False
    style: str = ""
    """The source of the instructor's own Typst layout file; empty for ours."""


class ProblemSet(_Record, frozen=True, kw_only=True):
    """Versions that have the same templates, parts and points in the same order."""

    seed: str
    versions: tuple[Version, ...]
    layout: Layout = Layout()
    written: bool = False
    params: tuple[tuple[str, str], ...] = ()
    folder: Path | None = None
    """Where the set is saved, if it is. Not itself stored."""

    def __repr__(self) -> str:
        return f"<ProblemSet: {len(self.versions)} × {len(self.versions[0].problems)} problems>"
