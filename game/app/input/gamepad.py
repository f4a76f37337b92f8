"""Getting around menus with a gamepad: directions move the focus, A presses, B goes back."""

from game.kit.ui.events import Key
from game.kit.ui.frame import Frame

PRESS = "Pad0"
_EFFECTS: dict[str, tuple[str, *tuple[int, ...]]] = {
    "Pad12": ("focus", -1),
    "Pad13": ("focus", 1),
    "Pad14": ("nudge", -1),
    "Pad15": ("nudge", 1),
    "Pad1": ("back",),
    PRESS: ("activate",),
}


def navigate(key: Key, frame: Frame) -> bool:
    """Returns whether the button was used up."""
    if not key.down or key.code not in _EFFECTS or (key.code == PRESS and not key.on_control):
        return False
    frame.effect(*_EFFECTS[key.code])
    return True
