"""An error's text is whole sentences, so that a caller can show it after a sentence of its own."""

import ast
import re
from pathlib import Path

import pytest

GAME = Path(__file__).parents[1] / "game"
ERRORS = {"InputError", "UndecidedError", "ForfeitError"}
WHOLE = re.compile(r"[A-Z{].*[.?}]")  # a blank may be a name, or another error's sentences


def texts_of(node, assigned):
    """What an expression can say, as far as its own module shows. Each blank is "{}"."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.JoinedStr(values=parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.Call(func=ast.Name(id=name), args=args) if (
            "gettext" in name or name == "sentences"
        ):
            for argument in args:
                yield from texts_of(argument, assigned)
        case ast.Name(id=name):
            for value in assigned.get(name, ()):
                yield from texts_of(value, {})


def error_texts(source):
    nodes, assigned = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            assigned.setdefault(node.targets[0].id, []).append(node.value)
    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ERRORS:
            yield from texts_of(node.args[0], assigned)


def test_every_error_is_whole_sentences():
    found = [
        (path.relative_to(GAME).as_posix(), text)
        for path in sorted(GAME.rglob("*.py"))
        for text in error_texts(path.read_text(encoding="utf-8"))
    ]
    assert len(found) > 50
    assert [(where, text) for where, text in found if not WHOLE.fullmatch(text)] == []


@pytest.mark.parametrize(
    "source",
    [
        'InputError("it is cut.")',
        'InputError(f"The {name} is cut")',
        'CUT = lazy_gettext("it is cut"); InputError(CUT)',
        'InputError(sentences(gettext("No."), "it is cut"))',
    ],
)
def test_the_check_finds_a_fragment(source):
    assert not all(map(WHOLE.fullmatch, error_texts(source)))
