"""The label above a well says whose it is: a name, and for a bot its face and level too."""

from typing import NamedTuple

from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import faces
from game.drop.ui.layout import ROWS, WALL
from game.kit.core.messages import side_by_side
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid, clamp
from game.kit.ui.picture import Picture, text_width

_SMALL_REM = 0.72  # the size of the words above a small well
_SHRINK = 0.8  # a long name gets this much smaller before it is cut


class Label(NamedTuple):
    name: str
    note: str = ""  # follows the name, if there is room
    face: str = ""  # the name of the mode whose bot's face sits on the rim


def draw(layers: Layers, layer: str, label: Label, grid: Grid, rem: float) -> None:
    size = max(_SMALL_REM * rem, 0.6 * grid.cell)
    left, rim = grid.at(-WALL, ROWS - RIM - WALL)
    top = grid.y + grid.cell - 1.4 * size
    box = Box(left, top, (WIDTH + 2 * WALL) * grid.cell, rim - top)
    layers.add(layer, box, label, lambda picture: _paint(picture, label, box, size, rem))


def _paint(picture: Picture, label: Label, box: Box, size: float, rem: float) -> None:
    side = box.height if label.face else 0
    room, text = box.width - side, side_by_side(label.name, label.note)
    if text_width(text) * max(_SMALL_REM * rem, _SHRINK * size) > room:
        text = label.name
    y, size = box.y + 0.7 * size, clamp(room / text_width(text), _SHRINK * size, size)
    fitted, width = shortened(text, (room + 1) / size), room
    if label.face:
        faces.paint(picture, box._replace(width=side), label.face)
        if fitted != text:  # the face says more than a letter or two would
            return
        width = min(room, text_width(text) * size + size / 4)  # the words stay near the face
    picture.text(fitted, box.x + side + width / 2, y, size, "soft-ink")


def shortened(text: str, width: float) -> str:
    """Shorten the text to that width, which is a multiple of its size."""
    kept = text
    while len(kept) > 1 and text_width(text) > width:
        kept = kept[:-1]
        text = kept.rstrip() + "…"
    return text
