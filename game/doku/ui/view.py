"""Draws a BlockDoku run: the board, the tray, and the held piece with what it would do."""

import math
from collections.abc import Iterator, Sequence

from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Handling, News, Placement, Refusal, SentBack
from game.doku.rules.pieces import SIZE
from game.doku.rules.run import DokuRun
from game.doku.settings import PALETTE
from game.doku.ui import art, clears, speech, tips
from game.doku.ui.hover import Hover
from game.doku.ui.layout import RIM, Layout, arrange
from game.doku.ui.tray import Tray
from game.kit.advice import Advice
from game.kit.controls import InputKind
from game.kit.core.cells import EMPTY
from game.kit.core.messages import gettext, lazy_gettext, ngettext, number, side_by_side
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.motion import ease_out, progress
from game.kit.ui.page import Seam, Values
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import LEFT_HANDED, Preferences
from game.kit.ui.rooms import HeightAt, Room
from game.kit.ui.words import Figure, Tone, figure, labelled
from game.kit.view import View

LIFT_MS = 130
DEAL_MS = 280
SHAKE_MS = 260
REMARK_MS = 5000
_LABELS = {
    "score": lazy_gettext("Score"),
    "lines": lazy_gettext("Lines"),
    "pieces_left": lazy_gettext("Pieces left"),
    "row": lazy_gettext("Rows cleared"),
    "column": lazy_gettext("Columns cleared"),
    "box": lazy_gettext("Boxes cleared"),
    "longest": lazy_gettext("Longest streak"),
}


class ButtonValues(Values):
    bar_box: Box
    pad_box: Box | None
    hint_in_bar: bool
    has_rotate_and_place: bool
    left_handed: bool
    cannot_rotate: bool
    cannot_place: bool
    points_at_place: bool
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
        self._refusal: Refusal | None = None
        self._remark_until = -math.inf
        self._refused_in: object = None
        self._is_parked = False
        self._callout_area = Box(2, 3, 5, 3)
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
        figures = labelled(_LABELS, score=number(run.score), lines=number(run.lines))
        tone: Tone | None = "hot" if run.streak else None
        figures.append(figure("streak", gettext("Streak"), number(run.streak), tone))
        if hands := run.mode.hands:
            figures += labelled(_LABELS, pieces_left=number(hands * HAND - run.pieces))
        return figures

    def summary(self) -> list[Figure]:
        tally = self.run.tally
        clears = {kind: number(tally.clears.get(kind, 0)) for kind in boards.LINES_BY_KIND}
        return labelled(_LABELS, **clears, longest=number(tally.longest))

    def highlight(self) -> str:
        lines = ngettext("{count} line", "{count} lines", self.run.lines)
        return side_by_side(lines, gettext("longest streak {count}", count=self.run.tally.longest))

    def lesson(self, device: InputKind, step: int) -> str:
        return tips.tip(self.run, device, step, self.preferences)

    def controls_note(self) -> str:
        return tips.controls_note(self.preferences)

    def footer_box(self) -> Box:
        return self.layout.footer

    def goal_progress(self) -> str:
        return speech.towards_goal(self.run)

    def small_readouts(self, viewport: Viewport) -> Room:
        """Above the board, add the gaps around them, so a long hint need not hide the score."""
        room = super().small_readouts(viewport)
        if self.layout.shape != "row":
            return room
        box = room.box.grown(0.4 * viewport.rem)
        width = self.layout.bar.right - room.box.x
        return room._replace(box=box._replace(x=room.box.x, width=width))

    def message_room(self, viewport: Viewport) -> Room:
        spare = self.layout.spare
        is_roomy = spare and spare.height >= 5 * viewport.rem
        return Room(spare) if spare and is_roomy else self.small_readouts(viewport)

    def rooms(self, height_at: HeightAt) -> Iterator[Room]:
        """Offer the places beside the board, and then its top or bottom rows if they are empty."""
        layout, grid, run = self.layout, self.layout.grid, self.run
        if layout.spare:
            yield Room(layout.spare)
        yield Room(self._title_box, "title")
        if self.advice:  # which is about the whole board
            return
        lines = enumerate(boards.to_text(run.board))
        in_use = [grid.box(0, top, SIZE, 1) for top, line in lines if line.strip(EMPTY)]
        if run.held:
            in_use += Hover(run, run.held, grid).boxes
        if run.held and self.floating:
            shape = run.held.orientation
            in_use.append(grid.box(*self.floating[::-1], shape.width, shape.height))
        band = layout.board.grown(-0.2 * grid.cell)
        height = height_at(band.width) + 1
        for y in band.y, band.bottom - height:
            if not any(map((box := band._replace(y=y, height=height)).meets, in_use)):
                yield Room(box, is_at_risk=True)

    @property
    def _title_box(self) -> Box:
        """What the bar's buttons leave. In a panel, most of them have a row under the title."""
        bar, button = self.layout.bar, 3.15 * self.layout.viewport.rem
        if self.layout.shape != "row":
            home = button if self.run.mode.undo else 0
            return Box(bar.x + home, bar.y, bar.width - home, bar.height - 0.92 * button)
        buttons = (3 if self._hint_is_in_bar else 2) + (2 if self.run.mode.undo else 0)
        return bar._replace(x=bar.x + button, width=bar.width - buttons * button)

    def call_out(self, now: float, words: list[str]) -> None:
        self.animations.call_out(now, words, self._callout_area)

    def celebrate(self, now: float, words: str) -> None:
        self.call_out(now, [words])
        self.animations.burst(now, *self._callout_area.middle, SIZE / 2, "cheer")

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self.run.news:
            self._show(self.run.news.popleft(), now, feedback)

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        speech.react(self.run, news, feedback)
        start = -math.inf if self.preferences.calm else now  # long ago, so that nothing moves
        if news is Handling.CHOSE:
            self._lifted_at, self._is_parked = start, False
            self.animations.stop("callout")  # the player has moved on, and needs the whole board
        elif news is Handling.PARKED:
            self._is_parked = True
        elif isinstance(news, Refusal):
            self._refused_at, self._remark_until = start, now + REMARK_MS
            self._refusal, self.remark = news, speech.reason(news)
            self._refused_in = self._situation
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
        self.animations.stop("callout", "settle")
        middle = piece.middle_column / 2, piece.middle_row / 2
        area = self._callout_area = clears.empty_area(self.run.board, *middle)
        if placed.lines:
            clears.show(placed, self.animations, area, now)
            return
        self.animations.settle(now, piece.kind, piece.cells)
        if placed.lost_streak > 1:
            words = [gettext("Streak over"), gettext("{count} in a row", count=placed.lost_streak)]
            self.animations.call_out(now, words, area, ink="soft-ink")

    @property
    def _hint_is_in_bar(self) -> bool:
        return self.tray.is_quick and self.layout.shape == "row"

    @property
    def _situation(self) -> object:
        """What the last refusal was about. Once that changes, its remark may be false."""
        held = self.run.held
        is_about_the_place = self._refusal is Refusal.DOES_NOT_FIT_HERE
        return self.run.pieces, held if is_about_the_place else held and held.slot

    @property
    def _was_told_to_place(self) -> bool:
        return bool(self.remark) and self._refusal is Refusal.CHOICE_IS_FINAL

    def page_values(self) -> ButtonValues:
        held, hints = self.run.held, self.run.mode.hints
        can_place = held is not None and not held.mask & self.run.board
        is_waiting = self._is_parked and self.is_teaching and not self.floating
        return ButtonValues(
            bar_box=self.layout.bar,
            pad_box=None if self._hint_is_in_bar else self.layout.pad,
            hint_in_bar=hints and self._hint_is_in_bar,
            has_rotate_and_place=not self.tray.is_quick,
            left_handed=self.preferences[LEFT_HANDED],
            cannot_rotate=not held,
            cannot_place=not can_place,
            points_at_place=can_place and (is_waiting or self._was_told_to_place),
            has_redo=self.run.mode.undo and not self.run.mode.set_up,  # a position has Retry
        )

    def update(self, now: float, advice: Advice | None = None) -> None:
        super().update(now, advice)
        if self.remark and (now >= self._remark_until or self._situation != self._refused_in):
            self.remark = ""
        self.outline_on_screen = None if self.run.cannot_land else self.run.held

    def paint(self, layers: Layers) -> None:
        run, layout, now = self.run, self.layout, layers.frame.now
        grid, rim = layout.grid, layout.board.grown(RIM * layout.grid.cell + 1)

        lift = progress(now, self._lifted_at, LIFT_MS)
        deal = progress(now, self._dealt_at, DEAL_MS)
        shake = progress(now, self._refused_at, SHAKE_MS)
        if min(lift, deal, shake) < 1:
            layers.frame.animate()
        if self.remark:
            layers.frame.wake_at(self._remark_until)

        layers.add("cells", rim, None, lambda picture: art.paint_empty_board(picture, grid))
        self.animations.draw(layers, grid)
        layers.add("board", rim, (run.paint, run.streak), self._paint_board)
        self.tray.draw(layers, layout, self.advice.slot if self.advice else None, deal)
        self.sketch_layer(layers, rim, grid)
        self.animations.draw(layers, grid, on_top=True)
        if held := run.held:
            sway = 0.14 * math.sin(shake * 4 * math.pi) * (1 - shake)
            in_tray = self.tray.grid(layout, held.slot, held.kind)
            Hover(run, held, grid, sway).draw(layers, self.floating, in_tray, ease_out(lift))

    def _paint_board(self, picture: Picture) -> None:
        picture.rows(self.layout.grid, boards.split_rows(self.run.paint))
        if self.run.streak:
            art.paint_streak(picture, self.layout.grid, self.run.streak)
