"""Bundles the page's script, stylesheet and font, and the workers' scripts, with esbuild."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import WEB
from tools.process import node_tool, run

# The oldest browsers that Blockyard supports.
TARGET = "chrome115,firefox112,safari16.4"
OPTIONS = ("--bundle", "--minify", f"--target={TARGET}")


def bundle() -> dict[str, bytes]:
    """Return the page's script, stylesheet and font, under names that hash their content."""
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


def inline_scripts() -> dict[str, str]:
    """Return the scripts that go inside index.html, minified."""

    def minified(name: str, target: str) -> str:
        command = node_tool("esbuild"), f"src/runtime/{name}", "--minify", f"--target={target}"
        return run(f"minify {name}", *command, "--charset=utf8", cwd=WEB)

    # Two of them must run even in a browser that is too old for the games, in order to say so.
    targets = {"guard": "es5", "language": "es5", "look": TARGET}
    return {name: minified(f"{name}.js", target) for name, target in targets.items()}


def bundle_snapshot_maker() -> str:
    """Return the script of the worker that takes a snapshot."""
    command = node_tool("esbuild"), "src/runtime/snapshot/maker.js", *OPTIONS, "--format=esm"
    return run("bundle the snapshot's maker", *command, cwd=WEB)


def bundle_worker() -> str:
    """Return the service worker as a classic script, since not every browser accepts a module."""
    esbuild = node_tool("esbuild")
    return run("bundle the worker", esbuild, "worker/main.js", *OPTIONS, "--format=iife", cwd=WEB)
