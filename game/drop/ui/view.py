"""Drawing a Block Drop run: the well, the piece and its ghost, Hold, Next and waiting garbage."""

from collections.abc import Sequence

from game.drop.rules.moves import ACTIONS
from game.drop.rules.news import Attacked, GarbageRose, Lock, News
from game.drop.rules.playfield import Playfield
from game.drop.rules.run import DropRun
from game.drop.rules.well import RIM, WIDTH
from game.drop.ruleset import NEXT_COUNT
from game.drop.settings import GHOST, PADS, PALETTE
from game.drop.ui import art, meter, readouts, rival_well, speech
from game.drop.ui.layout import ROWS, WALL, ButtonValues, Layout, arrange
from game.kit.controls import RESTART, InputKind
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid, Viewport, clamp, clear_of, span
from game.kit.ui.page import Seam
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import HUES, Preferences
from game.kit.ui.words import Figure
from game.kit.view import ShowsRival, View

SEAM = Seam(values=(ButtonValues,), keys={"pads": PADS}, actions=(*ACTIONS, RESTART.name))
HIGH_STACK = 16
_LESSONS = {  # one for each of the first pieces
    "keys": (
        "Move with {left} {right}, rotate with {cw}, drop with {hard}.",
        "{soft} drops gently, and {ccw} rotates the other way.",
        "{hold} holds a piece for later.",
    ),
    "touch": (
        "Drag to move. Tap to rotate. Flick down to drop.",
        "Drag down to drop gently.",
        "Flick up to hold a piece for later.",
    ),
}
_ALL_GESTURES = "Drag to move or soft drop. Tap to rotate. Flick down to hard drop."
_LAST_WITHOUT_HOLD = {"keys": "{half} rotates 180°.", "touch": "Tap twice to rotate 180°."}


class DropView(View[DropRun], ShowsRival[DropRun]):
    layout: Layout

    def __init__(self, run: DropRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self._field = run.playfield
        self._rival: tuple[Playfield, str] | None = None  # with its label
        self._was_in_danger = False
        self.arrange(Viewport(), buttons=True)

    @property
    def colours(self) -> dict[str, str]:
        return self.preferences.colours(PALETTE)

    def show_rival(self, run: DropRun, label: str) -> None:
        self._rival = run.playfield, label

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        mode, has_rival = self.run.mode, bool(self._rival)
        self.layout, self._buttons = arrange(viewport, buttons, self.preferences, mode, has_rival)
        grid = self.layout.grid
        self._box = grid.box(0, 0, WIDTH, ROWS).grown(WALL * grid.cell + 1)

    def places(self) -> dict[str, Box | Sequence[Box]]:
        if rival := self.layout.rival:
            return {"board": self.layout.board, "rival": rival.box(0, ROWS - RIM, WIDTH, RIM)}
        return {"board": self.layout.board}

    def page_values(self) -> ButtonValues:
        return self._buttons

    # Words, and where they go

    def readouts(self) -> list[Figure]:
        return readouts.live(self.run)

    def summary(self) -> list[Figure]:
        return readouts.final(self.run)

    def highlight(self) -> str:
        return f"{readouts.pace(self.run)} PPS"

    def lesson(self, device: InputKind, step: int) -> str:
        kind = device if device in _LESSONS else "keys"
        if kind == "touch" and self.run.goal:  # a puzzle may have only one piece
            return _ALL_GESTURES
        *first, last = _LESSONS[kind]
        return [*first, last if self.run.rules.hold else _LAST_WITHOUT_HOLD[kind]][step]

    def goal_box(self) -> Box | None:
        """The goal is written between the new piece and the stack."""
        grid, room = self.layout.grid, ROWS - 3.5 - self._field.well.height
        # Text keeps its size, so a smaller well needs more lines, and more rows for each.
        rows = clamp(6.6 * (self.layout.viewport.rem / grid.cell) ** 2, 4.4, 10)
        return grid.box(0.2, 3.1, WIDTH - 0.4, min(rows, room)) if room >= 4.4 else None

    def hint_box(self) -> Box:
        """A hint keeps clear of the piece, its ghost, and the places that the hint points at."""
        well, piece, grid = self._field.well, self._field.piece, self.layout.grid
        sketches = advice.sketches if (advice := self.advice or self.mode_advice()) else ()
        in_use = [art.box_of(grid, piece), art.box_of(grid, well.landing(piece))]
        in_use += [grid.box(*span(sketch.cells)) for sketch in sketches if sketch.cells]
        rows = clamp(4 * self.layout.viewport.rem / grid.cell, 3, 6)
        tops: Sequence[float] = (17, 10, 6, 0) if well.height > 9 else (7, 0, 12, 17)
        if self.run.goal and (goal := self.goal_box()):
            tops = (3.2 + goal.height / grid.cell, 3, 12, 17)
            in_use.append(grid.box(0, ROWS - well.height, WIDTH, well.height))
        places = [grid.box(0.3, min(top, ROWS - rows), WIDTH - 0.6, rows) for top in tops]
        return clear_of([box.grown(grid.cell / 2) for box in in_use], places) or places[0]

    @property
    def _callout_row(self) -> float:
        """Callouts keep away from the top of the stack, which is where the player is looking."""
        return 15 if self._field.well.height > 11 else 9 if self.run.goal else 5.5

    def call_out(self, now: float, words: list[str]) -> None:
        self.animations.call_out(now, words, WIDTH / 2, self._callout_row)

    def celebrate(self, now: float, words: str) -> None:
        self.call_out(now, [words])
        self.animations.burst(now, WIDTH / 2, self._callout_row, 4, "cheer")

    # Turning news into animations

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self._field.news:
            self._show(self._field.news.popleft(), now, feedback)
        if self.run.rules.attacks:
            is_in_danger = self._is_in_danger
            if is_in_danger and not self._was_in_danger and self._has_piece:
                feedback.sound("danger")
                feedback.say("Danger.")
            self._was_in_danger = is_in_danger

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        speech.react(self._field, news, feedback, self.run.to_go)
        if isinstance(news, Lock):
            self._show_landing(news, now)
            self._show_clear(news, now)
            self.call_out(now, speech.headlines(news))
            if news.award.perfect_clear:
                self.animations.burst(now, WIDTH / 2, ROWS - 4, 5)
        elif isinstance(news, Attacked):
            self._show_attack(news, now)
        elif isinstance(news, GarbageRose):
            risen = [Box(0, ROWS - news.rows, WIDTH, news.rows)]
            self.animations.glow("lines", now, risen, "danger", 0.5, 400)

    def _show_landing(self, lock: Lock, now: float) -> None:
        piece, news = lock.piece, self._field.news
        if news and isinstance(news[0], GarbageRose):  # which has lifted the piece since
            piece = piece.moved(0, news[0].rows)
        cells = art.on_screen(piece)
        if lock.fell and not self.preferences.calm:
            tops = {column: row for row, column in sorted(cells, reverse=True)}
            lengths = {column: min(lock.fell, row, 7) for column, row in tops.items()}
            trail = [Box(x + 0.1, tops[x] - rows, 0.8, rows) for x, rows in lengths.items()]
            self.animations.glow("trail", now, trail, self.colours[piece.kind], 0.3, 200)
        if not lock.cleared:
            self.animations.settle(now, piece.kind, cells)

    def _show_clear(self, lock: Lock, now: float) -> None:
        if not (rows := {ROWS - 1 - y: names for y, names in lock.cleared.items()}):
            return
        middle = lock.piece.left + lock.piece.shape.width / 2
        swept = [
            (name, column, row, abs(column + 0.5 - middle))
            for row, names in rows.items()
            for column, name in enumerate(names)
        ]
        lines = [Box(0, row, WIDTH, 1) for row in rows]
        self.animations.glow("lines", now, lines, "shine", 0.6, 320)
        self.animations.sweep(now, swept, 300)
        if not self.run.mode.timed:
            column = clamp(middle, 1.8, WIDTH - 1.8)
            self.animations.rise(now, f"+{lock.award.points:,}", column, max(min(rows), 2))

    def _show_attack(self, attack: Attacked, now: float) -> None:
        grid, rival = self.layout.grid, self.layout.rival
        if attack.cancelled:
            rows = min(RIM, attack.cancelled + self._field.garbage.rows)
            gone = [Box(-2 * WALL, ROWS - rows, 3 * WALL, min(rows, attack.cancelled))]
            self.animations.glow("blocked", now, gone, "accent", 1, 700)
        start = WIDTH / 2, max(3, ROWS - self._field.well.height - 2)
        if attack.sent and rival:
            end = grid.cell_at(*rival.at(WIDTH / 2, ROWS - 3))
            self.animations.fly(now, f"Sent {attack.sent}", start, end, 1)
        elif attack.cancelled:
            self.animations.rise(now, f"Blocked {attack.cancelled}", *start)

    # Painting

    @property
    def _is_in_danger(self) -> bool:
        return self._field.well.height + self._field.garbage.rows >= HIGH_STACK

    @property
    def _has_piece(self) -> bool:
        return not self.run.over

    def paint(self, layers: Layers) -> None:
        field, layout, grid = self._field, self.layout, self.layout.grid
        is_covered = self.covered and field.rules.gravity
        if self._rival and layout.rival:
            rival_well.draw(layers, *self._rival, layout.rival, layout.viewport.rem, is_covered)
        high = self._is_in_danger and not is_covered
        layers.add("well", self._box, high, lambda picture: self._paint_well(picture, high))
        if is_covered:
            self._draw_shelves(layers, "", "")
            return
        art.draw_stack(layers, "stack", grid, field.well)
        self._draw_shelves(layers, field.hold or "", field.upcoming)
        self.sketch_layer(layers, self._box, grid)
        self.animations.draw(layers, grid)
        if self._has_piece:
            self._draw_piece(layers, grid)
        if field.rules.attacks:
            meter.draw(layers, field, grid, layout.viewport.area.x)
            if self._rival and layout.rival:
                rival, _ = self._rival
                meter.draw(layers, rival, layout.rival, layout.viewport.area.x, is_rival=True)

    def _draw_shelves(self, layers: Layers, hold: str, upcoming: str) -> None:
        if self.layout.hold:
            alpha = 1 if self._field.can_hold else 0.35
            self._draw_shelf(layers, "hold", self.layout.hold, hold, 1, alpha)
        self._draw_shelf(layers, "next", self.layout.next, upcoming, NEXT_COUNT, 1)

    def _draw_shelf(
        self, layers: Layers, name: str, box: Box, kinds: str, places: int, alpha: float
    ) -> None:
        """Draw Hold or Next. The pieces have their own layer, so a lock repaints no text."""
        layout, label = self.layout, name.title()
        layers.add(name, box, None, lambda picture: art.paint_shelf(picture, layout, box, label))
        if kinds:
            layers.add(
                f"{name} pieces",
                box,
                (kinds, alpha),
                lambda picture: art.paint_shelved(picture, layout, box, kinds, places, alpha),
            )

    def _draw_piece(self, layers: Layers, grid: Grid) -> None:
        piece, strength = self._field.piece, self.preferences[GHOST]
        ghost, spent = self._field.well.landing(piece), self._field.lock_timer.share_spent
        colour = HUES[self.preferences[PALETTE[piece.kind]]]
        layers.add(
            "ghost",
            art.box_of(grid, ghost),
            (ghost, colour, strength),
            lambda picture: art.paint_ghost(picture, grid, ghost, colour, strength),
        )
        layers.add(
            "piece",
            art.box_of(grid, piece),
            (piece, spent),
            lambda picture: art.paint_piece(picture, grid, piece, spent),
        )

    def _paint_well(self, picture: Picture, high: bool) -> None:
        grid = self.layout.grid
        art.paint_well(picture, grid)
        if high:  # a dashed line as well as the colour, for those who cannot tell colours apart
            frame = self.layout.board.grown(WALL * grid.cell)
            picture.fill(grid.box(0, ROWS - RIM, WIDTH, RIM - HIGH_STACK), 0, "danger", 0.14)
            picture.outline(frame, 0.3 * grid.cell, "danger", 0.1 * grid.cell)
            dashes = "".join(f"M{x + 0.2} {ROWS - HIGH_STACK}h.6" for x in range(WIDTH))
            picture.path(grid, dashes, "danger", 0.1)
