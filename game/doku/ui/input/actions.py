"""What a player can do with a piece, by any device. Each action leaves news for the view."""

import math

from game.doku.rules.board import bits, spots
from game.doku.rules.held import Held
from game.doku.rules.news import Handled, TurnedInTray
from game.doku.rules.pieces import ORIENTATIONS, SIZE
from game.doku.rules.run import DokuRun
from game.doku.ui.tray import Tray


class Actions:
    def __init__(self, run: DokuRun, tray: Tray) -> None:
        self.run, self._tray = run, tray

    def choose(self, slot: int) -> bool:
        """Returns whether that slot's piece is now the one held."""
        run = self.run
        if run.held and run.held.slot == slot:
            return True
        if not run.tray[slot - 1] or slot in run.dead or (run.held and not run.put_back()):
            run.news.append(Handled.REFUSED)
            return False
        run.choose(slot, loose=self._tray.is_quick, turns=self._tray.turns(slot))
        run.news.append(Handled.CHOSE)
        return True

    def tap_slot(self, slot: int) -> None:
        """Choose its piece; or put that back, if it is the one held and the mode allows."""
        if self.run.held and self.run.held.slot == slot and self.run.put_back():
            self.run.news.append(Handled.PUT_BACK)
        else:
            self.choose(slot)

    def turn_in_tray(self, slot: int) -> None:
        run = self.run
        if run.held and run.held.slot == slot:
            self.turn()
        elif slot in run.dead:
            run.news.append(Handled.REFUSED)
        elif run.tray[slot - 1]:
            self._tray.turn(slot)
            run.news.append(TurnedInTray(slot))

    def move_to(self, row: float, column: float) -> None:
        """To the nearest cell."""
        if held := self.run.held:
            moved = held.at(math.floor(row + 0.5), math.floor(column + 0.5))
            if moved.mask != held.mask:
                self._hold(moved, Handled.MOVED)

    def turn(self) -> None:
        if held := self.run.held:
            self._hold(held.turned(), Handled.TURNED)

    def next_fit(self) -> None:
        """On to the next place where the piece fits, turning it once an orientation has no more."""
        held = self.run.held
        if not held:
            self.run.news.append(Handled.REFUSED)
            return
        orientations = ORIENTATIONS[held.kind]
        fits = [(it.turns, cell) for it in orientations for cell in bits(spots(self.run.board, it))]
        here = held.turns % len(orientations), held.row * SIZE + held.column
        turns, cell = next((fit for fit in fits if fit > here), fits[0])
        self._hold(held._replace(turns=turns).at(*divmod(cell, SIZE)), Handled.MOVED)

    def place(self) -> None:
        held = self.run.held
        if held and (self.run.aloft or held.mask & self.run.board):
            self.run.news.append(Handled.REFUSED)
        elif held:
            self.run.place(held.slot, held.turns, held.row, held.column)

    def _hold(self, held: Held, news: Handled) -> None:
        self.run.held = held
        self.run.news.append(news)
