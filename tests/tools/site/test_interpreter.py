"""The build's edits to Pyodide must not break in silence."""

import subprocess

import pytest

from tools.paths import PYODIDE, WEB
from tools.process import BuildError
from tools.site.emscripten import with_quicker_start
from tools.site.wasm import split


def test_an_edit_that_finds_no_place_fails_the_build():
    script = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    with pytest.raises(BuildError, match="updateGOT"):
        with_quicker_start(script.replace("updateGOT(origExports)", "updateGOT(exports)"))


@pytest.mark.build
def test_a_pyodide_without_a_landmark_fails_the_build(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.cache.CACHE", tmp_path)
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes().replace(b"PyInit_atexit", b"PyInit_atexi2")
    with pytest.raises(BuildError, match=r"PyInit_atexit\.\n.*unused\.js"):
        split(wasm, "")


READS_AN_ADDRESS = """
import binaryen from "binaryen";
import { checkNothingReads } from "./tools/wasm/tables.js";
const wasm = binaryen.parseText(`(module (memory 1) (func (result i32) ${process.argv[1]}))`);
checkNothingReads(wasm, [{ start: 5000, end: 6000 }]);
"""


@pytest.mark.build
@pytest.mark.parametrize(
    ("code", "passes"),
    [
        ("(i32.load (i32.const 5000))", False),
        ("(i32.load offset=5996 (i32.const 0))", False),
        ("(i32.load offset=6000 (i32.const 0))", True),
    ],
)
def test_a_core_that_names_an_unused_table_fails_the_build(code, passes):
    command = ["node", "--input-type=module", "--eval", READS_AN_ADDRESS, code]
    result = subprocess.run(command, cwd=WEB, capture_output=True, text=True, check=False)
    assert (result.returncode == 0, "may read an unused table, at 5" in result.stderr) == (
        passes,
        not passes,
    )
