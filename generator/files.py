"""Writing files without losing any: whole or not at all, and under names that are free."""

import secrets
from collections.abc import Iterable
from itertools import count
from pathlib import Path


def write_whole(path: Path, content: bytes | str | Iterable[bytes]) -> Path:
    """Write beside the file and then rename, so that an interruption leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        content = content.encode() if isinstance(content, str) else content
        with draft.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        draft.replace(path)
    except OSError as error:
        error.filename = str(path)  # the user has never heard of the draft
        raise
    finally:
        draft.unlink(missing_ok=True)
    return path


def unused(folder: Path, stem: str) -> Path:
    """The first of stem-1, stem-2, ... that the folder does not hold."""
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}").exists())
