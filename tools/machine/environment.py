"""Installing the pinned tools into .venv and web/node_modules, once per change of the pins."""

import importlib.util
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.cache import digest
from tools.lock import locked
from tools.paths import CACHE, NODE_MODULES, REQUIREMENTS, VENV, WEB
from tools.process import BuildError, run

OLDEST_NODE = 20
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def is_active() -> bool:
    """Whether this process runs in .venv."""
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare(*, for_tests: bool, for_all_browsers: bool = False) -> None:
    """Install what building needs and, if asked, what the checks and tests need too."""
    npm = _find_npm()
    with locked(CACHE / "environment.lock"), ThreadPoolExecutor(1) as meanwhile:
        node_packages = meanwhile.submit(_install_node_packages, npm, for_tests=for_tests)
        _create_venv()
        _install_python_packages("build")
        if for_tests:
            _install_python_packages("test")
        if for_all_browsers:
            _install_python_packages("selenium")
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


def _install_python_packages(group: str) -> None:
    pins = REQUIREMENTS / f"{group}.txt"
    stamp = VENV / f"installed-{group}"
    if _is_current(stamp, pins):
        return
    print(f"Installing the Python {group} tools", flush=True)
    options = "--no-compile", "--requirement"  # few of their modules are ever imported
    run(f"install {pins.name}", VENV_PYTHON, "-m", "pip", "install", *options, pins)
    stamp.write_text(digest(pins))


def _install_node_packages(npm: str, *, for_tests: bool) -> None:
    pins = WEB / "package-lock.json"
    with_tests, build_only = NODE_MODULES / ".installed-test", NODE_MODULES / ".installed-build"
    if _is_current(with_tests, pins) or (not for_tests and _is_current(build_only, pins)):
        return
    print("Installing the npm packages", flush=True)
    scope = "--include=dev" if for_tests else "--omit=dev"
    run("install the npm packages", npm, "ci", "--ignore-scripts", scope, cwd=WEB)
    (with_tests if for_tests else build_only).write_text(digest(pins))


def _is_current(stamp: Path, pins: Path) -> bool:
    return stamp.exists() and stamp.read_text() == digest(pins)
