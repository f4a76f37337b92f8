"""Getting around menus with a gamepad: directions move the focus, A presses, B goes back."""

from game.kit.ui.effects import Effects
from game.kit.ui.events import Key

PRESS = "Pad0"
_BACK = "Pad1"
_UP_AND_DOWN = {"Pad12": -1, "Pad13": 1}
_LEFT_AND_RIGHT = {"Pad14": -1, "Pad15": 1}


def navigate(key: Key, effects: Effects) -> bool:
    """Returns whether the button was used up."""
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
