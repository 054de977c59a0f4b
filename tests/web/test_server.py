import shutil
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from http.client import HTTPConnection

import pytest

from lassodrill.web import server as serving
from lassodrill.web.app import create_app
from lassodrill.web.guards import LARGEST_REQUEST
from templates.catalogue import catalogue


def status(server, method="GET", path="/lessons", headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request(method, path, headers=headers or {})
        return connection.getresponse().status


def test_only_its_own_pages_are_served(server):
    ours = f"localhost:{server.port}"
    assert status(server, headers={"Host": ours}) == 200
    assert status(server, "POST", "/practice", {"Host": ours, "Origin": f"http://{ours}"}) == 303
    assert status(server, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}) == 200
    for host in ("example.test", f"localhost.example.test:{server.port}", "127.0.0.1.example.test", ""):
        assert status(server, headers={"Host": host}) == 400, host
    for origin in ("http://example.test", "null", "http://127.0.0.1", f"https://127.0.0.1:{server.port}"):
        assert status(server, "POST", "/practice", {"Origin": origin}) == 403, origin
        assert status(server, headers={"Origin": origin}) == 403, origin
    assert status(server, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}) == 403
    assert status(server, "POST", "/practice", {"Content-Length": str(LARGEST_REQUEST + 1)}) == 413


def test_pages_allow_no_outside_or_inline_script(client):
    headers = client.get("/").headers
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_cleanly(server):
    assert status(server, path="/practice") == 303
    server.process.send_signal(signal.SIGINT)
    assert server.process.communicate()[1].endswith("Stopped. Your work is saved.\n")
    assert server.process.returncode == 0
    assert [path.name for path in server.folder.iterdir()] == ["history.sqlite3"]


def test_a_busy_default_port_gives_way_but_a_chosen_one_is_an_error(run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(serving, "DEFAULT_PORT", port)
        with serving.listen(None) as other:
            assert other.getsockname()[0] == "127.0.0.1" and other.getsockname()[1] != port
        assert f"Port {port} cannot be used" in run("practice", "--port", port, "--data", "data", status=1).stderr


def test_it_opens_the_browser_and_takes_an_instructors_templates(run, monkeypatch, tmp_path):
    opened, offered, done = [], [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    monkeypatch.setattr(serving.Server, "run", lambda self: done.wait(60))
    monkeypatch.setattr(serving, "create_app", lambda desk: offered.extend(desk.templates) or create_app(desk))
    shipped, folder = next(iter(catalogue().values())), tmp_path / "mine"
    folder.mkdir()
    for path in (shipped.code, shipped.text):
        shutil.copy(path, folder / f"my_own{path.suffix}")
    assert [run("practice", "--port", 0, "--data", "data", "--templates", folder).stdout.strip()] == opened
    assert "my-own" in offered
