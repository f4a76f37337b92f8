"""Quick controls by mouse and finger: a tap turns a piece in the tray, and a drag places it."""

import math

from game.doku.rules.board import bits, spots
from game.doku.rules.held import Held
from game.doku.rules.news import SentBack
from game.doku.rules.pieces import SIZE
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import Drag, Pointing, apart
from game.doku.ui.view import DokuView
from game.kit.ui.events import Pointer

_SNAP = 1  # cells
_SLIP = 0.7  # cells: a shorter drag is a tap that slipped, and must not place on the last row
_TRAY_MARGIN = 0.35  # of the height of a tray under the board, in which a finger can still aim
_WHEEL_MS = 180  # between turns, since a touchpad sends a stream of events for one swipe


class QuickPointing(Pointing):
    hands_over = False

    def __init__(self, actions: Actions, view: DokuView) -> None:
        super().__init__(actions, view)
        self._has_set_off = False  # the drag is more than a slip
        self._wheeled = -math.inf

    def release(self) -> None:
        """A piece that is still being carried goes back to where it came from."""
        run, drag, floating = self._run, self._drag, self._view.floating
        super().release()
        run.aloft = self._has_set_off = False
        if drag and floating and (held := run.held):
            if drag.slot and run.put_back():
                run.news.append(SentBack(held, *floating))
            else:
                run.held = drag.piece

    def turn(self) -> None:
        super().turn()
        if self._drag and self._run.held and self._finger:
            self._carry(self._drag, self._run.held, self._finger)

    def _meddle(self, pointer: Pointer) -> None:
        if pointer.phase == "wheel" and pointer.time - self._wheeled >= _WHEEL_MS:
            self._wheeled = pointer.time
        elif pointer.phase != "down":
            return
        if not self._drag and (slot := self._slot_at(pointer)):
            self._actions.turn_in_tray(slot)
        else:
            self.turn()

    def _tap_slot(self, slot: int) -> None:
        self._actions.turn_in_tray(slot)

    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None:
        self._has_set_off |= apart(drag.start, pointer) >= _SLIP * self._view.layout.grid.cell
        self._view.floating = place = self._place_for(drag, held, pointer)
        fits = (divmod(cell, SIZE) for cell in bits(spots(self._run.board, held.orientation)))
        far, nearest = min(((math.dist(it, place), it) for it in fits), default=(math.inf, (0, 0)))
        is_home = self._is_over_tray and pointer.y > self._lowest_finger
        is_aiming = not drag.slot or (self._has_set_off and not is_home)
        self._run.aloft = far > _SNAP or not is_aiming
        if not self._run.aloft:
            self._actions.move_to(*nearest)

    def _let_go(self) -> None:
        drag = self._drag
        if not self._run.aloft:
            self._actions.place()
        elif drag and drag.slot and not self._has_set_off:
            self.release()
            self._actions.turn_in_tray(drag.slot)

    @property
    def _is_over_tray(self) -> bool:
        """Whether the board is above the tray, so that a piece can reach it from there."""
        return self._view.layout.tray.y >= self._view.layout.board.bottom

    @property
    def _lowest_finger(self) -> float:
        """Below this, a finger is back in the tray and has changed its mind."""
        tray = self._view.layout.tray
        return tray.y + _TRAY_MARGIN * tray.height if self._is_over_tray else super()._lowest_finger
