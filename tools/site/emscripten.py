"""Pyodide's Emscripten module, without its handles to C functions that no script calls.

It makes a JavaScript variable for each of the wasm's thousands of exports. The wasm is linked from
the exports themselves, so a variable that nothing else names is only weight to download.
"""

import re
from collections import Counter

_NAME = re.compile(r"[\w$]+")
_ASSIGNMENT = re.compile(r'(?<=;)([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
_DECLARATION = re.compile(r",([\w$]+)(?=[,;])")


def without_unused_handles(module: str, loader: str) -> str:
    """`loader` is the other script that can reach the handles."""
    mentions = Counter(_NAME.findall(f"{_ASSIGNMENT.sub('', module)} {loader}"))
    declared = set(_DECLARATION.findall(module))
    # The one mention that is left of an unused handle is its declaration.
    unused = {name for name in _ASSIGNMENT.findall(module) if mentions[name] == 1} & declared
    for pattern in (_ASSIGNMENT, _DECLARATION):
        module = pattern.sub(lambda found: "" if found[1] in unused else found[0], module)
    return module
