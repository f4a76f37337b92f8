"""What `build.py test` runs."""

import subprocess
import sys
from pathlib import Path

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
        ("pytest", ROOT, [scripts / "pytest", *_WORKERS, *pytest_arguments]),
    ]
    failed = []
    for name, folder, command in checks:
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=folder) != 0:
            failed.append(name)
    return failed
