"""Stores the player's settings, key bindings, and which first-time hints they have seen."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.app.catalogue import GAMES
from game.app.input.bindings import Bindings, Keys
from game.app.storage.store import Store
from game.kit.controls import KeySet
from game.kit.core.messages import gettext
from game.kit.core.start import Dial
from game.kit.core.validation import Fields, InputError, Json
from game.kit.ui.preferences import (
    SHARED_SETTINGS,
    UNLISTED,
    Choice,
    Preferences,
    Setting,
    SomeSetting,
)

ITEM = "settings"
_VERSION = 1  # the layout of this item has never changed


def every_setting() -> dict[str, SomeSetting]:
    """Return every setting by name: the games' own, and the shared ones."""
    own = (setting for game in GAMES.values() for setting in game.settings)
    dials = (dial for game in GAMES.values() for mode in game.modes.values() for dial in mode.dials)
    return {each.name: each for each in (*own, *map(_setting_of, dials), *SHARED_SETTINGS)}


def _setting_of(dial: Dial) -> Setting[int]:
    choices = tuple(Choice(str(value), label) for value, label in dial.choices.items())
    default, last = list(dial.choices).index(dial.default), len(choices) - 1
    return Setting(
        dial.setting, default, (UNLISTED, 0), dial.setting_label, high=last, choices=choices
    )


class StoredSettings(NamedTuple):
    """The stored item, which holds only what differs from the defaults."""

    values: dict[str, int]
    bindings: Bindings
    taught: set[str]  # the ids of the first-time hints and offers already seen

    def value_of(self, dial: Dial) -> float:
        index = self.values.get(dial.setting)
        return dial.default if index is None else list(dial.choices)[index]


def _read(saved: Fields) -> StoredSettings:
    values = saved.child("values")
    taught = saved.items("taught")
    if not all(isinstance(each, str) for each in taught):
        raise InputError(gettext("The list of tips that you have seen is damaged."))
    # Unknown names may be a newer version's settings, so they are kept.
    later = {name: value for name, value in values.data.items() if isinstance(value, int)}
    known = {
        name: values.whole(name, setting.low, setting.high) if setting.high else values.flag(name)
        for name, setting in every_setting().items()
        if name in values
    }
    return StoredSettings(later | known, Bindings.read(saved), set(map(str, taught)))


def load(store: Store) -> StoredSettings:
    failure = gettext("Your settings could not be opened.")
    return store.read(ITEM, failure, _read) or StoredSettings({}, Bindings(), set())


class Settings:
    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store = store
        self.preferences = preferences
        self._layout: dict[str, str] = {}
        self.bindings = Bindings()
        self.taught: set[str] = set()

    def reload(self) -> None:
        self._apply(load(self._store))

    def _apply(self, chosen: StoredSettings) -> None:
        self.preferences.values, self.taught = chosen.values, chosen.taught
        self.bindings.take(chosen.bindings)
        self.bindings.learn(self._layout)

    def change(self, name: str, value: int) -> None:
        self.change_all({name: value})

    def change_all(self, values: Mapping[str, int]) -> None:
        self.preferences.values = {**self.preferences.values, **values}
        self.keep()

    def change_from_defaults(self, values: Mapping[str, int]) -> None:
        """Change settings, but store none that is its default, as the player did not pick it."""
        known, merged = every_setting(), {**self.preferences.values, **values}
        usual = {name for name, value in values.items() if value == known[name].default}
        self.preferences.values = {name: merged[name] for name in merged if name not in usual}
        self.keep()

    def put_back(self, settings: Iterable[SomeSetting]) -> None:
        """Return these settings to their defaults."""
        self.change_from_defaults({setting.name: setting.default for setting in settings})

    def forget(self, names: Iterable[str]) -> None:
        unwanted, values = set(names), self.preferences.values
        self.preferences.values = {name: values[name] for name in values if name not in unwanted}
        self.keep()

    def reset(self) -> None:
        self._apply(StoredSettings({}, Bindings(printed=self.bindings.printed), self.taught))
        self.keep()

    def set_keys(self, key_set: KeySet, keys: Keys) -> None:
        """Bind new keys to some actions. The other actions keep their keys."""
        changed = self.bindings.changed | {key_set.name: self.bindings.keys(key_set) | keys}
        self.bindings.take(Bindings(changed, self.bindings.printed))
        self.keep()

    def merge_hidden(self, theirs: StoredSettings) -> None:
        """Merge in what no page shows: the hints seen, and a newer version's settings."""
        values, known = self.preferences.values, every_setting()
        later = {name: value for name, value in theirs.values.items() if name not in known}
        if not (theirs.taught <= self.taught and later.keys() <= values.keys()):
            self.taught |= theirs.taught
            self.change_all(later | values)

    def use_layout(self, printed: dict[str, str]) -> None:
        """Use the keyboard layout that the browser reports at each visit. It is not stored."""
        self._layout = printed
        self.bindings.learn(printed)

    def learn_keys(self, printed: dict[str, str]) -> None:
        if self.bindings.learn(printed):
            self.keep()

    def keep(self) -> None:
        data: Json = {"values": self.preferences.values, "taught": sorted(self.taught)}
        self._store.write(ITEM, data | self.bindings.snapshot(), _VERSION)
