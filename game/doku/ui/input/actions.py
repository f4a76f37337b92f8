"""What a player can do with a piece, by any device. Each action leaves news for the view."""

import math

from game.doku.rules.board import bits, spots
from game.doku.rules.held import Held
from game.doku.rules.news import Handling, Refusal, RotatedInTray
from game.doku.rules.pieces import ORIENTATIONS, SIZE
from game.doku.rules.run import DokuRun
from game.doku.ui.tray import Tray


class Actions:
    def __init__(self, run: DokuRun, tray: Tray) -> None:
        self.run, self._tray = run, tray

    def choose(self, slot: int) -> bool:
        """Pick up that slot's piece, or refuse. Return whether it is now the one held."""
        run = self.run
        if run.held and run.held.slot == slot:
            return True
        if not run.tray[slot - 1]:
            run.news.append(Refusal.SLOT_IS_EMPTY if run.held else Refusal.NOTHING_HELD)
        elif slot in run.dead:
            run.news.append(Refusal.FITS_NOWHERE)
        elif run.held and not run.put_back():
            run.news.append(Refusal.CHOICE_IS_FINAL)
        else:
            run.choose(slot, tentative=self._tray.is_quick, turns=self._tray.turns(slot))
            run.news.append(Handling.CHOSE)
            return True
        return False

    def tap_slot(self, slot: int) -> None:
        """Choose the slot's piece. If it is already held, put it back where that is allowed."""
        if self.run.held and self.run.held.slot == slot and self.run.put_back():
            self.run.news.append(Handling.PUT_BACK)
        else:
            self.choose(slot)

    def rotate_in_tray(self, slot: int) -> None:
        run = self.run
        if run.held and run.held.slot == slot:
            self.rotate()
        elif slot in run.dead:
            run.news.append(Refusal.FITS_NOWHERE)
        elif run.tray[slot - 1]:
            run.tray_turns[slot - 1] = self._tray.turns(slot) + 1
            run.news.append(RotatedInTray(slot))

    def move_to(self, row: float, column: float) -> None:
        """Move the held piece's top left to the cell nearest to that row and column."""
        if held := self.run.held:
            moved = held.at(math.floor(row + 0.5), math.floor(column + 0.5))
            if moved.mask != held.mask:
                self._hold(moved, Handling.MOVED)

    def rotate(self) -> None:
        if held := self.run.held:
            self._hold(held.rotated(), Handling.ROTATED)

    def next_fit(self) -> None:
        """Move the held piece to the next place where it fits, rotating it after the last one."""
        held = self.run.held
        if not held:
            self.run.news.append(Refusal.NOTHING_HELD)
            return
        orientations = ORIENTATIONS[held.kind]
        board = self.run.board
        fits = [(shape.turns, cell) for shape in orientations for cell in bits(spots(board, shape))]
        here = held.turns % len(orientations), held.row * SIZE + held.column
        turns, cell = next((fit for fit in fits if fit > here), fits[0])
        self._hold(held._replace(turns=turns).at(*divmod(cell, SIZE)), Handling.MOVED)

    def place(self) -> None:
        held = self.run.held
        if held and (self.run.cannot_land or held.mask & self.run.board):
            self.run.news.append(Refusal.DOES_NOT_FIT_HERE)
        elif held:
            self.run.place(held.slot, held.turns, held.row, held.column)

    def _hold(self, held: Held, news: Handling) -> None:
        self.run.held = held
        self.run.news.append(news)
