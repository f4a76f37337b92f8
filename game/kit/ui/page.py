"""The seam is where Python meets the HTML: named values go out, and named actions come in.

Each screen declares its side as a `Seam`. mypy checks the screen's code against the declared
values, and the build checks the HTML against all of it (tools/page/bindings.py).

Python also places the HTML around a board, by sending a `Box` for each `data-box`. That way one
layout serves the canvases and the buttons, and tests can check it without a browser.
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
    screens: Collection[str] = ()  # the screens that it applies to; empty means all of them
    game: str = ""  # set if it applies only to that game's HTML
    values: tuple[type, ...] = ()  # subclasses of `Values`
    keys: Mapping[str, Collection[str]] | None = None  # the keys of each value that is a dict
    actions: Collection[str] = ()  # for `data-action`
    entries: Collection[str] = ()  # for `data-entry` and `data-scrub`
    zones: Collection[str] = ()  # for `data-zone`
    layers: Collection[str] = ()  # for `data-layer`
