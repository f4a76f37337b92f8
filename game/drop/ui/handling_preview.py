"""A small well for trying handling settings. It runs the real rules, and can never be lost."""

from collections.abc import Collection

from game.drop.modes import GAME, MARATHON
from game.drop.rules.moves import ACTIONS
from game.drop.rules.run import DropRun
from game.drop.rules.well import RIM, WIDTH, Well
from game.drop.settings import OUTLINE, PALETTE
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


class _ShortRun(DropRun):
    def _bring_in(self, kind: str) -> None:
        if self.well.height > HEIGHT - 4:
            self.well = Well()
        self.lines = 0
        super()._bring_in(kind)
        self.piece = self.piece.moved(0, HEIGHT - RIM - 1)


class HandlingPreview(RunKeypad):
    actions: Collection[str] = ACTIONS
    seam = Seam(actions=("left", "right", "soft", "hard"), layers=(f"{GAME}/preview",))

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(_ShortRun(Start(GAME, MARATHON)))
        self._preferences = preferences

    def elapse(self, ms: int) -> None:
        self.run.set_handling(handling_of(self._preferences))
        self.run.wait(self.run.time + ms)
        self.run.moves.clear()

    def release(self) -> None:
        self.tap("release")

    def draw(self, frame: Frame, viewport: Viewport) -> None:
        cell = viewport.snap(WIDTH_REM * viewport.rem / (WIDTH + 2 * WALL))
        grid = viewport.grid(WALL * cell + 1, (WALL + HEIGHT - ROWS) * cell + 1, cell)
        run, preferences = self.run, self._preferences
        colours, strength = preferences.colours(PALETTE), preferences[OUTLINE]
        landing = run.well.landing(run.piece)

        def paint(picture: Picture) -> None:
            art.paint_well(picture, grid, HEIGHT)
            art.paint_stack(picture, grid, run.well.paint)
            art.paint_outline(picture, grid, landing, colours[landing.kind], strength)
            art.paint_piece(picture, grid, run.piece, run.lock_timer.left)

        blocks.send_sprites(frame, colours, preferences[PATTERNS])
        shows = run.piece, run.well, run.lock_timer.left, colours, strength
        box = Box(0, 0, (WIDTH + 2 * WALL) * cell + 2, (HEIGHT + 2 * WALL) * cell + 2)
        Layers(frame, GAME).add("preview", box, shows, paint)
