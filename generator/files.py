"""Writing files whole or not at all."""

import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes | str) -> Path:
    """Write beside the file and then rename, so that an interruption leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return path
