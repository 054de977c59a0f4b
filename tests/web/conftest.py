import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from lassodrill.study.desk import Desk
from lassodrill.web.app import create_app
from tests.web.sample import PROBLEM

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 60_000


def heed_ctrl_c():
    """A test run that was started in the background would pass on its deafness to Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Command:
    """The real `lassodrill practice`, in a process of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.start()

    def start(self, port=0):
        command = [sys.executable, "-m", "lassodrill", "practice", "--no-browser", "--data", self.folder]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(
            [*command, "--port", str(port)], **pipes, preexec_fn=heed_ctrl_c if os.name == "posix" else None
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.communicate()[1]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def desk(tmp_path, clock):
    with closing(Desk(tmp_path / "data", clock=clock)) as opened:
        yield opened


@pytest.fixture
def client(desk):
    return create_app(desk).test_client()


@pytest.fixture
def sample(desk):
    """The address of the sample problem, stored for practice."""
    return f"/problems/{desk.history.add_problem(PROBLEM, 'New to you')}"


@pytest.fixture
def server(tmp_path):
    command = Command(tmp_path / "data")
    yield command
    command.kill()


@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)) as browser,
    ):
        yield browser


@pytest.fixture
def page(chromium, server):
    """A tab that fails the test on a script error, a broken content policy, or a request to anywhere else."""
    faults = []
    with closing(chromium.new_context(base_url=server.url)) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        context.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        yield context.new_page()
    assert not faults
