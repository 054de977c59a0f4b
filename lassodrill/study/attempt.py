"""Working one problem: checking answers, asking for help, and what each of those counts for.

Only the first readable answer to a part is evidence of mastery. It counts half after a hint, and not at all once
a later part's working, which may quote it, has been seen. Giving up on a part without an answer counts as a miss.
"""

from collections.abc import Set
from dataclasses import dataclass

from generator.errors import InvalidInput
from generator.record import Part, Text, WrittenPart
from grader.marking import Mark, Verdict, explain, mark_problem
from grader.reading import is_blank
from lassodrill.study.history import Action, History, Missing, Step

LONGEST_ANSWER = 5000
_AFTER_HINT = 0.5
_NO_TRY = (Verdict.BLANK, Verdict.REVIEW)


@dataclass
class PartState:
    part: Part
    typed: str
    """What is in the answer box now, checked or not."""
    steps: list[Step]

    def did(self, action: Action) -> bool:
        return any(step.action == action for step in self.steps)

    @property
    def tries(self) -> list[Step]:
        return [step for step in self.steps if step.verdict]

    @property
    def last(self) -> Step | None:
        return self.tries[-1] if self.tries else None

    @property
    def verdict(self) -> str | None:
        return self.last.verdict if self.last else None

    @property
    def credit(self) -> float:
        return (self.last.credit or 0) if self.last else 0

    @property
    def hinted(self) -> bool:
        return self.did(Action.HINT)

    @property
    def explained(self) -> bool:
        return self.did(Action.EXPLAIN)

    @property
    def revealed(self) -> bool:
        return self.did(Action.REVEAL)

    @property
    def settled(self) -> bool:
        return self.revealed or self.verdict in (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)

    @property
    def locked(self) -> bool:
        """An answer that follows through stays open, to be redone once the earlier part is mended."""
        return self.revealed or self.verdict == Verdict.CORRECT

    @property
    def awaits_self_mark(self) -> bool:
        return isinstance(self.part, WrittenPart) and self.revealed and not self.tries and not is_blank(self.typed)


class Attempt:
    """A stored problem and all that has been done to it. To change one, load it inside a transaction."""

    def __init__(self, history: History, problem_id: int) -> None:
        self._history = history
        self.id, self.exam, self.reason, self.problem = history.entry(problem_id)
        drafts, steps = history.drafts(problem_id), history.steps(problem_id)
        self.parts = [
            PartState(part, drafts.get(part.letter, ""), [step for step in steps if step.letter == part.letter])
            for part in self.problem.parts
        ]

    @property
    def finished(self) -> bool:
        return all(state.settled for state in self.parts)

    @property
    def credit(self) -> float:
        return sum(state.credit for state in self.parts)

    def part(self, letter: str) -> PartState:
        for state in self.parts:
            if state.part.letter == letter:
                return state
        raise Missing("This problem has no such part.")

    def is_open(self, state: PartState) -> bool:
        return not state.locked and not self.finished

    def type(self, state: PartState, typed: str) -> None:
        if len(typed) > LONGEST_ANSWER:
            raise InvalidInput(f"An answer may have at most {LONGEST_ANSWER:,} characters.")
        if self.is_open(state):
            state.typed = typed
            self._history.save_draft(self.id, state.part.letter, typed)

    def check(self, state: PartState) -> bool:
        """Mark what is typed. False if it is blank or unreadable, which costs nothing."""
        if not self.is_open(state):
            return True
        mark = self._mark(state, state.typed)
        if mark.verdict in _NO_TRY:
            return False
        if not state.last or (state.last.typed, state.last.verdict) != (mark.typed, mark.verdict):
            credit = float(mark.credit)
            evidence = self._evidence(state, credit / state.part.points)
            self._record(state, Action.CHECK, mark.verdict, credit, mark.mistake, evidence)
        return True

    def help(self, state: PartState, action: Action) -> None:
        """Show the part's hint, or the explanation of the mistake just made."""
        if not state.did(action) and (action is Action.HINT or self.explanation(state)):
            self._record(state, action)

    def reveal(self, states: list[PartState]) -> None:
        """Mark whatever is typed in these parts, then show their working."""
        for state in states:
            self.check(state)
        for state in states:
            if not state.revealed:
                gave_up = not isinstance(state.part, WrittenPart) and self.exam is None
                self._record(state, Action.REVEAL, evidence=self._evidence(state, 0) if gave_up else None)

    def self_mark(self, state: PartState, met: Set[str]) -> None:
        """Give a written answer a point for each line of the rubric, numbered from 0, that it is said to meet."""
        if state.awaits_self_mark and isinstance(state.part, WrittenPart):
            share = sum(str(line) in met for line in range(len(state.part.rubric))) / len(state.part.rubric)
            verdict = Verdict.CORRECT if share == 1 else Verdict.PARTIAL if share else Verdict.WRONG
            evidence = share * _AFTER_HINT if state.hinted else share
            self._record(state, Action.SELF_MARK, verdict, share * state.part.points, None, evidence)

    def explanation(self, state: PartState) -> Text | None:
        """How the named mistake in the last answer comes about. It may give answers away."""
        if state.last and state.last.mistake:
            return explain(state.part, self._mark(state, state.last.typed))
        return None

    def _mark(self, state: PartState, typed: str) -> Mark:
        answers = {other.part.letter: other.typed for other in self.parts} | {state.part.letter: typed}
        return mark_problem(self.problem, answers)[self.parts.index(state)]

    def _evidence(self, state: PartState, share: float) -> float | None:
        later = self.parts[self.parts.index(state) + 1 :]
        if state.tries or (share and any(other.revealed or other.explained for other in later)):
            return None
        return share * _AFTER_HINT if state.hinted else share

    def _record(
        self,
        state: PartState,
        action: Action,
        verdict: Verdict | None = None,
        credit: float | None = None,
        mistake: str | None = None,
        evidence: float | None = None,
    ) -> None:
        objective, typed = state.part.objective, state.typed if verdict else ""
        parts = sum(part.objective == objective and not isinstance(part, WrittenPart) for part in self.problem.parts)
        step = Step(state.part.letter, objective, parts or 1, action, typed, verdict, credit, mistake, evidence)
        self._history.add_step(self.id, step)
        state.steps.append(step)
