"""What a results folder remembers between runs: the instructor's decisions, the answers graded, the files made."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from generator.errors import InvalidInput
from generator.exact import exact
from generator.record import ProblemSet
from grader.names import loose_id
from grader.verdicts import Decision

FORMAT = 1
DECISIONS_FILE = "lassodrill-records/decisions.json"
ANSWERS_FILE = "lassodrill-records/answers.json"
LIST_FILE = "lassodrill-records/files.json"


class Answer(NamedTuple):
    """One thing that one student typed. A decision holds for this answer and for no other."""

    student: str
    version: str
    part: str
    typed: str

    @property
    def key(self) -> "Answer":
        return self._replace(student=loose_id(self.student))


class Ruling(Decision, frozen=True, kw_only=True, omit_defaults=True):
    """A decision, with the answer that it was made on."""

    student: str
    version: str
    part: str
    typed: str

    @property
    def answer(self) -> Answer:
        return Answer(self.student, self.version, self.part, self.typed)


Rulings: TypeAlias = dict[Answer, Ruling]
"""By the key of each one's answer."""


class Record(Struct, frozen=True):
    format: int


class Decided(Record, frozen=True):
    set: str
    """A digest of the set that the decisions belong to."""
    decisions: Sequence[Ruling] = ()
    sheets: dict[str, str] = {}
    """The digest of each review sheet as it was when last taken in, so that an old copy changes nothing."""

    def by_answer(self) -> Rulings:
        return {ruling.answer.key: ruling for ruling in self.decisions}


class Attempt(Struct, frozen=True, array_like=True, gc=False):
    student: str
    version: str
    typed: Sequence[str]


class Graded(Record, frozen=True):
    attempts: Sequence[Attempt] = ()


class Written(Record, frozen=True):
    files: Sequence[str] = ()


Stored = TypeVar("Stored", bound=Record)


def digest(content: str | bytes) -> str:
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]


def set_digest(problem_set: ProblemSet) -> str:
    """Names a set by its first version, which adding papers leaves as it was."""
    first = problem_set.versions[0]
    parts = [part_id for part_id, _ in first.parts()]
    return digest(" ".join([first.code, *(problem.fingerprint for problem in first.problems), *parts]))


def encode_record(record: Record, indent: int = -1) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record, enc_hook=str), indent=indent)


def load_record(path: Path, kind: type[Stored]) -> Stored | None:
    if not path.is_file():
        return None
    content = path.read_bytes()
    try:
        if (stored := msgspec.json.decode(content, type=Record).format) != FORMAT:
            raise InvalidInput(f"{path} is in format {stored}. Install a newer lassodrill to open it.")
        return msgspec.json.decode(content, type=kind, dec_hook=lambda _, credit: exact(credit, "a credit"))
    except msgspec.DecodeError as error:
        raise InvalidInput(
            f"{path} is damaged ({error}). Restore it from a copy, or grade into a new folder."
        ) from error


def our_files(folder: Path) -> set[str]:
    """The files that grading has written in a folder, by their paths within it."""
    written = load_record(folder / LIST_FILE, Written)
    return {LIST_FILE, *written.files} if written else set()
