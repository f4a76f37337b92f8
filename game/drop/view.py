"""Drawing a Block Drop run: the well, the piece with its landing outline, Hold and Next."""

from game.drop import art
from game.drop.layout import ROWS, WALL, arrange
from game.drop.rules import NEXT_COUNT, Lock
from game.drop.run import DropRun
from game.drop.scoring import CLEAR_NAMES
from game.drop.timers import LOCK_DELAY
from game.drop.well import RIM, WIDTH
from game.kit import blocks
from game.kit.fields import Json
from game.kit.frame import Frame
from game.kit.game import View
from game.kit.geometry import Box, Viewport, clamp
from game.kit.picture import Picture
from game.kit.preferences import Preferences
from game.kit.words import clock

HIGH_STACK = 16


class DropView(View):
    colours = art.COLOURS

    def __init__(self, run: DropRun, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.run = run
        self.arrange(Viewport(), buttons=True)

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self.layout = arrange(viewport, buttons, self.preferences.left_handed)

    def places(self) -> Json:
        return {"board": self.layout.well}

    def readouts(self) -> dict[str, str]:
        run, goal = self.run, self.run.mode.goal_lines
        score, level = f"{run.score:,}", str(run.level)
        lines = f"{run.lines:,}" + (f"/{goal}" if goal else "")
        if run.mode.race:
            return {"Time": clock(run.time, 1), "Lines": lines, "Score": score, "Level": level}
        return {"Score": score, "Level": level, "Lines": lines, "Time": clock(run.time)}

    def show(self, news: object, frame: Frame, cheers: list[str]) -> None:
        if isinstance(news, Lock):
            self._show_landing(news, frame.now)
            self._show_clear(news, frame.now, cheers)

    def _show_landing(self, lock: Lock, now: float) -> None:
        cells = art.on_screen(lock.piece)
        if lock.fell and not self.preferences.calm:
            tops = {column: row for row, column in sorted(cells, reverse=True)}
            lengths = {column: min(lock.fell, row, 7) for column, row in tops.items()}
            trail = [Box(x + 0.1, tops[x] - rows, 0.8, rows) for x, rows in lengths.items()]
            self.animations.glow(now, trail, art.COLOURS[lock.piece.kind], 0.3, 200)
        if not lock.cleared:
            tiles = [Box(column, row, 1, 1).grown(-0.04) for row, column in cells]
            self.animations.glow(now, tiles, "shine", 0.5, 180)

    def _show_clear(self, lock: Lock, now: float, cheers: list[str]) -> None:
        award, words = lock.award, []
        rows = {ROWS - 1 - y: names for y, names in lock.cleared.items()}
        if rows:
            middle = lock.piece.left + lock.piece.shape.width / 2
            swept = [
                (name, column, row, abs(column + 0.5 - middle))
                for row, names in rows.items()
                for column, name in enumerate(names)
            ]
            self.animations.glow(now, [Box(0, row, WIDTH, 1) for row in rows], "shine", 0.6, 320)
            self.animations.sweep(now, swept, 300)
            column = clamp(middle, 1.8, WIDTH - 1.8)
            self.animations.rise(now, f"+{award.points:,}", column, max(min(rows), 2))
        if len(rows) > 1:
            words.append(CLEAR_NAMES[min(len(rows), 4) - 1])
        words += ["Back to back"] if award.chained else []
        words += [f"Combo {award.combo}"] if award.combo else []
        words += [f"Level {lock.new_level}"] if lock.new_level else []
        # Away from the top of the stack, which is where the player is looking.
        row = 15 if self.run.well.height > 11 else 5.5
        self.animations.call_out(now, words + cheers, WIDTH / 2, row)

    def paint(self, frame: Frame) -> None:
        run, layout, now = self.run, self.layout, frame.now
        grid = layout.grid
        box = grid.box(0, 0, WIDTH, ROWS).grown(WALL * grid.cell + 1)
        frame.page |= layout.page
        high = run.well.height >= HIGH_STACK
        frame.layer("well", box, high, lambda picture: self._paint_well(picture, high))
        frame.layer(
            "stack", box, run.well, lambda picture: art.paint_stack(picture, grid, run.well.paint)
        )
        hold, upcoming = run.hold or "", run.queue[:NEXT_COUNT]
        alpha = 1 if run.can_hold else 0.35
        frame.layer(
            "hold",
            layout.hold,
            (hold, alpha),
            lambda picture: art.paint_shelf(picture, layout, layout.hold, "Hold", hold, alpha),
        )
        frame.layer(
            "next",
            layout.next,
            upcoming,
            lambda picture: art.paint_shelf(picture, layout, layout.next, "Next", upcoming),
        )

        def paint_moving(picture: Picture) -> None:
            self.animations.paint(picture, grid, now)
            if not run.over:
                self._paint_piece(picture)

        piece = run.piece, run.well, run.lock_timer.left, run.over, self.preferences.outline
        frame.layer("moving", box, (piece, now if self.animations else None), paint_moving)

    def _paint_well(self, picture: Picture, high: bool) -> None:
        grid = self.layout.grid
        art.paint_well(picture, grid)
        if high:
            # A dashed rim as well as the colour.
            frame = self.layout.well.grown(WALL * grid.cell)
            picture.fill(grid.box(0, ROWS - RIM, WIDTH, RIM - HIGH_STACK), 0, "danger", 0.14)
            picture.outline(frame, 0.3 * grid.cell, "danger", 0.1 * grid.cell)
            dashes = "".join(f"M{x + 0.2} {ROWS - HIGH_STACK}h.6" for x in range(WIDTH))
            picture.path(grid, dashes, "danger", 0.1)

    def _paint_piece(self, picture: Picture) -> None:
        run, grid = self.run, self.layout.grid
        colour, radius = art.COLOURS[run.piece.kind], blocks.RADIUS * grid.cell
        strength = self.preferences.outline / 100
        for row, column in art.on_screen(run.well.landing(run.piece)) if strength else ():
            tile = grid.box(column, row).grown(-0.06 * grid.cell)
            picture.fill(tile, radius, colour, 0.3 * strength)
            line = (0.04 + 0.08 * strength) * grid.cell
            picture.outline(tile, radius * 0.8, colour, line, min(1, 1.6 * strength))

        cells = art.on_screen(run.piece)
        blocks.paint_cells(picture, grid, run.piece.kind, cells)
        # The lock timer fills each block from below.
        spent = 1 - run.lock_timer.left / LOCK_DELAY
        for row, column in cells if spent else ():
            level = grid.box(column + 0.04, row + 0.96 - 0.92 * spent, 0.92, 0.92 * spent)
            picture.fill(level, radius, "shine", 0.5)
