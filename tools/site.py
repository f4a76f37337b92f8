"""Putting the site together: index.html, notices.txt, and assets/ named by their content."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle import bundle
from tools.bytecode import compile_game
from tools.cache import digest
from tools.lock import locked
from tools.notices import notices
from tools.page import render_page
from tools.paths import BUILD_LOCK, PYODIDE, WEB
from tools.process import BuildError
from tools.wheel import build_wheel

ASSETS = "assets"
HASHED_NAME = re.compile(r".+-([0-9a-f]{12}|[0-9A-Z]{8})\.\w+")  # ours, or esbuild's


def build_site(out: Path) -> None:
    """Write the site into `out`, in place of any earlier build there."""
    with locked(BUILD_LOCK):
        files = _site_files()
        try:
            publish(files, out)
        except OSError as error:
            raise BuildError(f"Could not write the site to {out}: {error.strerror}.") from error


def publish(files: dict[str, bytes], out: Path) -> None:
    """Write `files` in order, each at one stroke, then remove the assets of earlier builds."""
    for name, content in files.items():
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.part")
        draft.write_bytes(content)
        draft.replace(path)
    for path in (out / ASSETS).iterdir():
        if HASHED_NAME.fullmatch(path.name) and f"{ASSETS}/{path.name}" not in files:
            path.unlink()


def _site_files() -> dict[str, bytes]:
    files = {f"{ASSETS}/{name}": content for name, content in bundle().items()}
    [script] = [url for url in files if url.endswith(".js")]
    [stylesheet] = [url for url in files if url.endswith(".css")]

    def add(name: str, content: bytes) -> str:
        url = f"{ASSETS}/{Path(name).stem}-{digest(content)}{Path(name).suffix}"
        files[url] = content
        return url

    icon = add("icon.svg", (WEB / "icon.svg").read_bytes())
    assets = {
        Path(name).stem: {"url": add(name, content), "size": len(content)}
        for name, content in _python_files().items()
    }
    # No package is ever loaded, so an empty index saves downloading the real one.
    lock_info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    runtime = {"assets": assets, "lockFile": {"info": lock_info, "packages": {}}}
    links = {"script": script, "stylesheet": stylesheet, "icon": icon}
    files["notices.txt"] = notices().encode()
    # Last, so that a running server never hands out a page whose assets are not there yet.
    files["index.html"] = render_page(links, runtime).encode()
    return files


def _python_files() -> dict[str, bytes]:
    """What web/src/runtime/load.js fetches, under the names it knows them by."""
    with TemporaryDirectory() as folder:
        bytecode = compile_game(build_wheel(Path(folder)))
    return {
        # As .js, because some hosts do not know that .mjs is JavaScript.
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "emscripten.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "python.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib.zip": bytecode.stdlib,
        "game.whl": bytecode.wheel,
    }
