"""Tells taps from drags, for both the standard and the Quick controls.

Each finger is tracked by itself, so a resting thumb gets in nobody's way. The first to travel
becomes the drag, and the others can then no longer tap.
"""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from game.doku.rules.held import Held
from game.doku.rules.run import SLOTS
from game.doku.settings import FINGER_OFFSET
from game.doku.ui.input.actions import Actions
from game.doku.ui.view import DokuView
from game.kit.ui.events import TAP_SLOP, Pointer

_SCREEN_EDGE = 12  # px at the bottom that a finger cannot be asked to reach


class Drag(NamedTuple):
    start: Pointer
    slot: int | None  # the slot where it began, or None if it began on the board
    piece: Held  # the held piece as it was when the drag began


def distance(one: Pointer, other: Pointer) -> float:
    return math.dist((one.x, one.y), (other.x, other.y))


class Pointing(ABC):
    another_finger_can_drag: bool  # a second finger that travels takes the drag over

    def __init__(self, actions: Actions, view: DokuView) -> None:
        self._actions, self._run, self._view = actions, actions.run, view
        self._resting: dict[int, Pointer] = {}  # by id, the pointers that are down but not dragging
        self._may_tap: set[int] = set()
        self._finger: Pointer | None = None  # the latest event of the pointer that drags
        self._drag: Drag | None = None
        self._pieces = self._run.pieces  # when this changes, every stroke is forgotten

    def release(self) -> None:
        """Forget every pointer that is down, and end any drag."""
        self._resting.clear()
        self._may_tap.clear()
        self._drag = self._finger = self._view.floating = None

    def pick(self, slot: int) -> None:
        """Choose a slot's piece, as its key does."""
        self.release()
        self._actions.tap_slot(slot)

    def before_key_move(self) -> None:
        """End any drag, because a key is about to move the piece."""
        self.release()

    def place(self) -> None:
        """Place the held piece for a key or a button, even in the middle of a drag."""
        self._actions.place()
        if not self._run.held:
            self.release()

    def rotate(self) -> None:
        self._actions.rotate()

    def point(self, pointer: Pointer) -> None:
        if self._pieces != self._run.pieces:
            self.release()
            self._pieces = self._run.pieces
        is_drag = self._drag is not None and pointer.id == self._drag.start.id
        if pointer.secondary or (self._drag and not is_drag and not self.another_finger_can_drag):
            self._secondary_input(pointer)
        elif pointer.phase == "down":
            self._touch_down(pointer)
        elif pointer.phase == "cancel":
            self._resting.pop(pointer.id, None)
            if is_drag:
                self.release()
        elif is_drag or pointer.id in self._resting:
            self._move_or_lift(pointer)
        elif pointer.mouse and pointer.phase == "move" and not self._drag:
            self._hover(pointer)

    def _touch_down(self, pointer: Pointer) -> None:
        is_on_board = self._view.layout.board.holds(pointer.x, pointer.y)
        if self._slot_at(pointer) or (self._run.held and is_on_board):
            self._resting[pointer.id] = pointer
            if not self._drag:
                self._may_tap.add(pointer.id)

    def _move_or_lift(self, pointer: Pointer) -> None:
        """Begin, continue or end a drag; or tap, if the pointer lifts without having travelled."""
        start = self._resting.get(pointer.id)
        if start and distance(start, pointer) >= TAP_SLOP:
            self._begin_drag(self._resting.pop(pointer.id))
        drag, held = self._drag, self._run.held
        if drag and held and drag.start.id == pointer.id:
            self._finger = pointer
            self._carry(drag, held, pointer)
            if pointer.phase == "up":
                self._let_go()
                self.release()
        elif pointer.phase == "up" and (start := self._resting.pop(pointer.id, None)):
            self._tap(start, pointer)

    def _begin_drag(self, start: Pointer) -> None:
        """Start a drag. A finger that loses it to this one rests, and can take it back."""
        self._may_tap.clear()
        slot = None if self._drag else self._slot_at(start)
        if (not slot or self._actions.choose(slot)) and self._run.held:
            if self._finger:
                self._resting[self._finger.id] = self._finger
            self._drag = Drag(start, slot, self._run.held)

    def _tap(self, start: Pointer, pointer: Pointer) -> None:
        """Handle a tap on a slot, a click (which places), or a finger on the piece (it rotates)."""
        if pointer.id not in self._may_tap:
            return
        self._may_tap.remove(pointer.id)
        if slot := self._slot_at(start):
            self._tap_slot(slot)
        elif pointer.mouse:
            self._actions.place()
        elif held := self._run.held:
            grid = self._view.layout.grid
            box = grid.box(held.column, held.row, held.orientation.width, held.orientation.height)
            if box.grown(grid.cell / 4).holds(pointer.x, pointer.y):
                self.rotate()

    @abstractmethod
    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None: ...

    @abstractmethod
    def _let_go(self) -> None: ...

    @abstractmethod
    def _secondary_input(self, pointer: Pointer) -> None:
        """Handle the right button, the wheel, or a second finger that cannot take the drag."""

    def _tap_slot(self, slot: int) -> None:
        self.pick(slot)

    def _hover(self, pointer: Pointer) -> None:  # noqa: B027 (Quick controls ignore it)
        """Handle a mouse that moves with no button down."""

    def _slot_at(self, pointer: Pointer) -> int | None:
        slots = self._view.layout.slots
        return next((n for n in SLOTS if slots[n - 1].holds(pointer.x, pointer.y)), None)

    @property
    def _lowest_finger(self) -> float:
        return self._view.layout.viewport.area.bottom - _SCREEN_EDGE

    @property
    def _least_offset(self) -> float:
        """The px between a finger at its lowest and a piece that it holds over the last row."""
        layout = self._view.layout
        return self._lowest_finger - layout.board.bottom + 0.2 * layout.grid.cell

    def _place_for(self, drag: Drag, held: Held, pointer: Pointer) -> tuple[float, float]:
        """Return the row and column that a drag brings the piece to, on the board or off it.

        A piece from the tray is held above the finger, by an offset that narrows if it must to keep
        the last row in reach. A drag that starts on the board moves it as far as the finger.
        """
        layout, cell = self._view.layout, self._view.layout.grid.cell
        if not drag.slot:
            down, right = pointer.y - drag.start.y, pointer.x - drag.start.x
            return drag.piece.row + down / cell, drag.piece.column + right / cell
        if pointer.mouse:
            return layout.centred_on(held, pointer.x, pointer.y)
        widest = self._least_offset + max(0, self._lowest_finger - pointer.y) / 2
        offset = min(self._view.preferences[FINGER_OFFSET], widest)
        lift = held.orientation.height * cell / 2 + offset
        return layout.centred_on(held, pointer.x, pointer.y - lift)
