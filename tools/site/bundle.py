"""The page's script, stylesheet and font, and the workers' scripts, bundled by esbuild."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import WEB
from tools.process import node_tool, run

# The oldest browsers that Pyodide runs in.
TARGET = "chrome112,firefox112,safari16.4"
OPTIONS = ("--bundle", "--minify", f"--target={TARGET}")


def bundle() -> dict[str, bytes]:
    """The bundled files by their content-hashed names."""
    with TemporaryDirectory() as folder:
        run(
            "bundle the script and styles",
            node_tool("esbuild"),
            "src/main.js",
            "styles/main.css",
            *OPTIONS,
            "--format=esm",
            "--loader:.woff2=file",
            "--entry-names=[name]-[hash]",
            "--asset-names=[name]-[hash]",
            f"--outdir={folder}",
            cwd=WEB,
        )
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def bundle_snapshot_maker(game_modules: list[str]) -> str:
    """The list of modules goes in on standard input. Windows limits a command line's length."""
    entry = f"""
        import {{ makeSnapshotWhenAsked }} from "./src/runtime/snapshot/maker.js";
        makeSnapshotWhenAsked({json.dumps(game_modules)});
    """
    command = node_tool("esbuild"), *OPTIONS, "--format=esm"
    return run("bundle the snapshot's maker", *command, cwd=WEB, stdin=entry)


def bundle_worker() -> str:
    """A classic script, as not every browser runs a module as a service worker."""
    esbuild = node_tool("esbuild")
    return run("bundle the worker", esbuild, "worker/main.js", *OPTIONS, "--format=iife", cwd=WEB)
