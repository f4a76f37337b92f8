"""The position that is being edited, and the ways to change it."""

from game.kit.core.cells import EMPTY, GARBAGE
from game.kit.core.start import NO_POSITION, Position
from game.kit.workbench import Workbench

LONGEST_QUEUE = 60
_STEPS_KEPT = 200
_HEADROOM = 2  # empty rows that show above the blocks


class Draft:
    """A change shows at once, and `commit` makes one step of all since the last, for undo."""

    def __init__(self, bench: Workbench, position: Position) -> None:
        self.bench = bench
        self.room = 0  # the rows that the screen can show at a good size
        self._blank = EMPTY * bench.columns
        self.position = self.committed = self._tidied(position)
        self._undone: list[Position] = []
        self._earlier: list[Position] = []
        self._gesture = ""  # the one that made the last step, while it may still go on

    def _tidied(self, position: Position) -> Position:
        """With only what the editor can show, and one way to write each board."""
        fewest, most = self.bench.rows
        board = position.board or (self._blank,) * fewest
        while fewest != most and board[:1] == (self._blank,):
            board = board[1:]
        queue = position.queue[:LONGEST_QUEUE]
        return Position(board, queue, hold=position.hold, goal=position.goal)

    @property
    def height(self) -> int:
        """Of the board that shows. It follows what is committed, so it is still in a stroke."""
        (fewest, most), used = self.bench.rows, len(self.committed.board or ())
        in_steps = -(-(used + _HEADROOM) // 4) * 4
        return max(fewest, used, min(most, max(in_steps, self.room)))

    @property
    def is_blank(self) -> bool:
        return self.position == self._tidied(NO_POSITION)

    @property
    def rows(self) -> tuple[str, ...]:
        """Top first."""
        board = self.position.board or ()
        return (self._blank,) * (self.height - len(board)) + board

    def is_filled(self, row: int, column: int) -> bool:
        return self.rows[row][column] != EMPTY

    def paint(self, row: int, column: int, filled: bool) -> bool:
        """Returns whether that changed the cell."""
        if self.is_filled(row, column) == filled:
            return False
        rows = list(self.rows)
        rows[row] = rows[row][:column] + (GARBAGE if filled else EMPTY) + rows[row][column + 1 :]
        self.position = self._tidied(self.position._replace(board=tuple(rows)))
        return True

    def change(self, position: Position, gesture: str = "") -> None:
        """The changes of one gesture, such as the digits of a number, are one step together."""
        if gesture and gesture == self._gesture:
            self.committed, self._gesture = self._earlier.pop(), ""
        self.position = self._tidied(position)
        self.commit(gesture)

    def commit(self, gesture: str = "") -> None:
        if self.position != self.committed:
            self._earlier = [*self._earlier[-_STEPS_KEPT:], self.committed]
            self.committed, self._undone, self._gesture = self.position, [], gesture

    def end_gesture(self) -> None:
        self._gesture = ""

    def add_piece(self, kind: str) -> bool:
        if has_room := len(self.position.queue) < LONGEST_QUEUE:
            self.change(self.position._replace(queue=self.position.queue + kind))
        return has_room

    def remove_piece(self, index: int) -> None:
        queue = self.position.queue
        self.change(self.position._replace(queue=queue[:index] + queue[index + 1 :]))

    def mirror(self) -> None:
        position, twins = self.position, str.maketrans(dict(self.bench.twins))
        board = tuple(row[::-1].translate(twins) for row in self.rows)
        queue, hold = position.queue.translate(twins), position.hold.translate(twins)
        self.change(position._replace(board=board, queue=queue, hold=hold))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self.commit()
        self.end_gesture()
        if self._earlier:
            self._undone.append(self.committed)
            self.position = self.committed = self._earlier.pop()

    def redo(self) -> None:
        self.commit()
        if self._undone:
            self._earlier.append(self.committed)
            self.position = self.committed = self._undone.pop()
