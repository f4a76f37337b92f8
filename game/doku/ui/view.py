"""Drawing a BlockDoku run: the board, the tray, and the held piece with what it would do."""

import math
from collections.abc import Sequence

from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.news import Handled, News, Placement
from game.doku.rules.pieces import SIZE, TURNINGS
from game.doku.rules.run import SLOTS, DokuRun
from game.doku.ui import art, speech
from game.doku.ui.hover import Hover
from game.doku.ui.layout import RIM, Layout, arrange
from game.kit.controls import InputKind
from game.kit.ui import blocks
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport, clamp
from game.kit.ui.motion import ease_out, progress
from game.kit.ui.page import Seam, Values
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import LEFT_HANDED, Preferences
from game.kit.ui.words import Figure, counted, labelled
from game.kit.view import View

LIFT_MS = 130
DEAL_MS = 280
SHAKE_MS = 260
_LESSONS = {  # with nothing held, and with a piece held
    "keys": (
        "Choose with {choose1}, {choose2} or {choose3}.",
        "Move with {left} {up} {down} {right}, turn with {rotate}, place with {place}.",
    ),
    "mouse": ("Click a piece.", "Right-click to turn it. Click to place it."),
    "touch": ("Drag a piece up.", "Tap the piece to turn it. Then press Place."),
}
_LABELS = {
    "score": "Score",
    "lines": "Lines",
    "streak": "Streak",
    "hand": "Hand",
    "row": "Rows",
    "column": "Columns",
    "box": "Boxes",
    "longest": "Top streak",
}
_MANY_LINES = ("Double", "Triple", "Four at once", "Five at once", "Six at once")


class ButtonValues(Values):
    bar_box: Box
    pad_box: Box
    left_handed: bool
    cannot_rotate: bool
    cannot_place: bool


SEAM = Seam(values=(ButtonValues,), actions=("rotate", "place"))


class DokuView(View[DokuRun]):
    colours = art.COLOURS
    layout: Layout

    def __init__(self, run: DokuRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self.floating: tuple[float, float] | None = None  # a dragged piece's row and column
        self._lifted = self._dealt = self._refused = -math.inf
        self._callout_row = 1.2
        self.arrange(Viewport(), buttons=True)

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self.layout = arrange(viewport, buttons, self.preferences[LEFT_HANDED])

    def places(self) -> dict[str, Box | Sequence[Box]]:
        return {"board": self.layout.board, "tray": self.layout.slots}

    def readouts(self) -> list[Figure]:
        run = self.run
        values = {"score": f"{run.score:,}", "lines": f"{run.lines:,}", "streak": str(run.streak)}
        if hands := run.mode.hands:
            values["hand"] = f"{min(hands, run.pieces // HAND + 1)}/{hands}"
        return labelled(_LABELS, **values)

    def summary(self) -> list[Figure]:
        tally = self.run.tally
        clears = {kind: f"{tally.clears.get(kind, 0):,}" for kind in boards.LINES_BY_KIND}
        return labelled(_LABELS, **clears, longest=str(tally.longest))

    def highlight(self) -> str:
        return f"{counted(self.run.lines, 'line')} · top streak {self.run.tally.longest}"

    def lesson(self, device: InputKind, step: int) -> str:
        choosing, holding = _LESSONS.get(device, _LESSONS["keys"])
        if self.run.held:
            return holding
        return (
            f"{choosing} {'You can put it back.' if self.run.mode.undo else 'A choice is final.'}"
        )

    def hint_box(self) -> Box:
        if self.advice:
            return self.layout.stats  # a hint must not hide the board that it is about
        held = self.run.held
        return self.layout.grid.box(0.2, 7.2 if held and held.row < 2 else 0.2, SIZE - 0.4, 1.6)

    def call_out(self, now: float, words: list[str]) -> None:
        self.animations.call_out(now, words, SIZE / 2, self._callout_row)

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self.run.news:
            self._show(self.run.news.popleft(), now, feedback)

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        speech.react(self.run, news, feedback)
        start = -math.inf if self.preferences.calm else now
        if news is Handled.CHOSE:
            self._lifted = start
        elif news is Handled.REFUSED:
            self._refused = start
        elif isinstance(news, Placement):
            self._dealt = start if news.dealt else self._dealt
            self._show_placement(news, now)

    def _show_placement(self, placed: Placement, now: float) -> None:
        piece = placed.piece
        if not placed.lines:
            self.animations.settle(now, piece.kind, piece.cells)
            return
        row, column = piece.middle_row / 2, piece.middle_column / 2
        swept = [
            (placed.paint[r * SIZE + c], c, r, math.hypot(r + 0.5 - row, c + 0.5 - column))
            for r, c in (divmod(cell, SIZE) for cell in boards.bits(boards.union(placed.lines)))
        ]
        self.animations.glow(
            "lines", now, [art.area_of(line) for line in placed.lines], "accent", 0.4, 700
        )
        self.animations.sweep(now, swept, 440)
        self.animations.rise(now, f"+{placed.points}", clamp(column, 1.2, 7.8), max(row, 1.7))
        words = [_MANY_LINES[min(len(placed.lines), 6) - 2]] if len(placed.lines) > 1 else []
        words += [f"Streak {placed.streak}"] if placed.streak > 1 else []
        self._callout_row = 6 if row < 4.5 else 1.2
        self.call_out(now, words)

    def page_values(self) -> ButtonValues:
        held = self.run.held
        return ButtonValues(
            bar_box=self.layout.bar,
            pad_box=self.layout.pad,
            left_handed=self.preferences[LEFT_HANDED],
            cannot_rotate=not held,
            cannot_place=not held or bool(held.mask & self.run.board),
        )

    def paint(self, layers: Layers) -> None:
        run, layout, now = self.run, self.layout, layers.frame.now
        grid = layout.grid

        lift = progress(now, self._lifted, LIFT_MS)
        deal = progress(now, self._dealt, DEAL_MS)
        shake = progress(now, self._refused, SHAKE_MS)
        if min(lift, deal, shake) < 1:
            layers.frame.animate()

        layers.add(
            "board",
            layout.board.grown(RIM * grid.cell + 1),
            run.paint,
            lambda picture: art.paint_board(picture, grid, boards.split_rows(run.paint)),
        )
        chosen, advised = run.chosen, self.advice and self.advice.slot
        layers.add(
            "tray",
            layout.tray,
            (tuple(run.tray), run.dead, chosen, advised, deal, layout.viewport.touch),
            lambda picture: self._paint_tray(picture, chosen, deal),
        )
        self.sketch_layer(layers, layout.board.grown(RIM * grid.cell), grid)
        self.animations.draw(layers, grid)
        if run.held:
            sway = 0.14 * math.sin(shake * 4 * math.pi) * (1 - shake)
            Hover(layout, run, run.held, self.floating, sway, ease_out(lift)).draw(layers)

    def _paint_tray(self, picture: Picture, chosen: int | None, deal: float) -> None:
        for slot, kind in zip(SLOTS, self.run.tray, strict=True):
            dead = slot in self.run.dead
            art.paint_slot(picture, self.layout, slot, slot == chosen, dead)
            if self.advice and self.advice.slot == slot:
                art.paint_pointer(picture, self.layout, slot)
            if not kind:
                continue
            grid = art.slot_grid(self.layout, slot, kind)
            arrived = ease_out(clamp(deal * 1.5 - 0.25 * (slot - 1), 0, 1))
            alpha = 0.2 if slot == chosen else 0.4 if dead else 0.55 if chosen else 1
            for row, column in TURNINGS[kind][0].cells:
                name = blocks.DEAD if dead else kind
                picture.sprite(name, *grid.at(column, row), grid.cell, alpha * arrived, arrived)
            if dead:
                art.paint_dead_mark(picture, self.layout, slot)
