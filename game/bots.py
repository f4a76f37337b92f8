"""Both games, one placement at a time, for people who write bots. See docs/bots.md."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.app.catalogue import GAMES
from game.app.storage import links
from game.doku.rules import board as boards
from game.doku.rules.pieces import ORIENTATIONS, SIZE
from game.doku.rules.run import DokuRun
from game.drop.coach import bitboard, pilot, reach, routes
from game.drop.coach.routes import Stance
from game.drop.rules import finesse
from game.drop.rules.pieces import Piece
from game.drop.rules.run import DropRun
from game.drop.rules.well import Well
from game.kit.core.replay import Mark, Replay
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.start import Start
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, JsonValue, one_of, parse_json

__all__ = ["new_run"]

_PIECE_MS = 400  # of Block Drop's clock; less than the lock delay
_POSITION_FIELDS = {
    "doku": ("board", "queue", "goal"),
    "drop": ("board", "queue", "goal", "hold", "lines", "fumen"),
}


class Placement(NamedTuple):
    kind: str
    cells: tuple[tuple[int, int], ...]
    lines: int
    board: tuple[str, ...]
    hold: bool = False
    slot: int | None = None

    @property
    def spin(self) -> str:
        """It is no field, since programs may unpack the six above."""
        return ""


class _MiniSpin(Placement):
    spin = "mini"


class _FullSpin(Placement):
    spin = "full"


_BY_SPIN = {it.spin: it for it in (_MiniSpin, _FullSpin)}

_Offer = tuple[Placement, Callable[[], None]]  # and how to make it


class BotRun:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._offers: dict[bool, dict[Placement, _Offer]] = {}  # without tucks, and with

    def state(self) -> Json:
        return self._run.state()

    def placements(self, *, tucks: bool = False) -> list[Placement]:
        return [placement for placement, _ in self._open(bool(tucks)).values()]

    def place(self, placement: Placement) -> None:
        spin = isinstance(placement, Placement) and placement.spin
        tucks = bool(spin) or placement not in self.placements()
        if placement not in self.placements(tucks=tucks):
            raise InputError("that is not one of the placements open now")
        self._open(tucks)[placement][1]()
        self._offers = {}

    def copy(self) -> "BotRun":
        run = self._run
        twin = GAMES[run.start.game].new_run(run.start)
        Mark(0, run.snapshot()).restore(twin)
        twin.moves = list(run.moves)
        return BotRun(twin)

    def link(self) -> str:
        run = self._run
        run.record_elapsed_time()
        if not (link := links.encode(Replay(run.start, run.moves, Standing.PROGRAM))):
            raise InputError("the run is too long for a link")
        return f"#{link}"

    def _open(self, tucks: bool) -> dict[Placement, _Offer]:
        run = self._run
        if tucks not in self._offers:
            assert isinstance(run, DokuRun | DropRun)
            offers = _in_doku(run) if isinstance(run, DokuRun) else _in_drop(run, tucks)
            self._offers[tucks] = {} if run.over else {offer[0]: offer for offer in offers}
        return self._offers[tucks]


def new_run(game: str, mode: str | None = None, seed: int = 0, **position: JsonValue) -> BotRun:
    entry = GAMES[one_of(game, "game", GAMES)]
    name = next(iter(entry.modes)) if mode is None else one_of(mode, "mode", entry.modes)
    if type(seed) is not int:
        raise InputError(f"seed must be a whole number, not {seed!r}")
    for field in position:
        one_of(field, "each part of a position", _POSITION_FIELDS[game])
    # As a scenario has them, so that a state's or a placement's own rows will do.
    fields = Fields(parse_json(json.dumps(position, default=repr)), "a position")
    start = Start(game, entry.modes[name], seed, entry.read_position(fields, entry.modes[name]))
    return BotRun(entry.new_run(start))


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


def _in_drop(run: DropRun, tucks: bool) -> Iterator[_Offer]:
    """A later offer takes the place of an earlier one with the same cells."""
    well, spare = run.well, run.hold or run.queue[:1]
    for hold, kind in [(False, run.piece.kind), (True, spare)][: 1 + bool(spare)]:
        landings = finesse.landings(well, kind, sinking=run.falls_at_once)
        for piece, presses in landings.items():
            yield _placement(well, piece, hold), partial(_drop, run, ("hold",) * hold + presses)
        if tucks and not run.falls_at_once:
            dropped = set(map(bitboard.of_piece, landings))
            for cells, spin in reach.places(bitboard.of_well(well), kind).items():
                if spin or cells not in dropped:
                    placement = _placement(well, bitboard.to_piece(kind, cells), hold, spin)
                    yield placement, partial(_tuck, run, hold, kind, cells, spin)


def _placement(well: Well, piece: Piece, hold: bool, spin: str = "") -> Placement:
    left, cleared = well.settle(piece)
    kind = _BY_SPIN.get(spin, Placement)
    return kind(piece.kind, tuple(piece.cells), len(cleared), tuple(left.text()), hold)


def _tuck(run: DropRun, hold: bool, kind: str, cells: int, spin: str) -> None:
    route = routes.route(run.well, Stance.appearing(run.well, kind), cells, spin)
    _drop(run, ("hold",) * hold + answer(route))


def _drop(run: DropRun, presses: finesse.Presses) -> None:
    """All the steering comes first, so that gravity cannot get in its way."""
    for press in presses:
        pilot.send_at_once(run, press)
    run.wait(run.time + _PIECE_MS)
    run.send("hard")
