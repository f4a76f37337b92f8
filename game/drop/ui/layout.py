"""Where Block Drop's parts go: figures beside the well or above it, whichever makes it larger."""

from typing import NamedTuple

from game.drop.rules.well import RIM, WIDTH
from game.kit.ui.geometry import Box, Grid, Viewport, clamp
from game.kit.ui.page import Values
from game.kit.view import Shape

ROWS = RIM + 2  # the two rows above the rim show too
WALL = 0.2  # cells
HOLD_ROWS = 2.8
NEXT_ROWS = 10.2


class ButtonValues(Values):
    moving_box: Box | None  # the two pads show only where a finger may need them
    turning_box: Box | None
    pause_box: Box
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


def arrange(
    viewport: Viewport, buttons: bool, left_handed: bool, has_hold: bool
) -> tuple[Layout, ButtonValues]:
    rem = viewport.rem
    area = viewport.area.grown(-rem / 2)
    moving = turning = pause = None
    if buttons and (viewport.touch or min(area.width, area.height) < 30 * rem):
        place = _pads_below if area.height > area.width else _pads_beside
        area, (moving, turning), pause = place(area, rem)
        if left_handed:
            moving, turning = turning, moving
    else:
        margin = clamp((area.height - 30 * rem) / 14, 0, 2.5 * rem)
        area = Box(area.x, area.y + margin / 3, area.width, area.height - margin * 4 / 3)

    layouts = _two_sided(viewport, area, has_hold), _one_sided(viewport, area, has_hold)
    layout = max(layouts, key=lambda it: it.grid.cell)
    gap = 0.4 * rem
    bar = Box(layout.next.x, layout.next.bottom + gap, layout.next.width, 2.75 * rem)
    if not pause:
        pause, bar = bar, bar._replace(y=bar.bottom + gap)
    bar = bar._replace(height=max(0, layout.board.bottom - bar.y))
    return layout, ButtonValues(
        moving_box=moving, turning_box=turning, pause_box=pause, bar_box=bar, has_hold=has_hold
    )


def _pads_below(area: Box, rem: float) -> tuple[Box, tuple[Box, Box], Box]:
    height, gap, pause = clamp(0.16 * area.height, 6 * rem, 10 * rem), 0.4 * rem, 2.75 * rem
    width = min((area.width - pause) / 2 - gap, 14 * rem)
    y = area.bottom - height
    return (
        area._replace(height=area.height - height - gap),
        (Box(area.x, y, width, height), Box(area.right - width, y, width, height)),
        Box(area.middle[0] - pause / 2, area.bottom - pause, pause, pause),
    )


def _pads_beside(area: Box, rem: float) -> tuple[Box, tuple[Box, Box], Box]:
    side, gap, pause = clamp(0.21 * area.width, 6 * rem, 12 * rem), 0.5 * rem, 2.75 * rem
    y = area.bottom - side - clamp(area.height / 2 - side * 0.75, 0, 4 * rem)
    return (
        Box(area.x + side + gap, area.y, area.width - 2 * (side + gap), area.height),
        (Box(area.x, y, side, side), Box(area.right - side, y, side, side)),
        Box(area.right - pause, area.y, pause, pause),
    )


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
    figures = Box(x, y, hold.right - x, stats)
    return Layout(viewport, grid, hold if has_hold else None, upcoming, figures, "row")
