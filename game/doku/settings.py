"""BlockDoku's own settings."""

from game.kit.core.messages import lazy_gettext
from game.kit.ui.preferences import CONTROLS, DRAGGING, Setting, SomeSetting, palette

# fmt: off
QUICK = Setting("quick", False, (CONTROLS, 1), lazy_gettext("Quick controls"),
    lazy_gettext("In BlockDoku, drag a piece and let go to place it. Tap it to rotate it."))
PLACE_ON_RELEASE = Setting("place_on_release", False, (DRAGGING, 1),
    lazy_gettext("Let go to place"),
    lazy_gettext("In BlockDoku’s Standard controls, you do not need to press Place after a drag."))
FINGER_OFFSET = Setting("finger_offset", 48, (DRAGGING, 2), lazy_gettext("Distance from finger"),
    lazy_gettext("BlockDoku shows the piece this far above your finger, so that you can see it."),
    # Translators: short for pixels
    0, 120, lazy_gettext("px"))
# fmt: on

PALETTE = palette("doku", "BlockDoku", "IOTSZJLBCFXYNM")
SETTINGS: tuple[SomeSetting, ...] = (QUICK, PLACE_ON_RELEASE, FINGER_OFFSET, *PALETTE.values())
