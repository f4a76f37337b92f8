"""Block Drop's own settings."""

from typing import NamedTuple

from game.kit.core.messages import lazy_gettext
from game.kit.ui.preferences import (
    DISPLAY,
    DRAGGING,
    MS,
    PLAY,
    UNLISTED,
    Choice,
    Group,
    Setting,
    SomeSetting,
    pad_settings,
    palette,
)

# fmt: off
HANDLING = Group("handling", lazy_gettext("Block Drop handling"),
    lazy_gettext("How fast pieces slide and drop"))

DELAY = Setting("delay", 167, (HANDLING, 1), lazy_gettext("Wait before sliding"),
    lazy_gettext("When you keep Left or Right pressed, the piece slides after this time."),
    0, 400, MS, alias="DAS", in_frames=True)
REPEAT = Setting("repeat", 33, (HANDLING, 2), lazy_gettext("Time between steps"),
    lazy_gettext("A lower number slides faster. At 0, the piece goes straight to the wall."),
    0, 120, MS, alias="ARR", in_frames=True)
SOFT = Setting("soft", 20, (HANDLING, 3), lazy_gettext("Soft drop speed"),
    lazy_gettext("In a soft drop, the piece falls this many times faster."),
    2, 60, "×", alias="SDF")
SOFT_INSTANT = Setting("soft_instant", False, (HANDLING, 4), lazy_gettext("Instant soft drop"),
    lazy_gettext("The piece goes straight down, and you can still move it."), alias="SDF ∞")
SLIDE_FIRST = Setting("slide_first", 0, (HANDLING, 5), lazy_gettext("Drop or slide first"),
    lazy_gettext("With instant soft drop, this decides what happens when you do both together."),
    high=1, choices=(
        Choice("drop first", lazy_gettext("Drop first")),
        Choice("slide first", lazy_gettext("Slide first"))))
CUT = Setting("cut", 0, (HANDLING, 6), lazy_gettext("Wait on a new piece"),
    lazy_gettext("If Left or Right is still pressed, a new piece waits this long to slide."),
    0, 300, MS, alias="DCD", in_frames=True)
GUARD = Setting("guard", 0, (HANDLING, 7), lazy_gettext("Ignore a late hard drop"),
    lazy_gettext("After a piece locks by itself, a hard drop does nothing for this long."),
    0, 500, MS, in_frames=True)
SENSITIVITY = Setting("sensitivity", 100, (DRAGGING, 3), lazy_gettext("Drag speed"),
    lazy_gettext("In Block Drop, a higher number moves the piece further with the same drag."),
    50, 200, "%")
GHOST = Setting("outline", 60, (DISPLAY, 2), lazy_gettext("Ghost strength"),
    lazy_gettext("In Block Drop, the ghost shows where the piece will land. 0 hides it."),
    0, 100, "%")
RIVAL_WELL = Setting("rival_well", True, (DISPLAY, 3), lazy_gettext("Second board in races"),
    lazy_gettext("See the bot, a friend or your best game beside your own board."))
HINTS_FOR_SPINS = Setting("hints_for_spins", False, (PLAY, 2), lazy_gettext("T-spin hints"),
    lazy_gettext("In Block Drop, hints build T-spins like the Versus bot."))
# fmt: on


class HandlingSettings(NamedTuple):
    """The settings that make up one player's handling."""

    delay: Setting[int] = DELAY
    repeat: Setting[int] = REPEAT
    soft: Setting[int] = SOFT
    soft_instant: Setting[bool] = SOFT_INSTANT
    slide_first: Setting[int] = SLIDE_FIRST
    cut: Setting[int] = CUT
    guard: Setting[int] = GUARD
    sensitivity: Setting[int] = SENSITIVITY


def _of_player(usual: SomeSetting, number: int) -> SomeSetting:
    label = lazy_gettext("Player {number}: {label}", number=number, label=usual.label)
    name = f"player_{number}_{usual.name}"
    return usual._replace(name=name, label=label, place=(UNLISTED, 0), follows=usual.name)


USUAL_HANDLING = HandlingSettings()
# When two play, each has the usual handling until they change their own.
PLAYERS_HANDLING = tuple(
    HandlingSettings._make(_of_player(usual, number) for usual in USUAL_HANDLING)
    for number in (1, 2)
)

PALETTE = palette("drop", "Block Drop", "IOTSZJL")

# The actions that have a touch button: each thumb's four, in reading order.
PADS = ("left", "right", "hold", "soft", "ccw", "cw", "half", "hard")
UPRIGHT = pad_settings("drop_upright", lazy_gettext("Buttons on a tall screen"), PADS)
SIDEWAYS = pad_settings("drop_sideways", lazy_gettext("Buttons on a wide screen"), PADS)

SETTINGS: tuple[SomeSetting, ...] = (
    *(DELAY, REPEAT, SOFT, SOFT_INSTANT, SLIDE_FIRST, CUT, GUARD, SENSITIVITY, GHOST),
    *(RIVAL_WELL, HINTS_FOR_SPINS, *PALETTE.values(), *UPRIGHT.every, *SIDEWAYS.every),
    *(setting for handling in PLAYERS_HANDLING for setting in handling),
)
