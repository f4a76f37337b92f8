"""The tray on screen. With Quick controls its pieces can be turned where they lie."""

from game.doku.rules.pieces import ORIENTATIONS, TURNINGS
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

    def turn(self, slot: int) -> None:
        self._run.tray_turns[slot - 1] = self.turns(slot) + 1

    def grid(self, layout: Layout, slot: int, kind: str) -> Grid:
        """Where that slot's piece lies."""
        shape, box = TURNINGS[kind][self.turns(slot)], layout.slots[slot - 1]
        return layout.viewport.centred(box, shape.width, shape.height, layout.tray_cell)

    def draw(self, layers: Layers, layout: Layout, advised: int | None, deal: float) -> None:
        """`deal` runs from 0 to 1 as a new hand arrives."""
        run, turns = self._run, tuple(map(self.turns, SLOTS))
        pieces = tuple(run.tray), turns, run.dead, run.held and run.held.slot, run.chosen
        shows = pieces, advised, deal, layout.viewport.touch
        layers.add("tray", layout.tray, shows, lambda it: self._paint(it, layout, advised, deal))

    def _paint(self, picture: Picture, layout: Layout, advised: int | None, deal: float) -> None:
        run = self._run
        for slot, kind in zip(SLOTS, run.tray, strict=True):
            dead, in_hand = slot in run.dead, bool(run.held and run.held.slot == slot)
            art.paint_slot(picture, layout, slot, in_hand, dead)
            if advised == slot:
                art.paint_pointer(picture, layout, slot)
            if not kind:
                continue
            grid = self.grid(layout, slot, kind)
            arrived = ease_out(clamp(deal * 1.5 - 0.25 * (slot - 1), 0, 1))
            alpha = 0.2 if in_hand else 0.4 if dead else 0.55 if run.chosen else 1
            name, cells = blocks.DEAD if dead else kind, TURNINGS[kind][self.turns(slot)].cells
            blocks.paint_cells(picture, grid, name, cells, alpha * arrived, arrived)
            if dead:
                art.paint_dead_mark(picture, layout, slot)
