"""These are the settings page's switches, choices and number fields."""

from collections import Counter

from game.app.storage.settings import Settings, every_setting
from game.kit.core.messages import gettext, ngettext, number
from game.kit.ui.events import Entry
from game.kit.ui.frame import Frame
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.preferences import UNLISTED, Group, SomeSetting

FRAMES_A_SECOND = 60


class FieldValues(Values):
    fields: dict[str, Field]  # by setting
    corrections: dict[str, str]
    frames: dict[str, str]


def listed() -> dict[str, SomeSetting]:
    """Return, by name, the settings that the page shows."""
    settings = every_setting().values()
    return {setting.name: setting for setting in settings if setting.place[0] != UNLISTED}


def groups() -> dict[Group, list[SomeSetting]]:
    """Return the settings of each of the page's groups, all in the order that they show."""
    cards: dict[Group, list[SomeSetting]] = {}
    for setting in sorted(listed().values(), key=lambda setting: setting.place[1]):
        cards.setdefault(setting.place[0], []).append(setting)
    return {group: cards[group] for group in sorted(cards, key=lambda group: group.rank)}


def _as_frames(ms: int) -> str:
    frames = round(ms * FRAMES_A_SECOND / 1000, 1)
    if frames.is_integer():
        # Translators: a frame is one sixtieth of a second
        return ngettext("{count} frame", "{count} frames", int(frames))
    return gettext("{fraction} frames", fraction=number(frames, 1))


class SettingFields:
    """A number is stored at every keystroke, since Back or a closed tab gives no warning.

    But the field itself is overwritten with the stored value only once the typing is over.
    """

    def __init__(self, settings: Settings, offered: dict[str, SomeSetting]) -> None:
        self._settings = settings
        self.offered = offered  # by name
        self._before_typing: dict[str, int] = {}
        self._revisions: Counter[str] = Counter()  # raised to overwrite a rejected entry
        self._corrections: dict[str, str] = {}

    @staticmethod
    def seam(settings: dict[str, SomeSetting]) -> Seam:
        keys = {
            "fields": list(settings),
            "corrections": [
                name for name, setting in settings.items() if setting.high and not setting.choices
            ],
            "frames": [name for name, setting in settings.items() if setting.in_frames],
        }
        return Seam(values=(FieldValues,), keys=keys, entries=settings)

    def enter(self, entry: Entry) -> None:
        """Store an entry, kept within its range, and note any correction for the player."""
        setting = self.offered[entry.name]
        name, low, high = setting.name, setting.low, setting.high
        before = self._before_typing.pop(name, self._value_of(setting))
        correction = ""
        try:
            typed = round(float(entry.value))
            value = max(low, min(high, typed)) if high else bool(typed)
            if value != typed:
                correction = gettext(
                    "The number must be from {low} to {high}, so it is now {value}.",
                    low=low,
                    high=high,
                    value=value,
                )
        except (ValueError, OverflowError):
            value = before
            correction = gettext("Type a number from {low} to {high}.", low=low, high=high)
        self._settings.change(name, value)
        if entry.draft:
            self._before_typing[name] = before
        else:
            self._revisions[name] += 1
            self._corrections[name] = correction

    def discard_typing(self) -> None:
        """Forget unfinished typing and corrections, because the settings were replaced."""
        self._revisions.update(self._before_typing.keys())
        self._before_typing.clear()
        self._corrections.clear()

    def _value_of(self, setting: SomeSetting) -> int:
        return self._settings.preferences.value_of(setting)

    def draw(self, frame: Frame) -> None:
        values = {name: self._value_of(setting) for name, setting in self.offered.items()}
        shown = values | self._before_typing
        frame.show(
            FieldValues(
                fields={name: Field(value, self._revisions[name]) for name, value in shown.items()},
                corrections=dict(self._corrections),
                frames={
                    name: _as_frames(values[name])
                    for name, setting in self.offered.items()
                    if setting.in_frames
                },
            )
        )
