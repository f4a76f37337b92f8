"""Both games, one placement at a time, for people who write bots. See docs/bots.md."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.app.catalogue import GAMES
from game.doku.rules import board as boards
from game.doku.rules.pieces import ORIENTATIONS, SIZE
from game.doku.rules.run import DokuRun
from game.drop.coach import pilot
from game.drop.rules import finesse
from game.drop.rules.run import DropRun
from game.drop.rules.timers import ROW_MICROSECONDS
from game.kit.core.run import Run
from game.kit.core.start import Start
from game.kit.core.validation import InputError, Json, one_of

__all__ = ["new_run"]

_PIECE_MS = 400  # of Block Drop's clock; less than the lock delay


class Placement(NamedTuple):
    kind: str
    cells: tuple[tuple[int, int], ...]
    lines: int
    board: tuple[str, ...]
    hold: bool = False
    slot: int | None = None


_Offer = tuple[Placement, Callable[[], None]]  # and how to make it


class BotRun:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._offers: dict[Placement, Callable[[], None]] = {}

    def state(self) -> Json:
        return self._run.state()

    def placements(self) -> list[Placement]:
        run = self._run
        if not self._offers and not run.over:
            assert isinstance(run, DokuRun | DropRun)
            self._offers = dict(_in_doku(run) if isinstance(run, DokuRun) else _in_drop(run))
        return list(self._offers)

    def place(self, placement: Placement) -> None:
        if placement not in self.placements():
            raise InputError("that is not one of the placements open now")
        self._offers[placement]()
        self._offers = {}


def new_run(game: str, mode: str | None = None, seed: int = 0) -> BotRun:
    entry = GAMES[one_of(game, "game", GAMES)]
    name = next(iter(entry.modes)) if mode is None else one_of(mode, "mode", entry.modes)
    if type(seed) is not int:
        raise InputError(f"seed must be a whole number, not {seed!r}")
    return BotRun(entry.new_run(Start(game, entry.modes[name], seed)))


def _in_doku(run: DokuRun) -> Iterator[_Offer]:
    tray = [(slot, kind) for slot, kind in enumerate(run.tray, 1) if kind]
    for slot, kind in tray:
        for orientation in ORIENTATIONS[kind]:
            for corner in boards.bits(boards.spots(run.board, orientation)):
                filled = run.board | orientation.mask << corner
                placement = Placement(
                    kind,
                    cells=tuple(divmod(corner + offset, SIZE) for offset in orientation.offsets),
                    lines=len(boards.full_lines(filled)),
                    board=tuple(boards.to_text(boards.cleared(filled))),
                    slot=slot,
                )
                yield placement, partial(run.place, slot, orientation.turns, *divmod(corner, SIZE))


def _in_drop(run: DropRun) -> Iterator[_Offer]:
    sinking = run.level > len(ROW_MICROSECONDS)
    for hold, kind in (False, run.piece.kind), (True, run.hold or run.queue[0]):
        for piece, presses in finesse.landings(run.well, kind, sinking=sinking).items():
            well, cleared = run.well.settle(piece)
            placement = Placement(kind, tuple(piece.cells), len(cleared), tuple(well.text()), hold)
            yield placement, partial(_drop, run, ("hold",) * hold + presses)


def _drop(run: DropRun, presses: finesse.Presses) -> None:
    """All the steering comes first, so that gravity cannot get in its way."""
    for press in presses:
        pilot.send_at_once(run, press)
    run.wait(run.time + _PIECE_MS)
    run.send("hard")
