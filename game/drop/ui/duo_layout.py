"""Works out where two players' wells go: side by side, each in its own half of the screen.

The score and Pause go between the halves or above them, and each player's Hold and Next go on both
sides of the well or on one. It takes whichever gives the largest wells.
"""

from typing import NamedTuple

from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import pads
from game.drop.ui.layout import HOLD_ROWS, METER, NEXT_ROWS, ROWS, WALL, Layout
from game.kit.ui.geometry import Box, Viewport, clamp
from game.kit.ui.rooms import Shape

_SHELF = 3.4  # the width of Hold and Next, in cells
_GAP = 0.3  # between a wall and a shelf
_MIDDLE_REM = 6.2  # the width of the score, and of Pause with Restart


class DuoLayout(NamedTuple):
    wells: tuple[Layout, ...]  # each one's `stats` is the line above it, for the player's name
    stats: Box
    tools: Box
    footer: Box
    shape: Shape = "column"

    @property
    def board(self) -> Box:
        return self.wells[0].board

    @property
    def divide(self) -> float:
        """The x at which the left player's half of the screen ends."""
        return self.wells[0].viewport.area.middle[0]


def arrange(viewport: Viewport, buttons: bool) -> DuoLayout:
    rem = viewport.rem
    area = viewport.area.grown(-clamp((viewport.area.height - 24 * rem) / 20, rem / 4, 1.5 * rem))
    if buttons:
        area = area._replace(height=area.height - 0.75 * rem)  # for the footer
    key = pads.key_size(viewport) if buttons else 0
    fits = (
        fit(viewport, area, key, shelves)
        for fit in (_middle_between, _middle_above)
        for shelves in (2, 1)
    )
    return max(fits, key=lambda layout: layout.wells[0].grid.cell)


def _middle_between(viewport: Viewport, area: Box, key: float, shelves: int) -> DuoLayout:
    rem = viewport.rem
    width = _MIDDLE_REM * rem
    wells = _wells(viewport, area, width + rem, shelves)
    stats = Box(area.middle[0] - width / 2, wells[0].board.y, width, 4.5 * rem)
    tools = stats._replace(y=stats.bottom + rem / 2, height=key)
    return DuoLayout(wells, stats, tools, _footer(wells))


def _middle_above(viewport: Viewport, area: Box, key: float, shelves: int) -> DuoLayout:
    rem = viewport.rem
    width, height = _MIDDLE_REM * rem, 3 * rem
    wells = _wells(
        viewport, Box(area.x, area.y + height, area.width, area.height - height), rem / 2, shelves
    )
    stats = Box(area.middle[0] - width / 2, wells[0].stats.y - height, width, height)
    tools = Box(area.right - width, area.y, width, key)
    return DuoLayout(wells, stats, tools, _footer(wells))


def _wells(viewport: Viewport, area: Box, apart: float, shelves: int) -> tuple[Layout, ...]:
    """Return both players' layouts, with so many pixels between them and so many shelf columns."""
    left = METER + WALL + (_SHELF if shelves == 2 else 0)  # in cells, beside the well
    span, line = left + WIDTH + WALL + _GAP + _SHELF, 1.4 * viewport.rem
    cell = min((area.width - apart) / 2 / span, (area.height - line) / (ROWS + WALL))
    cell = viewport.snap(max(4, cell))
    line = max(line, min(cell, area.height - (ROWS + WALL) * cell))
    spare = area.width - apart - 2 * span * cell
    apart += spare / 4  # so that on a wide screen each well is nearer to its player
    top = area.middle[1] - ((ROWS + WALL) * cell - line) / 2
    layouts = []
    for x in area.middle[0] - apart / 2 - span * cell, area.middle[0] + apart / 2:
        grid = viewport.grid(x + left * cell, top, cell)
        rim, right = ROWS - RIM - WALL, WIDTH + WALL + _GAP
        hold = grid.box(-left if shelves == 2 else right, rim, _SHELF, HOLD_ROWS)
        hold = hold._replace(height=max(hold.height, 2.4 * viewport.rem))
        upcoming = grid.box(right, rim, _SHELF, NEXT_ROWS + 1)
        if shelves == 1:
            upcoming = upcoming._replace(y=hold.bottom + _GAP * cell)
        name = Box(grid.x, grid.y - line, WIDTH * cell, line)
        layouts.append(Layout(viewport, grid, hold, upcoming, name, "row"))
    return tuple(layouts)


def _footer(wells: tuple[Layout, ...]) -> Box:
    both = wells[0].board.joined(wells[1].board)
    return Box(both.x, both.bottom + WALL * wells[0].grid.cell, both.width, wells[0].viewport.rem)
