"""The settings: what there is to set, and keeping what was set."""

from typing import NamedTuple

from game.app.input.bindings import Bindings
from game.app.storage.store import Store
from game.kit.core.validation import Fields, InputError, quote
from game.kit.ui.preferences import Preferences

ITEM = "settings"


class Setting(NamedTuple):
    """A field of `Preferences`. One with no range is a switch."""

    name: str
    label: str
    note: str
    low: int = 0
    high: int = 0
    unit: str = ""


GROUPS = {
    "Block Drop handling": (
        Setting("delay", "Auto-shift delay", "Before a held direction slides.", 0, 400, "ms"),
        Setting("repeat", "Repeat interval", "Between slides. 0 goes to the wall.", 0, 120, "ms"),
        Setting("soft", "Soft-drop speed", "As a multiple of gravity.", 2, 60, "×"),
        Setting("soft_instant", "Instant soft drop", "Straight down, without locking."),
        Setting("cut", "Pause on a new piece", "Before a held direction moves it.", 0, 300, "ms"),
        Setting("guard", "Hard-drop guard", "Ignore one just after a timer lock.", 0, 500, "ms"),
    ),
    "Touch": (
        Setting("sensitivity", "Gesture sensitivity", "For drags on the well.", 50, 200, "%"),
        Setting("finger_offset", "Finger offset", "How high a dragged piece rides.", 0, 120, "px"),
        Setting("place_on_release", "Place on release", "Letting go places a BlockDoku piece."),
        Setting("left_handed", "Left-handed buttons", "Swap the two sides."),
    ),
    "Sight and sound": (
        Setting("volume", "Volume", "0 is silent.", 0, 100, "%"),
        Setting("vibration", "Vibration", "Where the device has it."),
        Setting("outline", "Outline strength", "Where a falling piece will land.", 0, 100, "%"),
        Setting("patterns", "Patterns", "Each piece gets a mark as well as a colour."),
    ),
    "Coach": (Setting("hints_for_score", "Hints plan for score", "Otherwise they play it safe."),),
}
SETTINGS = {setting.name: setting for group in GROUPS.values() for setting in group}


class Chosen(NamedTuple):
    """The stored item: only what differs from the defaults."""

    values: dict[str, int]
    bindings: Bindings
    taught: set[str]  # the first-time hints already seen, as `game/device`


def read(saved: Fields) -> Chosen:
    values = saved.child("values")
    taught = saved.items("taught")
    if not all(isinstance(each, str) for each in taught):
        raise InputError(f"taught must be a list of text, not {quote(taught)}")
    # A later version's settings are kept, for when the player has updated.
    later = {name: value for name, value in values.data.items() if isinstance(value, int)}
    return Chosen(
        later
        | {
            name: values.whole(name, low, high) if high else values.flag(name)
            for name, _, _, low, high, _ in SETTINGS.values()
            if name in values
        },
        Bindings.read(saved),
        set(taught),
    )


class Settings:
    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store = store
        self._preferences = preferences
        self._layout: dict[str, str] = {}
        self.revision = 0  # counts changes, for those who work things out from the settings
        self.reload()

    def reload(self) -> None:
        self._take(self._store.read(ITEM, "Your settings", read) or Chosen({}, Bindings(), set()))

    def _take(self, chosen: Chosen) -> None:
        self.revision += 1
        self._values, self.bindings, self.taught = chosen
        self.bindings.learn(self._layout)
        for name in SETTINGS:
            setattr(self._preferences, name, self._values.get(name, getattr(Preferences, name)))

    def change(self, name: str, value: int) -> None:
        self._take(Chosen(self._values | {name: value}, self.bindings, self.taught))
        self.keep()

    def reset(self) -> None:
        self._take(Chosen({}, Bindings(printed=self.bindings.printed), self.taught))
        self.keep()

    def merge(self, theirs: Chosen) -> None:
        """What the other side changed wins; this keyboard keeps its own labels."""
        self.bindings.changed |= theirs.bindings.changed
        self._take(Chosen(self._values | theirs.values, self.bindings, self.taught | theirs.taught))
        self.keep()

    def use_layout(self, printed: dict[str, str]) -> None:
        """A browser that tells its keyboard's layout does so at every visit; none is stored."""
        self._layout = printed
        self._take(Chosen(self._values, self.bindings, self.taught))

    def learn_keys(self, printed: dict[str, str]) -> None:
        if self.bindings.learn(printed):
            self.keep()

    def keep(self) -> None:
        self.revision += 1
        data = {"values": self._values, "taught": sorted(self.taught)}
        self._store.write(ITEM, data | self.bindings.snapshot())
