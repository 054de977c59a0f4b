"""Names for the files of one student or version that are safe, and distinct, on every system."""

import re
import unicodedata
from collections.abc import Iterable

from generator.record import Student, Version

_LONGEST = 100  # bytes, well inside the 255 that file systems allow a name
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def safe_stem(text: str) -> str:
    """The letters and digits of `text`, in any script, with hyphens for all else."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in unicodedata.normalize("NFC", text))
    stem = "-".join("".join(kept).split()).encode()[:_LONGEST].decode(errors="ignore").rstrip("-") or "unnamed"
    return f"{stem}_" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def unique_stems(texts: Iterable[str]) -> list[str]:
    """A safe stem for each text, distinct even where case is ignored. Adding texts never changes earlier stems."""
    uses: dict[str, int] = {}
    stems = []
    for stem in map(safe_stem, texts):
        key = stem.upper().casefold()
        uses[key] = uses.get(key, 0) + 1
        stems.append(stem if uses[key] == 1 else f"{stem}_{uses[key]}")  # a safe stem never ends like this
    return stems


def student_stems(students: Iterable[Student]) -> list[str]:
    """Stems such as `00731-Ada-Byron`."""
    return unique_stems(map(_who, students))


def version_stems(versions: Iterable[Version]) -> list[str]:
    """The student's stem where a version has a student, and otherwise its code."""
    return unique_stems(_who(version.student) if version.student else version.code for version in versions)


def _who(student: Student) -> str:
    return student.id if student.name == student.id else f"{student.id} {student.name}"
