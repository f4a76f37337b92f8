"""BlockDoku's own settings."""

from game.kit.ui.preferences import TOUCH, Setting

# fmt: off
QUICK = Setting("quick", False, (TOUCH, 0),
    "Quick controls", "One touch a move: tap a piece to turn it, and drag it into place.")
FINGER_OFFSET = Setting("finger_offset", 48, (TOUCH, 2),
    "Finger offset", "How high a dragged piece rides.", 0, 120, "px")
PLACE_ON_RELEASE = Setting("place_on_release", False, (TOUCH, 3),
    "Place on release", "Letting go places a BlockDoku piece.")
# fmt: on

SETTINGS = (QUICK, FINGER_OFFSET, PLACE_ON_RELEASE)
