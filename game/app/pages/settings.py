"""The settings page."""

import math

from game.app.catalogue import GAMES
from game.app.host import Host, Screen
from game.app.input.inputs import Inputs
from game.app.input.key_editor import KeyEditor
from game.app.storage import transfer
from game.app.storage.settings import SETTINGS, Setting
from game.app.storage.store import ASIDE
from game.drop.ui.handling_preview import HandlingPreview
from game.kit.ui.events import Blur, Button, Entry, Event, Key
from game.kit.ui.frame import Frame

PREVIEW_RESTS_AFTER_MS = 4000


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._keys = KeyEditor(host)
        self._entries = 0  # sent with each value, so a field is rewritten even if it is the same
        self._corrections: dict[str, str] = {}
        self.preview = HandlingPreview(host.preferences)
        self._preview_inputs = Inputs(GAMES["drop"], host.settings)
        self._preview_has_focus = False
        self._preview_clock = self._preview_rests_at = 0

    @property
    def takes_gamepad(self) -> bool:
        return bool(self._keys.listening)

    def handle(self, event: Event) -> None:
        host = self.host
        self._run_preview(event.time)
        match event:
            case Entry() if event.name in SETTINGS:
                self._enter(SETTINGS[event.name], event.value)
            case Key(down=True) if self._keys.listening:
                self._keys.press(event)
            case Key() if self._preview_has_focus:
                self._try(event)
            case Button(action="focus") | Blur():
                if isinstance(event, Button):
                    self._preview_has_focus = event.value == "preview"
                self._preview_inputs.clear()
                self.preview.tap("release")
            case Button(action="reset"):
                host.ask("Put every setting and key back as it was?", "Reset", self._reset)
            case Button(action="export"):
                host.frame.effect("download", transfer.FILE_NAME, transfer.export(host.store))
            case Button():
                self._keys.click(event)
                self._try(event)

    def _enter(self, setting: Setting, entered: str | bool) -> None:
        name, _, _, low, high, unit = setting
        self._entries += 1
        self._corrections.pop(name, None)
        if isinstance(entered, bool):
            self.host.settings.change(name, entered)
            return
        try:
            number = round(float(entered))
        except (ValueError, OverflowError):
            self._corrections[name] = f"Type a number from {low} to {high}."
            return
        if not low <= number <= high:
            number = max(low, min(high, number))
            self._corrections[name] = f"The range is {low} to {high}, so it is now {number} {unit}."
        self.host.settings.change(name, number)
        if name == "volume":
            self.host.feedback.sound("count")

    def _reset(self) -> None:
        self._corrections.clear()
        self.host.settings.reset()
        self.host.notices.tell("Settings are back to their defaults.")

    def _try(self, event: Key | Button) -> None:
        action = self._preview_inputs.action_of(event)
        if action and action.name in self.preview.actions:
            self._preview_inputs.feed(event, action, self.preview)
            self._preview_rests_at = self._preview_clock + PREVIEW_RESTS_AFTER_MS

    def _run_preview(self, time: float) -> None:
        """The preview's clock runs only for a while after each input, so the page can sleep."""
        now = max(self._preview_clock, math.floor(time))
        self.preview.elapse(max(0, min(now, self._preview_rests_at) - self._preview_clock))
        self._preview_clock = now

    def draw(self, frame: Frame) -> None:
        self._run_preview(frame.now)
        self.preview.draw(frame, self.host.viewport)
        if self._preview_clock < self._preview_rests_at:
            frame.animate()
        if self._preview_has_focus:
            frame.captured = self._preview_inputs.captured
        self._keys.draw(frame)
        for name in SETTINGS:
            frame.page[f"set_{name}"] = getattr(self.host.preferences, name), self._entries
            frame.page[f"corrected_{name}"] = self._corrections.get(name)
        frame.page["has_aside"] = bool(self.host.store.names(ASIDE))
