"""The part of the settings page where keys are added and removed."""

from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.host import Host
from game.app.input.key_names import PAD
from game.kit.controls import Action
from game.kit.game import SomeGame
from game.kit.ui.events import Button, Key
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
    keys: list[KeyChip]


class EditorValues(Values):
    bindings: dict[str, list[BindingRow]]  # by game


class KeyEditor:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.listening: tuple[SomeGame, Action] | None = None

    def click(self, button: Button) -> None:
        was, self.listening = self.listening, None
        if button.action not in (Do.BIND, Do.UNBIND):
            return
        name, _, rest = button.value.partition("/")
        game, settings = GAMES[name], self._host.settings
        if button.action == Do.UNBIND:
            settings.bindings.unbind(game, rest)
            settings.keep()
            self._host.feedback.say(f"{settings.bindings.name(rest)} removed.")
            return
        action = next(action for action in game.actions if action.name == rest)
        if was != (game, action):
            self.listening = game, action
            self._host.feedback.say(f"Press a key for {action.label}.")

    def press(self, key: Key) -> None:
        if not self.listening:
            return
        (game, action), self.listening = self.listening, None
        if key.code == "Tab" or (key.code == "Escape" and action.name != "pause"):
            return
        settings, notices = self._host.settings, self._host.notices
        if key.system or key.code.startswith(("Alt", "Meta")):
            notices.tell("Alt and Cmd stay the browser’s. Choose another key.")
            return
        name = settings.bindings.name(key.code)
        if loser := settings.bindings.bind(game, action, key.code):
            notices.warn(f"{name} was “{loser.label}”. It is now “{action.label}”.")
        else:
            self._host.feedback.say(f"{name} added.")
        settings.keep()

    def draw(self, frame: Frame) -> None:
        rows = {}
        for name, game in GAMES.items():
            keys = self._host.settings.bindings.keys(game)
            rows[name] = [self._row(game, action, keys[action.name]) for action in game.actions]
        frame.show(EditorValues(bindings=rows))
        if self.listening:
            frame.captured = EVERY_KEY

    def _row(self, game: SomeGame, action: Action, codes: list[str]) -> BindingRow:
        name, listening = self._host.settings.bindings.name, self.listening == (game, action)
        return BindingRow(
            label=action.label,
            id=f"{game.name}/{action.name}",
            add="Press a key…" if listening else "Add",
            add_label=f"{'Press' if listening else 'Add'} a key for {action.label}",
            listening=listening,
            keys=[
                KeyChip(
                    name=name(code),
                    id=f"{game.name}/{code}",
                    remove=f"Remove {name(code)} from {action.label}",
                )
                for code in codes
                if self._host.pad_seen or not code.startswith(PAD)
            ],
        )
