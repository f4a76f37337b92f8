"""The page's script and stylesheet, with the font it names, bundled by esbuild."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.paths import WEB
from tools.process import node_tool, run

# The oldest browsers that Pyodide runs in.
TARGET = "chrome112,firefox112,safari16.4"


def bundle() -> dict[str, bytes]:
    """The bundled files by their content-hashed names."""
    with TemporaryDirectory() as folder:
        run(
            "bundle the script and styles",
            node_tool("esbuild"),
            "src/main.js",
            "styles/main.css",
            "--bundle",
            "--minify",
            "--format=esm",
            f"--target={TARGET}",
            "--loader:.woff2=file",
            "--entry-names=[name]-[hash]",
            "--asset-names=[name]-[hash]",
            f"--outdir={folder}",
            cwd=WEB,
        )
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}
