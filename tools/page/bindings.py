"""Holding the HTML to what Python declares, both ways. web/src/page.js explains the attributes.

A name counts only where it can be set: on the screens and for the game that the enclosing
`data-show` attributes leave, and inside a list's template only if that list's rows have it.
"""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from game.app.catalogue import GAMES
from game.kit.ui.page import Seam
from tools.page.declared import Declared, Kind, fields_of, names_in, seams
from tools.process import BuildError

# What each attribute may name.
_BINDS: dict[str, tuple[Kind, ...]] = {
    "data-text": ("value",),
    "data-attr": ("value",),
    "data-modal": ("value",),
    "data-show": ("value", "list"),
    "data-box": ("box",),
    "data-field": ("field",),
    "data-list": ("list",),
    "data-action": ("action",),
    "data-entry": ("entry",),
    "data-scrub": ("entry",),
    "data-zone": ("zone",),
    "data-layer": ("layer",),
}
# The bridge and the styles read these, and Python has no part in them.
_UNBOUND = {f"data-{it}" for it in ("focus", "most-bytes", "press", "screen", "scrolls", "value")}
_NO_END_TAG = {"br", "hr", "img", "input", "link", "meta"}


class _Scope(NamedTuple):
    screens: frozenset[str]
    game: str = ""
    listed: tuple[Declared, ...] = ()  # the fields of a row, on the element that has the list
    row: tuple[Declared, ...] | None = None  # the same, inside its template


def check_bindings(html: str) -> None:
    checker = _Checker(seams())
    checker.feed(html)
    if problems := checker.problems + checker.unused():
        lines = "".join(f"\n  {problem}" for problem in dict.fromkeys(problems))
        raise BuildError(f"The HTML in web/page and Python's seams disagree:{lines}")


class _Checker(HTMLParser):
    def __init__(self, seams: list[Seam]) -> None:
        super().__init__()
        self.problems: list[str] = []
        self._declared = [(seam, it) for seam in seams for it in names_in(seam)]
        self._unused = dict.fromkeys(it for _, it in self._declared)
        self._rows_seen: set[Declared] = set()
        self._scopes = [_Scope(frozenset(str(name) for it in seams for name in it.screens))]

    def unused(self) -> list[str]:
        return [f'No HTML uses the {it.kind} "{it.name}" of {it.owner}.' for it in self._unused]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open(tag, attrs)
        if tag in _NO_END_TAG:
            self._scopes.pop()

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open(tag, attrs)
        self._scopes.pop()

    def handle_endtag(self, tag: str) -> None:
        self._scopes.pop()

    def _open(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        rules = {name: rule or "" for name, rule in attrs if name.startswith("data-")}
        scope = self._scopes[-1]
        if tag == "template":
            scope = scope._replace(row=scope.listed)
        scope = self._narrowed(scope, rules.get("data-show", ""))
        for attribute, rule in rules.items():
            if attribute in _BINDS:
                for name in _names(attribute, rule):
                    scope = self._bind(scope, attribute, name)
            elif attribute not in _UNBOUND:
                self.problems.append(f'{attribute}="{rule}" is no kind of binding.')
        self._scopes.append(scope)

    def _narrowed(self, scope: _Scope, rule: str) -> _Scope:
        name, equals, wanted = rule.partition("=")
        if not equals:
            return scope
        known = {"screen": scope.screens, "game": frozenset(GAMES)}.get(name, frozenset())
        for value in sorted(set(wanted.split()) - known):
            self.problems.append(f'data-show="{rule}": {name} is never "{value}" there.')
        if name == "screen":
            return scope._replace(screens=known.intersection(wanted.split()))
        return scope._replace(game=wanted) if name == "game" else scope

    def _bind(self, scope: _Scope, attribute: str, name: str) -> _Scope:
        kinds = _BINDS[attribute]
        found = [it for it in self._within(scope, kinds) if it.name == name and it.kind in kinds]
        if not found:
            where = ", ".join(sorted(scope.screens)) if scope.row is None else "its list's rows"
            self.problems.append(f'{attribute} uses "{name}", which is no {kinds[0]} of {where}.')
        for declared in found:
            if declared.row and attribute == "data-list":
                scope = scope._replace(listed=tuple(fields_of(declared.row, {})))
                self._unused |= dict.fromkeys(set(scope.listed) - self._rows_seen)
                self._rows_seen.update(scope.listed)
            if declared.kind == kinds[0]:  # showing a list's element does not fill it
                self._unused.pop(declared, None)
        return scope

    def _within(self, scope: _Scope, kinds: tuple[Kind, ...]) -> Iterator[Declared]:
        if scope.row is not None and kinds[0] in ("value", "box", "field", "list"):
            return iter(scope.row)
        return (
            declared
            for seam, declared in self._declared
            if (not seam.screens or scope.screens.intersection(seam.screens))
            and (not seam.game or seam.game == scope.game)
        )


def _names(attribute: str, rule: str) -> list[str]:
    if attribute == "data-attr":
        return [pair.partition(":")[2] for pair in rule.split(" ")]
    return [rule.partition("=")[0]]
