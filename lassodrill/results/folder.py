"""Replacing the results in a folder: all of them or none, and never anybody else's files."""

import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.errors import InvalidInput
from generator.files import write_whole
from grader.records import FORMAT, LIST_FILE, Written, encode_record, our_files

_DRAFT = ".lassodrill-draft-"


def publish(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    inputs: Collection[Path],
    last_check: Callable[[], None],
    attic: Path | None,
) -> None:
    """Make every file aside, then move them into place in order, and remove what only an earlier run wrote.

    With `attic`, the earlier results are first copied there.
    """
    ours = our_files(folder) - {LIST_FILE}
    inputs = {path.resolve() for path in inputs}
    folder.mkdir(parents=True, exist_ok=True)
    for abandoned in folder.glob(f"{_DRAFT}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as draft:
        drafts = {}
        for number, (name, content) in enumerate(files):
            _check_replaceable(folder / name, name in ours, inputs)
            drafts[name] = Path(draft, str(number))
            drafts[name].write_bytes(content)
        if attic:
            _copy(folder, ours | {LIST_FILE}, attic)
        last_check()
        with _uninterrupted():
            _list(folder, ours | drafts.keys())
            for name, made in drafts.items():
                (folder / name).parent.mkdir(exist_ok=True)
                made.replace(folder / name)
            _remove(folder, ours - drafts.keys())
            _list(folder, drafts)


def _check_replaceable(path: Path, is_ours: bool, inputs: Collection[Path]) -> None:
    if not path.exists():
        return
    if path.resolve() in inputs:
        raise InvalidInput(f"{path} is given as answers, but results go there. Leave it out, or choose another folder.")
    if not is_ours:
        raise InvalidInput(
            f"{path} is not an earlier result, so nothing was replaced. Move it, or choose another folder."
        )
    try:
        path.open("r+b").close()
    except PermissionError as error:
        raise InvalidInput(f"{path} is open in another program or read-only. Close it, and grade again.") from error


def _list(folder: Path, names: Iterable[str]) -> None:
    write_whole(folder / LIST_FILE, encode_record(Written(FORMAT, sorted(names))))


def _present(folder: Path, names: Iterable[str]) -> list[str]:
    """Those that are files within the folder, whatever its list has been edited to say."""
    inside = folder.resolve()
    return [name for name in names if (path := (folder / name).resolve()).is_relative_to(inside) and path.is_file()]


def _copy(folder: Path, names: Iterable[str], target: Path) -> None:
    for name in _present(folder, names):
        write_whole(target / name, (folder / name).read_bytes())


def _remove(folder: Path, names: Iterable[str]) -> None:
    for name in _present(folder, names):
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()  # only if it is empty


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C for the moment in which old results give way to new. Only the main thread ever hears it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
