"""Installs the pinned packages into .venv and web/node_modules.

A stamp file records the hash of the pins that were installed, so nothing is installed again until
the pins change.
"""

import importlib.util
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from tools.cache import digest
from tools.lock import locked
from tools.paths import CACHE, NODE_MODULES, REQUIREMENTS, VENV, WEB
from tools.process import BuildError, run

OLDEST_NODE = 20
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


Requirements = Literal["build", "test", "linters", "playwright", "selenium"]  # in requirements/
# "build" leaves out npm's dev packages. "portable" leaves out the native programs of esbuild, Biome
# and tsc, which are most of the download.
NpmScope = Literal["build", "portable", "all"]
_NPM_OPTIONS: dict[NpmScope, tuple[str, ...]] = {
    "build": ("--omit=dev",),
    "portable": ("--include=dev", "--omit=optional"),
    "all": ("--include=dev",),
}


class Needs(NamedTuple):
    """The packages that a command needs."""

    python: tuple[Requirements, ...]
    npm: NpmScope


BUILD = Needs(("build",), "build")
FAST_TESTS = Needs(("build", "test"), "portable")
ALL_TESTS = Needs((*FAST_TESTS.python, "linters", "playwright"), "all")
ALL_BROWSERS = Needs((*ALL_TESTS.python, "selenium"), "all")


def is_active() -> bool:
    """Whether this process runs in .venv."""
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare(needs: Needs) -> None:
    """Install whatever is needed and not yet there. pip and npm work at the same time."""
    npm = _find_npm()
    with locked(CACHE / "environment.lock"), ThreadPoolExecutor(1) as background:
        node_packages = background.submit(_install_node_packages, npm, needs.npm)
        _create_venv()
        _install_python_packages(needs.python)
        node_packages.result()


def _find_npm() -> str:
    advice = f"install Node {OLDEST_NODE} or later from nodejs.org."
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None:
        raise BuildError(f"Node is missing: {advice}")
    version = run("ask Node for its version", node, "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node {version} is too old: {advice}")
    if npm is None:
        raise BuildError(f"npm is missing: {advice}")
    return npm


def _create_venv() -> None:
    stamp = VENV / "created"
    if stamp.exists() and VENV_PYTHON.exists():
        return
    if importlib.util.find_spec("ensurepip") is None:
        raise BuildError("Python's venv module is incomplete: install the python3-venv package.")
    run("create .venv", sys.executable, "-m", "venv", VENV)
    stamp.touch()


def _install_python_packages(groups: tuple[Requirements, ...]) -> None:
    pins = {group: REQUIREMENTS / f"{group}.txt" for group in groups}
    stamps = {group: VENV / f"installed-{group}" for group in groups}
    missing = [group for group in groups if not _is_current(stamps[group], pins[group])]
    if not missing:
        return
    print(f"Installing the Python packages: {', '.join(missing)}", flush=True)
    # Few of their modules are ever imported, so compiling them all would waste time.
    pip_install = VENV_PYTHON, "-m", "pip", "install", "--no-compile"
    requirements = (f"--requirement={pins[group]}" for group in missing)
    run("install the Python packages", *pip_install, *requirements)
    for group in missing:
        stamps[group].write_text(digest(pins[group]))


def _install_node_packages(npm: str, scope: NpmScope) -> None:
    pins = WEB / "package-lock.json"
    stamps = {name: NODE_MODULES / f".installed-{name}" for name in get_args(NpmScope)}
    installed = {name for name, stamp in stamps.items() if _is_current(stamp, pins)}
    if installed & {scope, "all"}:
        return
    if installed:
        scope = "all"  # `npm ci` starts afresh, so two partial scopes would keep undoing each other
    print("Installing the npm packages", flush=True)
    run("install the npm packages", npm, "ci", "--ignore-scripts", *_NPM_OPTIONS[scope], cwd=WEB)
    stamps[scope].write_text(digest(pins))


def _is_current(stamp: Path, pins: Path) -> bool:
    return stamp.exists() and stamp.read_text() == digest(pins)
