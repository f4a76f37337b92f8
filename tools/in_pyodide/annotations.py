"""Compiling without the annotations of functions, which only type checkers read.

Python 3.14 turns each function's into a second function. Those of classes stay, because named
tuples and dataclasses are made from them.
"""

import ast
from importlib.machinery import SourceFileLoader
from types import CodeType


def compile_without_annotations(source: bytes, path: str) -> CodeType:
    """From the source's own tree, so that error reports keep their line numbers."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return compile(tree, path, "exec", dont_inherit=True)


def leave_out_annotations() -> None:
    """From now on. `py_compile` has no option for it, but asks this loader for its code."""

    def source_to_code(_loader: SourceFileLoader, source: bytes, path: str, **_: int) -> CodeType:
        return compile_without_annotations(source, path)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment,method-assign]
