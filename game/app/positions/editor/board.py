"""The editor's board draws the draft, and lets the player paint on it by pointer or keys.

There is no eraser to pick. A stroke that begins on an empty cell paints, and one that begins on a
block erases. With keys, a stroke lasts as long as Space is down.
"""

import math

from game.app.positions.editor.draft import Draft
from game.kit.core.messages import gettext
from game.kit.ui.events import Key, Pointer
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid, Viewport
from game.kit.ui.picture import Picture

ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
BRUSH_KEYS = ("Space", "Enter")

_RIM = 0.25  # the border's width, in cells
_COMFORTABLE_CELL_REM = 2.2
_REPEAT_DELAY_MS, _REPEAT_MS = 260, 80
_BY_KEYS = -1  # stands for a pointer's id in a stroke made with keys


class EditorBoard:
    def __init__(self, draft: Draft, feedback: Feedback) -> None:
        self._draft, self._feedback = draft, feedback
        self._viewport = Viewport()
        self._stroke: tuple[int, bool] | None = None  # (pointer's id, whether it fills cells)
        self._last_point = 0.0, 0.0
        self._cursor = 0, 0  # (row, column); rows count up from the floor, as the board can grow
        self._shows_cursor = False
        self.repeat: tuple[str, float] | None = None  # a held arrow, and when it next moves

    def arrange(self, viewport: Viewport) -> None:
        self._viewport = viewport
        comfortable_cell = _COMFORTABLE_CELL_REM * viewport.rem
        self._draft.rows_that_fit = int(viewport.area.height / comfortable_cell)
        self.end_stroke()

    @property
    def grid(self) -> Grid:
        viewport, columns, rows = self._viewport, self._draft.bench.columns, self._draft.height
        area = viewport.area.grown(-viewport.rem / 2)
        cell = min(
            area.width / (columns + 2 * _RIM), area.height / (rows + 2 * _RIM), 4 * viewport.rem
        )
        return viewport.centred(area, columns, rows, cell)

    @property
    def box(self) -> Box:
        return self.grid.box(0, 0, self._draft.bench.columns, self._draft.height)

    def end_stroke(self) -> None:
        self._stroke = self.repeat = None
        self._draft.commit()

    def point(self, pointer: Pointer) -> None:
        """Start, continue or end a stroke. Only one finger paints at a time."""
        place = pointer.x, pointer.y
        if pointer.phase == "down" and not self._stroke and (cell := self._cell_at(*place)):
            self._stroke = pointer.id, not self._draft.is_filled(*cell)
            self._last_point, self._shows_cursor = place, False
        if not self._stroke or self._stroke[0] != pointer.id:
            return
        if pointer.phase != "cancel":
            # A quick stroke skips cells between two events, so paint along the line between them.
            steps = 1 + int(3 * math.dist(self._last_point, place) / self.grid.cell)
            from_x, from_y = self._last_point
            for step in range(1, steps + 1):
                x = from_x + (pointer.x - from_x) * step / steps
                y = from_y + (pointer.y - from_y) * step / steps
                if cell := self._cell_at(x, y):
                    self._paint(*cell)
            self._last_point = place
        if pointer.phase in ("up", "cancel"):
            self.end_stroke()

    def _cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        left, top, cell = self.grid
        return (int((y - top) // cell), int((x - left) // cell)) if self.box.holds(x, y) else None

    def _paint(self, row: int, column: int) -> None:
        if self._stroke and self._draft.paint(row, column, self._stroke[1]):
            self._feedback.sound("move")

    @property
    def _cursor_cell(self) -> tuple[int, int]:
        up, column = self._cursor
        return max(0, self._draft.height - 1 - up), column

    def press(self, key: Key) -> None:
        """Move the cursor with an arrow, or start or end a stroke with Space or Enter."""
        if key.down and key.code in ARROWS:
            self.repeat = key.code, key.time + _REPEAT_DELAY_MS
            self._move_cursor(*ARROWS[key.code])
        elif key.down and not self._stroke:
            self._stroke = _BY_KEYS, not self._draft.is_filled(*self._cursor_cell)
            self._move_cursor(0, 0)
        elif not key.down and self.repeat and self.repeat[0] == key.code:
            self.repeat = None
        elif not key.down and key.code in BRUSH_KEYS:
            self.end_stroke()

    def update(self, now: float) -> None:
        if self.repeat and now >= self.repeat[1]:
            self.repeat = self.repeat[0], now + _REPEAT_MS
            self._move_cursor(*ARROWS[self.repeat[0]])

    def _move_cursor(self, down: int, right: int) -> None:
        draft, (row, column) = self._draft, self._cursor_cell
        row = max(0, min(draft.height - 1, row + down))
        column = max(0, min(draft.bench.columns - 1, column + right))
        self._cursor, self._shows_cursor = (draft.height - 1 - row, column), True
        if self._stroke and self._stroke[0] == _BY_KEYS:
            self._paint(row, column)
        if draft.is_filled(row, column):
            words = gettext("Row {row}, column {column}: a block.", row=row + 1, column=column + 1)
        else:
            words = gettext("Row {row}, column {column}: empty.", row=row + 1, column=column + 1)
        self._feedback.say(words)

    def draw(self, layers: Layers) -> None:
        draft, grid = self._draft, self.grid
        box, rows = self.box.grown(_RIM * grid.cell + 1), draft.rows
        paint_empty = draft.bench.paint_empty
        layers.add("cells", box, None, lambda picture: paint_empty(picture, grid, len(rows)))
        layers.add("blocks", box, rows, lambda picture: picture.rows(grid, rows))
        if self._shows_cursor:
            row, column = self._cursor_cell
            cursor = grid.box(column, row).grown(2)

            def paint(picture: Picture) -> None:
                picture.outline(cursor, 0.25 * grid.cell, "ink", 3)

            layers.add("cursor", cursor, None, paint)
