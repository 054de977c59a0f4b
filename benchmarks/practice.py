"""How quickly `lassodrill practice` answers, over real HTTP, with a long history.

python -m benchmarks.practice
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit

from generator.record import Part, WrittenPart
from lassodrill.study.attempt import Attempt
from lassodrill.study.history import History
from templates.build import draw
from templates.catalogue import catalogue


class _Browser:
    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(urlsplit(url).netloc)
        self.path = "/"

    def visit(self, path: str, form: dict[str, str] | None = None) -> None:
        """Fetch a page or send a form, and follow any redirect."""
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("GET" if form is None else "POST", path, urlencode(form or {}), headers)
        response = self.connection.getresponse()
        response.read()
        self.path = path
        if response.status == 303:
            self.visit(response.headers["Location"].partition("#")[0])
        elif response.status != 200:
            raise RuntimeError(f"{path} gave status {response.status}")


def measure(attempts: int = 10_000, samples: int = 200) -> dict[str, float]:
    """Milliseconds: from the command to its first page, and the 95th percentile of each thing a learner does.

    A check includes the page that it redirects to.
    """
    random = Random()
    times: dict[str, list[float]] = {"check": [], "explorer update": [], "next problem": [], "progress page": []}
    with TemporaryDirectory() as folder, closing(History(Path(folder))) as history:
        _fill(history, attempts, random)
        started = time.perf_counter()
        with _serving(folder) as browser:
            browser.visit("/")
            first_page = 1000 * (time.perf_counter() - started)
            while len(times["check"]) < samples:
                times["next problem"].append(_timed(browser.visit, "/practice", {}))
                page = browser.path
                for part in history.entry(int(page.rpartition("/")[2])).problem.parts:
                    if not isinstance(part, WrittenPart):
                        form = {"typed": _answer(part, random)}
                        times["check"].append(_timed(browser.visit, f"{page}/{part.letter}", form))
                times["progress page"].append(_timed(browser.visit, "/progress"))
            for _ in range(samples):
                scene = {name: f"{random.uniform(0.05, 0.95):.3f}" for name in ("z1", "z2", "rho", "lam", "alpha")}
                times["explorer update"].append(_timed(browser.visit, f"/explorer/pictures?{urlencode(scene)}"))
    slow_end = {name: quantiles(taken, n=20, method="inclusive")[-1] for name, taken in times.items()}
    return {"first page": first_page} | slow_end


def _fill(history: History, attempts: int, random: Random) -> None:
    problems = [draw(template, str(random.random())) for template in catalogue().values() for _ in range(3)]
    with history.transaction():
        while attempts > 0:
            attempt = Attempt(history, history.add_problem(random.choice(problems)))
            for state in attempt.parts[:attempts]:
                attempt.type(state, _answer(state.part, random))
                attempts -= attempt.check(state)


def _answer(part: Part, random: Random) -> str:
    """The key, or one time in four a named mistake."""
    if (mistakes := getattr(part, "mistakes", ())) and random.random() < 0.25:
        return part.show(random.choice(mistakes).value)  # type: ignore[union-attr]
    return part.typed


@contextmanager
def _serving(folder: str) -> Iterator[_Browser]:
    command = [sys.executable, "-m", "lassodrill", "practice", "--no-browser", "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as server:
        try:
            assert server.stdout
            browser = _Browser(server.stdout.readline().strip())
            with closing(browser.connection):
                yield browser
        finally:
            server.terminate()


def _timed(action: Callable[..., None], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    for name, milliseconds in measure().items():
        print(f"{name:16}{milliseconds:7.1f} ms")
