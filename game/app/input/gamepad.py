"""A gamepad differs from a keyboard in two ways: it works the menus, and thumbs slip."""

from collections.abc import Iterable

from game.kit.controls import Action
from game.kit.ui.effects import Effects
from game.kit.ui.events import Event, Key

PRESS = "Pad0"
START = "Pad9"
_BACK = "Pad1"
_UP_AND_DOWN = {"Pad12": -1, "Pad13": 1}
_LEFT_AND_RIGHT = {"Pad14": -1, "Pad15": 1}
_DIRECTIONS = {*_UP_AND_DOWN, *_LEFT_AND_RIGHT}


def is_slip(key: Key, action: Action | None, held_keys: Iterable[str]) -> bool:
    """Whether a thumb that holds one direction has touched another by accident.

    A direction pad rocks easily onto its diagonals. That does little harm to a held action, such as
    moving. But one that acts at once, such as a hard drop, needs a clean press.
    """
    if key.code not in _DIRECTIONS or action is None or action.holds:
        return False
    return any(code in _DIRECTIONS and code != key.code for code in held_keys)


class MenuPad:
    """Works a menu: directions move the focus, A presses and B goes back."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._held: set[str] = set()

    def observe(self, event: Event) -> None:
        """Note which directions are down, on every screen, as a press may outlast its screen."""
        if isinstance(event, Key) and event.code in _DIRECTIONS:
            self._held = self._held | {event.code} if event.down else self._held - {event.code}

    def navigate(self, key: Key) -> bool:
        """Carry out a press, and return whether it was one that menus use."""
        if not key.down:
            return False
        if key.code in _DIRECTIONS and self._held - {key.code}:
            pass  # the second half of a diagonal, whose first half has moved the focus
        elif key.code in _UP_AND_DOWN:
            self._effects.focus(_UP_AND_DOWN[key.code])
        elif key.code in _LEFT_AND_RIGHT:
            self._effects.nudge(_LEFT_AND_RIGHT[key.code])
        elif key.code == _BACK:
            self._effects.back()
        elif key.code == PRESS and key.on_control:
            self._effects.activate()
        else:
            return False
        return True
