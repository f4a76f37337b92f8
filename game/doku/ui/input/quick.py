"""With Quick controls, a tap rotates a piece in the tray, and a drag places it.

While a piece is dragged, an outline snaps to the nearest place where it fits.
"""

import math

from game.doku.rules.board import bits, spots
from game.doku.rules.held import Held
from game.doku.rules.news import SentBack
from game.doku.rules.pieces import SIZE
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import Drag, Pointing, distance
from game.doku.ui.view import DokuView
from game.kit.ui.events import TAP_SLOP, Pointer

_SNAP = 1  # cells: the outline shows only this near to the piece
_SLIP = 2 * TAP_SLOP  # px: a shorter drag out of a slot is a tap that slipped
_SHORTEST_DRAG = 0.7  # cells: a shorter one has no outline, so a slip cannot place on the last row
_ROLL = 0.75  # cells that the piece may stray from its outline while the finger lifts
_WHEEL_MS = 180  # between rotations, since a touchpad sends a stream of events for one swipe


class QuickPointing(Pointing):
    another_finger_can_drag = False

    def __init__(self, actions: Actions, view: DokuView) -> None:
        super().__init__(actions, view)
        self._farthest = 0.0  # px from where the drag began
        self._wheeled_at = -math.inf

    def release(self) -> None:
        """End any drag, and send a piece that was being dragged back to where it came from."""
        run, drag, floating = self._run, self._drag, self._view.floating
        super().release()
        run.cannot_land, self._farthest = False, 0
        if drag and floating and (held := run.held):
            if drag.slot and run.put_back():
                run.news.append(SentBack(held, *floating))
            else:
                run.held = drag.piece

    def rotate(self) -> None:
        super().rotate()
        if self._drag and self._run.held and self._finger:
            self._carry(self._drag, self._run.held, self._finger)

    def _secondary_input(self, pointer: Pointer) -> None:
        if pointer.phase == "wheel" and pointer.time - self._wheeled_at >= _WHEEL_MS:
            self._wheeled_at = pointer.time
        elif pointer.phase != "down":
            return
        if not self._drag and (slot := self._slot_at(pointer)):
            self._actions.rotate_in_tray(slot)
        else:
            self.rotate()

    def _tap_slot(self, slot: int) -> None:
        self._actions.rotate_in_tray(slot)

    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None:
        self._farthest = max(self._farthest, distance(drag.start, pointer))
        self._view.floating = place = self._place_for(drag, held, pointer)
        fits = (divmod(cell, SIZE) for cell in bits(spots(self._run.board, held.orientation)))
        nearest = min(fits, key=lambda fit: math.dist(fit, place), default=(math.inf, math.inf))
        is_too_far = math.dist(nearest, place) > _SNAP
        is_too_short = drag.slot and self._farthest < _SHORTEST_DRAG * self._view.layout.grid.cell
        self._run.cannot_land = bool(is_too_far or is_too_short or self._is_in_tray(pointer))
        if not self._run.cannot_land:
            self._actions.move_to(*nearest)

    def _let_go(self) -> None:
        """Place the piece at its outline. A very short drag is a slipped tap, and rotates it."""
        drag = self._drag
        if seen := self._seen_outline():
            self._run.held = seen
            self._actions.place()
        elif drag and drag.slot and self._farthest < _SLIP:
            self.release()
            self._actions.rotate_in_tray(drag.slot)

    def _seen_outline(self) -> Held | None:
        """Return the outline that is on the screen, if the piece is still over it.

        Several events can arrive between two frames, so the newest outline may never have shown.
        """
        held, seen, place = self._run.held, self._view.outline_on_screen, self._view.floating
        if self._run.cannot_land or not (held and seen and place):
            return None
        is_same_shape = seen.slot == held.slot and seen.orientation.mask == held.orientation.mask
        is_near = seen.mask == held.mask or math.dist((seen.row, seen.column), place) <= _ROLL
        return seen if is_same_shape and is_near else None

    def _is_in_tray(self, pointer: Pointer) -> bool:
        """Whether the pointer is over the tray, or anywhere lower if that is below the board."""
        tray = self._view.layout.tray
        return pointer.y >= tray.y if self._is_tray_below else tray.holds(pointer.x, pointer.y)

    @property
    def _is_tray_below(self) -> bool:
        return self._view.layout.tray.y >= self._view.layout.board.bottom

    @property
    def _lowest_finger(self) -> float:
        return self._view.layout.tray.y if self._is_tray_below else super()._lowest_finger

    @property
    def _least_offset(self) -> float:
        """No offset is kept above a tray below the board: the last row needs all the room."""
        return 0 if self._is_tray_below else super()._least_offset
