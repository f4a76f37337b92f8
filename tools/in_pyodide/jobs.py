"""The jobs that web/tools/run-in-pyodide.js can start. Each works on one folder, in place."""

import sys
from pathlib import Path

from .annotations import leave_out_annotations
from .stdlib_usage import import_all_of, stdlib_files_in_use


def compile_stdlib(folder: str) -> None:
    _py_compile(Path(folder) / "python_stdlib.zip")


def compile_wheel(folder: str) -> None:
    [wheel] = Path(folder).glob("*.whl")
    # This comes before compiling, so that the compiler's own imports are not counted.
    (Path(folder) / "modules.txt").write_text("\n".join(import_all_of(wheel)))
    (Path(folder) / "stdlib-in-use.txt").write_text("\n".join(stdlib_files_in_use()))
    leave_out_annotations()  # only for the game: the standard library may read its own
    _py_compile(wheel)


def _py_compile(archive: Path) -> None:
    # This lets the compiler's own modules keep their bytecode, which speeds up every rebuild.
    sys.dont_write_bytecode = False
    from pyodide_build.cli.py_compile import main

    main([str(archive), "--silent", "--compression-level=0"], standalone_mode=False)
