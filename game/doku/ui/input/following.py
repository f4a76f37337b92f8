"""The held piece under a mouse that moves with no button down.

A mouse on its way to Rotate or Place crosses the board too. So once it has left the board, the
piece goes back to where the mouse last stopped, or to where a key put it.
"""

from game.doku.rules.held import Held
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import apart
from game.doku.ui.layout import Layout
from game.kit.ui.events import TAP_SLOP, Pointer

_STOP_MS = 120  # a mouse that takes this long over one step has stopped
_STRAIGHT = 0.75  # the cosine of the widest bend between two steps of one journey
_OVERSHOOT = 0.4  # cells past the board's edge that still count as aiming at it


class Following:
    def __init__(self, actions: Actions) -> None:
        self.parked = False
        self._actions, self._run = actions, actions.run
        self._latest: Pointer | None = None
        # The mouse is followed in steps, so that the tremor of a click moves nothing.
        self._step: Pointer | None = None
        self._heading = 0j
        self._left: Held | None = None  # the piece as the last step left it
        self._home: Held | None = None

    def move(self, pointer: Pointer, layout: Layout) -> None:
        held = self._run.held
        if held != self._left:
            self._home = self._left = held
            self._step = self._latest
        self._latest = pointer
        if self.parked or not held or (self._step and apart(self._step, pointer) < TAP_SLOP):
            return
        if self._has_stopped(pointer):
            self._home = held
        self._step = pointer
        if layout.board.grown(_OVERSHOOT * layout.grid.cell).holds(pointer.x, pointer.y):
            self._actions.move_to(*layout.centred_on(held, pointer.x, pointer.y))
        elif self._home:
            self._actions.move_to(self._home.row, self._home.column)
        self._left = self._run.held

    def _has_stopped(self, pointer: Pointer) -> bool:
        """Since the last step: it waited there, or set off another way."""
        if not (step := self._step):
            return False
        before, self._heading = self._heading, complex(pointer.x - step.x, pointer.y - step.y)
        turn = self._heading * before.conjugate()
        return pointer.time - step.time >= _STOP_MS or turn.real < abs(turn) * _STRAIGHT
