"""Makes the held piece follow a mouse that moves with no button down.

A mouse on its way to Rotate or Place crosses the board too. So once it has left the board, the
piece goes back to where the mouse last stopped, or to where a key put it.
"""

from game.doku.rules.held import Held
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import distance
from game.doku.ui.layout import Layout
from game.kit.ui.events import TAP_SLOP, Pointer

_STOP_MS = 120  # a mouse that takes this long over one step has stopped
_STRAIGHT = 0.75  # the cosine of the widest bend between two steps of one journey
_OVERSHOOT = 0.4  # cells past the board's edge that still count as aiming at it


class MouseFollower:
    def __init__(self, actions: Actions) -> None:
        self.parked = False  # after a drag, the piece ignores the mouse
        self._actions, self._run = actions, actions.run
        self._latest: Pointer | None = None
        # The mouse is followed in steps, so that the tremor of a click moves nothing.
        self._step: Pointer | None = None
        self._heading = 0j  # the last step, as x + yj
        self._last_seen: Held | None = None  # the piece as the last step left it
        self._home: Held | None = None  # where it goes back to when the mouse leaves the board

    def move(self, pointer: Pointer, layout: Layout) -> None:
        held = self._run.held
        if held != self._last_seen:  # something else, such as a key, has moved it
            self._home = self._last_seen = held
            self._step = self._latest
        self._latest = pointer
        if self.parked or not held or (self._step and distance(self._step, pointer) < TAP_SLOP):
            return
        if self._has_stopped(pointer):
            self._home = held
        self._step = pointer
        if layout.board.grown(_OVERSHOOT * layout.grid.cell).holds(pointer.x, pointer.y):
            self._actions.move_to(*layout.centred_on(held, pointer.x, pointer.y))
        elif self._home:
            self._actions.move_to(self._home.row, self._home.column)
        self._last_seen = self._run.held

    def _has_stopped(self, pointer: Pointer) -> bool:
        """Whether the mouse paused at its last step, or set off from there in another direction."""
        if not (step := self._step):
            return False
        before, self._heading = self._heading, complex(pointer.x - step.x, pointer.y - step.y)
        bend = self._heading * before.conjugate()  # its angle is that between the two steps
        return pointer.time - step.time >= _STOP_MS or bend.real < abs(bend) * _STRAIGHT
