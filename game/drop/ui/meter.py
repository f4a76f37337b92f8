"""The garbage that waits for a well, as a bar at its left wall.

Each attack is a segment, the oldest at the floor. It is hollow at first, fills while it waits, and
is solid once it can rise.
"""

import math
from collections.abc import Sequence

from game.drop.rules.garbage import WAIT_MS
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import RIM
from game.drop.ui.layout import METER, ROWS, WALL
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture

_STEPS = 5  # a segment fills in steps, so that it is seldom repainted


def draw(
    layers: Layers, field: Playfield, grid: Grid, left_edge: float, is_rival: bool = False
) -> None:
    segments = [  # each attack's rows, and how many steps it has still to fill
        (attack.rows, max(0, math.ceil((attack.due - field.time) * _STEPS / WAIT_MS)))
        for attack in field.garbage.waiting[:RIM]
    ]
    if is_rival:  # the player's attack shows a step late, as its own frame has the most to do
        segments = [(rows, steps_left) for rows, steps_left in segments if steps_left < _STEPS]
    if segments:
        name = "rival meter" if is_rival else "meter"
        box = box_of(grid, left_edge)
        layers.add(name, box, segments, lambda picture: _paint(picture, box, segments))


def box_of(grid: Grid, left_edge: float) -> Box:
    """The meter covers the wall, so that a well at the screen's edge still has room for it."""
    x = max(left_edge + 1, grid.x - max(4, (METER + WALL / 2) * grid.cell))
    return Box(x, grid.at(0, ROWS - RIM)[1], grid.x - x - 0.04 * grid.cell, RIM * grid.cell)


def _paint(picture: Picture, box: Box, segments: Sequence[tuple[int, int]]) -> None:
    cell, radius, below = box.height / RIM, box.width / 3, 0
    notches = []
    for rows, steps_left in segments:
        if (rows := min(rows, RIM - below)) <= 0:
            break
        below += rows
        bar = Box(box.x, box.bottom - (below - 0.06) * cell, box.width, (rows - 0.12) * cell)
        if steps_left:
            height = bar.height * (1 - steps_left / _STEPS)
            picture.fill(bar, radius, "board")
            picture.fill(bar._replace(y=bar.bottom - height, height=height), radius, "amber")
            picture.outline(bar, radius, "danger", max(1, box.width / 6))
        else:
            picture.fill(bar, radius, "danger")
        notches += [(RIM - below + row, 0) for row in range(1, rows)]
    width = box.width / cell
    picture.boxes(Grid(box.x, box.y, cell), notches, Box(width / 4, 0, width / 2, 0.07), 0, "board")
