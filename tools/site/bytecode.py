"""Compiles the game, and the standard modules that it uses, for Pyodide's own Python."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from tools.cache import cached, digest
from tools.overlay import OVERLAY, copy_with_overlay
from tools.paths import PYODIDE, REQUIREMENTS, ROOT
from tools.process import run
from tools.site.archives import zipped, zipped_whole

IN_PYODIDE = ROOT / "tools" / "in_pyodide"
RUNNER = ROOT / "web" / "tools" / "run-in-pyodide.js"
COMPILER_PINS = REQUIREMENTS / "py-compile.txt"
STDLIB_SOURCE = PYODIDE / "python_stdlib.zip"


@dataclass(frozen=True)
class Bytecode:
    wheel: bytes
    stdlib: bytes
    modules: list[str]  # all that the game uses, each after those that it imports


def compile_game(source_wheel: Path) -> Bytecode:
    """Compile a wheel, and cut the standard library down to the modules that the wheel needs."""
    recipe = [Path(__file__), RUNNER, COMPILER_PINS, STDLIB_SOURCE]
    recipe += [*sorted(IN_PYODIDE.glob("*.py")), *OVERLAY.values()]
    compiler = cached("compiler", digest(COMPILER_PINS), _install_compiler)

    def compile_stdlib(folder: Path) -> None:
        print("Compiling the standard library", flush=True)
        copy_with_overlay(STDLIB_SOURCE, folder)
        _run_in_pyodide("compile_stdlib", folder, compiler, STDLIB_SOURCE)

    whole_stdlib = cached("stdlib", digest(*recipe), compile_stdlib) / STDLIB_SOURCE.name

    def compile_wheel(folder: Path) -> None:
        shutil.copy(source_wheel, folder)
        _run_in_pyodide("compile_wheel", folder, compiler, whole_stdlib)

    compiled = cached("wheel", digest(source_wheel, *recipe), compile_wheel)
    [wheel] = compiled.glob("*.whl")
    in_use = (compiled / "stdlib-in-use.txt").read_text().split()
    with ZipFile(wheel) as archive:
        game = {name: archive.read(name) for name in archive.namelist() if _is_read_in_page(name)}
    with ZipFile(whole_stdlib) as archive:
        stdlib = {name: archive.read(name) for name in in_use}
    modules = (compiled / "modules.txt").read_text().split()
    return Bytecode(zipped_whole(game, "game.zip"), zipped(stdlib), modules)


def _is_read_in_page(path: str) -> bool:
    """Return False for the files that only installers and type checkers read."""
    return ".dist-info/" not in path and not path.endswith("/py.typed")


def _install_compiler(folder: Path) -> None:
    print("Installing pyodide-build", flush=True)
    pip_install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile"]
    # Pyodide runs these files, so the version of the Python that installs them does not matter.
    for_pyodide = ["--ignore-requires-python", "--only-binary=:all:", f"--target={folder}"]
    run("install pyodide-build", *pip_install, *for_pyodide, "--requirement", COMPILER_PINS)


def _run_in_pyodide(job: str, folder: Path, compiler: Path, stdlib: Path) -> None:
    run(job.replace("_", " the "), "node", RUNNER, job, folder, IN_PYODIDE, compiler, stdlib)
