"""Everything that one learner studies with: their history, the templates, and the tutor between the two."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import lassodrill
from generator.errors import InvalidInput
from generator.record import Problem
from lassodrill.study.attempt import Attempt
from lassodrill.study.exams import Exams
from lassodrill.study.history import History
from lassodrill.study.mastery import Learner
from lassodrill.study.tutor import MEMORY, Tutor
from templates.build import draw
from templates.catalogue import catalogue

MOST_EXAM_PROBLEMS = 20
MOST_EXAM_MINUTES = 300
WORKSHEET_PROBLEMS = 6


class Desk:
    def __init__(self, folder: Path, template_folder: Path | None = None, clock: Callable[[], float] = time.time):
        self._template_folder = template_folder
        self.templates = catalogue(template_folder)
        self.history = History(folder.resolve(), clock)
        self.exams = Exams(self.history)
        self.worksheets = self.history.path.with_name("worksheets")

    def close(self) -> None:
        self.exams.running()  # notes how much time is left
        self.history.close()

    def learner(self) -> Learner:
        return Learner(self.history.observations())

    def current_problem(self) -> int:
        """The practice problem that was left unfinished, or else a new one."""
        with self.history.transaction():
            latest = self.history.latest_practice()
            return latest if latest and not Attempt(self.history, latest).finished else self.next_problem()

    def next_problem(self, objective: int | None = None, template: str | None = None) -> int:
        """Draw and store a problem: from this template, on this objective, or as the tutor sees fit."""
        if template is not None and template in self.templates:
            return self.history.add_problem(self._draw(template))
        tutor = self._tutor()
        while True:
            choice = tutor.for_objective(objective) if objective else tutor.choose(self.history.now())
            problem = self._draw(choice.template)
            if {part.kind for part in problem.parts if part.objective == choice.objective} != {"written"}:
                return self.history.add_problem(problem, choice.reason)
            # Only its written part, which the learner may pass over, tests what it was chosen for.
            tutor.templates = [other for other in tutor.templates if other.name != choice.template]

    def start_exam(self, count: int, minutes: int, written: bool) -> int:
        """The paper is the mixed set that an instructor would get, whatever the learner's strengths."""
        if not (1 <= count <= MOST_EXAM_PROBLEMS and 1 <= minutes <= MOST_EXAM_MINUTES):
            raise InvalidInput(
                f"An exam has from 1 to {MOST_EXAM_PROBLEMS} problems and lasts from 1 to {MOST_EXAM_MINUTES} minutes."
            )
        paper = lassodrill.generate(count=count, written=written, template_folder=self._template_folder)
        return self.exams.start(paper.versions[0].problems, minutes)

    def make_worksheet(self) -> Path:
        """Save a set aimed at the learner's needs, with its PDFs, in a folder named for the time."""
        folder = self.worksheets / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"
        lassodrill.generate(
            folder,
            templates=self._tutor().plan(WORKSHEET_PROBLEMS),
            count=WORKSHEET_PROBLEMS,
            formats=["pdf"],
            template_folder=self._template_folder,
            title="Selection stability: your worksheet",
        )
        return folder

    def _draw(self, template: str) -> Problem:
        return draw(self.templates[template], secrets.token_hex(), written=True)

    def _tutor(self) -> Tutor:
        return Tutor(list(self.templates.values()), self.learner(), self.history.recent_templates(MEMORY), Random())
