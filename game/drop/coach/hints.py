"""A hint in a run with no goal: a bot's place for the piece, and the presses that get there."""

from game.drop.coach import bitboard, bot, guidance, reach
from game.drop.coach.evaluation import Style
from game.drop.coach.routes import PieceState
from game.drop.coach.tree import Step
from game.drop.rules import finesse
from game.drop.rules.news import Lock
from game.drop.rules.pieces import Piece
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import Well
from game.drop.ruleset import NEXT_COUNT
from game.drop.settings import HINTS_FOR_SPINS
from game.kit.advice import Advice
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences

# The Versus bot's work for a hint in a match. A review uses the same, so that the two agree, and
# it must make many searches while the final card waits for its sentence.
MATCH_WORK = 50


def hint(field: Playfield, preferences: Preferences) -> Thinking[list[Advice]]:
    """Suggest a move. If the piece is moved while the bot thinks, the hint is for where it was."""
    well, now = field.well, PieceState(field.piece, field.spin)
    if not (choice := (yield from _choose(field, preferences))):  # the run is over
        return []
    holds, place = choice
    cells = bitboard.of_piece(place)
    spins = place.kind == "T" and cells in clearing_t_spins(well, None if holds else now.piece)
    step = Step(holds, place.kind, cells, "full" if spins else "")
    from_top = None if spins else finesse.shortest_route(well, place)
    directions = guidance.directions(well, now, step, field.rules.lock_delay is not None, from_top)
    return (yield from within(directions, 1, 1))


def clearing_t_spins(well: Well, origin: Piece | None = None) -> list[int]:
    """Return the cells of each full T-spin that clears, for a new T or the one at `origin`."""
    stack = bitboard.of_well(well)
    spins = [cells for cells, spin in reach.places(stack, "T", origin).items() if spin == "full"]
    return [cells for cells in spins if bitboard.cleared(stack | cells)[1]]


def sets_up_a_t_spin(lock: Lock) -> bool:
    """Whether a T can clear a line with a full T-spin after this piece, and could not before."""
    after, _ = lock.well.lock(lock.piece)
    return bool(clearing_t_spins(after)) and not clearing_t_spins(lock.well)


def _choose(field: Playfield, preferences: Preferences) -> Thinking[bot.Choice | None]:
    """Ask the hint bot, or the Versus bot in a match and for hints that set up T-spins."""
    kind, is_match = field.piece.kind, field.rules.attacks
    if not (is_match or preferences[HINTS_FOR_SPINS]):
        seen = field.well, kind, field.hold, field.can_hold, field.upcoming
        style: Style = "score" if preferences[HINTS_FOR_SCORE] else "safety"
        return (yield from bot.choose(*seen, style, origin=field.piece, tucks=True))
    from game.drop.coach.versus.levels import TOP
    from game.drop.coach.versus.planner import Planner
    from game.drop.coach.versus.player import situation_of

    planner = Planner(TOP.weights, MATCH_WORK if is_match else TOP.work)
    place = yield from planner.choose(situation_of(field, NEXT_COUNT))
    return place and bot.Choice(place.kind != kind, bitboard.to_piece(place.kind, place.cells))
