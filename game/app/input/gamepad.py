"""A gamepad differs from a keyboard in two ways: it works the menus, and thumbs slip."""

from collections.abc import Iterable

from game.kit.controls import Action
from game.kit.ui.effects import Effects
from game.kit.ui.events import Key

PRESS = "Pad0"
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


def navigate(key: Key, effects: Effects) -> bool:
    """Work a menu: directions move the focus, A presses and B goes back. Return whether one did."""
    if not key.down:
        return False
    if key.code in _UP_AND_DOWN:
        effects.focus(_UP_AND_DOWN[key.code])
    elif key.code in _LEFT_AND_RIGHT:
        effects.nudge(_LEFT_AND_RIGHT[key.code])
    elif key.code == _BACK:
        effects.back()
    elif key.code == PRESS and key.on_control:
        effects.activate()
    else:
        return False
    return True
