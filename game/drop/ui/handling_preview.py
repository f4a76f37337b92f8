"""A small well for trying handling settings. It runs the real rules, and can never be lost."""

from collections.abc import Collection

from game.drop.modes import GAME, MARATHON
from game.drop.rules.moves import ACTIONS
from game.drop.rules.news import Lock
from game.drop.rules.solo import SoloRun
from game.drop.rules.well import WIDTH, Well
from game.drop.settings import GHOST, PALETTE
from game.drop.ui import art
from game.drop.ui.controls import RunKeypad, handling_of
from game.drop.ui.layout import ROWS, WALL
from game.kit.core.start import Start
from game.kit.ui import blocks
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.page import Seam
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import PATTERNS, Preferences

HEIGHT = 8
WIDTH_REM = 10.5  # the stylesheet leaves it this much, and a margin


class _PreviewRun(SoloRun):
    """Empties its well before the stack outgrows the picture."""

    def _on_lock(self, lock: Lock) -> None:
        self.playfield.lines = 0  # so that the level never rises
        if self.playfield.well.height > HEIGHT - 4:
            self.playfield.well = Well()


class HandlingPreview(RunKeypad):
    run: _PreviewRun
    actions: Collection[str] = ACTIONS
    seam = Seam(actions=("left", "right", "soft", "hard"), layers=(f"{GAME}/preview",))

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(_PreviewRun(Start(GAME, MARATHON)))
        self._bring_piece_into_view()
        self._preferences = preferences

    def elapse(self, ms: int) -> None:
        self.run.set_handling(handling_of(self._preferences))
        until = self.run.time + ms
        while self.run.advance(until):
            self._bring_piece_into_view()
        self.run.moves.clear()

    def tap(self, action: str) -> None:
        super().tap(action)
        self._bring_piece_into_view()

    def _bring_piece_into_view(self) -> None:
        """A new piece appears at the top of a full well, far above this short one."""
        field = self.run.playfield
        if field.piece.bottom > HEIGHT:
            field.piece = field.piece.moved(0, HEIGHT - 2 - field.piece.bottom)

    def release(self) -> None:
        self.tap("release")

    def draw(self, frame: Frame, viewport: Viewport) -> None:
        cell = viewport.snap(WIDTH_REM * viewport.rem / (WIDTH + 2 * WALL))
        grid = viewport.grid(WALL * cell + 1, (WALL + HEIGHT - ROWS) * cell + 1, cell)
        field, preferences = self.run.playfield, self._preferences
        colours, strength = preferences.colours(PALETTE), preferences[GHOST]
        ghost = field.well.landing(field.piece)

        def paint(picture: Picture) -> None:
            art.paint_well(picture, grid, HEIGHT)
            art.paint_stack(picture, grid, field.well.paint)
            art.paint_ghost(picture, grid, ghost, colours[ghost.kind], strength)
            art.paint_piece(picture, grid, field.piece, field.lock_timer.share_spent)

        blocks.send_sprites(frame, colours, preferences[PATTERNS])
        shows = field.piece, field.well, field.lock_timer.left, colours, strength
        box = Box(0, 0, (WIDTH + 2 * WALL) * cell + 2, (HEIGHT + 2 * WALL) * cell + 2)
        Layers(frame, GAME).add("preview", box, shows, paint)
