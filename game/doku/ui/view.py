"""Draws a BlockDoku run: the board, the tray, and the held piece with what it would do."""

import math
from collections.abc import Sequence

from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Handling, News, Placement, SentBack
from game.doku.rules.pieces import SIZE
from game.doku.rules.run import DokuRun
from game.doku.settings import PALETTE
from game.doku.ui import art, clears, speech
from game.doku.ui.hover import Hover
from game.doku.ui.layout import RIM, Layout, arrange
from game.doku.ui.tray import Tray
from game.kit.advice import Advice
from game.kit.controls import InputKind
from game.kit.core.cells import EMPTY
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport, clear_of
from game.kit.ui.motion import ease_out, progress
from game.kit.ui.page import Seam, Values
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import LEFT_HANDED, Preferences
from game.kit.ui.words import Figure, Tone, counted, figure, labelled
from game.kit.view import View

LIFT_MS = 130
DEAL_MS = 280
SHAKE_MS = 260
# First-time hints for each device: one while nothing is held, and one while a piece is held.
_LESSONS: dict[InputKind, tuple[str, str]] = {
    "keys": (
        "Choose with {choose1}, {choose2} or {choose3}.",
        "Move with {left} {up} {down} {right}, rotate with {rotate}, place with {place}.",
    ),
    "mouse": ("Click a piece.", "Right-click to rotate it. Click to place it."),
    "touch": ("Drag a piece up.", "Tap the piece to rotate it. Then press Place."),
}
_QUICK_LESSONS: dict[InputKind, tuple[str, str]] = {
    "mouse": (
        "Click a piece to rotate it. Drag it into place.",
        "Right-click rotates it as you drag.",
    ),
    "touch": (
        "Tap a piece to rotate it. Drag it into place.",
        "A second finger rotates it as you drag.",
    ),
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


class ButtonValues(Values):
    bar_box: Box
    pad_box: Box | None
    hint_in_bar: bool
    has_rotate_and_place: bool
    left_handed: bool
    cannot_rotate: bool
    cannot_place: bool
    has_redo: bool


SEAM = Seam(values=(ButtonValues,), actions=("rotate", "place"))


class DokuView(View[DokuRun]):
    layout: Layout

    def __init__(self, run: DokuRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self.tray = Tray(run, preferences)
        self.floating: tuple[float, float] | None = None  # a dragged piece's row and column
        self.outline_on_screen: Held | None = None  # where the latest frame showed the piece
        self._lifted_at = self._dealt_at = self._refused_at = -math.inf
        self._callout_row = 1.2
        self.arrange(Viewport(), buttons=True)

    @property
    def colours(self) -> dict[str, str]:
        return self.preferences.colours(PALETTE)

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self.layout = arrange(viewport, buttons, self.preferences[LEFT_HANDED], self.tray.is_quick)

    def places(self) -> dict[str, Box | Sequence[Box]]:
        return {"board": self.layout.board, "tray": self.layout.slots}

    def readouts(self) -> list[Figure]:
        run = self.run
        figures = labelled(_LABELS, score=f"{run.score:,}", lines=f"{run.lines:,}")
        tone: Tone | None = "hot" if run.streak else None
        figures.append(figure("streak", _LABELS["streak"], str(run.streak), tone))
        if hands := run.mode.hands:
            figures += labelled(_LABELS, hand=f"{min(hands, run.pieces // HAND + 1)}/{hands}")
        return figures

    def summary(self) -> list[Figure]:
        tally = self.run.tally
        clears = {kind: f"{tally.clears.get(kind, 0):,}" for kind in boards.LINES_BY_KIND}
        return labelled(_LABELS, **clears, longest=str(tally.longest))

    def highlight(self) -> str:
        return f"{counted(self.run.lines, 'line')} · top streak {self.run.tally.longest}"

    def lesson(self, device: InputKind, step: int) -> str:
        if self.tray.is_quick and device in _QUICK_LESSONS:
            choosing, holding = _QUICK_LESSONS[device]
            return holding if self.run.held else choosing
        choosing, holding = _LESSONS.get(device, _LESSONS["keys"])
        if self.run.held:
            return holding
        is_final = not (self.run.mode.undo or self.tray.is_quick)
        return f"{choosing} {'A choice is final.' if is_final else 'You can put it back.'}"

    def spare_room(self) -> Box:
        """Return the title's place if the bar has room between its buttons, else the readouts'."""
        bar, rem = self.layout.bar, self.layout.viewport.rem
        button = 3.15 * rem  # the width of one button
        buttons = (3 if self._hint_is_in_bar else 2) + (2 if self.run.mode.undo else 0)
        between = bar._replace(x=bar.x + button, width=bar.width - buttons * button)
        fits = self.layout.shape == "row" and between.width >= 12.5 * rem
        return between if fits else self.layout.stats

    def goal_progress(self) -> str:
        return speech.towards_goal(self.run)

    def hint_box(self) -> Box:
        """Return a place beside the board, or a band of it that covers no block or preview."""
        layout, spare = self.layout, self.spare_room()
        if self.advice:
            return layout.stats  # the coach's words are longer, and are about the whole board
        if spare != layout.stats:
            return spare
        run, grid = self.run, layout.grid
        rows = max(1.6, 3.6 * layout.viewport.rem / grid.cell)
        bands = [grid.box(0.2, top, SIZE - 0.4, rows) for top in (0, SIZE - rows)]
        lines = enumerate(boards.to_text(run.board))
        in_use = [grid.box(0, top, SIZE, 1) for top, line in lines if line.strip(EMPTY)]
        if run.held:
            in_use += Hover(run, run.held, grid).boxes
        return clear_of(in_use, bands) or layout.stats

    def call_out(self, now: float, words: list[str]) -> None:
        self.animations.call_out(now, words, SIZE / 2, self._callout_row)

    def celebrate(self, now: float, words: str) -> None:
        self.call_out(now, [words])
        self.animations.burst(now, SIZE / 2, self._callout_row, SIZE / 2, "cheer")

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self.run.news:
            self._show(self.run.news.popleft(), now, feedback)

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        speech.react(self.run, news, feedback)
        start = -math.inf if self.preferences.calm else now  # long ago, so that nothing moves
        if news is Handling.CHOSE:
            self._lifted_at = start
        elif news is Handling.REFUSED:
            self._refused_at = start
        elif isinstance(news, SentBack):
            self._send_back(news, now)
        elif isinstance(news, Placement):
            self._dealt_at = start if news.dealt else self._dealt_at
            self._show_placement(news, now)

    def _send_back(self, sent: SentBack, now: float) -> None:
        piece, start = sent.piece, (sent.column, sent.row)
        end = self.layout.grid.cell_at(*self.layout.slots[piece.slot - 1].middle)
        self.animations.put_away(now, piece.kind, piece.orientation.cells, start, end)

    def _show_placement(self, placed: Placement, now: float) -> None:
        piece = placed.piece
        self._callout_row = 6.2 if piece.middle_row < SIZE else 1.2
        if placed.lines:
            clears.show(placed, self.animations, self.layout, now)
            self.call_out(now, clears.headlines(placed))
            return
        self.animations.settle(now, piece.kind, piece.cells)
        if placed.lost_streak > 1:
            words = ["Streak over", f"{placed.lost_streak} in a row"]
            self.animations.call_out(now, words, SIZE / 2, self._callout_row, "soft-ink")

    @property
    def _hint_is_in_bar(self) -> bool:
        return self.tray.is_quick and self.layout.shape == "row"

    def page_values(self) -> ButtonValues:
        held, hints = self.run.held, self.run.mode.hints
        return ButtonValues(
            bar_box=self.layout.bar,
            pad_box=None if self._hint_is_in_bar else self.layout.pad,
            hint_in_bar=hints and self._hint_is_in_bar,
            has_rotate_and_place=not self.tray.is_quick,
            left_handed=self.preferences[LEFT_HANDED],
            cannot_rotate=not held,
            cannot_place=not held or bool(held.mask & self.run.board),
            has_redo=self.run.mode.undo and not self.run.mode.set_up,  # a position has Retry
        )

    def update(self, now: float, advice: Advice | None = None) -> None:
        super().update(now, advice)
        self.outline_on_screen = None if self.run.cannot_land else self.run.held

    def paint(self, layers: Layers) -> None:
        run, layout, now = self.run, self.layout, layers.frame.now
        grid, rim = layout.grid, layout.board.grown(RIM * layout.grid.cell + 1)

        lift = progress(now, self._lifted_at, LIFT_MS)
        deal = progress(now, self._dealt_at, DEAL_MS)
        shake = progress(now, self._refused_at, SHAKE_MS)
        if min(lift, deal, shake) < 1:
            layers.frame.animate()

        layers.add("cells", rim, None, lambda picture: art.paint_empty_board(picture, grid))
        layers.add("board", rim, (run.paint, run.streak), self._paint_board)
        self.tray.draw(layers, layout, self.advice.slot if self.advice else None, deal)
        self.sketch_layer(layers, rim, grid)
        self.animations.draw(layers, grid)
        if held := run.held:
            sway = 0.14 * math.sin(shake * 4 * math.pi) * (1 - shake)
            in_tray = self.tray.grid(layout, held.slot, held.kind)
            Hover(run, held, grid, sway).draw(layers, self.floating, in_tray, ease_out(lift))

    def _paint_board(self, picture: Picture) -> None:
        picture.rows(self.layout.grid, boards.split_rows(self.run.paint))
        if self.run.streak:
            art.paint_streak(picture, self.layout.grid, self.run.streak)
