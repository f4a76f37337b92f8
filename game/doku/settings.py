"""BlockDoku's own settings."""

from game.kit.ui.preferences import Group, Setting, SomeSetting, palette

CONTROLS = Group("doku_controls", "BlockDoku controls")

# fmt: off
QUICK = Setting("quick", False, (CONTROLS, 0),
    "Quick controls", "One touch a move: tap a piece to rotate it, and drag it into place.")
PLACE_ON_RELEASE = Setting("place_on_release", False, (CONTROLS, 1),
    "Place on release", "Without Quick controls, letting go places the piece.")
FINGER_OFFSET = Setting("finger_offset", 48, (CONTROLS, 2),
    "Finger offset", "How far above your finger a dragged piece is.", 0, 120, "px")
# fmt: on

PALETTE = palette("doku", "Colour of BlockDoku’s piece", "IOTSZJLBCFXYNM")
SETTINGS: tuple[SomeSetting, ...] = (QUICK, PLACE_ON_RELEASE, FINGER_OFFSET, *PALETTE.values())
