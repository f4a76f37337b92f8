"""Block Drop's touch buttons: their usual places, where they may go, and the room left over.

On an upright screen they stay in a band under the well. On a sideways one they stay in a strip on
each side. Neither reaches the top of the screen, where Pause and Restart are.
"""

from game.drop.settings import PADS, SIDEWAYS, UPRIGHT
from game.kit.pads import SMALLEST, PadPlan, Pads
from game.kit.ui.geometry import Box, Viewport, clamp
from game.kit.ui.preferences import LEFT_HANDED, Preferences

_MIRRORED = {"left": "right", "right": "left", "ccw": "cw", "cw": "ccw"}
# What the buttons must leave for the well and its figures, in rem.
_LEAST_HEIGHT = 21
_LEAST_WIDTH = 17


def key_size(viewport: Viewport) -> float:
    return max(SMALLEST, 2.75 * viewport.rem)


def plan(viewport: Viewport, preferences: Preferences) -> PadPlan:
    """Return the usual places, a 2 × 2 block for each thumb, and where buttons may be moved to."""
    rem, key = viewport.rem, key_size(viewport)
    area, gap = viewport.area.grown(-rem / 2), 0.4 * rem
    least = 2 * SMALLEST + gap
    if area.height > area.width:
        width = clamp((area.width - key) / 2 - gap, least, 14 * rem)
        height = max(least, clamp(0.16 * area.height, 6 * rem, 10 * rem))
        band = clamp(area.height - _LEAST_HEIGHT * rem, height, 0.45 * area.height)
        settings, y = UPRIGHT, area.bottom - height
        zones = [Box(area.x, area.bottom - band, area.width, band)]
        free = area._replace(height=area.height - band)
    else:
        width = height = max(least, clamp(0.21 * area.width, 6 * rem, 12 * rem))
        settings, y = SIDEWAYS, area.bottom - height
        y -= clamp(area.height / 2 - height * 0.75, 0, 4 * rem)
        y = clamp(area.y + 2 * key, y, area.bottom - height)
        strip = clamp((area.width - _LEAST_WIDTH * rem) / 2, width, 0.33 * area.width)
        top = min(y, area.y + 2 * key)
        zones = [Box(x, top, strip, area.bottom - top) for x in (area.x, area.right - strip)]
        free = area._replace(x=area.x + strip, width=area.width - 2 * strip)
    left_handed = preferences[LEFT_HANDED]
    across, down = (width - gap) / 2, (height - gap) / 2
    usual = [
        Box(x + column * (across + gap), y + row * (down + gap), across, down)
        for x in sorted((area.x, area.right - width), reverse=left_handed)
        for row in (0, 1)
        for column in (0, 1)
    ]
    named, mirror = dict(zip(PADS, usual, strict=True)), _MIRRORED if left_handed else None
    return PadPlan(settings, area, tuple(zones), free, named, mirror)


def room_above(area: Box, pads: Pads, gap: float) -> Box:
    """Return the part of the area that is above all the buttons."""
    bottom = min((pad.y - gap for pad in pads.values()), default=area.bottom)
    return area._replace(height=bottom - area.y)


def room_between(area: Box, boxes: list[Box], gap: float) -> Box:
    """Return the area between the boxes, cut equally on both sides so the well stays centred."""
    side = gap + max(min(box.right - area.x, area.right - box.x) for box in boxes)
    return Box(area.x + side, area.y, area.width - 2 * side, area.height)
