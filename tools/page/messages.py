"""Writes Python's events, effects and page values as TypeScript, for tsc to check the bridge."""

import json
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin, get_type_hints

from game.kit.ui.effects import Effects
from game.kit.ui.events import EVENTS
from tools.page.declared import value_names
from tools.paths import WEB

DECLARATIONS = WEB / "src" / "messages.d.ts"

_PLAIN: dict[object, str] = {
    bool: "boolean",
    float: "number",
    int: "number",
    str: "string",
    NoneType: "null",
}


def write_declarations() -> None:
    DECLARATIONS.write_text(declarations(), encoding="utf-8", newline="\n")


def declarations() -> str:
    lines = [
        "// Made by tools/page/messages.py.",
        *("interface Events {", *_events(), "}"),
        *("interface Effects {", *_effects(), "}"),
        *("type PageValues = {", *(f"  {name}?: unknown;" for name in value_names()), "};"),
    ]
    return "\n".join(lines) + "\n"


def _events() -> Iterator[str]:
    for name, event in EVENTS.items():
        optional = {"time", *event._field_defaults}  # the loop fills in the time
        fields = (
            f"{field}{'?' if field in optional else ''}: {_typescript(hint)}"
            for field, hint in get_type_hints(event).items()
        )
        yield f"  {name}: {{ {'; '.join(fields)} }};"


def _effects() -> Iterator[str]:
    for name, method in vars(Effects).items():
        if hasattr(method, "__wrapped__"):
            hints = get_type_hints(method)
            hints.pop("return", None)
            parameters = (f"{parameter}: {_typescript(hint)}" for parameter, hint in hints.items())
            yield f"  {name}: ({', '.join(parameters)}) => void;"


def _typescript(hint: object) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is UnionType:
        return " | ".join(map(_typescript, parts))
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(map(_typescript, parts))}>"
    if origin is tuple:
        return f"[{', '.join(map(_typescript, parts))}]"
    return _PLAIN[hint]
