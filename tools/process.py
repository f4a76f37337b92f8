"""Runs other programs for the build, and turns their failures into plain messages."""

import shutil
import subprocess
from pathlib import Path

from game.cli.errors import CommandError
from tools.paths import NODE_MODULES, ROOT


class BuildError(CommandError):
    """A step of the build failed."""


def run(purpose: str, *command: str | Path, cwd: Path = ROOT) -> str:
    """Return a command's output. If it fails, raise "Could not <purpose>" with that output."""
    result = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        raise BuildError(f"Could not {purpose}:\n{result.stdout}{result.stderr}".rstrip())
    return result.stdout


def node_tool(name: str) -> str:
    """Return the path of a program that one of our npm packages provides."""
    path = shutil.which(name, path=NODE_MODULES / ".bin")
    if path is None:
        raise BuildError(f"{name} is missing: delete web/node_modules and run this again.")
    return path
