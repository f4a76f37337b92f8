"""Finds the standard modules that the page needs, by importing the game and seeing what loads."""

import ast
import importlib
import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path
from zipfile import ZipFile

from . import MODULES_AT_START

# Python looks these up by name when it meets a zip file, an escape, or JSON given as bytes.
CODECS = ("ascii", "cp437", "latin-1", "unicode-escape", "utf-8-sig", "utf-16", "utf-32")
EMPTY_CATALOGUE = bytes.fromhex("de120495") + bytes(16)  # the magic number, and no messages
# Each takes its own path through the traceback module: hints, source carets, groups.
MISTAKES = (
    "1 / 0",
    "prnt",
    "str.uper",
    "import no_such_module",
    "from json import laods",
    "whille True: '盤'",
    "raise ExceptionGroup('both', [KeyError(), OSError()])",
)


def import_all_of(wheel: Path) -> list[str]:
    """Import all that `wheel` needs, and return the modules, each after those that it imports."""
    sys.path.append(str(wheel))
    names = list(_modules_named_in(wheel))
    # Forget what the build itself has imported, so that it does not count.
    for name in sys.modules.keys() - MODULES_AT_START:
        if not name.startswith("encodings."):  # a codec is cached, and never imported again
            del sys.modules[name]
    for name in names:
        importlib.import_module(name)
    # Python moves a module to the end of `sys.modules` when it has finished importing it.
    return [name for name in sys.modules if name not in MODULES_AT_START]


def stdlib_files_in_use() -> list[str]:
    """Return the standard library's files that are imported, or are needed to report errors."""
    [stdlib] = [f"{entry}/" for entry in sys.path if entry.endswith(".zip")]
    _walk_error_paths()
    _read_a_catalogue()
    # Frozen modules claim a file in the zip as well, but their origin says otherwise.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec and spec.origin}
    return sorted(origin.removeprefix(stdlib) for origin in origins if origin.startswith(stdlib))


def _modules_named_in(wheel: Path) -> Iterator[str]:
    """Yield the wheel's modules and all that they import, even inside a function."""
    with ZipFile(wheel) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    for name, source in sources.items():
        yield name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for node in ast.walk(ast.parse(source, name)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
                yield node.module
                parent = importlib.import_module(node.module)
                members = [alias.name for alias in node.names if alias.name != "*"]
                submodules = (member for member in members if not hasattr(parent, member))
                yield from (f"{node.module}.{submodule}" for submodule in submodules)


def _read_a_catalogue() -> None:
    """gettext imports some modules only when it reads a .mo file, or chooses a plural."""
    import gettext

    gettext.GNUTranslations(io.BytesIO(EMPTY_CATALOGUE))
    gettext.c2py("n != 1")(2)


def _walk_error_paths() -> None:
    """Cause and report errors, because the standard library imports some modules only for that."""
    import json
    import traceback
    import warnings

    for codec in CODECS:
        "".encode(codec)
    with redirect_stderr(io.StringIO()):
        warnings.warn("a warning", stacklevel=1)
        for mistake in MISTAKES:
            try:
                exec(mistake, {})
            except Exception:
                traceback.print_exc()
        try:
            json.loads("{")
        except ValueError:
            traceback.print_exc()
