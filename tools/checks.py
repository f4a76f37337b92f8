"""What `build.py test` runs."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from tools.page.messages import write_declarations
from tools.paths import ROOT, WEB
from tools.process import node_tool

# The browser's tests are few and slow, so a worker that runs out takes some of the other's.
_WORKERS = ("--numprocesses=2", "--dist=worksteal")


def run_checks(pytest_arguments: list[str]) -> list[str]:
    """Run everything, even after a failure, and return the names of what failed."""
    write_declarations()
    scripts = Path(sys.executable).parent
    checks: list[tuple[str, Path, list[str | Path]]] = [
        ("ruff check", ROOT, [scripts / "ruff", "check"]),
        ("ruff format", ROOT, [scripts / "ruff", "format", "--check"]),
        ("mypy", ROOT, [scripts / "mypy"]),
        ("import-linter", ROOT, [scripts / "lint-imports", "--no-logo"]),
        ("Biome", WEB, [node_tool("biome"), "check", "--error-on-warnings"]),
        ("tsc", WEB, [node_tool("tsc")]),
        ("tsc for the worker", WEB, [node_tool("tsc"), "--project", "worker"]),
    ]
    failed = []
    with ThreadPoolExecutor(2) as pool:
        started = [(name, pool.submit(_check, command, folder)) for name, folder, command in checks]
        for name, check in started:
            print(f"== {name}\n{check.result().stdout}", end="", flush=True)
            failed += [name] * bool(check.result().returncode)
    print("== pytest", flush=True)
    if subprocess.call([scripts / "pytest", *_WORKERS, *pytest_arguments], cwd=ROOT) != 0:
        failed.append("pytest")
    return failed


def _check(command: list[str | Path], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, check=False, stdout=PIPE, stderr=STDOUT, text=True, errors="replace"
    )
