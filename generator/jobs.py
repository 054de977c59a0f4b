"""Spreading a long job over the cores, with results in order however many cores there are."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from contextvars import ContextVar
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Tracker(Protocol):
    def __call__(self, results: Iterable[Result], total: int, label: str) -> Iterable[Result]: ...


tracker: ContextVar[Tracker | None] = ContextVar("tracker", default=None)
"""Shows the progress of long jobs, where a front door has set it."""

may_spawn: ContextVar[bool] = ContextVar("may_spawn", default=False)
"""Spawned workers run the main script again, which is safe for our command but not for a user's script."""

_WORTH_FORKING, _WORTH_SPAWNING, _WORTH_TRACKING = 0.08, 2.0, 1.0  # seconds of work
_CHUNK_SECONDS = 0.05

_worker: _Worker


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def spread(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    label: str,
    seconds_each: float,
    threads: bool = False,
) -> Generator[Result, None, None]:
    """Yield `work(item)` for each item, in order. `seconds_each` is a rough cost, to judge what is worth doing.

    Processes need `work`, the items and the results to pickle. Threads suit work that runs outside the
    interpreter's lock, as Typst does, where a fork would not be safe. Closing the generator stops the workers.
    """
    seconds = seconds_each * len(items)
    workers = min(cores(), len(items), 16)
    if workers > 1 and threads:
        results = _in_threads(work, items, workers)
    elif workers > 1 and (method := _start_method(seconds)):
        results = _in_processes(work, items, workers, max(1, int(_CHUNK_SECONDS / seconds_each)), method)
    else:
        results = (work(item) for item in items)
    track = tracker.get()
    with closing(results):
        yield from track(results, len(items), label) if track and seconds > _WORTH_TRACKING else results


def _start_method(seconds: float) -> str | None:
    """How to start workers for a job this long; None if that would not be safe, or would not pay."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return "fork" if seconds > _WORTH_FORKING else None
    return "spawn" if may_spawn.get() and seconds > _WORTH_SPAWNING else None


def _in_threads(work: Callable[[Item], Result], items: Sequence[Item], workers: int) -> Generator[Result, None, None]:
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(workers)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


def _in_processes(
    work: Callable[[Item], Result], items: Sequence[Item], workers: int, chunk: int, method: str
) -> Generator[Result, None, None]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context(method), _start_worker, (work, items))
    try:
        yield from pool.map(_do, range(len(items)), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """A worker's job. Ctrl-C abandons its items but leaves the process for the parent to close, with no traceback."""

    def __init__(self, work: Callable[[Any], Any], items: Sequence[Any]) -> None:
        self._work, self._items = work, items
        self._busy = self._interrupted = False

    def do(self, index: int) -> Any:
        try:
            self._busy = True
            if self._interrupted:
                raise KeyboardInterrupt
            return self._work(self._items[index])
        finally:
            self._busy = False

    def interrupt(self, *_: object) -> None:
        first, self._interrupted = not self._interrupted, True
        if first and self._busy:
            raise KeyboardInterrupt


def _start_worker(work: Callable[[Any], Any], items: Sequence[Any]) -> None:
    global _worker
    _worker = _Worker(work, items)
    signal.signal(signal.SIGINT, _worker.interrupt)
    os.environ["RAYON_NUM_THREADS"] = "1"  # there is a worker a core, so Typst's own threads would only compete


def _do(index: int) -> Any:
    return _worker.do(index)
