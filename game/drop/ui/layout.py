"""Where Block Drop's parts go: figures beside the well or above it, whichever makes it larger."""

import math
from typing import NamedTuple

from game.drop.modes import DropMode
from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import pads
from game.kit.pads import SMALLEST
from game.kit.ui.geometry import Box, Grid, Viewport, clamp
from game.kit.ui.page import Values
from game.kit.ui.preferences import Preferences
from game.kit.view import Shape

ROWS = RIM + 2  # the two rows above the rim show too
WALL = 0.2  # cells
HOLD_ROWS = 2.8
NEXT_ROWS = 10.2
_ROW_REM = 18  # what six readouts need, side by side


class ButtonValues(Values):
    pads: dict[str, Box]  # by action; they show only where a finger may need them
    pause_box: Box  # with Restart
    bar_box: Box  # hint, undo and redo
    has_hold: bool


class Layout(NamedTuple):
    viewport: Viewport
    grid: Grid  # row 0 is the top row that shows
    hold: Box | None
    next: Box
    stats: Box
    shape: Shape

    @property
    def board(self) -> Box:
        """The well, under its rim."""
        return self.grid.box(0, ROWS - RIM, WIDTH, RIM)


_WithTools = tuple[Layout, Box, Box]  # and the boxes of Pause and of the bar


def arrange(
    viewport: Viewport, buttons: bool, preferences: Preferences, mode: DropMode
) -> tuple[Layout, ButtonValues]:
    rem, has_hold = viewport.rem, mode.hold
    area, gap = viewport.area.grown(-rem / 2), 0.4 * rem
    by_touch = buttons and (viewport.touch or min(area.width, area.height) < 30 * rem)
    is_upright = by_touch and area.height > area.width
    shown = pads.plan(viewport, preferences).read(preferences) if by_touch else {}
    helpers = buttons * (mode.hints + 2 * mode.undo)
    pause = None
    if is_upright:
        area = pads.room_above(area, shown, gap)
    elif by_touch:
        pause = _corner(viewport, area)
        area = pads.room_between(area, [pause, *shown.values()], rem / 2)
    else:
        margin = clamp((area.height - 30 * rem) / 14, 0, 2.5 * rem)
        area = Box(area.x, area.y + margin / 3, area.width, area.height - margin * 4 / 3)

    layout = _two_sided(viewport, area, has_hold)
    if area.width >= _ROW_REM * rem:
        layout = max(layout, _one_sided(viewport, area, has_hold), key=lambda it: it.grid.cell)
    if is_upright:
        layout, pause = _with_pause_on_top(layout)
    layout, pause, bar = _with_tools_below(layout, pause, helpers)
    if is_upright:
        shelved = _shelved(viewport, area, has_hold, helpers)
        layout, pause, bar = max((layout, pause, bar), shelved, key=lambda it: it[0].grid.cell)
    return layout, ButtonValues(pads=shown, pause_box=pause, bar_box=bar, has_hold=has_hold)


def _corner(viewport: Viewport, area: Box) -> Box:
    """For Pause and Restart, side by side at the top right."""
    key = pads.key_size(viewport)
    width = 2 * key + viewport.rem / 2
    return Box(area.right - width, area.y, width, key)


def _tools_height(layout: Layout, count: int) -> float:
    """Of some buttons in Next's column, with a gap for each row. They wrap as in pads.css."""
    gap = 0.4 * layout.viewport.rem
    in_a_row = max(1, (layout.next.width + gap) // (SMALLEST + gap))
    return math.ceil(count / in_a_row) * (pads.key_size(layout.viewport) + gap)


def _with_pause_on_top(layout: Layout) -> tuple[Layout, Box]:
    """At the head of Next's column, as far from the thumbs as it can be.

    Hold takes taps, so if it shares the column it goes under Next, away from Restart.
    """
    hold, upcoming, height = layout.hold, layout.next, _tools_height(layout, 2)
    pause = upcoming._replace(y=layout.grid.y, height=height - 0.4 * layout.viewport.rem)
    upcoming = upcoming._replace(y=max(pause.y + height, (hold or upcoming).y))
    if hold and hold.x == upcoming.x:
        hold = hold._replace(y=upcoming.bottom)
    return layout._replace(hold=hold, next=upcoming), pause


def _with_tools_below(layout: Layout, pause: Box | None, helpers: int) -> _WithTools:
    """Under Next, which gives up height if it must. Pause goes there if it has no place yet."""
    hold, upcoming, gap = layout.hold, layout.next, 0.4 * layout.viewport.rem
    above, below = _tools_height(layout, 0 if pause else 2), _tools_height(layout, helpers)
    between = hold.height + gap if hold and hold.y >= upcoming.bottom else 0
    room = layout.board.bottom - upcoming.y - between - above - below
    upcoming = upcoming._replace(height=clamp(room, layout.viewport.rem, upcoming.height))
    if hold and between:
        hold = hold._replace(y=upcoming.bottom + gap)
    top = upcoming.bottom + gap + between
    pause = pause or upcoming._replace(y=top, height=above - gap)
    bar = upcoming._replace(y=top + above, height=max(0, below - gap))
    return layout._replace(hold=hold, next=upcoming), pause, bar


def _shelved(viewport: Viewport, area: Box, has_hold: bool, helpers: int) -> _WithTools:
    """Everything above the well, which can then be as wide as the screen."""
    rem, key = viewport.rem, pads.key_size(viewport)
    gap, shelf = 0.4 * rem, 3.4 * rem
    figures = area._replace(y=area.y + shelf, height=2.9 * rem)
    bar = Box(area.x, area.bottom - key, area.width, key * bool(helpers))
    room = area._replace(y=figures.bottom, height=area.bottom - bar.height - gap - figures.bottom)
    cell = min(room.width / (WIDTH + 2 * WALL), room.height / (ROWS + WALL))
    grid = viewport.centred(room, WIDTH, ROWS + WALL, cell)
    pause, hold = _corner(viewport, area), Box(area.x, area.y, shelf, shelf)
    left = hold.right + gap if has_hold else area.x
    upcoming = Box(left, area.y, pause.x - gap - left, shelf)
    return Layout(viewport, grid, hold if has_hold else None, upcoming, figures, "row"), pause, bar


def _two_sided(viewport: Viewport, area: Box, has_hold: bool) -> Layout:
    least = 3.25 * viewport.rem
    between = WIDTH + 2 * (WALL + 0.25)
    across = min(area.width / (between + 4.9), (area.width - 2 * least) / between)
    grid = viewport.centred(area, WIDTH, ROWS + WALL, min(across, area.height / (ROWS + WALL)))
    cell, well = grid.cell, grid.box(0, ROWS - RIM - WALL, WIDTH, RIM + 2 * WALL)
    gap = clamp((area.width - between * cell) / 40, 0.25 * cell, 0.5 * cell) + WALL * cell
    side = min((area.width - well.width) / 2 - gap, max(4.6 * cell, 5.5 * viewport.rem))
    stretch = clamp(side / cell / 3.4, 1, 1.25) if cell > 1.5 * viewport.rem else 1
    hold = Box(well.x - gap - side, well.y, side, HOLD_ROWS * cell * stretch)
    upcoming = Box(well.right + gap, well.y, side, NEXT_ROWS * cell * stretch)
    top = hold.bottom + 0.4 * viewport.rem if has_hold else hold.y
    stats = Box(hold.x, top, side, well.bottom - top)
    return Layout(viewport, grid, hold if has_hold else None, upcoming, stats, "column")


def _one_sided(viewport: Viewport, area: Box, has_hold: bool) -> Layout:
    rem = viewport.rem
    stats, span = 2.9 * rem, WIDTH + 2 * WALL + 0.25
    across = min(area.width / (span + 2.3), (area.width - 3 * rem) / span)
    cell = viewport.snap(max(4, min(across, (area.height - stats) / (ROWS + WALL))))
    side = min(area.width - span * cell, max(3.2 * cell, 3 * rem))
    x = area.middle[0] - (span * cell + side) / 2
    y = area.middle[1] - (stats + (ROWS + WALL) * cell) / 2
    grid = viewport.grid(x + WALL * cell, y + stats, cell)
    hold = Box(x + span * cell, grid.y + (ROWS - RIM - WALL) * cell, side, HOLD_ROWS * cell)
    top = hold.bottom + 0.4 * rem if has_hold else hold.y
    upcoming = Box(hold.x, top, side, NEXT_ROWS * cell)
    width = max(hold.right - x, _ROW_REM * rem)
    figures = Box(area.middle[0] - width / 2, grid.y - stats, width, stats)
    return Layout(viewport, grid, hold if has_hold else None, upcoming, figures, "row")
