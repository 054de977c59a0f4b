"""Time whole commands, start-up included, with their peak memory. Every set is drawn from a fresh seed.

python -m benchmarks [WORD]... [--runs N] [--usual-only]
"""

import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import getrandbits, uniform
from tempfile import TemporaryDirectory

import click

from benchmarks.jobs import JOBS, Job

ROOT = Path(__file__).parents[1]
MODULES = ("reading", "practice")
"""Benchmarks of steps too short to time as a whole command."""


def run(command: str, size: int, seed: int, folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process (NaN on Windows, which does not report it)."""
    z = ",".join(f"{uniform(-1, 1):.2f}" for _ in range(min(size, 200)))
    words = shlex.split(command.format(n=size, tenth=size // 10, z=z, seed=seed))
    words += ["--seed", str(seed)] if words[0] == "generate" else []
    arguments = [sys.executable, *(words[1:] if words[0] == "python" else ["-m", "lassodrill", *words])]
    started = time.perf_counter()
    child = subprocess.Popen(
        arguments,
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert child.stderr
    complaints, megabytes = child.stderr.read(), float("nan")
    if sys.platform != "win32":
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if child.wait():
        raise click.ClickException(f"{command} failed:\n{complaints.decode()}")
    return time.perf_counter() - started, megabytes


def measure(job: Job, size: int, seeds: list[int]) -> tuple[float, float, int]:
    """The median time of a run a seed, the greatest memory, and the seed of the set that took that time."""
    with TemporaryDirectory() as name:
        folder, results = Path(name), []
        for command in job.setup:
            run(command, size, seeds[0], folder)
        for seed in seeds:
            shutil.rmtree(folder / "out", ignore_errors=True)
            results.append((*run(job.command, size, seed, folder), seed))
    seconds, _, seed = sorted(results)[len(results) // 2]
    return seconds, max(megabytes for _, megabytes, _ in results), seeds[0] if job.setup else seed


def table_row(job: Job, runs: int, usual_only: bool) -> str:
    seconds, megabytes, seed = measure(job, job.size, [getrandbits(64) for _ in range(runs)])
    cells = [job.name, f"{job.size:,}" if job.size else "", f"{seconds:.3g} s", f"{megabytes:.0f} MB"]
    cells.append(f"{job.baseline / seconds:.3g}×" if job.baseline else "")
    if job.size and not usual_only:
        longer, larger, _ = measure(job, 10 * job.size, [seed])  # a seed picks the templates, so keep it
        cells += [f"{longer:.3g} s ({longer / seconds:.1f}×)", f"{larger:.0f} MB"]
    return "| " + " | ".join(cells) + " |"


@click.command()
@click.argument("words", nargs=-1)
@click.option("--runs", default=7, show_default=True, help="Runs at the usual size; ten times that size runs once.")
@click.option("--usual-only", is_flag=True, help="Leave out the runs at ten times the size.")
def main(words: tuple[str, ...], runs: int, usual_only: bool) -> None:
    """Time the jobs whose names hold any of WORDS, or all of them."""

    def wanted(name: str) -> bool:
        return not words or any(word in name for word in words)

    click.echo("| Job | Size | Time | Memory | Against R/exams | At ten times the size | Memory |\n" + "|---" * 7 + "|")
    for job in JOBS:
        if wanted(job.name):
            click.echo(table_row(job, runs, usual_only))
    for module in filter(wanted, MODULES):
        click.echo(f"\n{module}")
        subprocess.run([sys.executable, "-m", f"benchmarks.{module}"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
