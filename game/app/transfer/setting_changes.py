"""Compares another device's settings with ours, one setting at a time.

A setting that only the other device has changed is simply taken, and one that only this device has
changed stays. The player is asked only where both have chosen, and chose differently.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.app.catalogue import GAMES, HALVES
from game.app.input.bindings import Bindings, Keys
from game.app.input.key_names import key_list
from game.app.storage.settings import Settings, StoredSettings, every_setting
from game.kit import pads
from game.kit.controls import KeySet
from game.kit.core.messages import gettext, listed, side_by_side
from game.kit.ui import colour_sets
from game.kit.ui.preferences import COLOURS, HUE_CHOICES, SomeSetting


class Change(NamedTuple):
    """A setting that the other device has changed to a value which this device does not have."""

    label: str
    ours: str  # each value, in words
    theirs: str
    is_clash: bool  # the player has chosen a value on this device too
    take: Callable[[], None]


def changes(ours: Settings, theirs: StoredSettings) -> Iterator[Change]:
    wholes: dict[str, list[SomeSetting]] = {}
    for setting in every_setting().values():
        if setting.choices is not HUE_CHOICES:
            wholes.setdefault(setting.part_of or setting.name, []).append(setting)
    for parts in wholes.values():
        yield from _of_values(parts, ours, theirs.values)
    yield from _of_colours(ours, theirs.values)
    key_sets: list[KeySet] = [*GAMES.values(), *HALVES]
    for key_set in key_sets:
        yield from _of_keys(key_set, ours, theirs.bindings.keys(key_set))


def _of_values(
    parts: list[SomeSetting], ours: Settings, their_values: Mapping[str, int]
) -> Iterator[Change]:
    our_values = ours.preferences.values
    usual = {part.name: part.default for part in parts}
    here = {name: our_values.get(name, default) for name, default in usual.items()}
    there = {name: their_values.get(name, default) for name, default in usual.items()}
    if parts[0].follows:  # even its default value is a choice, and it has no value until then
        is_news = parts[0].name in their_values and (
            there != here or parts[0].name not in our_values
        )
    else:
        is_news = there not in (usual, here)
    if not is_news:
        return
    if len(parts) == 1:
        our_words, their_words = (_in_words(parts[0], values) for values in (here, there))
    else:
        our_words, their_words = pads.in_words(here.values()), pads.in_words(there.values())
    label, is_clash = str(parts[0].label), bool(usual.keys() & our_values.keys())
    yield Change(label, our_words, their_words, is_clash, partial(ours.change_all, there))


def _in_words(setting: SomeSetting, values: Mapping[str, int]) -> str:
    value = values[setting.name]
    if setting.choices:
        return str(setting.choices[value].label)
    if setting.high:
        return gettext("{amount} {unit}", amount=value, unit=setting.unit)
    return gettext("On") if value else gettext("Off")


def _of_colours(ours: Settings, their_values: Mapping[str, int]) -> list[Change]:
    """Compare the pieces' colours one by one. If several clash, ask once about all the colours."""
    palettes = [game.palette for game in GAMES.values()]
    settings = (setting for palette in palettes for setting in palette.values())
    apart = [change for each in settings for change in _of_values([each], ours, their_values)]
    if sum(change.is_clash for change in apart) <= 1:
        return apart
    here = colour_sets.hues_in(ours.preferences.values, palettes)
    there = colour_sets.hues_in(their_values, palettes)

    def in_words(hues: colour_sets.Hues) -> str:
        if whole := colour_sets.set_with(hues, palettes):
            return str(whole.title)
        different = dict.fromkeys(hues[name] for name in hues if here[name] != there[name])
        return listed(HUE_CHOICES[hue].label for hue in different)

    take = partial(ours.change_from_defaults, there)
    return [Change(str(COLOURS.title), in_words(here), in_words(there), True, take)]


def _of_keys(key_set: KeySet, ours: Settings, there: Keys) -> Iterator[Change]:
    usual, here = Bindings().keys(key_set), ours.bindings.keys(key_set)
    labels = {action.name: action.label for action in key_set.actions}

    def is_changed(keys: Keys, actions: list[str]) -> bool:
        return any(set(keys[action]) != set(usual[action]) for action in actions)

    def in_words(keys: Keys, actions: list[str]) -> str:
        printed = ours.bindings.printed
        lines = (
            gettext("{action} ({keys})", action=labels[name], keys=key_list(keys[name], printed))
            for name in actions
        )
        return side_by_side(*lines)

    for actions in _tied_actions(here, there):
        if is_changed(there, actions):
            yield Change(
                gettext("{game} keys", game=key_set.title),
                in_words(here, actions),
                in_words(there, actions),
                is_changed(here, actions),
                partial(ours.set_keys, key_set, {action: there[action] for action in actions}),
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
