"""What both ways of playing by mouse and finger share: telling taps from drags.

Each finger has a stroke of its own, so a resting thumb gets in nobody's way. Whichever travels
becomes the drag, and the others can no longer tap.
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
    slot: int | None  # where it began, if in the tray
    piece: Held  # as it was then


def apart(one: Pointer, other: Pointer) -> float:
    return math.dist((one.x, one.y), (other.x, other.y))


class Pointing(ABC):
    hands_over: bool  # another finger that travels takes the drag over

    def __init__(self, actions: Actions, view: DokuView) -> None:
        self._actions, self._run, self._view = actions, actions.run, view
        self._landed: dict[int, Pointer] = {}  # where those that do not drag have come to rest
        self._may_tap: set[int] = set()
        self._finger: Pointer | None = None  # the drag's, as last seen
        self._drag: Drag | None = None
        self._pieces = self._run.pieces

    def release(self) -> None:
        self._landed.clear()
        self._may_tap.clear()
        self._drag = self._finger = self._view.floating = None

    def pick(self, slot: int) -> None:
        """By key."""
        self.release()
        self._actions.tap_slot(slot)

    def steer(self) -> None:
        """A key is about to move the piece."""
        self.release()

    def place(self) -> None:
        """By key or button, also in the middle of a drag."""
        self._actions.place()
        if not self._run.held:
            self.release()

    def turn(self) -> None:
        self._actions.turn()

    def point(self, pointer: Pointer) -> None:
        if self._pieces != self._run.pieces:
            self.release()
            self._pieces = self._run.pieces
        is_drag = self._drag is not None and pointer.id == self._drag.start.id
        if pointer.secondary or (self._drag and not is_drag and not self.hands_over):
            self._meddle(pointer)
        elif pointer.phase == "down":
            self._land(pointer)
        elif pointer.phase == "cancel":
            self._landed.pop(pointer.id, None)
            if is_drag:
                self.release()
        elif is_drag or pointer.id in self._landed:
            self._travel(pointer)
        elif pointer.mouse and pointer.phase == "move" and not self._drag:
            self._hover(pointer)

    def _land(self, pointer: Pointer) -> None:
        is_on_board = self._view.layout.board.holds(pointer.x, pointer.y)
        if self._slot_at(pointer) or (self._run.held and is_on_board):
            self._landed[pointer.id] = pointer
            if not self._drag:
                self._may_tap.add(pointer.id)

    def _travel(self, pointer: Pointer) -> None:
        start = self._landed.get(pointer.id)
        if start and apart(start, pointer) >= TAP_SLOP:
            self._begin_drag(self._landed.pop(pointer.id))
        drag, held = self._drag, self._run.held
        if drag and held and drag.start.id == pointer.id:
            self._finger = pointer
            self._carry(drag, held, pointer)
            if pointer.phase == "up":
                self._let_go()
                self.release()
        elif pointer.phase == "up" and (start := self._landed.pop(pointer.id, None)):
            self._tap(start, pointer)

    def _begin_drag(self, start: Pointer) -> None:
        """A finger that loses the drag can take it back, from where it has come to."""
        self._may_tap.clear()
        slot = None if self._drag else self._slot_at(start)
        if (not slot or self._actions.choose(slot)) and self._run.held:
            if self._finger:
                self._landed[self._finger.id] = self._finger
            self._drag = Drag(start, slot, self._run.held)

    def _tap(self, start: Pointer, pointer: Pointer) -> None:
        """A click on the board places the piece where it hovers. A finger on it turns it."""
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
                self.turn()

    @abstractmethod
    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None: ...

    @abstractmethod
    def _let_go(self) -> None: ...

    @abstractmethod
    def _tap_slot(self, slot: int) -> None: ...

    @abstractmethod
    def _meddle(self, pointer: Pointer) -> None:
        """The right button, the wheel, or another finger that cannot take the drag over."""

    def _hover(self, pointer: Pointer) -> None:  # noqa: B027 (not every way follows a mouse)
        """The mouse moves with no button down."""

    def _slot_at(self, pointer: Pointer) -> int | None:
        slots = self._view.layout.slots
        return next((n for n in SLOTS if slots[n - 1].holds(pointer.x, pointer.y)), None)

    @property
    def _lowest_finger(self) -> float:
        return self._view.layout.viewport.area.bottom - _SCREEN_EDGE

    @property
    def _narrowest_gap(self) -> float:
        """The gap between the lowest finger and a piece that it holds over the last row."""
        layout = self._view.layout
        return self._lowest_finger - layout.board.bottom + 0.2 * layout.grid.cell

    def _place_for(self, drag: Drag, held: Held, pointer: Pointer) -> tuple[float, float]:
        """The row and column that a drag brings the piece to, on the board or off it.

        Out of the tray it rides above the finger, by a gap that narrows if it must to keep the last
        row in reach. A drag that starts on the board moves it by as much as the finger moves.
        """
        layout, cell = self._view.layout, self._view.layout.grid.cell
        if not drag.slot:
            down, right = pointer.y - drag.start.y, pointer.x - drag.start.x
            return drag.piece.row + down / cell, drag.piece.column + right / cell
        if pointer.mouse:
            return layout.centred_on(held, pointer.x, pointer.y)
        widest = self._narrowest_gap + max(0, self._lowest_finger - pointer.y) / 2
        gap = min(self._view.preferences[FINGER_OFFSET], widest)
        lift = held.orientation.height * cell / 2 + gap
        return layout.centred_on(held, pointer.x, pointer.y - lift)
