"""Runs the linters and pytest for `build.py test`."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from tools.page.messages import write_declarations
from tools.paths import ROOT, WEB
from tools.process import node_tool

_SCRIPTS = Path(sys.executable).parent
# Some tests are slow, so a worker that has finished its share takes over some of the other's.
_WORKERS = ("--numprocesses=2", "--dist=worksteal")


def run_linters() -> list[str]:
    """Run every linter and type checker, and return the names of those that failed."""
    write_declarations()
    checks: list[tuple[str, Path, list[str | Path]]] = [
        ("ruff check", ROOT, [_SCRIPTS / "ruff", "check"]),
        ("ruff format", ROOT, [_SCRIPTS / "ruff", "format", "--check"]),
        ("mypy", ROOT, [_SCRIPTS / "mypy"]),
        ("import-linter", ROOT, [_SCRIPTS / "lint-imports", "--no-logo"]),
        ("Biome", WEB, [node_tool("biome"), "check", "--error-on-warnings"]),
        ("tsc", WEB, [node_tool("tsc")]),
        ("tsc for the worker", WEB, [node_tool("tsc"), "--project", "worker"]),
    ]
    failed = []
    with ThreadPoolExecutor(2) as pool:
        started = [(name, pool.submit(_check, command, folder)) for name, folder, command in checks]
        for name, check in started:
            print(f"== {name}\n{check.result().stdout}", end="", flush=True)
            if check.result().returncode != 0:
                failed.append(name)
    return failed


def run_pytest(arguments: list[str]) -> int:
    """Run the tests in two processes, and return pytest's exit status."""
    print("== pytest", flush=True)
    # Containers often set this. Each Python that a test starts would then compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.call([_SCRIPTS / "pytest", *_WORKERS, *arguments], cwd=ROOT)


def _check(command: list[str | Path], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, check=False, stdout=PIPE, stderr=STDOUT, text=True, errors="replace"
    )
