"""The browser's wheel, still as source: game/ without its command line."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.paths import ROOT

# Apart from pyproject.toml, which describes the wheel that pip installs.
PROJECT = {"name": "blockyard-game", "dynamic": ["version"], "license": "MIT"}
HATCH = {
    "version": {"path": "game/__init__.py"},
    "build": {"packages": ["game"], "exclude": ["/game/cli", "/game/__main__.py"]},
}


def build_wheel(folder: Path) -> Path:
    """Write the wheel into `folder`. The same sources always give the same bytes."""
    builder = WheelBuilder(str(ROOT), config={"project": PROJECT, "tool": {"hatch": HATCH}})
    [wheel] = builder.build(directory=str(folder), versions=["standard"])
    return Path(wheel)
