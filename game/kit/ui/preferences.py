"""Declares the settings that all games share, and holds the player's choice for each setting."""

from collections.abc import Mapping
from itertools import cycle
from typing import Generic, NamedTuple, TypeVar, cast

T = TypeVar("T", bound=int)


class Group(NamedTuple):
    """A card of the settings page."""

    id: str
    title: str
    rank: int = 1  # the page lists its cards by this number


class Setting(NamedTuple, Generic[T]):
    """A setting is a number from `low` to `high`, an index into `choices`, or a switch (a bool)."""

    name: str  # stored, so no two settings of any games may share one
    default: T
    place: tuple[Group, int]  # its card, and its place in the order of that card's settings
    label: str
    note: str
    low: int = 0
    high: int = 0
    unit: str = ""
    choices: tuple[str, ...] = ()
    alias: str = ""  # what experts call it
    in_frames: bool = False  # its milliseconds also show as frames


SomeSetting = Setting[int] | Setting[bool]
Palette = Mapping[str, Setting[int]]  # the setting for each piece's colour, by its letter

LOOK = Group("look", "Look", 0)
TOUCH = Group("touch", "Touch", 2)
SOUND = Group("sound", "Sound and vibration", 3)
PLAY = Group("play", "Countdown and hints", 4)
UNLISTED = Group("", "")  # for settings that have an editor of their own

# The stylesheet's colours for pieces. A choice is stored by its index, so add only at the end.
HUES = (
    *("coral", "teal", "amber", "violet", "sky", "rose", "lime"),
    *("red", "cyan", "brown", "plum", "blue", "slate", "green"),
)
USUAL_HUES = HUES[:7]

# fmt: off
# web/src/runtime/look.js reads these two from storage, before Python has loaded.
THEME = Setting("theme", 0, (LOOK, 1),
    "Theme", "System follows your device.", high=2, choices=("System", "Light", "Dark"))
MOTION = Setting("motion", 0, (LOOK, 2),
    "Motion", "Reduced fades things in place of moving them.",
    high=2, choices=("System", "Full", "Reduced"))
PATTERNS = Setting("patterns", False, (LOOK, 4),
    "Patterns", "Each piece gets a mark as well as a colour.")
LEFT_HANDED = Setting("left_handed", False, (TOUCH, 4),
    "Left-handed buttons", "Swap the two sides.")
VOLUME = Setting("volume", 60, (SOUND, 1),
    "Volume", "0 is silent.", 0, 100, "%")
VIBRATION = Setting("vibration", True, (SOUND, 2),
    "Vibration", "Where the device has it.")
COUNTDOWN = Setting("countdown", 1500, (PLAY, 0),
    "Countdown", "Before a race, and after a pause.", 0, 1500, "ms")
HINTS_FOR_SCORE = Setting("hints_for_score", False, (PLAY, 1),
    "Hints plan for score", "Otherwise they play it safe.")
# fmt: on

SHARED_SETTINGS = (
    *(THEME, MOTION, PATTERNS, LEFT_HANDED),
    *(VOLUME, VIBRATION, COUNTDOWN, HINTS_FOR_SCORE),
)


def palette(game: str, label: str, kinds: str) -> Palette:
    """Return a colour setting for each piece. The defaults go round the usual hues."""
    place, last = (UNLISTED, 0), len(HUES) - 1
    return {
        kind: Setting(
            f"{game}_colour_{kind}", hue, place, f"{label} {kind}", "", high=last, choices=HUES
        )
        for kind, hue in zip(kinds, cycle(range(len(USUAL_HUES))))
    }


class PadSettings(NamedTuple):
    """The settings of a game's touch buttons on one shape of screen. See game/kit/pads.py."""

    shape: str
    hidden: Setting[bool]
    places: Mapping[str, Setting[int]]  # by action; 0 until the player has moved one

    @property
    def every(self) -> tuple[SomeSetting, ...]:
        return self.hidden, *self.places.values()


def pad_settings(game: str, label: str, shape: str, actions: tuple[str, ...]) -> PadSettings:
    prefix, place, label = f"{game}_{shape}_", (UNLISTED, 0), f"{label} ({shape})"
    places = {name: Setting(prefix + name, 0, place, label, "", high=10**13) for name in actions}
    hidden = Setting(prefix + "hidden", False, place, f"Hide {label}", "")
    return PadSettings(shape, hidden, places)


class Preferences:
    def __init__(self) -> None:
        # The settings that the player has changed, by name. A change replaces the whole dict.
        self.values: dict[str, int] = {}
        # These two last for a visit, and are not stored.
        self.system_is_calm = False  # the system asks for reduced motion
        self.bot_pace = 1.5  # pieces a second

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast("T", self.values.get(setting.name, setting.default))

    def choice(self, setting: Setting[int]) -> str:
        return setting.choices[self[setting]].lower()

    @property
    def calm(self) -> bool:
        """Whether motion is reduced."""
        motion = self.choice(MOTION)
        return self.system_is_calm if motion == "system" else motion == "reduced"

    def colours(self, palette: Palette) -> dict[str, str]:
        """Return the name of the colour that the player has chosen for each piece."""
        return {kind: HUES[self.values.get(hue.name, hue.default)] for kind, hue in palette.items()}
