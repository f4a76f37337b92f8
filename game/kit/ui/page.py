"""The seam between Python and the HTML: named values out, named actions in.

Each screen declares its side as a `Seam`. mypy holds the screen to the declared values, and the
build holds the HTML to all of it (tools/page/bindings.py).
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypedDict


class Values(TypedDict):
    """The base of each set of values that the HTML binds by name. None is the same as absent.

    A list of `Values` fills a `data-list`. A dict is bound one key at a time, as `name.key`.
    """


class Field(NamedTuple):
    """What a form control holds. A new `revision` writes it again, over whatever was typed."""

    value: str | float
    revision: int = 0


class Seam(NamedTuple):
    screens: Collection[str] = ()  # where it applies; with none, everywhere
    game: str = ""  # if it applies only to that game's HTML
    values: tuple[type, ...] = ()  # kinds of `Values`
    keys: Mapping[str, Collection[str]] | None = None  # of each value that is a dict
    actions: Collection[str] = ()  # for `data-action`
    entries: Collection[str] = ()  # for `data-entry` and `data-scrub`
    zones: Collection[str] = ()  # for `data-zone`
    layers: Collection[str] = ()  # for `data-layer`
