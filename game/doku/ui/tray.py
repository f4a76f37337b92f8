"""Draws the tray. With Quick controls, its pieces can be rotated where they lie."""

from functools import partial

from game.doku.rules.pieces import ORIENTATIONS, ROTATIONS
from game.doku.rules.run import SLOTS, DokuRun
from game.doku.settings import QUICK
from game.doku.ui import art
from game.doku.ui.layout import Layout
from game.kit.ui import blocks
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Grid, clamp
from game.kit.ui.motion import ease_out
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences


class Tray:
    def __init__(self, run: DokuRun, preferences: Preferences) -> None:
        self._run, self._preferences = run, preferences

    @property
    def is_quick(self) -> bool:
        return self._preferences[QUICK]

    def turns(self, slot: int) -> int:
        kind = self._run.tray[slot - 1]
        if kind and self.is_quick:
            return self._run.tray_turns[slot - 1] % len(ORIENTATIONS[kind])
        return 0

    def grid(self, layout: Layout, slot: int, kind: str) -> Grid:
        """Return the grid that centres that slot's piece in the slot."""
        shape, box = ROTATIONS[kind][self.turns(slot)], layout.slots[slot - 1]
        return layout.viewport.centred(box, shape.width, shape.height, layout.tray_cell)

    def draw(self, layers: Layers, layout: Layout, hinted: int | None, arrival: float) -> None:
        """Add the tray's layer. `arrival` runs from 0 to 1 as a new hand appears."""
        run, turns = self._run, tuple(map(self.turns, SLOTS))
        pieces = tuple(run.tray), turns, run.dead, run.held and run.held.slot, run.chosen
        shows = pieces, hinted, arrival, layout.viewport.touch
        layers.add("tray", layout.tray, shows, partial(self._paint, layout, hinted, arrival))

    def _paint(self, layout: Layout, hinted: int | None, arrival: float, picture: Picture) -> None:
        run = self._run
        for slot, kind in zip(SLOTS, run.tray, strict=True):
            dead, in_hand = slot in run.dead, bool(run.held and run.held.slot == slot)
            art.paint_slot(picture, layout, slot, in_hand, dead)
            if hinted == slot:
                art.paint_hint_mark(picture, layout, slot)
            if not kind:
                continue
            grid = self.grid(layout, slot, kind)
            arrived = ease_out(clamp(arrival * 1.5 - 0.25 * (slot - 1), 0, 1))
            alpha = 0.2 if in_hand else 0.4 if dead else 0.55 if run.chosen else 1
            name, cells = blocks.DEAD if dead else kind, ROTATIONS[kind][self.turns(slot)].cells
            blocks.paint_cells(picture, grid, name, cells, alpha * arrived, arrived)
            if dead:
                art.paint_dead_mark(picture, layout, slot)
