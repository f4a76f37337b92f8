"""Plays one piece for the Versus bot: it reads a playfield, asks the planner, and lists taps."""

from game.drop.coach import bitboard, routes
from game.drop.coach.routes import PieceState
from game.drop.coach.versus.levels import Level
from game.drop.coach.versus.planner import Place, Planner, Situation
from game.drop.rules.moves import DIRECTIONS, Tap
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import Thinking, within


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
    for press in (yield from routes.route(well, start, place.cells, place.spin)):
        taps += routes.taps_for(well, piece, press, instant_soft_drop=True)
        piece = well.after_press(piece, press)
    return [*taps, "hard"]


class Player:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._planner = Planner(level.weights, level.work)

    def presses(self, field: Playfield, seed: int, round_ms: int = 0) -> Thinking[list[Tap]]:
        """Return the taps for one piece. `field` is read before any thinking, as play goes on."""
        level, well, start = self._level, field.well, PieceState(field.piece, field.spin)
        luck = Chance(seed + level.press_interval, drawn=2 * field.pieces)
        situation = situation_of(field, level.next_count)
        situation = situation._replace(can_hold=situation.can_hold and level.holds)
        if not (place := (yield from self._planner.choose(situation))):
            return ["hard"]
        taps = yield from within(taps_to(well, start, place), 1, 1)
        slips = luck.below(100) < level.slips + level.more_slips * round_ms // 60_000
        return _slipped(taps, luck) if slips and "soft" not in taps else taps


def _slipped(taps: list[Tap], luck: Chance) -> list[Tap]:
    """Return the taps with a mistake in them: one shift too many, or one too few."""
    shifts = [index for index, tap in enumerate(taps) if tap in DIRECTIONS]
    if not shifts:
        return [*taps[:-1], list(DIRECTIONS)[luck.below(2)], "hard"]
    last = shifts[-1]
    instead = [taps[last], taps[last]] if luck.below(2) else []
    return taps[:last] + instead + taps[last + 1 :]
