"""Keys and buttons, turned into one game's actions."""

from collections.abc import Iterable

from game.kit.events import Button, Key
from game.kit.game import Action, Controls, Game

ACTIVATING_KEYS = ("Enter", "NumpadEnter", "Space")
_NEVER_START = ("Tab", "Escape", "Shift", "Control", "Alt", "Meta", "OS", "CapsLock", "Fn")
_BROWSERS_WITH_CTRL = ("KeyR",)


def is_any_key(key: Key) -> bool:
    """Whether the key counts for "press any key"."""
    return not (key.ctrl or key.system or key.on_control or key.code.startswith(_NEVER_START))


class Inputs:
    """Knows which key or button holds which action, so that two can hold the same one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._by_name = {action.name: action for action in game.actions}
        self._by_key = {code: action for action in game.actions for code in action.keys}
        if "Enter" in self._by_key:
            self._by_key.setdefault("NumpadEnter", self._by_key["Enter"])
        self._held: dict[str, str] = {}  # by source
        self.captured = tuple(self._captured(self._by_key))

    def _captured(self, codes: Iterable[str]) -> Iterable[str]:
        for code in codes:
            yield code
            if self._plays_with_ctrl(code):
                yield f"Ctrl+{code}"

    def _plays_with_ctrl(self, code: str) -> bool:
        return code.startswith("Control") or (
            self._game.ctrl_plays and code not in _BROWSERS_WITH_CTRL
        )

    def action_of(self, event: Key | Button) -> Action | None:
        if isinstance(event, Button):
            return self._by_name.get(event.action)
        not_ours = (
            event.system
            or (event.ctrl and not self._plays_with_ctrl(event.code))
            or (event.on_control and event.code in ACTIVATING_KEYS)
        )
        return None if event.down and not_ours else self._by_key.get(event.code)

    def feed(self, event: Key | Button, action: Action, controls: Controls | None) -> None:
        """With no controls, as in a countdown, only note what is held."""
        source, phase = event.code if isinstance(event, Key) else action.name, phase_of(event)
        if phase == "up":
            if self._held.pop(source, None) and controls and action.name not in self._held.values():
                controls.lift(action.name)
        elif phase == "down" and action.holds:
            self._held[source] = action.name
            if controls:
                controls.press(action.name)
        elif controls:
            controls.tap(action.name)

    def press_held(self, controls: Controls) -> None:
        for name in self._held.values():
            controls.press(name)

    def clear(self) -> None:
        self._held.clear()


def phase_of(event: Key | Button) -> str:
    if isinstance(event, Key):
        return "down" if event.down else "up"
    return event.phase
