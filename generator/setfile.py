"""`set.json`: a set saved as data, enough on its own to grade and reprint."""

import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from generator.errors import InvalidInput
from generator.exact import parse
from generator.files import write_whole
from generator.follow_through import is_sound
from generator.record import ChoicePart, Problem, ProblemSet, Text, WrittenPart
from generator.versions import shape

FORMAT = 1
LARGEST_FILE = 1_000_000_000
LARGEST_TEXT = 2_000_000_000
_NO_TEXT = Text()


class _Envelope(Struct):
    format: int
    set: msgspec.Raw = msgspec.Raw(b"null")
    """The record, with each `Text` replaced by its place in `text`."""
    text: msgspec.Raw = msgspec.Raw(b'""')
    """A JSON list of the distinct texts, compressed with zlib, in base64."""


def set_path(folder: Path) -> Path:
    return folder / "instructor" / "set.json"


def save(problem_set: ProblemSet, folder: Path) -> Path:
    places: dict[Text, int] = {}

    def encode(value: object) -> int | str:
        return places.setdefault(value, len(places)) if isinstance(value, Text) else str(value)

    stored = msgspec.structs.replace(problem_set, folder=None)
    record = msgspec.json.encode(stored, enc_hook=encode, order="deterministic")
    text = b64encode(zlib.compress(msgspec.json.encode(list(places), enc_hook=str), 2))
    envelope = _Envelope(FORMAT, msgspec.Raw(record), msgspec.Raw(b'"%s"' % text))
    return write_whole(set_path(folder), msgspec.json.encode(envelope))


def load(where: Path, text: bool = True) -> ProblemSet:
    """Open a set from its folder, its `instructor` folder or its file. Without `text`, every `Text` is empty."""
    path = next((path for path in (set_path(where), where / "set.json", where) if path.is_file()), None)
    if path is None:
        raise InvalidInput(f"{where} holds no set: there is no {set_path(where)}. `generate` makes one.")
    if path.stat().st_size > LARGEST_FILE:
        raise InvalidInput(f"{path} is larger than the {LARGEST_FILE // 10**6} MB that a set file may be.")
    try:
        problem_set = _decode(path, text)
    except InvalidInput:
        raise
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError, zlib.error) as error:
        raise InvalidInput(f"{path} is damaged, or is not a lassodrill set ({error}).") from error
    home = path.parent if path.parent.name else path.resolve().parent
    return msgspec.structs.replace(problem_set, folder=home.parent if home.name == "instructor" else home)


def pack(problem: Problem) -> bytes:
    """One problem on its own, as compressed JSON with its text in place."""
    return zlib.compress(problem.to_json())


def unpack(packed: bytes) -> Problem:
    return Problem.from_json(zlib.decompress(packed))


def _decode(path: Path, with_text: bool) -> ProblemSet:
    envelope = msgspec.json.decode(path.read_bytes(), type=_Envelope)
    if envelope.format != FORMAT:
        raise InvalidInput(
            f"{path} is in format {envelope.format}, and this lassodrill reads format {FORMAT}. "
            "Install a newer lassodrill to open it."
        )
    texts: list[Text] = []
    if with_text:
        packed = b64decode(msgspec.json.decode(envelope.text, type=str))
        unpacked = zlib.decompressobj().decompress(packed, LARGEST_TEXT)
        texts = [Text(text) for text in msgspec.json.decode(unpacked, type=list[str])]

    def decode(kind: type, stored: Any) -> Any:
        if kind is Text:
            return texts[stored] if with_text else _NO_TEXT
        return parse(str(stored))

    problem_set = msgspec.json.decode(envelope.set, type=ProblemSet, dec_hook=decode)
    _check_whole(problem_set)
    return problem_set


def _check_whole(problem_set: ProblemSet) -> None:
    """What the types alone cannot say: that the versions match, and that each part's key can be used."""
    if not problem_set.versions or not problem_set.versions[0].problems:
        raise ValueError("it has no problems")
    shapes = [shape(problem) for problem in problem_set.versions[0].problems]
    for version in problem_set.versions:
        if [shape(problem) for problem in version.problems] != shapes:
            raise ValueError(f"version {version.code} has other parts than the first")
        for part_id, part in version.parts():
            if isinstance(part, ChoicePart) and not 0 <= part.answer < len(part.options):
                raise ValueError(f"part {part_id} has no right option")
            if not isinstance(part, WrittenPart) and part.rule and not is_sound(part.rule, part.letter):
                raise ValueError(f"part {part_id} has a follow-through rule that cannot be worked")
