"""BlockDoku by mouse and finger.

A choice is final, so a bare touch-down never chooses: only a finished tap or a real drag does.
A drag out of the tray carries the piece above the finger. A drag that starts on the board moves
it by as much as the finger moves. After either the piece stays parked, so that the pointer can
travel to a button; otherwise it follows a mouse over the board.
"""

import math
from dataclasses import dataclass

from game.doku.rules.held import Held
from game.doku.rules.pieces import SIZE
from game.doku.rules.run import SLOTS
from game.doku.settings import FINGER_OFFSET, PLACE_ON_RELEASE
from game.doku.ui.actions import Actions
from game.doku.ui.view import DokuView
from game.kit.ui.events import TAP_SLOP, Pointer
from game.kit.ui.geometry import clamp
from game.kit.ui.preferences import Preferences

_SCREEN_EDGE = 12  # px at the bottom that a finger cannot be asked to reach
_NEAR_BOARD = 1.5  # cells past the board's edge from which a release still places


@dataclass(eq=False, repr=False)
class _Stroke:
    start: Pointer
    slot: int | None  # where it began, if in the tray
    piece: Held | None  # as it was when the stroke began
    pieces: int  # placed by then, so that the stroke ends when its piece is placed
    dragging: bool = False
    near_board: bool = True


class Pointing:
    def __init__(self, actions: Actions, view: DokuView, preferences: Preferences) -> None:
        self.parked = False
        self._actions = actions
        self._run = actions.run
        self._view = view
        self._preferences = preferences
        self._stroke: _Stroke | None = None

    def release(self) -> None:
        self._stroke = self._view.floating = None

    def tap_slot(self, slot: int) -> None:
        """A piece that is chosen without a drag starts out free to follow the mouse."""
        before = self._run.chosen
        self._actions.tap_slot(slot)
        self.parked &= self._run.chosen == before

    def point(self, pointer: Pointer) -> None:
        if self._stroke and self._stroke.pieces != self._run.pieces:
            self.release()
        stroke = self._stroke
        if pointer.secondary:
            if pointer.phase == "down":
                self._actions.turn()
        elif stroke is None:
            if pointer.phase == "down":
                self._begin(pointer)
            elif pointer.phase == "move" and pointer.mouse:
                self._hover(pointer)
        elif pointer.id == stroke.start.id:
            if pointer.phase in ("move", "up"):
                self._follow(stroke, pointer)
            if pointer.phase == "up":
                self._finish(stroke, pointer)
            if pointer.phase != "move":
                self.release()

    def _begin(self, pointer: Pointer) -> None:
        layout, run = self._view.layout, self._run
        slot = next((n for n in SLOTS if layout.slots[n - 1].holds(pointer.x, pointer.y)), None)
        if slot or (run.held and layout.board.holds(pointer.x, pointer.y)):
            self._stroke = _Stroke(pointer, slot, run.held, run.pieces)

    def _hover(self, pointer: Pointer) -> None:
        held = self._run.held
        if held and not self.parked and self._view.layout.board.holds(pointer.x, pointer.y):
            self._snap(*self._centred_on(held, pointer.x, pointer.y))

    def _follow(self, stroke: _Stroke, pointer: Pointer) -> None:
        right, down = pointer.x - stroke.start.x, pointer.y - stroke.start.y
        if not stroke.dragging:
            if math.hypot(right, down) < TAP_SLOP:
                return
            stroke.dragging = True
            if stroke.slot and not self._actions.choose(stroke.slot):
                self.release()
        held = self._run.held
        if not held or not self._stroke:
            return
        if stroke.slot or not stroke.piece:
            row, column = self._centred_on(held, pointer.x, pointer.y - self._lift(held, pointer))
        else:
            cell = self._view.layout.grid.cell
            row, column = stroke.piece.row + down / cell, stroke.piece.column + right / cell
        inside = (
            clamp(row, 0, SIZE - held.orientation.height),
            clamp(column, 0, SIZE - held.orientation.width),
        )
        stroke.near_board = math.dist(inside, (row, column)) < _NEAR_BOARD
        self.parked = True
        self._view.floating = inside
        self._snap(*inside)

    def _finish(self, stroke: _Stroke, pointer: Pointer) -> None:
        held = self._run.held
        if stroke.dragging:
            if self._stroke and stroke.near_board and self._preferences[PLACE_ON_RELEASE]:
                self._actions.place()
        elif stroke.slot:
            self.tap_slot(stroke.slot)
        elif pointer.mouse:
            self._actions.place()
        elif held:
            grid, orientation = self._view.layout.grid, held.orientation
            box = grid.box(held.column, held.row, orientation.width, orientation.height)
            if box.grown(grid.cell / 4).holds(pointer.x, pointer.y):
                self._actions.turn()

    def _lift(self, held: Held, pointer: Pointer) -> float:
        """How far above the pointer the piece's middle rides.

        The gap narrows near the bottom of the screen if it must, to keep the last row in reach.
        """
        if pointer.mouse:
            return 0
        layout = self._view.layout
        lowest = layout.viewport.area.bottom - _SCREEN_EDGE
        room = lowest - layout.board.bottom + 0.2 * layout.grid.cell
        gap = min(self._preferences[FINGER_OFFSET], room + max(0, lowest - pointer.y) / 2)
        return held.orientation.height * layout.grid.cell / 2 + gap

    def _centred_on(self, held: Held, x: float, y: float) -> tuple[float, float]:
        grid, orientation = self._view.layout.grid, held.orientation
        row, column = (y - grid.y) / grid.cell, (x - grid.x) / grid.cell
        return row - orientation.height / 2, column - orientation.width / 2

    def _snap(self, row: float, column: float) -> None:
        self._actions.move_to(math.floor(row + 0.5), math.floor(column + 0.5))
