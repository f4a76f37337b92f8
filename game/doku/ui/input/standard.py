"""With the standard controls, the player chooses a piece, moves it, and then places it.

A choice is final, so a bare touch never chooses: only a finished tap or a real drag does. After a
drag the piece stays parked, so that the pointer can travel to a button. Otherwise it follows a
mouse over the board.
"""

import math

from game.doku.rules.held import Held
from game.doku.rules.news import Handling
from game.doku.rules.pieces import SIZE
from game.doku.settings import PLACE_ON_RELEASE
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.following import MouseFollower
from game.doku.ui.input.pointing import Drag, Pointing
from game.doku.ui.view import DokuView
from game.kit.ui.events import Pointer
from game.kit.ui.geometry import clamp

_NEAR_BOARD = 1.5  # cells past the board's edge from which a release still places


class StandardPointing(Pointing):
    another_finger_can_drag = True

    def __init__(self, actions: Actions, view: DokuView) -> None:
        super().__init__(actions, view)
        self._follower = MouseFollower(actions)
        self._is_near_board = True

    def pick(self, slot: int) -> None:
        """Choose a piece without a drag, which leaves it free to follow the mouse."""
        before = self._run.chosen
        self._actions.tap_slot(slot)
        if self._run.chosen != before:
            self.before_key_move()

    def before_key_move(self) -> None:
        super().before_key_move()
        self._follower.parked = False

    def _hover(self, pointer: Pointer) -> None:
        self._follower.move(pointer, self._view.layout)

    def _secondary_input(self, pointer: Pointer) -> None:
        if pointer.secondary and pointer.phase == "down":
            self.rotate()

    def _carry(self, drag: Drag, held: Held, pointer: Pointer) -> None:
        row, column = self._place_for(drag, held, pointer)
        inside = (
            clamp(row, 0, SIZE - held.orientation.height),
            clamp(column, 0, SIZE - held.orientation.width),
        )
        self._is_near_board = math.dist(inside, (row, column)) < _NEAR_BOARD
        self._follower.parked = True
        self._view.floating = inside
        self._actions.move_to(*inside)

    def _let_go(self) -> None:
        if self._is_near_board and self._view.preferences[PLACE_ON_RELEASE]:
            self._actions.place()
        else:
            self._run.news.append(Handling.PARKED)
