"""Compiles the game without its type annotations, to make the download smaller.

Python 3.14 turns the annotations of each function and class into one more function. Only type
checkers and the build read them, so the page can do without.
"""

import __future__

import ast
from importlib.machinery import SourceFileLoader
from types import CodeType


class _WithoutTypes(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Keep a placeholder type, because named tuples and dataclasses find their fields by it."""
        node.annotation = ast.Name("object", ast.Load())
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Replace a `Values` typed dict with `dict`, which is what calling it gives anyway."""
        if list(map(ast.unparse, node.bases)) == ["Values"]:
            plain = ast.Assign([ast.Name(node.name, ast.Store())], ast.Name("dict", ast.Load()))
            return ast.copy_location(plain, node)
        return self.generic_visit(node)


class _WithoutUnusedImports(ast.NodeTransformer):
    """Removes each name of a `from … import` that only annotations used."""

    def __init__(self, tree: ast.AST) -> None:
        self._used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
                self._used.update(ast.literal_eval(node.value))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.names = [name for name in node.names if (name.asname or name.name) in self._used]
        return node if node.names else ast.copy_location(ast.Pass(), node)


def compile_without_annotations(source: bytes, path: str) -> CodeType:
    """Compile a module. Editing its tree, not its text, keeps the line numbers in error reports."""
    tree = _WithoutTypes().visit(ast.parse(source, path))
    tree = ast.fix_missing_locations(_WithoutUnusedImports(tree).visit(tree))
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def leave_out_annotations() -> None:
    """Make every later compilation drop annotations.

    `py_compile` has no option for that, but it gets its code from `SourceFileLoader`.
    """

    def source_to_code(_loader: SourceFileLoader, source: bytes, path: str, **_: int) -> CodeType:
        return compile_without_annotations(source, path)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment,method-assign]
