"""Compares another device's settings with ours, one setting at a time.

A setting that only the other device has changed is simply taken, and one that only this device has
changed stays. The player is asked only where both have chosen, and chose differently.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.app.catalogue import GAMES
from game.app.input.bindings import Bindings, Keys
from game.app.input.key_names import key_list
from game.app.storage.settings import Settings, StoredSettings, every_setting
from game.kit import pads
from game.kit.game import SomeGame
from game.kit.ui.preferences import SomeSetting


class Change(NamedTuple):
    """A setting that the other device has changed to a value which this device does not have."""

    label: str
    ours: str  # each value, in words
    theirs: str
    is_clash: bool  # the player has chosen a value on this device too
    take: Callable[[], None]


def changes(ours: Settings, theirs: StoredSettings) -> Iterator[Change]:
    # The places of the touch buttons share one label, because they only fit as a whole.
    by_label: dict[str, list[SomeSetting]] = {}
    for setting in every_setting().values():
        by_label.setdefault(setting.label, []).append(setting)
    for label, parts in by_label.items():
        yield from _of_values(label, parts, ours, theirs.values)
    for game in GAMES.values():
        yield from _of_keys(game, ours, theirs.bindings.keys(game))


def _of_values(
    label: str, parts: list[SomeSetting], ours: Settings, their_values: Mapping[str, int]
) -> Iterator[Change]:
    our_values = ours.preferences.values
    usual = {part.name: part.default for part in parts}
    here = {name: our_values.get(name, default) for name, default in usual.items()}
    there = {name: their_values.get(name, default) for name, default in usual.items()}
    if there in (usual, here):
        return
    if len(parts) == 1:
        our_words, their_words = (_in_words(parts[0], values) for values in (here, there))
    else:
        our_words, their_words = pads.in_words(here.values()), pads.in_words(there.values())
    is_clash = bool(usual.keys() & our_values.keys())
    yield Change(label, our_words, their_words, is_clash, partial(ours.change_all, there))


def _in_words(setting: SomeSetting, values: Mapping[str, int]) -> str:
    value = values[setting.name]
    if setting.choices:
        return setting.choices[value]
    if setting.high:
        return f"{value} {setting.unit}"
    return "On" if value else "Off"


def _of_keys(game: SomeGame, ours: Settings, there: Keys) -> Iterator[Change]:
    usual, here = Bindings().keys(game), ours.bindings.keys(game)
    labels = {action.name: action.label for action in game.actions}

    def is_changed(keys: Keys, actions: list[str]) -> bool:
        return any(set(keys[action]) != set(usual[action]) for action in actions)

    def in_words(keys: Keys, actions: list[str]) -> str:
        printed = ours.bindings.printed
        return "; ".join(f"{labels[name]} ({key_list(keys[name], printed)})" for name in actions)

    for actions in _tied_actions(here, there):
        if is_changed(there, actions):
            yield Change(
                f"{game.title} keys",
                in_words(here, actions),
                in_words(there, actions),
                is_changed(here, actions),
                partial(ours.set_keys, game, {action: there[action] for action in actions}),
            )


def _tied_actions(here: Keys, there: Keys) -> list[list[str]]:
    """Return the actions whose keys differ, in groups that must be chosen together.

    A key does only one thing. So if the two devices use it for different actions, those actions
    must take their keys from the same device.
    """
    groups: list[list[str]] = []
    for action in here:
        if set(here[action]) != set(there[action]):
            keys = {*here[action], *there[action]}
            tied = [
                group
                for group in groups
                if any(keys.intersection(here[other] + there[other]) for other in group)
            ]
            groups = [group for group in groups if group not in tied]
            groups.append([*(other for group in tied for other in group), action])
    return groups
