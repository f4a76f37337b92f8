"""The build's edits to Pyodide must not break in silence."""

import pytest

from tools.paths import PYODIDE
from tools.process import BuildError
from tools.site.emscripten import with_quicker_start
from tools.site.wasm import without_unused_code


def test_an_edit_that_finds_no_place_fails_the_build():
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    with pytest.raises(BuildError, match="updateGOT"):
        with_quicker_start(script.replace("updateGOT(origExports)", "updateGOT(exports)"))


def section(kind, *entries):
    body = bytes([len(entries)]) + b"".join(entries)
    return bytes([kind, len(body)]) + body


@pytest.mark.build
def test_a_function_goes_only_if_no_script_names_it_and_nothing_calls_it(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.cache.CACHE", tmp_path)
    returns = {
        name: bytes([4, 0, 0x41, value, 0x0B]) for name, value in [("helper", 41), ("idle", 42)]
    }
    calls_helper = bytes([4, 0, 0x10, 0, 0x0B])
    wasm = b"\0asm\1\0\0\0" + section(1, b"\x60\0\1\x7f") + section(3, *[b"\0"] * 3)
    wasm += section(7, b"\6helper\0\0", b"\4idle\0\1", b"\4main\0\2")
    wasm += section(10, returns["helper"], returns["idle"], calls_helper)
    trimmed = without_unused_code(wasm, "exports.main(); idler()")
    assert [name in trimmed for name in (b"main", b"helper", b"idle")] == [True, False, False]
    assert (returns["helper"] in trimmed, returns["idle"] in trimmed) == (True, False)
