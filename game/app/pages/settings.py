"""The settings page passes each event to one of its parts: fields, colours, keys or previews."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.input.device import Device
from game.app.input.inputs import Inputs
from game.app.notices import Notices
from game.app.pages import key_editor
from game.app.pages.colours import ColourPicker
from game.app.pages.fields import SettingFields, listed
from game.app.pages.preview import PreviewPane
from game.app.question import Option, Questions
from game.app.records.records import Records
from game.app.screen import Screen
from game.app.storage.settings import ITEM, Settings
from game.app.storage.store import ASIDE
from game.kit.core.messages import gettext
from game.kit.features import HasPreview
from game.kit.ui.events import Blur, Button, Entry, Event, File, Focus, Key, Language, Stored
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import LANGUAGE, VOLUME, Preferences


class Do(StrEnum):
    EXPORT = auto()
    RESET = auto()


class SettingsValues(Values):
    has_aside: bool  # some stored data could not be read, and was set aside


class SettingsScreen(Screen):
    name = "settings"

    def __init__(
        self,
        settings: Settings,
        records: Records,
        device: Device,
        export: Callable[[], None],
        feedback: Feedback,
        notices: Notices,
        questions: Questions,
    ) -> None:
        self._settings, self._records, self._device = settings, records, device
        self._keys = key_editor.KeyEditor(GAMES.values(), settings, device, feedback, notices)
        self._export, self._feedback = export, feedback
        self._notices, self._questions = notices, questions
        self._fields, self._colours = (
            SettingFields(settings, listed()),
            ColourPicker(settings, feedback),
        )
        self._working_language = settings.preferences[LANGUAGE]  # a change opens the page again
        self.previews = {
            name: PreviewPane(game.preview(settings.preferences), Inputs(game, settings.bindings))
            for name, game in GAMES.items()
            if isinstance(game, HasPreview)
        }

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        yield Seam(
            [cls.name],
            values=(SettingsValues, key_editor.EditorValues),
            keys={"bindings": GAMES},
            actions=[*Do, *key_editor.Do],
        )
        for seam in SettingFields.seam(listed()), ColourPicker.seam():
            yield seam._replace(screens=[cls.name])
        for name, game in GAMES.items():
            if isinstance(game, HasPreview):
                yield game.preview(Preferences()).seam._replace(screens=[cls.name], zones=[name])

    @property
    def takes_gamepad(self) -> bool:
        return bool(self._keys.listening)

    def handle(self, event: Event) -> None:
        self.update(event.time)
        if isinstance(event, Entry | Focus | Blur):
            self._keys.listening = None  # the player has moved on
        match event:
            case Entry() if event.name in self._fields.offered:
                self._fields.enter(event)
                if event.name == VOLUME.name and not event.draft:
                    self._feedback.sound("count")
            case Entry():
                self._colours.enter(event)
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
                    pane.release_inputs()
            case Button(action=Do.RESET):
                self._questions.ask(
                    gettext("Reset all settings, colours and keys?"),
                    Option(gettext("Reset"), self._reset),
                    Option(gettext("Keep them")),
                    details=gettext("Your games and records will stay."),
                )
            case Button(action=Do.EXPORT):
                self._export()
            case Button():
                self._keys.click(event)
                self._colours.click(event)
                for pane in self.previews.values():
                    pane.feed(event)
            case Language(loaded=False):
                self._settings.change(LANGUAGE.name, self._working_language)
            case File():
                self._fields.discard_typing()
            case Stored() if ITEM in event.items:
                self._fields.discard_typing()

    def _reset(self) -> None:
        self._fields.discard_typing()
        self._settings.reset()
        self._notices.tell(gettext("All settings have been reset."))

    def update(self, now: float) -> None:
        for pane in self.previews.values():
            pane.update(now)

    def draw(self, frame: Frame) -> None:
        for pane in self.previews.values():
            pane.draw(frame, self._device.viewport)
        for part in self._keys, self._fields, self._colours:
            part.draw(frame)
        frame.show(SettingsValues(has_aside=bool(self._records.store.names(ASIDE))))
