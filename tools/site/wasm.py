"""Splits Pyodide's wasm into a core that every visit needs, and extras that the games never use.

The work is done with Binaryen, by the scripts in web/tools/wasm/.
"""

import re
from pathlib import Path
from typing import NamedTuple

from tools.cache import cached, digest
from tools.paths import WEB
from tools.process import run

SCRIPTS = WEB / "tools" / "wasm"


class SplitWasm(NamedTuple):
    core: bytes
    extras: bytes


def split(wasm: bytes, pyodide_scripts: str) -> SplitWasm:
    """Split the wasm, and keep only the exports that Pyodide's scripts name."""
    names = "\n".join(sorted(set(re.findall(r"[\w$]+", pyodide_scripts)))).encode()

    def split_into(folder: Path) -> None:
        print("Splitting Pyodide’s wasm", flush=True)
        (folder / "stock.wasm").write_bytes(wasm)
        (folder / "names.txt").write_bytes(names)
        run("split Pyodide's wasm", "node", SCRIPTS / "split.js", folder)
        (folder / "stock.wasm").unlink()

    key = digest(wasm, names, *sorted(SCRIPTS.glob("*.js")), WEB / "package-lock.json")
    folder = cached("wasm", key, split_into)
    return SplitWasm((folder / "core.wasm").read_bytes(), (folder / "extras.wasm").read_bytes())
