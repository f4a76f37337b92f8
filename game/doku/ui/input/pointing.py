"""What both ways of playing by mouse and finger share: telling taps from drags.

Each finger has a stroke of its own, so a resting thumb gets in nobody's way. The first to travel
becomes the drag, and the others are forgotten.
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
    def __init__(self, actions: Actions, view: DokuView) -> None:
        self._actions, self._run, self._view = actions, actions.run, view
        self._landed: dict[int, Pointer] = {}  # those that may yet be taps
        self._drag: Drag | None = None
        self._pieces = self._run.pieces

    def release(self) -> None:
        self._landed.clear()
        self._drag = self._view.floating = None

    def pick(self, slot: int) -> None:
        """By key."""
        self.release()
        self._actions.tap_slot(slot)

    def steer(self) -> None:
        """A key is about to move the piece."""
        self.release()

    def turn(self) -> None:
        self._actions.turn()

    def point(self, pointer: Pointer) -> None:
        if self._pieces != self._run.pieces:
            self.release()
            self._pieces = self._run.pieces
        if pointer.secondary or (self._drag and pointer.id != self._drag.start.id):
            self._meddle(pointer)
        elif pointer.phase == "down":
            self._land(pointer)
        elif pointer.phase == "cancel":
            self._landed.pop(pointer.id, None)
            if self._drag:
                self.release()
        elif self._drag or pointer.id in self._landed:
            self._travel(pointer)
        elif pointer.mouse and pointer.phase == "move":
            self._hover(pointer)

    def _land(self, pointer: Pointer) -> None:
        is_on_board = self._view.layout.board.holds(pointer.x, pointer.y)
        if self._slot_at(pointer) or (self._run.held and is_on_board):
            self._landed[pointer.id] = pointer

    def _travel(self, pointer: Pointer) -> None:
        start = self._landed.get(pointer.id)
        if start and apart(start, pointer) >= TAP_SLOP:
            self._landed.clear()
            slot = self._slot_at(start)
            if (not slot or self._actions.choose(slot)) and self._run.held:
                self._drag = Drag(start, slot, self._run.held)
        if self._drag and self._run.held:
            self._carry(self._drag, self._run.held, pointer)
        if pointer.phase != "up":
            return
        if self._drag:
            self._let_go()
            self.release()
        elif start := self._landed.pop(pointer.id, None):
            self._tap(self._slot_at(start), pointer)

    @abstractmethod
    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None: ...

    @abstractmethod
    def _let_go(self) -> None: ...

    @abstractmethod
    def _tap(self, slot: int | None, pointer: Pointer) -> None: ...

    @abstractmethod
    def _meddle(self, pointer: Pointer) -> None:
        """The right button, the wheel, or another finger than the one that drags."""

    def _hover(self, pointer: Pointer) -> None:  # noqa: B027 (not every way follows a mouse)
        """The mouse moves with no button down."""

    def _slot_at(self, pointer: Pointer) -> int | None:
        slots = self._view.layout.slots
        return next((n for n in SLOTS if slots[n - 1].holds(pointer.x, pointer.y)), None)

    @property
    def _lowest_finger(self) -> float:
        return self._view.layout.viewport.area.bottom - _SCREEN_EDGE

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
        lowest = self._lowest_finger
        room = lowest - layout.board.bottom + 0.2 * cell
        gap = min(self._view.preferences[FINGER_OFFSET], room + max(0, lowest - pointer.y) / 2)
        lift = held.orientation.height * cell / 2 + gap
        return layout.centred_on(held, pointer.x, pointer.y - lift)
