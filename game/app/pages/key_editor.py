"""The key editor is the part of the settings page where keys are added and removed."""

from collections.abc import Iterable
from enum import StrEnum, auto

from game.app.input.device import Device
from game.app.input.key_names import PAD
from game.app.notices import Notices
from game.app.storage.settings import Settings
from game.kit.controls import Action, KeySet
from game.kit.core.messages import gettext, sentences
from game.kit.ui.events import Button, Key
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values

EVERY_KEY = ("*",)


class Do(StrEnum):
    BIND = auto()
    UNBIND = auto()


class KeyChip(Values):
    id: str
    name: str
    remove: str


class BindingRow(Values):
    id: str
    label: str
    add: str
    add_label: str
    listening: bool
    has_no_key: bool
    keys: list[KeyChip]


class EditorValues(Values):
    bindings: dict[str, list[BindingRow]]  # by key set


def _has_pad_buttons(key_set: KeySet) -> bool:
    return any(code.startswith(PAD) for action in key_set.actions for code in action.keys)


class KeyEditor:
    def __init__(
        self,
        key_sets: Iterable[KeySet],
        settings: Settings,
        device: Device,
        feedback: Feedback,
        notices: Notices,
    ) -> None:
        self._key_sets = {key_set.name: key_set for key_set in key_sets}
        self._settings, self._bindings = settings, settings.bindings
        self._device, self._feedback, self._notices = device, feedback, notices
        self.listening: tuple[KeySet, Action] | None = None  # the action that awaits a new key

    def click(self, button: Button) -> None:
        """Remove a key, or begin to wait for a new one. Any click ends an earlier wait."""
        was_listening, self.listening = self.listening, None
        if button.action not in (Do.BIND, Do.UNBIND):
            return
        name, _, rest = button.value.partition("/")
        key_set = self._key_sets[name]
        if button.action == Do.UNBIND:
            loser = self._bindings.unbind(key_set, rest)
            self._settings.keep()
            self._feedback.say(gettext("{key} was removed.", key=self._bindings.name(rest)))
            if loser and (warning := self._no_key_warning(key_set, loser, rest)):
                self._notices.warn(warning)
            return
        action = next(action for action in key_set.actions if action.name == rest)
        if was_listening != (key_set, action):
            self.listening = key_set, action
            self._feedback.say(gettext("Press a key for “{action}”.", action=action.label))

    def press(self, key: Key) -> None:
        """Bind the key to the waiting action. Tab cancels, as does Esc except for Pause."""
        if not self.listening:
            return
        (key_set, action), self.listening = self.listening, None
        if key.code == "Tab" or (key.code == "Escape" and action.name != "pause"):
            return
        if key.system or key.code.startswith(("Alt", "Meta")):
            self._notices.tell(gettext("The browser needs Alt and Cmd. Choose another key."))
            return
        if key.code.startswith(PAD) and not _has_pad_buttons(key_set):
            self._notices.tell(gettext("These keys are for the keyboard. Choose a key there."))
            return
        name = self._bindings.name(key.code)
        if loser := self._bindings.bind(key_set, action, key.code):
            moved = gettext(
                "{key} was for “{old}”. Now it is for “{new}”.",
                key=name,
                old=loser.label,
                new=action.label,
            )
            self._notices.warn(sentences(moved, self._no_key_warning(key_set, loser, key.code)))
        else:
            self._feedback.say(gettext("{key} was added.", key=name))
        self._settings.keep()

    def _no_key_warning(self, key_set: KeySet, action: Action, lost: str) -> str:
        """Return a warning if the lost key was the action's last on its device, or else ""."""
        is_pad = lost.startswith(PAD)
        if any(
            code.startswith(PAD) == is_pad for code in self._bindings.keys(key_set)[action.name]
        ):
            return ""
        if is_pad:
            return gettext("“{action}” has no gamepad button now.", action=action.label)
        return gettext("“{action}” has no key now.", action=action.label)

    def draw(self, frame: Frame) -> None:
        rows = {}
        for name, key_set in self._key_sets.items():
            keys = self._bindings.keys(key_set)
            rows[name] = [
                self._row(key_set, action, keys[action.name]) for action in key_set.actions
            ]
        frame.show(EditorValues(bindings=rows))
        if self.listening:
            frame.captured = EVERY_KEY

    def _row(self, key_set: KeySet, action: Action, codes: list[str]) -> BindingRow:
        name, listening = self._bindings.name, self.listening == (key_set, action)
        return BindingRow(
            label=str(action.label),
            id=f"{key_set.name}/{action.name}",
            add=gettext("Press a key…") if listening else gettext("Add"),
            add_label=gettext("Press a key for {action}", action=action.label)
            if listening
            else gettext("Add a key for {action}", action=action.label),
            listening=listening,
            has_no_key=bool(action.keys) and all(code.startswith(PAD) for code in codes),
            keys=[
                KeyChip(
                    name=name(code),
                    id=f"{key_set.name}/{code}",
                    remove=gettext(
                        "Remove {key} from {action}", key=name(code), action=action.label
                    ),
                )
                for code in self._device.available(codes)
            ],
        )
