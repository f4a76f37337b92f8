"""Plays one piece for the Versus bot: it reads a playfield, asks the planner, and lists taps."""

from functools import reduce

from game.drop.coach import bitboard, routes
from game.drop.coach.routes import PieceState
from game.drop.coach.versus.levels import Level
from game.drop.coach.versus.planner import Clock, Place, Planner, Situation, no_hurry
from game.drop.rules import finesse, scoring
from game.drop.rules.moves import DIRECTIONS, Presses, Tap
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import Thinking, within

_ROUTE_STEPS_A_SLICE = 6  # which take as long as a slice of the planner


def situation_of(field: Playfield, next_count: int) -> Situation:
    is_new = field.piece == field.well.spawn(field.piece.kind)
    return Situation(
        bitboard.of_well(field.well),
        field.piece.kind + field.upcoming[:next_count],
        field.hold or "",
        field.scorer.streak,
        field.garbage.rows,
        field.can_hold,
        None if is_new else field.piece,
    )


def taps_to(well: Well, start: PieceState, place: Place) -> Thinking[list[Tap]]:
    """Return the taps for a place, from any Hold to the hard drop. Soft drop must be instant."""
    taps: list[Tap] = []
    if place.kind != start.piece.kind:
        taps, start = ["hold"], PieceState(well.spawn(place.kind))
    piece = start.piece
    for press in (yield from _route(well, start, place)):
        taps += routes.taps_for(well, piece, press, instant_soft_drop=True)
        piece = well.after_press(piece, press)
    return [*taps, "hard"]


def _route(well: Well, start: PieceState, place: Place) -> Thinking[Presses]:
    """Search for a route, in slices of a useful length: a slow device gets only one a frame."""
    search = routes.route(well, start, place.cells, place.spin)
    try:
        next(search)  # a straight drop is found at once
        if start == PieceState(well.spawn(place.kind)) and (presses := _one_press_in(well, place)):
            return presses
        while True:
            yield 0
            for _ in range(_ROUTE_STEPS_A_SLICE):
                next(search)
    except StopIteration as done:
        found: Presses = done.value
        return found


def _one_press_in(well: Well, place: Place) -> Presses | None:
    """Return a route with one press after a soft drop, which is all that most T-spins need."""
    target = bitboard.to_piece(place.kind, place.cells)
    for landing, presses in finesse.landings(well, place.kind).items():
        if landing == target and not place.spin:
            return presses
        if abs(landing.left - target.left) > 1:
            continue
        piece = well.landing(reduce(well.after_press, presses, well.spawn(place.kind)))
        for rotation in "cw", "ccw":
            rotated = well.rotated(piece, rotation)
            is_there = rotated and finesse.canonical(rotated[0]) == target
            if rotated and is_there and place.spin in ("", scoring.spin_of(well, *rotated)):
                return (*presses, "floor", rotation)
        for side in DIRECTIONS:
            if not place.spin and finesse.canonical(well.after_press(piece, side)) == target:
                return (*presses, "floor", side)
    return None


class Player:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._planner = Planner(level.weights, level.work)

    def presses(
        self, field: Playfield, seed: int, round_ms: int = 0, clock: Clock = no_hurry
    ) -> Thinking[list[Tap]]:
        """Return the taps for one piece. `field` is read before any thinking, as play goes on."""
        level, well, start = self._level, field.well, PieceState(field.piece, field.spin)
        luck = Chance(seed + level.press_interval, drawn=2 * field.pieces)
        situation = situation_of(field, level.next_count)
        situation = situation._replace(can_hold=situation.can_hold and level.holds)
        if not (place := (yield from self._planner.choose(situation, clock))):
            return ["hard"]
        taps = yield from within(taps_to(well, start, place), 1, 1)
        slips = luck.below(100) < level.slips + level.more_slips * round_ms // 60_000
        return _slipped(taps, luck) if slips and "soft" not in taps else taps

    def ponder(self) -> Thinking[None]:
        return self._planner.ponder()


def _slipped(taps: list[Tap], luck: Chance) -> list[Tap]:
    """Return the taps with a mistake in them: one shift too many, or one too few."""
    shifts = [index for index, tap in enumerate(taps) if tap in DIRECTIONS]
    if not shifts:
        return [*taps[:-1], list(DIRECTIONS)[luck.below(2)], "hard"]
    last = shifts[-1]
    instead = [taps[last], taps[last]] if luck.below(2) else []
    return taps[:last] + instead + taps[last + 1 :]
