"""Undo and redo, a piece at a time, for any game."""

from game.app.storage.saves import Save
from game.kit.core.replay import Cursor, Mark, Replay
from game.kit.core.run import Move

MARKS_KEPT = 200


class Rewinder:
    """Keeps a snapshot for each recent piece. Any other is rebuilt by replaying the moves."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._marks: dict[int, Mark] = {}  # by pieces settled
        self._moves: list[Move] = []  # all of them, up to the furthest point that redo can reach
        self._at = save.run.pieces

    @property
    def can_redo(self) -> bool:
        return self._at + 1 in self._marks

    def note(self) -> None:
        """Call after every change. Settling a piece gives up whatever could be redone."""
        run = self._save.run
        if run.pieces != self._at:
            self._at, self._moves = run.pieces, []
            kept = range(self._at - MARKS_KEPT, self._at)
            self._marks = {pieces: it for pieces, it in self._marks.items() if pieces in kept}
            self._marks[self._at] = Mark(self._save.move_count, run.snapshot())

    def undo(self) -> bool:
        if not self._at:
            return False
        self._moves = self._moves or self._save.all_moves()
        if not {self._at - 1, self._at} <= self._marks.keys():
            self._work_out_marks()
        self._go_to(self._at - 1)
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self._go_to(self._at + 1)
        return True

    def _work_out_marks(self) -> None:
        cursor = Cursor(self._save.slot.game.new_run, Replay(self._save.run.start, self._moves))
        for pieces in range(max(0, self._at - MARKS_KEPT), self._at + 1):
            cursor.to_piece(pieces)
            self._marks.setdefault(pieces, cursor.mark())

    def _go_to(self, pieces: int) -> None:
        self._at, mark = pieces, self._marks[pieces]
        mark.restore(self._save.run)
        self._save.set_moves(self._moves[: mark.used])
