"""Jobs that are spread over the cores."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import lassodrill
from generator import jobs
from tests.commands.keys import AS_JSON


def test_a_seed_gives_the_same_bytes_in_any_process_on_any_number_of_cores(run, monkeypatch):
    arguments = ["generate", "--versions", "60", "--seed", "same", *AS_JSON, "-o"]
    subprocess.run([sys.executable, "-m", "lassodrill", *arguments, "a"], check=True, capture_output=True)
    monkeypatch.setattr(jobs, "cores", lambda: 1)
    run(*arguments, "b")
    assert Path("a/instructor/set.json").read_bytes() == Path("b/instructor/set.json").read_bytes()


def test_spawned_workers_draw_what_one_core_does(monkeypatch):
    alone = lassodrill.generate(versions=4, seed=1)
    monkeypatch.setattr(jobs, "cores", lambda: 2)
    monkeypatch.setattr(jobs, "_start_method", lambda seconds: "spawn")
    assert lassodrill.generate(versions=4, seed=1) == alone


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a POSIX signal")
def test_ctrl_c_stops_workers_in_the_middle_of_an_item(tmp_path):
    script = tmp_path / "endless.py"
    script.write_text(
        "import signal, time\nfrom generator import jobs\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def endless(_):\n    print(flush=True)\n    for _ in range(6000): time.sleep(0.01)\n    print('finished')\n"
        "if __name__ == '__main__':\n    jobs.cores = lambda: 2\n    jobs.may_spawn.set(True)\n"
        "    try:\n        list(jobs.spread(endless, range(9), '', 600))\n"
        "    except KeyboardInterrupt:\n        print('stopped')\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, script], start_new_session=True, text=True, **pipes) as job:
        assert [job.stdout.readline(), job.stdout.readline()] == ["\n", "\n"]
        os.killpg(job.pid, signal.SIGINT)
        assert job.communicate()[0] == "stopped\n"
