"""Puts the site together. Four files have fixed names, and the rest are named by their content."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.app.pages import licences
from game.cli.listing import WORKER
from game.cli.publish import ASSETS, publish
from tools.cache import digest
from tools.languages.site import translated_page
from tools.lock import locked
from tools.paths import BUILD_LOCK
from tools.process import BuildError
from tools.site.bundle import bundle, bundle_snapshot_maker, inline_scripts
from tools.site.bytecode import Bytecode, compile_game
from tools.site.icons import APPLE, DRAWING, render_icons
from tools.site.interpreter import (
    Interpreter,
    check_interpreter,
    empty_lock_file,
    trimmed_interpreter,
)
from tools.site.link_preview import render_picture
from tools.site.manifest import manifest
from tools.site.notices import notices
from tools.site.wheel import build_wheel
from tools.site.worker import service_worker

MANIFEST = "manifest.webmanifest"


def build_site(out: Path, site_url: str = "") -> None:
    """Write the site into `out`, in place of any earlier build there.

    `site_url` is where it will be served, with its final slash. Only link previews need it.
    """
    with locked(BUILD_LOCK):
        files = _site_files(site_url)
        try:
            publish(files, out)
        except OSError as error:
            raise BuildError(f"Could not write the site to {out}: {error.strerror}.") from error


def _site_files(site_url: str) -> dict[str, bytes]:
    files = {f"{ASSETS}/{name}": content for name, content in bundle().items()}
    [script] = [url for url in files if url.endswith(".js")]
    [stylesheet] = [url for url in files if url.endswith(".css")]
    [font] = [url for url in files if url.endswith(".woff2")]

    def add(name: str, content: bytes) -> str:
        url = f"{ASSETS}/{Path(name).stem}-{digest(content)}{Path(name).suffix}"
        files[url] = content
        return url

    def add_asset(name: str, content: bytes) -> dict[str, object]:
        return {"url": add(name, content), "size": len(content)}

    icons = {icon: add(icon.name, content) for icon, content in render_icons().items()}
    interpreter, bytecode = _python()
    python_files = _files_for_starting(interpreter, bytecode)
    assets = {Path(name).stem: add_asset(name, content) for name, content in python_files.items()}
    maker = add("maker.js", bundle_snapshot_maker().encode())
    extras = add("extras.wasm", interpreter.extras)
    picture = add("preview.png", render_picture())
    links = {
        "script": script,
        "stylesheet": stylesheet,
        "font": font,
        "icon": add(DRAWING.name, DRAWING.read_bytes()),
        "apple_icon": icons[APPLE],
        "manifest": MANIFEST,
        "preview": site_url + picture,
    }
    page, language_files = translated_page(links, inline_scripts())
    languages = {
        tag: {part: add_asset(*file) for part, file in parts.items()}
        for tag, parts in language_files.items()
    }
    runtime = {
        "build": digest(*map(str.encode, sorted(files))),
        "assets": assets,
        "languages": languages,
        "modules": bytecode.modules,
        "extras": extras,
        "maker": maker,
        "lockFile": empty_lock_file(),
    }
    files[MANIFEST] = manifest(icons).encode()
    files[licences.FILE] = notices().encode()
    files["index.html"] = page.html(runtime).encode()
    files[WORKER] = service_worker(files, not_for_players=[picture]).encode()
    return files


def _python() -> tuple[Interpreter, Bytecode]:
    with TemporaryDirectory() as folder:
        bytecode = compile_game(build_wheel(Path(folder)))
    interpreter = trimmed_interpreter()
    check_interpreter(interpreter, bytecode.stdlib)
    return interpreter, bytecode


def _files_for_starting(interpreter: Interpreter, bytecode: Bytecode) -> dict[str, bytes]:
    """Return the five files that web/src/runtime/ordinary_start.js fetches, under its names."""
    return {
        # These end in .js because some hosts do not know that .mjs is JavaScript.
        "pyodide.js": interpreter.loader,
        "emscripten.js": interpreter.emscripten,
        "python.wasm": interpreter.core,
        "stdlib.zip": bytecode.stdlib,
        "game.whl": bytecode.wheel,
    }
