"""The build's edits to Pyodide must not break in silence."""

import pytest

from tools.paths import PYODIDE
from tools.process import BuildError
from tools.site.emscripten import with_quicker_start
from tools.site.wasm_exports import without_unused_exports


def test_an_edit_that_finds_no_place_fails_the_build():
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    with pytest.raises(BuildError, match="updateGOT"):
        with_quicker_start(script.replace("updateGOT(origExports)", "updateGOT(exports)"))


def test_only_exports_that_no_script_names_are_left_out():
    def wasm(exports):
        entries = b"".join(bytes([len(name)]) + name + b"\0" + at for name, at in exports.items())
        section = bytes([len(exports)]) + entries
        long_section = b"\0\xc8\x01" + bytes(200)
        return b"\0asm\1\0\0\0" + long_section + bytes([7, len(section)]) + section + b"\x0a\1\0"

    used = {b"malloc": b"\x05", b"Py_Main": b"\xac\x02"}
    whole = wasm({b"Py": b"\x01", **used, b"free": b"\x02"})
    assert without_unused_exports(whole, 'exports["malloc"](exports.Py_Main)') == wasm(used)
