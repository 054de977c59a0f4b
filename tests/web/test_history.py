import csv
import io
import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from pypdf import PdfReader

import lassodrill
from lassodrill.study.desk import Desk
from lassodrill.study.history import History
from lassodrill.web.app import create_app
from lassodrill.web.server import Server

STORED = Path(__file__).parents[1] / "stored" / "history-1.sqlite3"

WRITER = """
import sys, pathlib
from lassodrill.study.history import History, Step
history = History(pathlib.Path(sys.argv[1]))
for rounds in (3, 50_000):  # the second is too large for SQLite's cache, so part of it reaches the disk
    with history.transaction():
        for _ in range(rounds):
            history.add_step(1, Step("a", 3, 1, "hint", "x" * 100))
        if rounds > 3:
            print("writing", flush=True)
            input()
"""


def test_a_kill_in_mid_write_keeps_every_finished_write_and_no_other(tmp_path):
    command = [sys.executable, "-c", WRITER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        assert writer.stdout.readline() == "writing\n"
        writer.kill()
    with closing(History(tmp_path)) as history:
        assert history.rows("PRAGMA integrity_check") == [("ok",)]
        assert len(history.steps(1)) == 3


def test_a_history_of_format_1_still_opens(tmp_path):
    shutil.copy(STORED, tmp_path / "history.sqlite3")
    with closing(Desk(tmp_path)) as desk:
        client = create_app(desk).test_client()
        assert "z not shrunk" in client.get("/progress").text
        assert "1 of 7 points" in client.get("/exams/1").text
        page = client.post("/problems/1/b", data={"typed": "-0.00735"}, follow_redirects=True).text
        assert "Right, given your earlier answer" in page


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda stored: b"my notes" * 100, "cannot be opened"),
        (lambda stored: stored[:-1024], "cannot be opened"),
        (lambda stored: stored[:512] + bytes(len(stored) - 512), "cannot be opened"),
        # SQLite's header keeps the application's format number at byte 60 and its id at byte 68.
        (lambda stored: stored[:60] + (2).to_bytes(4) + stored[64:], "Install a newer lassodrill"),
        (lambda stored: stored[:68] + b"else" + stored[72:], "another program"),
    ],
    ids=["text", "cut short", "zeroed", "newer", "foreign"],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(run, tmp_path, monkeypatch, spoil, message):
    monkeypatch.setattr(Server, "run", lambda self: pytest.fail("it was served"))
    path, content = tmp_path / "history.sqlite3", spoil(STORED.read_bytes())
    path.write_bytes(content)
    assert message in run("practice", "--no-browser", "--port", 0, "--data", tmp_path, status=1).stderr
    assert path.read_bytes() == content


def test_the_history_is_exported_with_typing_kept_as_text(client, sample):
    client.post(f"{sample}/a", data={"typed": "0.713"})
    client.post(f"{sample}/f", data={"typed": "=1+1 β", "do": "reveal"})
    client.post(f"{sample}/f", data={"do": "self-mark"})
    rows = list(csv.DictReader(io.StringIO(client.get("/lassodrill-history.csv").data.decode("utf-8-sig"))))
    assert [(row["action"], row["typed"]) for row in rows] == [
        ("check", "0.713"),
        ("reveal", ""),
        ("self-mark", "'=1+1 β"),
    ]
    exported = client.get("/lassodrill-history.json").json
    assert exported["format"] == 1 and exported["steps"][2]["typed"] == "=1+1 β"
    assert exported["steps"][0] == {
        "time": "2027-01-15T08:00:00+00:00",
        **{"problem": 1, "exam": None, "template": "sample", "level": "exam", "part": "a", "objective": 3},
        **{
            "action": "check",
            "typed": "0.713",
            "verdict": "wrong",
            "credit": 0,
            "mistake": "z not shrunk",
            "evidence": 0,
        },
    }


def test_the_worksheet_returns_to_where_a_mistake_was_made(client, desk):
    problem_id = desk.next_problem(objective=4)
    problem = desk.history.entry(problem_id).problem
    part = next(part for part in problem.parts if getattr(part, "mistakes", None) or part.kind == "choice")
    wrong = part.show(not part.answer if part.kind == "choice" else part.mistakes[0].value)
    client.post(f"/problems/{problem_id}/{part.letter}", data={"typed": wrong})

    links = re.findall(r'href="(/worksheets/.*?)"', client.post("/worksheets", follow_redirects=True).text)
    [folder] = desk.worksheets.iterdir()
    assert problem.template in [chosen.template for chosen in lassodrill.load(folder).versions[0].problems]
    assert len(links) == 2
    for link in links:
        with client.get(link) as response:
            assert "your worksheet" in PdfReader(io.BytesIO(response.data)).pages[0].extract_text()
    assert client.get("/worksheets/../worksheet.pdf").status_code == 404
