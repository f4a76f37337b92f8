"""Keeps Pyodide from compiling its two small wasm-gc modules in WebKit.

On iOS and iPadOS 18.3, compiling such a module can crash the page (WebKit bug 293113). Pyodide uses
one to mark errors and one to call C functions. It has a slower JavaScript fallback for each, which
it takes when compiling throws. So in WebKit the edited scripts throw before they compile.

The check is in Pyodide's own scripts, so the page and the snapshot's worker always agree.
"""

from tools.site.emscripten import replace_once

# This covers all of WebKit, because an iPad calls itself a Mac and a worker cannot tell them apart.
# Chromium's user agent says AppleWebKit/537. A browser on iOS may borrow another's user agent, but
# only WebKit's errors have a `sourceURL`. Node 20 has no `navigator`.
_IS_WEBKIT = 'globalThis.navigator?.userAgent.includes("AppleWebKit/6")||"sourceURL"in new Error'
_REFUSE = f'if({_IS_WEBKIT})throw new WebAssembly.CompileError("wasm-gc is skipped in WebKit");'

_COMPILES_ERROR_MARKER = "let e=await WebAssembly.compile("
_COMPILES_TRAMPOLINE = "trampolineModule=getWasmTrampolineModule()"


def without_wasm_gc_on_webkit(loader: str, module: str) -> tuple[str, str]:
    """Return Pyodide's loader and its Emscripten module, each with its edit."""
    return (
        replace_once(loader, _COMPILES_ERROR_MARKER, _REFUSE + _COMPILES_ERROR_MARKER),
        replace_once(module, _COMPILES_TRAMPOLINE, _REFUSE + _COMPILES_TRAMPOLINE),
    )
