"""Edits Pyodide's Emscripten module, to drop the work that it does only for native packages."""

import re
from collections import Counter
from pathlib import Path

from tools.cache import cached, digest
from tools.paths import WEB
from tools.process import BuildError, run

TRIMMER = WEB / "tools" / "trim-emscripten.js"

_NAME = re.compile(r"[\w$]+")
_ASSIGNMENT = re.compile(r'(?<=;)([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
_DECLARATION = re.compile(r",([\w$]+)(?=[,;])")
_EDITS = {
    # V8 compiles a function in brackets along with its script, off the main thread.
    "async function _createPyodideModule(": "export default(async function(",
    "}export default _createPyodideModule;": "});",
    # These two find or make an address for every function, for a package to link against.
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    # Giving an address to each of 274 OpenGL functions takes a small wasm module apiece.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
    # Running even one line of source makes the browser compile all of Python's compiler. A start
    # from a snapshot needs it for nothing else, so these five get the same results without source.
    'API.rawRun("import _pyodide_core")': (
        'API.config._loadSnapshot?[0]:API.rawRun("import _pyodide_core")'
    ),
    '_base.eval_code("{}")': "_base.builtins.dict()",
    'runPythonInternal("import importlib; importlib")': (
        '_pyodide._base.builtins.__import__("importlib")'
    ),
    'runPythonInternal("import __main__; __main__.__dict__")': (
        'sys.modules.get("__main__").__dict__'
    ),
    'runPythonInternal("import builtins; builtins.__dict__")': "_pyodide._base.builtins.__dict__",
}


def with_quicker_start(module: str) -> str:
    for old, new in _EDITS.items():
        module = replace_once(module, old, new)
    return module


def replace_once(script: str, old: str, new: str) -> str:
    """Edit one of Pyodide's scripts. The build fails unless exactly one place fits the edit."""
    if script.count(old) != 1:
        raise BuildError(f"Pyodide’s script has changed: it no longer has “{old}” just once.")
    return script.replace(old, new)


def without_unused_handles(module: str, loader: str) -> str:
    """Remove the variables for wasm exports that neither `module` nor `loader` uses.

    Emscripten makes such a variable, or handle, for each of thousands of exports, and few are used.
    """
    mentions = Counter(_NAME.findall(f"{_ASSIGNMENT.sub('', module)} {loader}"))
    declared = set(_DECLARATION.findall(module))
    # With the assignments taken out, an unused handle is mentioned only by its declaration.
    unused = {name for name in _ASSIGNMENT.findall(module) if mentions[name] == 1} & declared
    for pattern in (_ASSIGNMENT, _DECLARATION):
        module = pattern.sub(lambda found: "" if found[1] in unused else found[0], module)
    return module


def without_unused_imports(module: str, wasm: bytes, loader: str) -> bytes:
    """Return the module, minified, without the library functions that `wasm` does not import."""
    files = {"module.js": module.encode(), "python.wasm": wasm, "loader.js": loader.encode()}

    def trim(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        run("trim Pyodide's script", "node", TRIMMER, *(folder / name for name in files))
        (folder / "python.wasm").unlink()

    key = digest(*files.values(), TRIMMER, WEB / "package-lock.json")
    return (cached("emscripten", key, trim) / "module.js").read_bytes()
