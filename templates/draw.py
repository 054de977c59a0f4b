"""`Draw`: what a template's Python is handed, to draw its numbers with and to ask its parts."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import astuple

from generator.dice import Dice, Redraw
from generator.exact import ONE, Rational, Root, exact
from generator.figures import Figure
from generator.formulas import Matrix, Vector
from generator.record import Fit
from generator.rules import Earlier, Rule
from generator.solver import minimise, solve
from generator.tracing import Traced, plain, rule_of
from templates.params import read_like

Given = TypeVar("Given")


class Slip(NamedTuple):
    """A known mistake: its name, the value it leads to, and Markdown that explains it in this draw's numbers."""

    name: str
    value: Any
    why: str


class Question(NamedTuple):
    """A part as the template asked it, before it has words."""

    key: str
    letter: str
    kind: str
    objective: int
    lines: int = 0
    answer: Any = None
    rule: Rule | None = None
    slips: tuple[Slip, ...] = ()
    labels: tuple[str, ...] = ()
    names: tuple[str, ...] = ()


class Draw(Dice):
    """One attempt at a problem. Each `key` below names an `@ask` section of the template's text."""

    def __init__(self, seed: str, params: Mapping[str, str], written: bool, fussy: bool) -> None:
        super().__init__(seed)
        self._params = params
        self._written = written
        self._fussy = fussy
        self.givens: dict[str, Any] = {}
        self.questions: list[Question] = []
        self.fits: list[Fit] = []
        self.figures: list[Figure] = []

    def integer(self, low: int, high: int) -> int:
        """Numbers fixed by `--param` may leave no room for a draw that they then replace."""
        return super().integer(low, high if self._fussy else max(low, high))

    def given(self, name: str, drawn: Given) -> Given:
        """A number, vector or list of sets that the statement gives: the one drawn, unless `--param` fixes it.

        Two problems with the same givens count as the same problem.
        """
        value: Given = read_like(drawn, self._params[name], name) if name in self._params else drawn
        self.givens[name] = value
        return value

    def recorded(self, drawn: Given) -> Given:
        """Like `given`, for something that `--param` cannot fix."""
        self.givens[f"#{len(self.givens)}"] = drawn
        return drawn

    def require(self, condition: object, need: str) -> None:
        """Draw again unless the condition holds; the problem would be wrong without it."""
        if not condition:
            raise Redraw(need)

    def prefer(self, condition: object, need: str = "a condition given to `prefer` must hold") -> None:
        """Draw again unless the condition holds, but let numbers fixed by `--param` pass."""
        if self._fussy and not condition:
            raise Redraw(need)

    def fit(self, gram: Matrix, z: Vector, lam: Rational, alpha: Rational = ONE) -> Fit:
        """Solve exactly, and keep the fit with the problem."""
        solver = solve if self._params else minimise  # only `solve` checks what it is given
        fit = solver(tuple(map(tuple, gram)), tuple(z), lam, alpha)
        self.fits.append(fit)
        return fit

    def figure(self, figure: Figure) -> None:
        self.figures.append(type(figure)(*map(_frozen, astuple(figure))))

    def ask_number(self, key: str, answer: Any, objective: int, slips: Iterable[Slip] = (), lines: int = 1) -> Any:
        """Ask for a number. Use what this returns in later answers, and they follow through from it."""
        value = plain(answer)
        value = value if isinstance(value, Root) else exact(value, f"the answer to {key}")
        return self._ask(key, "number", objective, lines, value, _own_rule(answer), tuple(slips))

    def ask_set(
        self,
        key: str,
        answer: Any,
        objective: int,
        among: int | Sequence[str] | Mapping[str, str],
        slips: Iterable[Slip] = (),
        lines: int = 0,
    ) -> Any:
        """Ask for a set from `among`: so many predictors numbered from 1, labels, or labels with their names."""
        labels = tuple(map(str, range(1, among + 1) if isinstance(among, int) else among))
        names = tuple(among.values()) if isinstance(among, Mapping) else ()
        members = frozenset(map(str, plain(answer)))
        self.require(members.issubset(labels), f"the sets may hold only {', '.join(labels)}")
        return self._ask(key, "set", objective, lines, members, _own_rule(answer), tuple(slips), labels, names)

    def ask_choice(self, key: str, objective: int, lines: int = 0, **findings: Any) -> None:
        """Ask for one of the `@option` sections in the text.

        Options may claim `findings` by name. A finding holds unless it is false, zero or empty, and the choice
        follows through from any earlier part that one is worked out from.
        """
        traced = [found if type(found) is Traced else int(bool(found)) for found in findings.values()]
        rule = rule_of(traced) if Traced in map(type, traced) else None
        self._ask(key, "choice", objective, lines, {name: bool(found) for name, found in findings.items()}, rule)

    def ask_written(self, key: str, objective: int, lines: int = 6) -> None:
        """Ask for a written answer, in sets made with `--written`. Call it last."""
        if self._written:
            self._ask(key, "written", objective, lines)

    def _ask(self, key: str, *fields: Any) -> Traced:
        question = Question(key, ascii_lowercase[len(self.questions)], *fields)
        self.questions.append(question)
        return Traced(question.answer, Earlier(question.letter))


def _own_rule(answer: Any) -> Rule | None:
    return answer.rule if type(answer) is Traced else None


def _frozen(value: Any) -> Any:
    """As a record holds it, though a template may hand over lists, sets, floats and earlier parts."""
    value = plain(value)
    if isinstance(value, tuple | list):
        return tuple(map(_frozen, value))
    if isinstance(value, set):
        return frozenset(value)
    return exact(value) if isinstance(value, int | float) else value
