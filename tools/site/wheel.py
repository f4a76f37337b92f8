"""Packs game/, without its command line and bots.py, into the browser's wheel, still as source."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.paths import ROOT

# These are not in pyproject.toml, because that describes another wheel: the one that pip installs.
PROJECT = {"name": "blockyard-game", "dynamic": ["version"], "license": "MIT"}
HATCH = {
    "version": {"path": "game/__init__.py"},
    "build": {"packages": ["game"], "exclude": ["/game/cli", "/game/bots.py", "/game/__main__.py"]},
}


def build_wheel(folder: Path) -> Path:
    """Write the wheel into `folder`. The same sources always give the same bytes."""
    builder = WheelBuilder(str(ROOT), config={"project": PROJECT, "tool": {"hatch": HATCH}})
    [wheel] = builder.build(directory=str(folder), versions=["standard"])
    return Path(wheel)
