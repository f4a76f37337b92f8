"""Cuts Pyodide's own files down to what the page uses, and checks that they still work."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.cache import cached, digest
from tools.paths import PYODIDE, WEB
from tools.process import run
from tools.site.emscripten import with_quicker_start, without_unused_handles, without_unused_imports
from tools.site.wasm import split
from tools.site.wasm_gc import without_wasm_gc_on_webkit

TRIAL = WEB / "tools" / "try-interpreter.js"
RUNTIME_SCRIPTS = WEB / "src" / "runtime"


class Interpreter(NamedTuple):
    loader: bytes
    emscripten: bytes
    core: bytes
    extras: bytes


def trimmed_interpreter() -> Interpreter:
    loader, module = (
        (PYODIDE / name).read_bytes().decode() for name in ("pyodide.mjs", "pyodide.asm.mjs")
    )
    module = with_quicker_start(without_unused_handles(module, loader))
    loader, module = without_wasm_gc_on_webkit(loader, module)
    core, extras = split((PYODIDE / "pyodide.asm.wasm").read_bytes(), module + loader)
    return Interpreter(loader.encode(), without_unused_imports(module, core, loader), core, extras)


def empty_lock_file() -> dict[str, object]:
    """Return an empty package index. No package is ever loaded, so the real one is not needed."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return {"info": info, "packages": {}}


def check_interpreter(interpreter: Interpreter, stdlib: bytes) -> None:
    """Try snapshots and the split wasm under Node, and fail the build if either does not work.

    The page would hide both faults. It would start without a snapshot, or download the extras at
    every visit, and nobody would notice.
    """
    files = {
        "pyodide.mjs": interpreter.loader,
        "pyodide.asm.mjs": interpreter.emscripten,
        "pyodide.asm.wasm": interpreter.core,
        "extras.wasm": interpreter.extras,
        "python_stdlib.zip": stdlib,
        "pyodide-lock.json": json.dumps(empty_lock_file()).encode(),
    }

    def try_in(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        run("try the trimmed Pyodide", "node", TRIAL, folder)
        for name in files:
            (folder / name).unlink()

    scripts = TRIAL, *sorted(RUNTIME_SCRIPTS.rglob("*.js"))
    cached("trial", digest(*files.values(), *scripts), try_in)
