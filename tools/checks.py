"""What `build.py test` runs."""

import subprocess
import sys
from pathlib import Path

from tools.paths import ROOT, WEB
from tools.process import node_tool


def run_checks(pytest_arguments: list[str]) -> list[str]:
    """Run everything, even after a failure, and return the names of what failed."""
    scripts = Path(sys.executable).parent
    checks: dict[str, list[str | Path]] = {
        "ruff check": [scripts / "ruff", "check"],
        "ruff format": [scripts / "ruff", "format", "--check"],
        "mypy": [scripts / "mypy"],
        "import-linter": [scripts / "lint-imports", "--no-logo"],
        "Biome": [node_tool("biome"), "ci", "--error-on-warnings", "--config-path", WEB, WEB],
        "tsc": [node_tool("tsc"), "--project", WEB],
        "pytest": [scripts / "pytest", "--numprocesses=2", *pytest_arguments],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT) != 0:
            failed.append(name)
    return failed
