"""The rules of BlockDoku.

A move places a piece from the tray, and clears every full row, column and box at once. When the
tray is empty, three more pieces are dealt. A piece is dead if it fits nowhere in any rotation, and
the run ends when all the pieces that are left are dead.

With a goal, only the position's queue is dealt, so the last hand may be short. The run is finished
the moment that the goal is met.

A move's code is `4·(slot − 1) + turns`, and its amount is `9·row + column`.
"""

from collections import deque
from collections.abc import Sequence

from game.doku.modes import DokuMode
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND, draw, draw_placeable
from game.doku.rules.held import Held
from game.doku.rules.news import News, Placement
from game.doku.rules.pieces import KINDS, ROTATIONS, SIZE
from game.kit.core.cells import EMPTY, plain
from game.kit.core.messages import gettext
from game.kit.core.run import NEWS_KEPT, EditableRun, Move
from game.kit.core.start import Position, Start
from game.kit.core.validation import Fields, InputError, Json, JsonValue, one_of, whole

SLOTS = (1, 2, 3)
MOVE_MS = 900  # there is no clock; this only paces a replay


def points(lines: int, streak: int) -> int:
    """Return what a move scores for clearing `lines` at once. `streak` includes this move."""
    return 100 * lines + 50 * (lines - 1) + 50 * (streak - 1) if lines else 0


def read_move(slot: JsonValue, turns: JsonValue, row: JsonValue, column: JsonValue) -> Move:
    """Return the move for a scenario's `[slot, turns, row, column]`, checking each number."""
    first_code = 4 * (whole(slot, "slot", 1, HAND) - 1)
    cell = whole(row, "row", 0, SIZE - 1) * SIZE + whole(column, "column", 0, SIZE - 1)
    return Move(first_code + whole(turns, "turns") % 4, cell)


class DokuRun(EditableRun):
    mode: DokuMode

    def __init__(self, start: Start[DokuMode]) -> None:
        super().__init__(start)
        board = start.position.board
        self.news: deque[News] = deque(maxlen=NEWS_KEPT)
        self.streak = 0
        self.held: Held | None = None
        self.tray_turns = [0] * HAND  # by slot; Quick controls rotate pieces in the tray
        # These two are also for Quick controls, and are not saved.
        self.tentative = False  # the held piece is not a final choice, and can be put back
        self.cannot_land = False  # it is being dragged, and is near no place where it fits
        self._queue = start.position.queue
        if self.goal and not self._queue:
            raise InputError(gettext("The position has a goal, but no pieces in its queue."))
        self._set_board([EMPTY * SIZE] * SIZE if board is None else board)
        self.tray = self._deal()
        self._find_dead_pieces()

    @property
    def milestone(self) -> tuple[int, ...]:
        return self.pieces, self.chosen or 0

    @property
    def arrangement(self) -> object:
        return tuple(self.tray_turns), self.held if self.chosen else None

    @property
    def begun(self) -> bool:
        return super().begun or self.chosen is not None

    @property
    def chosen(self) -> int | None:
        """The slot of the held piece, unless it is only `tentative`."""
        return self.held.slot if self.held and not self.tentative else None

    @property
    def hand(self) -> str:
        return "".join(filter(None, self.tray))

    @property
    def pieces_left(self) -> str:
        return self.hand + self._queue

    @property
    def still_to_do(self) -> int:
        """The lines, points or pieces that the goal still needs. Emptying the board counts as 1."""
        assert self.goal
        if self.goal.kind == "empty":
            return 1 if self.board else 0
        if self.goal.kind == "place":
            return len(self.pieces_left)
        return self.goal.amount - (self.lines if self.goal.kind == "lines" else self.score)

    def position(self) -> Position:
        goal = self.goal and self.goal.after(lines=self.lines, score=self.score)
        return Position(tuple(boards.split_rows(self.paint)), self.pieces_left, goal=goal)

    def choose(self, slot: int, *, tentative: bool = False, turns: int = 0) -> None:
        """Pick a piece up. The choice is final, unless it is `tentative`."""
        kind = self._kind_to_play(slot)
        if slot in self.dead:
            raise InputError(gettext("Piece number {slot} fits nowhere.", slot=slot))
        if not self.held:
            self.held, self.tentative = Held(slot, kind, turns), tentative

    def put_back(self) -> bool:
        if self.held and (self.tentative or self.mode.undo):
            self.held = None
            return True
        return False

    def place(self, slot: int, turns: int, row: int, column: int) -> None:
        """Place a piece with the top left of its rotated box at `row` and `column`."""
        self.apply(read_move(slot, turns, row, column))

    def due(self, move: Move) -> int:
        return self.time + MOVE_MS

    def apply(self, move: Move) -> None:
        piece = self._piece_placed_by(move)
        self.moves.append(move)
        self.time += MOVE_MS
        self.pieces += 1
        self.held = None
        self.tray[piece.slot - 1] = None

        self._set_cells(piece.mask, piece.kind)
        paint, lines = self.paint, boards.full_lines(self.board)
        self._set_cells(boards.union(lines), EMPTY)

        lost_streak = 0 if lines else self.streak
        self.streak = self.streak + 1 if lines else 0
        paid = points(len(lines), self.streak)
        self.score += paid
        self.lines += len(lines)
        self._add_to_tally(lines)

        self.finished = self._is_finished()
        dealt = not (any(self.tray) or self.finished or (self.goal and not self._queue))
        if dealt:
            self.tray, self.tray_turns = self._deal(), [0] * HAND
        self._find_dead_pieces()
        self.news.append(
            Placement(piece, lines, paint, paid, self.streak, lost_streak, not self.board, dealt)
        )

    def _is_finished(self) -> bool:
        if self.goal:
            return self.still_to_do <= 0
        return self.mode.hands is not None and self.pieces >= self.mode.hands * HAND

    def _add_to_tally(self, lines: list[int]) -> None:
        self.tally.longest = max(self.tally.longest, self.streak)
        for line in lines:
            for kind, lines_of_kind in boards.LINES_BY_KIND.items():
                if line in lines_of_kind:
                    self.tally.count(kind)

    def _piece_placed_by(self, move: Move) -> Held:
        slot, turns = move.code // 4 + 1, move.code % 4
        kind = self._kind_to_play(slot)
        row, column = divmod(move.amount, SIZE)
        if not ROTATIONS[kind][turns].corners >> move.amount & 1:
            cause = gettext(
                "The {kind} at row {row}, column {column} would leave the board.",
                kind=kind,
                row=row,
                column=column,
            )
            raise InputError(cause)
        piece = Held(slot, kind, turns).at(row, column)
        if piece.mask & self.board:
            cause = gettext(
                "The {kind} at row {row}, column {column} would cover a cell that is taken.",
                kind=kind,
                row=row,
                column=column,
            )
            raise InputError(cause)
        return piece

    def _kind_to_play(self, slot: int) -> str:
        """Return the kind of piece in that slot. Raise InputError if it may not be played now."""
        if self.over:
            raise InputError(gettext("The game is already over."))
        kind = self.tray[whole(slot, "slot", 1, HAND) - 1]
        if not kind:
            raise InputError(gettext("There is no piece number {slot} left to place.", slot=slot))
        if self.held and self.held.slot != slot:
            raise InputError(
                gettext("Piece number {slot} must be placed first.", slot=self.held.slot)
            )
        return kind

    def _set_board(self, rows: Sequence[str]) -> None:
        if len(rows) != SIZE:
            raise InputError(
                gettext("The board must have {size} rows, not {rows}.", size=SIZE, rows=len(rows))
            )
        self.paint = "".join(plain(rows, KINDS))  # a mark for each cell, which gives its colour
        self.board = boards.from_text(rows)

    def _set_cells(self, mask: int, mark: str) -> None:
        self.board = self.board & ~mask if mark == EMPTY else self.board | mask
        for cell in boards.bits(mask):
            self.paint = self.paint[:cell] + mark + self.paint[cell + 1 :]

    def _deal(self) -> list[str | None]:
        """Return the next tray: from the queue first, and then at random unless there is a goal."""
        given, self._queue = self._queue[:HAND], self._queue[HAND:]
        if self.goal:
            return [*given, *[None] * (HAND - len(given))]
        if self.mode.placeable_hands and not given:
            return [*draw_placeable(self._chance, self.board)] or [None] * HAND
        return [*given, *draw(self._chance, HAND - len(given))]

    def _find_dead_pieces(self) -> None:
        """Set `dead` to the slots whose pieces fit nowhere, and `over` if no move is left."""
        left = {slot: kind for slot, kind in zip(SLOTS, self.tray, strict=True) if kind}
        self.dead = [
            slot for slot, kind in left.items() if not boards.fits_somewhere(self.board, kind)
        ]
        self.over = self.finished or len(self.dead) == len(left)

    def state(self) -> Json:
        cells = self.held.cells if self.held and not self.cannot_land else []
        return {
            "game": self.start.game,
            "mode": self.mode.name,
            "board": boards.to_text(self.board),
            "tray": list(self.tray),
            "dead": list(self.dead),
            "chosen": self.chosen,
            "cells": [list(cell) for cell in cells],
            "score": self.score,
            "lines": self.lines,
            "streak": self.streak,
            "pieces": self.pieces,
            "over": self.over,
            "finished": self.finished,
        }

    def snapshot(self) -> Json:
        return super().snapshot() | {
            "board": boards.split_rows(self.paint),
            "tray": list(self.tray),
            "tray_turns": list(self.tray_turns),
            "queue": self._queue,
            "drawn": self._chance.drawn,
            "streak": self.streak,
            "held": self.held._asdict() if self.held and self.chosen else None,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self._set_board(saved.rows("board", SIZE))
        tray = saved.items("tray", HAND)
        self.tray = [None if kind is None else one_of(kind, "tray", KINDS) for kind in tray]
        self.tray_turns = saved.wholes("tray_turns", HAND) if "tray_turns" in saved else [0] * HAND
        self._queue = saved.letters("queue", KINDS)
        self._chance.drawn = saved.whole("drawn")
        self.streak = saved.whole("streak")
        self._find_dead_pieces()
        self.held = None
        if "held" in saved:
            held = saved.child("held")
            slot = held.whole("slot")
            self.choose(slot)
            self.held = Held(
                slot,
                self._kind_to_play(slot),
                held.whole("turns", 0, 3),
                held.whole("middle_row", 0, 2 * SIZE),
                held.whole("middle_column", 0, 2 * SIZE),
            )

    def go_back_to(self, saved: Fields) -> None:
        """Restore for undo or redo. Within one hand, the tray's pieces keep their rotations."""
        hand, tray_turns = self.pieces // HAND, self.tray_turns
        self.restore(saved)
        self.tray_turns = tray_turns if self.pieces // HAND == hand else [0] * HAND
