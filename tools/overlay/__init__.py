"""Small modules that replace some of Pyodide's standard library, for a quicker, smaller start.

Pyodide imports its event loop and its package loader, and through them dozens of modules from
`ssl` to `zipfile`. Blockyard uses none of them. The price is that Python in the page cannot await,
install packages or disassemble code.
"""

from pathlib import Path
from zipfile import ZipFile

_HERE = Path(__file__).parent
OVERLAY = {
    "asyncio/__init__.py": _HERE / "no_event_loop.py",
    "difflib.py": _HERE / "no_spelling.py",
    "dis.py": _HERE / "no_disassembler.py",
    "pyodide/webloop.py": _HERE / "no_event_loop.py",
    "pyodide/_package_loader.py": _HERE / "no_packages.py",
    "sitecustomize.py": _HERE / "quick_zip_imports.py",
}


def copy_with_overlay(stdlib: Path, folder: Path) -> None:
    """Copy the standard library's zip into `folder`, with our modules in place of its own."""
    with ZipFile(stdlib) as stock, ZipFile(folder / stdlib.name, "w") as copy:
        for name in stock.namelist():
            if name not in OVERLAY:
                copy.writestr(name, stock.read(name))
        for name, source in OVERLAY.items():
            copy.writestr(name, source.read_bytes())
