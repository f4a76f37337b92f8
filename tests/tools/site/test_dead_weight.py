"""What the build leaves out of the download, and what it must not."""

import ast
import math
import traceback
from zipfile import ZipFile

import pytest

from tools.in_pyodide.annotations import compile_without_annotations
from tools.overlay.no_disassembler import COMPILER_FLAG_NAMES
from tools.paths import PYODIDE
from tools.site.emscripten import without_unused_handles

SOURCE = b"""from typing import NamedTuple
class Point(NamedTuple):
    x: int
def divide(
    point: Point,
    *by: int,
) -> float:
    return point.x / by[0]
class Shown(Values):
    score: int
"""


def test_functions_lose_their_annotations_while_fields_and_line_numbers_stay():
    names = {}
    exec(compile_without_annotations(SOURCE, "sample.py"), names)
    assert (names["divide"].__annotations__, names["Point"]._fields) == ({}, ("x",))
    assert names["Shown"](score=1) == {"score": 1}
    with pytest.raises(ZeroDivisionError) as raised:
        names["divide"](names["Point"](1), 0)
    assert traceback.extract_tb(raised.tb)[-1][:2] == ("sample.py", 8)


def test_an_import_goes_only_if_nothing_but_a_type_used_it():
    source = b"from math import tau as turn, pi\nfrom nowhere import Angle\nfull: Angle = turn"
    names = {}
    exec(compile_without_annotations(source, "sample.py"), names)
    assert (names["full"], "pi" in names) == (math.tau, False)


def test_the_stand_in_for_dis_has_the_table_of_pyodides_own_python():
    with ZipFile(PYODIDE / "python_stdlib.zip") as stdlib:
        source = stdlib.read("dis.py").decode()
    table = source.partition("\nCOMPILER_FLAG_NAMES = ")[2].partition("}")[0] + "}"
    assert ast.literal_eval(table) == COMPILER_FLAG_NAMES


def test_only_handles_that_neither_script_names_are_left_out():
    def module(names):
        handles = "".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"];' for name in names)
        return f"var memory,_{',_'.join(names)};start();{handles}_own();"

    trimmed = without_unused_handles(module(["idle", "own", "lent", "last"]), "Module._lent()")
    assert trimmed == module(["own", "lent"])
