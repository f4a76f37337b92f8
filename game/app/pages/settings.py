"""The settings page."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.input import key_editor
from game.app.input.device import Device
from game.app.input.inputs import Inputs
from game.app.input.key_editor import KeyEditor
from game.app.notices import Notices
from game.app.pages.preview import PreviewPane
from game.app.question import Option, Questions
from game.app.records.records import Records
from game.app.screen import Screen
from game.app.storage.settings import Settings, every_setting
from game.app.storage.store import ASIDE
from game.app.transfer import export_file
from game.kit.ui.effects import Effects
from game.kit.ui.events import Blur, Button, Entry, Event, Focus, Key
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.preferences import SHARED_GROUPS, VOLUME, Group, Preferences, SomeSetting


class Do(StrEnum):
    EXPORT = auto()
    RESET = auto()


class SettingsValues(Values):
    fields: dict[str, Field]  # by setting
    corrections: dict[str, str]
    has_aside: bool


def groups() -> dict[Group, list[SomeSetting]]:
    """The page's cards in order: the games' own, then the shared ones."""
    settings = sorted(every_setting().values(), key=lambda setting: setting.place[1])
    own = [it.place[0] for it in every_setting().values() if it.place[0] not in SHARED_GROUPS]
    return {
        group: [it for it in settings if it.place[0] == group] for group in (*own, *SHARED_GROUPS)
    }


class SettingsScreen(Screen):
    name = "settings"

    def __init__(
        self,
        settings: Settings,
        keys: KeyEditor,
        records: Records,
        device: Device,
        effects: Effects,
        feedback: Feedback,
        notices: Notices,
        questions: Questions,
    ) -> None:
        self._settings, self._keys, self._records, self._device = settings, keys, records, device
        self._effects, self._feedback = effects, feedback
        self._notices, self._questions = notices, questions
        self._entries = 0  # the fields' revision, so that a rejected entry is written over
        self._corrections: dict[str, str] = {}
        self._offered = every_setting()
        self.previews = {
            name: PreviewPane(game.preview(settings.preferences), Inputs(game, settings.bindings))
            for name, game in GAMES.items()
            if game.preview_group
        }

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        settings = every_setting()
        ranges = [name for name, setting in settings.items() if setting.high]
        yield Seam(
            [cls.name],
            values=(SettingsValues, key_editor.EditorValues),
            keys={"fields": settings, "corrections": ranges, "bindings": GAMES},
            actions=[*Do, *key_editor.Do],
            entries=settings,
        )
        for name, game in GAMES.items():
            if game.preview_group:
                yield game.preview(Preferences()).seam._replace(screens=[cls.name], zones=[name])

    @property
    def takes_gamepad(self) -> bool:
        return bool(self._keys.listening)

    def handle(self, event: Event) -> None:
        self.update(event.time)
        match event:
            case Entry() if event.name in self._offered:
                self._enter(self._offered[event.name], event.value)
            case Key(down=True) if self._keys.listening:
                self._keys.press(event)
            case Key():
                for pane in self.previews.values():
                    if pane.has_focus:
                        pane.feed(event)
            case Focus() | Blur():
                for name, pane in self.previews.items():
                    if isinstance(event, Focus):
                        pane.has_focus = event.zone == name
                    pane.let_go()
            case Button(action=Do.RESET):
                question = "Put every setting and key back as it was?"
                self._questions.ask(question, Option("Reset", self._reset), Option("Keep them"))
            case Button(action=Do.EXPORT):
                self._effects.download(export_file.FILE_NAME, export_file.write(self._records))
            case Button():
                self._keys.click(event)
                for pane in self.previews.values():
                    pane.feed(event)

    def _enter(self, setting: SomeSetting, entered: str | bool) -> None:
        name, low, high, unit = setting.name, setting.low, setting.high, setting.unit
        self._entries += 1
        self._corrections.pop(name, None)
        if isinstance(entered, bool):
            self._settings.change(name, entered)
            return
        try:
            number = round(float(entered))
        except (ValueError, OverflowError):
            self._corrections[name] = f"Type a number from {low} to {high}."
            return
        if not low <= number <= high:
            number = max(low, min(high, number))
            self._corrections[name] = f"The range is {low} to {high}, so it is now {number} {unit}."
        self._settings.change(name, number)
        if setting is VOLUME:
            self._feedback.sound("count")

    def _reset(self) -> None:
        self._corrections.clear()
        self._settings.reset()
        self._notices.tell("Settings are back to their defaults.")

    def update(self, now: float) -> None:
        for pane in self.previews.values():
            pane.update(now)

    def draw(self, frame: Frame) -> None:
        for pane in self.previews.values():
            pane.draw(frame, self._device.viewport)
        self._keys.draw(frame)
        chosen = self._settings.preferences.values
        frame.show(
            SettingsValues(
                fields={
                    name: Field(chosen.get(name, setting.default), self._entries)
                    for name, setting in self._offered.items()
                },
                corrections=dict(self._corrections),
                has_aside=bool(self._records.store.names(ASIDE)),
            )
        )
