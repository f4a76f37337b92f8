"""The draft is the position being edited, with its history for undo and redo."""

from game.kit.core.cells import EMPTY, GARBAGE
from game.kit.core.messages import ngettext
from game.kit.core.start import NO_POSITION, Position
from game.kit.workbench import Workbench

LONGEST_QUEUE = 60
_STEPS_KEPT = 200
_HEADROOM = 2  # empty rows that show above the blocks


def note_on_long_queue(position: Position) -> str:
    """Return a sentence if a draft would cut the position's queue short, or else nothing."""
    if len(position.queue) <= LONGEST_QUEUE:
        return ""
    return ngettext(
        "The editor keeps only the first {count} piece.",
        "The editor keeps only the first {count} pieces.",
        LONGEST_QUEUE,
    )


class Draft:
    """Edits change `position` at once. `commit` then makes them one step for undo."""

    def __init__(self, bench: Workbench, position: Position) -> None:
        self.bench = bench
        self.rows_that_fit = 0  # on the screen, at a comfortable size
        self._empty_row = EMPTY * bench.columns
        self.position = self.committed = self._normalised(position)
        self.redo_stack: list[Position] = []
        self.undo_stack: list[Position] = []
        self._gesture = ""  # the one that made the last step, while it may still go on

    def _normalised(self, position: Position) -> Position:
        """Return only what the editor can show, with equal boards always written alike."""
        fewest, most = self.bench.rows
        board = position.board or (self._empty_row,) * fewest
        while fewest != most and board[:1] == (self._empty_row,):
            board = board[1:]
        queue = position.queue[:LONGEST_QUEUE]
        return Position(board, queue, hold=position.hold, goal=position.goal)

    @property
    def height(self) -> int:
        """The number of rows to show. It follows `committed`, so it holds still in a stroke."""
        (fewest, most), used = self.bench.rows, len(self.committed.board or ())
        rounded_up = (used + _HEADROOM + 3) // 4 * 4  # it grows four rows at a time
        return max(fewest, used, min(most, max(rounded_up, self.rows_that_fit)))

    @property
    def is_blank(self) -> bool:
        return self.position == self._normalised(NO_POSITION)

    @property
    def rows(self) -> tuple[str, ...]:
        """All the rows that show, from the top down."""
        board = self.position.board or ()
        return (self._empty_row,) * (self.height - len(board)) + board

    def is_filled(self, row: int, column: int) -> bool:
        return self.rows[row][column] != EMPTY

    def paint(self, row: int, column: int, filled: bool) -> bool:
        """Fill or empty a cell without committing, and return whether it changed."""
        if self.is_filled(row, column) == filled:
            return False
        rows = list(self.rows)
        rows[row] = rows[row][:column] + (GARBAGE if filled else EMPTY) + rows[row][column + 1 :]
        self.position = self._normalised(self.position._replace(board=tuple(rows)))
        return True

    def change(self, position: Position, gesture: str = "") -> None:
        """Change the position and commit. One gesture, such as typing a number, is one step."""
        if gesture and gesture == self._gesture:
            self.committed, self._gesture = self.undo_stack.pop(), ""
        self.position = self._normalised(position)
        self.commit(gesture)

    def commit(self, gesture: str = "") -> None:
        """Make the edits so far one undo step. Later changes by the same `gesture` join it."""
        if self.position != self.committed:
            self.undo_stack = [*self.undo_stack, self.committed][-_STEPS_KEPT:]
            self.committed, self.redo_stack, self._gesture = self.position, [], gesture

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
        """Flip the board left to right, and swap each piece for its mirror image."""
        position, twins = self.position, str.maketrans(dict(self.bench.twins))
        board = tuple(row[::-1].translate(twins) for row in self.rows)
        queue, hold = position.queue.translate(twins), position.hold.translate(twins)
        self.change(position._replace(board=board, queue=queue, hold=hold))

    def undo(self) -> None:
        self.commit()
        self.end_gesture()
        if self.undo_stack:
            self.redo_stack.append(self.committed)
            self.position = self.committed = self.undo_stack.pop()

    def redo(self) -> None:
        self.commit()
        if self.redo_stack:
            self.undo_stack.append(self.committed)
            self.position = self.committed = self.redo_stack.pop()
