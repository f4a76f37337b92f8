"""Lays BlockDoku out in one column or in three, whichever gives the larger board."""

from typing import NamedTuple

from game.doku.rules.held import Held
from game.doku.rules.pieces import SIZE
from game.kit.ui.geometry import Box, Grid, Viewport, clamp
from game.kit.ui.rooms import Shape

RIM = 0.2  # cells of frame around the board
_SPAN = SIZE + 2 * RIM  # cells across the board with its frame


class Layout(NamedTuple):
    viewport: Viewport
    grid: Grid
    slots: tuple[Box, ...]  # the three places of the tray
    stats: Box  # the score and the other readouts
    shape: Shape  # how those readouts are arranged
    bar: Box  # Home, Undo and Pause
    pad: Box  # Hint, Rotate and Place
    footer: Box  # a line for the run's standing
    spare: Box | None = None  # what the readouts leave of a tall panel

    @property
    def board(self) -> Box:
        return self.grid.box(0, 0, SIZE, SIZE)

    @property
    def tray(self) -> Box:
        return self.slots[0].joined(self.slots[-1])

    @property
    def tray_cell(self) -> float:
        """The size of a cell in the tray. It is the same for all pieces, and the largest fits."""
        _, _, width, height = self.slots[0]
        return min(width / 4.7, height / 4.7, self.grid.cell * 0.6)

    def centred_on(self, held: Held, x: float, y: float) -> tuple[float, float]:
        """Return the row and column that put a piece's middle at that point of the screen."""
        column, row = self.grid.cell_at(x, y)
        return row - held.orientation.height / 2, column - held.orientation.width / 2


def arrange(viewport: Viewport, buttons: bool, left_handed: bool, quick: bool) -> Layout:
    """Return the better of the two layouts. `quick` leaves no room for Rotate and Place."""
    stacked, wide = _stacked(viewport, buttons, quick), _wide(viewport, buttons, left_handed, quick)
    # Where there is room to spare, the margin around three columns is worth a smaller board.
    enough = 0.9 if viewport.area.height > 30 * viewport.rem else 1
    return wide if wide.grid.cell >= enough * stacked.grid.cell else stacked


def _stacked(viewport: Viewport, buttons: bool, quick: bool) -> Layout:
    """Return one column: from the top, the bar, the readouts, the board, the tray and the pad."""
    area, rem = viewport.area.grown(-viewport.rem / 2), viewport.rem
    has_pad = buttons and not quick
    bar, pad = 2.75 * rem if buttons else 0, 3 * rem if has_pad else 0
    stats, gap = 2.75 * rem, 0.4 * rem
    taller = 0.5 * rem if buttons else 0  # the gap under the board, which is the footer
    gaps = 4 if has_pad else 3 if buttons else 2
    room = area.height - bar - stats - pad - gaps * gap
    cell = viewport.snap(max(4, min(area.width / _SPAN, room / (_SPAN + 2.3))))
    side = cell * _SPAN
    room -= taller
    tray = clamp(room - side, 1.8 * cell, (4 if quick else 3.2) * cell)

    # Spare height goes to the figures, the buttons and the gaps; the rest sits above and below.
    spare = max(0, room - side - tray)
    more = min(spare / 6, rem)
    stats, pad, gap = stats + more, pad + more if has_pad else 0, gap + more * 0.6
    used = bar + stats + side + tray + pad + gaps * gap + taller
    x = area.middle[0] - side / 2
    y = area.y + (bar + gap if buttons else 0) + max(0, area.height - used) / 2

    stats_box = Box(x, y, side, stats)
    frame = Box(x, stats_box.bottom + gap, side, side)
    footer = Box(x, frame.bottom, side, gap + taller)
    slots = tuple(Box(x + slot * side / 3, footer.bottom, side / 3, tray) for slot in range(3))
    width = max(side, min(area.width, 20 * rem))  # the buttons need room, however small the board
    left = area.middle[0] - width / 2
    bar_box, pad_box = Box(left, area.y, width, bar), Box(left, slots[0].bottom + gap, width, pad)
    grid = viewport.centred(frame, SIZE, SIZE, cell)
    return Layout(viewport, grid, slots, stats_box, "row", bar_box, pad_box, footer)


def _wide(viewport: Viewport, buttons: bool, left_handed: bool, quick: bool) -> Layout:
    """Return three columns: a panel of readouts and buttons, the board, and the tray."""
    rem = viewport.rem
    margin = clamp((viewport.area.height - 24 * rem) / 9, rem / 2, 3.5 * rem)
    area = viewport.area.grown(-rem / 2)
    gap = min(margin, 1.5 * rem)
    least_panel = 9.5 * rem if buttons else clamp(0.12 * area.width, 5.5 * rem, 9 * rem)
    across = (area.width - least_panel - 2 * gap) / (_SPAN + 2.3)
    cell = viewport.snap(max(4, min((viewport.area.height - 2 * margin) / _SPAN, across)))
    side = cell * _SPAN
    spare = area.width - side - 2 * gap
    tray = clamp(spare - least_panel, 2 * cell, side / 3)
    panel = clamp(spare - tray, least_panel, max(13 * rem, tray))

    first = tray if left_handed else panel
    x = area.middle[0] - (side + tray + panel) / 2 - gap
    frame = Box(x + first + gap, area.middle[1] - side / 2, side, side)
    panel_x, tray_x = (frame.right + gap, x) if left_handed else (x, frame.right + gap)
    slots = tuple(Box(tray_x, frame.y + slot * side / 3, tray, side / 3) for slot in range(3))

    tall = side > 30 * rem
    pad = (2.75 if quick else 10.5 if tall else 3.25) * rem
    bar, pad, inner = (5.9 * rem, pad, gap) if buttons else (0, 0, 0)
    footer = Box(panel_x, frame.bottom - pad - rem, panel, rem if buttons else 0)
    between = side - bar - pad - inner - footer.height
    stats_box = Box(panel_x, frame.y + bar + inner, panel, min(between, 12 * rem))
    spare_box = stats_box._replace(y=stats_box.bottom, height=between - stats_box.height)
    bar_box = Box(panel_x, frame.y, panel, bar)
    pad_box = Box(panel_x, frame.bottom - pad, panel, pad)
    shape: Shape = "column" if tall or not buttons else "grid"
    grid = viewport.centred(frame, SIZE, SIZE, cell)
    return Layout(viewport, grid, slots, stats_box, shape, bar_box, pad_box, footer, spare_box)
