"""The settings page's switches, choices and numbers: what each shows, and judging an entry."""

from collections import Counter

from game.app.storage.settings import Settings, every_setting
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
    return {name: it for name, it in every_setting().items() if it.place[0] != UNLISTED}


def groups() -> dict[Group, list[SomeSetting]]:
    """The page's cards, in order."""
    settings = sorted(listed().values(), key=lambda it: it.place[1])
    cards = sorted((it.place[0] for it in listed().values()), key=lambda it: it.rank)
    return {group: [it for it in settings if it.place[0] == group] for group in cards}


def _as_frames(ms: int) -> str:
    frames = round(ms * FRAMES_A_SECOND / 1000, 1)
    return f"{frames:g} frame{'s' * (frames != 1)}"


class SettingFields:
    """A number is stored at every keystroke, since Back or a closed tab gives no notice.

    Its field is written only once the typing is over.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.offered = listed()
        self._before_typing: dict[str, int] = {}
        self._revisions: Counter[str] = Counter()  # so that a rejected entry is written over
        self._corrections: dict[str, str] = {}

    @staticmethod
    def seam() -> Seam:
        settings = listed()
        keys = {
            "fields": list(settings),
            "corrections": [name for name, it in settings.items() if it.high and not it.choices],
            "frames": [name for name, it in settings.items() if it.in_frames],
        }
        return Seam(values=(FieldValues,), keys=keys, entries=settings)

    def enter(self, entry: Entry) -> None:
        setting = self.offered[entry.name]
        name, low, high = setting.name, setting.low, setting.high
        before = self._before_typing.pop(name, self._value_of(setting))
        correction = ""
        try:
            typed = round(float(entry.value))
            value = max(low, min(high, typed)) if high else bool(typed)
            if value != typed:
                correction = f"The range is {low} to {high}, so it is now {value} {setting.unit}."
        except (ValueError, OverflowError):
            value, correction = before, f"Type a number from {low} to {high}."
        self._settings.change(name, value)
        if entry.draft:
            self._before_typing[name] = before
        else:
            self._revisions[name] += 1
            self._corrections[name] = correction

    def start_afresh(self) -> None:
        """The settings were replaced, so drop what was being typed or said about them."""
        self._revisions.update(self._before_typing.keys())
        self._before_typing.clear()
        self._corrections.clear()

    def _value_of(self, setting: SomeSetting) -> int:
        return self._settings.preferences.values.get(setting.name, setting.default)

    def draw(self, frame: Frame) -> None:
        values = {name: self._value_of(it) for name, it in self.offered.items()}
        shown = values | self._before_typing
        frame.show(
            FieldValues(
                fields={name: Field(it, self._revisions[name]) for name, it in shown.items()},
                corrections=dict(self._corrections),
                frames={
                    name: _as_frames(values[name])
                    for name, it in self.offered.items()
                    if it.in_frames
                },
            )
        )
