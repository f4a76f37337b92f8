"""Drawing a Block Drop run: the well, the piece with its landing outline, Hold and Next."""

from collections.abc import Sequence

from game.drop.rules.moves import ACTIONS
from game.drop.rules.news import Lock, News
from game.drop.rules.run import DropRun
from game.drop.rules.timeless import NEXT_COUNT
from game.drop.rules.well import RIM, WIDTH
from game.drop.settings import OUTLINE, PADS, PALETTE
from game.drop.ui import art, readouts, rival_well, speech
from game.drop.ui.layout import ROWS, WALL, ButtonValues, Layout, arrange
from game.kit.controls import RESTART, InputKind
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid, Viewport, clamp, clear_of, span
from game.kit.ui.page import Seam
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import HUES, Preferences
from game.kit.ui.words import Figure
from game.kit.view import View

SEAM = Seam(values=(ButtonValues,), keys={"pads": PADS}, actions=(*ACTIONS, RESTART.name))
HIGH_STACK = 16
_LESSONS = {  # one for each of the first pieces
    "keys": (
        "Move with {left} {right}, turn with {cw}, drop with {hard}.",
        "{soft} drops gently, and {ccw} turns the other way.",
        "{hold} holds a piece for later.",
    ),
    "touch": (
        "Drag to move. Tap to turn. Flick down to drop.",
        "Drag down to drop gently.",
        "Flick up to hold a piece for later.",
    ),
}
_ALL_GESTURES = "Drag to move or soft drop. Tap to turn. Flick down to hard drop."
_LAST_WITHOUT_HOLD = {"keys": "{half} makes a half turn.", "touch": "Tap twice for a half turn."}


class DropView(View[DropRun]):
    layout: Layout

    def __init__(self, run: DropRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self._rival: tuple[DropRun, str] | None = None  # and its label
        self.arrange(Viewport(), buttons=True)

    @property
    def colours(self) -> dict[str, str]:
        return self.preferences.colours(PALETTE)

    def show_rival(self, run: DropRun, label: str) -> None:
        if not run.mode.drills:  # whose well is always empty
            self._rival = run, label

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        mode, has_rival = self.run.mode, bool(self._rival)
        self.layout, self._buttons = arrange(viewport, buttons, self.preferences, mode, has_rival)
        grid = self.layout.grid
        self._box = grid.box(0, 0, WIDTH, ROWS).grown(WALL * grid.cell + 1)

    def places(self) -> dict[str, Box | Sequence[Box]]:
        if rival := self.layout.rival:
            return {"board": self.layout.board, "rival": rival.box(0, ROWS - RIM, WIDTH, RIM)}
        return {"board": self.layout.board}

    def readouts(self) -> list[Figure]:
        return readouts.live(self.run)

    def summary(self) -> list[Figure]:
        return readouts.final(self.run)

    def highlight(self) -> str:
        return f"{readouts.pace(self.run)} pieces a second"

    def lesson(self, device: InputKind, step: int) -> str:
        kind = device if device in _LESSONS else "keys"
        if kind == "touch" and self.run.goal:  # a puzzle may have only one piece
            return _ALL_GESTURES
        *first, last = _LESSONS[kind]
        return [*first, last if self.run.mode.hold else _LAST_WITHOUT_HOLD[kind]][step]

    def goal_box(self) -> Box | None:
        """Between the new piece and the stack."""
        grid, room = self.layout.grid, ROWS - 3.5 - self.run.well.height
        # Text keeps its size, so a smaller well needs more lines, and more rows for each.
        rows = clamp(6.6 * (self.layout.viewport.rem / grid.cell) ** 2, 4.4, 10)
        return grid.box(0.2, 3.1, WIDTH - 0.4, min(rows, room)) if room >= 4.4 else None

    def hint_box(self) -> Box:
        """It moves out of the way of the piece, of its outline, and of what is pointed at."""
        run, grid = self.run, self.layout.grid
        sketches = advice.sketches if (advice := self.advice or self.mode_advice()) else ()
        wanted = [art.box_of(grid, it) for it in (run.piece, run.well.landing(run.piece))]
        wanted += [grid.box(*span(it.cells)) for it in sketches if it.cells]
        rows = clamp(4 * self.layout.viewport.rem / grid.cell, 3, 6)
        tops: Sequence[float] = (17, 10, 6, 0) if run.well.height > 9 else (7, 0, 12, 17)
        if run.goal and (goal := self.goal_box()):
            tops = (3.2 + goal.height / grid.cell, 3, 12, 17)
            wanted.append(grid.box(0, ROWS - run.well.height, WIDTH, run.well.height))
        places = [grid.box(0.3, min(top, ROWS - rows), WIDTH - 0.6, rows) for top in tops]
        return clear_of([it.grown(grid.cell / 2) for it in wanted], places) or places[0]

    @property
    def _callout_row(self) -> float:
        """Away from the top of the stack, which is where the player is looking."""
        return 15 if self.run.well.height > 11 else 9 if self.run.goal else 5.5

    def call_out(self, now: float, words: list[str]) -> None:
        self.animations.call_out(now, words, WIDTH / 2, self._callout_row)

    def celebrate(self, now: float, words: str) -> None:
        self.call_out(now, [words])
        self.animations.burst(now, WIDTH / 2, self._callout_row, 4, "cheer")

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self.run.news:
            self._show(self.run.news.popleft(), now, feedback)

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        speech.react(self.run, news, feedback)
        if isinstance(news, Lock):
            self._show_landing(news, now)
            self._show_clear(news, now)
            self.call_out(now, speech.headlines(news))
            if news.award.emptied:
                self.animations.burst(now, WIDTH / 2, ROWS - 4, 5)

    def _show_landing(self, lock: Lock, now: float) -> None:
        cells = art.on_screen(lock.piece)
        if lock.fell and not self.preferences.calm:
            tops = {column: row for row, column in sorted(cells, reverse=True)}
            lengths = {column: min(lock.fell, row, 7) for column, row in tops.items()}
            trail = [Box(x + 0.1, tops[x] - rows, 0.8, rows) for x, rows in lengths.items()]
            self.animations.glow("trail", now, trail, self.colours[lock.piece.kind], 0.3, 200)
        if not lock.cleared:
            self.animations.settle(now, lock.piece.kind, cells)

    def _show_clear(self, lock: Lock, now: float) -> None:
        rows = {ROWS - 1 - y: names for y, names in lock.cleared.items()}
        if rows:
            middle = lock.piece.left + lock.piece.shape.width / 2
            swept = [
                (name, column, row, abs(column + 0.5 - middle))
                for row, names in rows.items()
                for column, name in enumerate(names)
            ]
            self.animations.glow(
                "lines", now, [Box(0, row, WIDTH, 1) for row in rows], "shine", 0.6, 320
            )
            self.animations.sweep(now, swept, 300)
        if rows and not self.run.mode.timed:
            column = clamp(middle, 1.8, WIDTH - 1.8)
            self.animations.rise(now, f"+{lock.award.points:,}", column, max(min(rows), 2))

    def page_values(self) -> ButtonValues:
        return self._buttons

    def paint(self, layers: Layers) -> None:
        run, grid, box = self.run, self.layout.grid, self._box
        is_covered = self.covered and run.mode.gravity
        if self._rival and (rival := self.layout.rival):
            rival_well.draw(layers, *self._rival, rival, self.layout.viewport.rem, is_covered)
        if is_covered:
            self._draw_covered(layers)
            return
        high = self._is_in_danger
        layers.add("well", box, high, lambda picture: self._paint_well(picture, high))
        art.draw_stack(layers, "stack", grid, run.well)
        self._draw_shelves(layers, run.hold or "", run.upcoming)
        self.sketch_layer(layers, box, grid)
        self.animations.draw(layers, grid)
        if self._has_piece:
            self._draw_piece(layers, grid)

    @property
    def _is_in_danger(self) -> bool:
        return self.run.well.height >= HIGH_STACK

    @property
    def _has_piece(self) -> bool:
        return not self.run.over

    def _draw_covered(self, layers: Layers) -> None:
        layers.add("well", self._box, False, lambda picture: self._paint_well(picture, False))
        self._draw_shelves(layers, "", "")

    def _draw_shelves(self, layers: Layers, hold: str, upcoming: str) -> None:
        if self.layout.hold:
            alpha = 1 if self.run.can_hold else 0.35
            self._draw_shelf(layers, "hold", self.layout.hold, hold, 1, alpha)
        self._draw_shelf(layers, "next", self.layout.next, upcoming, NEXT_COUNT, 1)

    def _draw_shelf(
        self, layers: Layers, name: str, box: Box, kinds: str, places: int, alpha: float
    ) -> None:
        """Its pieces have a layer of their own, so that a lock repaints no panel and no text."""
        layout = self.layout
        layers.add(name, box, None, lambda it: art.paint_shelf(it, layout, box, name.title()))
        if kinds:
            layers.add(
                f"{name} pieces",
                box,
                (kinds, alpha),
                lambda picture: art.paint_shelved(picture, layout, box, kinds, places, alpha),
            )

    def _draw_piece(self, layers: Layers, grid: Grid) -> None:
        run, strength = self.run, self.preferences[OUTLINE]
        piece, landing, time_left = run.piece, run.well.landing(run.piece), run.lock_timer.left
        colour = HUES[self.preferences[PALETTE[piece.kind]]]
        layers.add(
            "outline",
            art.box_of(grid, landing),
            (landing, colour, strength),
            lambda picture: art.paint_outline(picture, grid, landing, colour, strength),
        )
        layers.add(
            "piece",
            art.box_of(grid, piece),
            (piece, time_left),
            lambda picture: art.paint_piece(picture, grid, piece, time_left),
        )

    def _paint_well(self, picture: Picture, high: bool) -> None:
        grid = self.layout.grid
        art.paint_well(picture, grid)
        if high:
            # A dashed rim as well as the colour.
            frame = self.layout.board.grown(WALL * grid.cell)
            picture.fill(grid.box(0, ROWS - RIM, WIDTH, RIM - HIGH_STACK), 0, "danger", 0.14)
            picture.outline(frame, 0.3 * grid.cell, "danger", 0.1 * grid.cell)
            dashes = "".join(f"M{x + 0.2} {ROWS - HIGH_STACK}h.6" for x in range(WIDTH))
            picture.path(grid, dashes, "danger", 0.1)
