"""The Versus bot at the keys: from what it sees of a well to the presses for one piece."""

from game.drop.coach import bitboard, routes
from game.drop.coach.routes import Stance
from game.drop.coach.versus.levels import Level
from game.drop.coach.versus.planner import Place, Planner, Sight
from game.drop.rules.moves import DIRECTIONS, Tap
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import Thinking, within


def sight_of(field: Playfield, sees: int) -> Sight:
    is_new = field.piece == Stance.appearing(field.well, field.piece.kind).piece
    return Sight(
        bitboard.of_well(field.well),
        field.piece.kind + field.upcoming[:sees],
        field.hold or "",
        field.scorer.streak.back_to_back,
        field.scorer.streak.combo,
        field.garbage.rows,
        field.can_hold,
        None if is_new else field.piece,
    )


def taps_to(well: Well, stance: Stance, place: Place) -> Thinking[list[Tap]]:
    """With its Hold and its hard drop. A place that the piece cannot reach raises ValueError."""
    holds = place.kind != stance.piece.kind
    stance = Stance.appearing(well, place.kind) if holds else stance
    route = yield from routes.route(well, stance, place.cells, place.spin)
    taps = routes.as_taps(well, stance.piece, route)
    return ["hold", *taps, "hard"] if holds else [*taps, "hard"]


class Player:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._planner = Planner(level.weights, level.work)

    def presses(self, field: Playfield, seed: int, round_ms: int = 0) -> Thinking[list[Tap]]:
        """For the piece in play. The run may go on while it thinks, so it is read only at first."""
        level, well, stance = self._level, field.well, Stance(field.piece, field.spin)
        luck = Chance(seed + level.gap, drawn=2 * field.pieces)
        sight = sight_of(field, level.sees)
        sight = sight._replace(can_hold=sight.can_hold and level.holds)
        if not (place := (yield from self._planner.choose(sight))):
            return ["hard"]
        taps = yield from within(taps_to(well, stance, place), 1, 1)
        slips = luck.below(100) < level.slips + level.tires * round_ms // 60_000
        return _slipped(taps, luck) if slips and "soft" not in taps else taps


def _slipped(taps: list[Tap], luck: Chance) -> list[Tap]:
    """One shift too many, or one too few."""
    shifts = [at for at, tap in enumerate(taps) if tap in DIRECTIONS]
    if not shifts:
        return [*taps[:-1], list(DIRECTIONS)[luck.below(2)], "hard"]
    last = shifts[-1]
    return taps[:last] + [taps[last]] * 2 * luck.below(2) + taps[last + 1 :]
