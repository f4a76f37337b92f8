"""Removes from Pyodide's wasm the exports that no script names, and the code that only they reach.

They are there for native packages to link against, and Blockyard loads none. Binaryen keeps all
that can still be called, directly or through a table, so nothing that runs can be missing.
"""

import re
from pathlib import Path

from tools.cache import cached, digest
from tools.paths import WEB
from tools.process import run

TRIMMER = WEB / "tools" / "trim-wasm.js"


def without_unused_code(wasm: bytes, scripts: str) -> bytes:
    """Return the wasm with only the exports that `scripts` names, and what those need."""
    names = "\n".join(sorted(set(re.findall(r"[\w$]+", scripts)))).encode()

    def trim(folder: Path) -> None:
        (folder / "python.wasm").write_bytes(wasm)
        (folder / "names.txt").write_bytes(names)
        run("trim Pyodide's wasm", "node", TRIMMER, folder / "python.wasm", folder / "names.txt")

    key = digest(wasm, names, TRIMMER, WEB / "package-lock.json")
    return (cached("wasm", key, trim) / "python.wasm").read_bytes()
