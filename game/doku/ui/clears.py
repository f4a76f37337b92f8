"""Animates a move that clears lines. More lines and a longer streak make a bigger show."""

import math

from game.doku.rules import board as boards
from game.doku.rules.news import Placement
from game.doku.rules.pieces import SIZE
from game.doku.ui import art
from game.doku.ui.layout import Layout
from game.kit.ui.geometry import Box, clamp
from game.kit.ui.motion import Animations

_MOST_STRENGTH = 6
_MANY_LINES = ("Double", "Triple", "Four at once", "Five at once", "Six at once")


def headlines(placed: Placement) -> list[str]:
    """Return the words to call out for a clear, the biggest news first."""
    words = ["Board cleared"] if placed.emptied else []
    if len(placed.lines) > 1:
        words.append(_MANY_LINES[min(len(placed.lines), 6) - 2])
    if placed.streak > 1:
        words.append(f"Streak {placed.streak}")
    return words


def show(placed: Placement, animations: Animations, layout: Layout, now: float) -> None:
    piece, power = placed.piece, min(placed.strength, _MOST_STRENGTH)
    row, column = piece.middle_row / 2, piece.middle_column / 2
    swept = [
        (placed.paint[r * SIZE + c], c, r, math.hypot(r + 0.5 - row, c + 0.5 - column))
        for r, c in (divmod(cell, SIZE) for cell in boards.bits(boards.union(placed.lines)))
    ]
    areas = [Box(0, 0, SIZE, SIZE)] if placed.emptied else list(map(art.area_of, placed.lines))
    colour = art.HEAT[min(power, len(art.HEAT)) - 1]
    animations.glow("lines", now, areas, colour, 0.5 + 0.05 * power, 650 + 60 * power)
    animations.sweep(now, swept, 440)
    animations.glow("flash", now, areas, "shine", 0.75, 220)
    if placed.emptied:
        animations.burst(now, SIZE / 2, SIZE / 2, SIZE / 2 + 0.5)
    else:
        animations.burst(now, column, row, 1.8 + 0.5 * power)
    size = 0.85 + 0.1 * power
    start = clamp(column, 1.5 * size, SIZE - 1.5 * size), clamp(row, 0.8, SIZE - 0.8)
    animations.fly(now, f"+{placed.points:,}", start, _score_at(layout), size)


def _score_at(layout: Layout) -> tuple[float, float]:
    """Return where the score, the first readout, is on screen, as a column and row of the grid."""
    stats, rem = layout.stats, layout.viewport.rem
    if layout.shape == "row":
        x, y = stats.x + stats.width / 8, stats.y + 0.65 * stats.height
    elif layout.shape == "grid":
        x, y = stats.x + stats.width / 4, stats.y + stats.height / 4
    else:
        x, y = stats.middle[0], stats.y + min(3 * rem, stats.height / 7)
    return layout.grid.cell_at(x, y)
