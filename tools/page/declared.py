"""Lists every name that the screens declare for their HTML: values, lists, actions and so on."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator, Mapping
from types import NoneType, UnionType
from typing import Literal, NamedTuple, get_args, get_origin, get_type_hints, is_typeddict

import game.app
from game.app import shell
from game.app.screen import Screen
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Seam

Kind = Literal["value", "flag", "box", "field", "list", "action", "entry", "zone", "layer"]
_KINDS: dict[object, Kind] = {Box: "box", Field: "field", bool: "flag"}


class Declared(NamedTuple):
    kind: Kind
    name: str
    owner: str  # the screens that declare it, or the list whose rows do
    row: type | None = None  # for a list, the type of its rows


def seams() -> list[Seam]:
    """Return the shell's seam and every screen's, importing all of the app to find the screens."""
    for module in pkgutil.walk_packages(game.app.__path__, "game.app."):
        importlib.import_module(module.name)
    subclasses = _descendants(Screen.__subclasses__())
    screens = [screen for screen in subclasses if screen.__module__.startswith("game.")]
    return [shell.SEAM, *(seam for screen in screens for seam in screen.seams())]


def _descendants(screens: list[type[Screen]]) -> Iterator[type[Screen]]:
    for screen in screens:
        yield screen
        yield from _descendants(screen.__subclasses__())


def value_names() -> list[str]:
    kinds = (values for seam in seams() for values in seam.values)
    return sorted({name for values in kinds for name in get_type_hints(values)})


def names_in(seam: Seam) -> Iterator[Declared]:
    owner = " ".join([*seam.screens, seam.game]).strip() or "every screen"
    for values in seam.values:
        yield from fields_of(values, owner, seam.keys or {})
    others: dict[Kind, Collection[str]] = {
        "action": seam.actions,
        "entry": seam.entries,
        "zone": seam.zones,
        "layer": seam.layers,
    }
    for kind, names in others.items():
        yield from (Declared(kind, str(name), owner) for name in names)


def fields_of(values: type, owner: str, keys: Mapping[str, Collection[str]]) -> Iterator[Declared]:
    for name, hint in get_type_hints(values).items():
        yield from _leaves(name, hint, owner, keys)


def _leaves(
    name: str, hint: object, owner: str, keys: Mapping[str, Collection[str]]
) -> Iterator[Declared]:
    """Yield a value's name or, if it has parts, a dotted name for each of them."""
    if get_origin(hint) is UnionType:
        hint = next(part for part in get_args(hint) if part is not NoneType)
    if get_origin(hint) is dict:
        for key in keys[name]:
            yield from _leaves(f"{name}.{key}", get_args(hint)[1], owner, keys)
    elif is_typeddict(hint):
        for key, part in get_type_hints(hint).items():
            yield from _leaves(f"{name}.{key}", part, owner, keys)
    elif get_origin(hint) is list:
        yield Declared("list", name, owner, row=get_args(hint)[0])
    else:
        yield Declared(_KINDS.get(hint, "value"), name, owner)
