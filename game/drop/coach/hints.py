"""A hint in a run with no goal: the bot's place for the piece, and the presses that get there."""

from game.drop.coach import bitboard, bot, guidance, reach
from game.drop.coach.evaluation import Style
from game.drop.coach.routes import Stance
from game.drop.coach.tree import Step
from game.drop.rules import finesse
from game.drop.rules.pieces import Piece
from game.drop.rules.run import DropRun
from game.drop.rules.well import Well
from game.drop.ruleset import NEXT_COUNT
from game.drop.settings import HINTS_FOR_SPINS
from game.drop.ui.speech import spell
from game.kit.advice import Advice
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences


def hint(run: DropRun, preferences: Preferences) -> Thinking[list[Advice]]:
    """The piece may be moved while the bot thinks. The hint is for where it was."""
    well, stance = run.playfield.well, Stance(run.playfield.piece, run.playfield.spin)
    if not (choice := (yield from _choice(run, preferences))):  # the run is over
        return []
    piece, origin = choice.piece, None if choice.hold else stance.piece
    step = Step(choice.hold, piece.kind, bitboard.of_piece(piece), is_spin(well, piece, origin))
    route = None if step.spin else finesse.fewest(well, piece)
    if route is None:
        locks = run.rules.lock_delay is not None
        return (yield from within(guidance.directions(well, stance, step, locks), 1, 1))
    sketches, keys = (guidance.sketch(step),), spell(route)
    where, how = Advice("Suggestion: here.", sketches), Advice(f"From the top: {keys}", sketches)
    if not choice.hold:
        return [where, how]
    return [
        Advice("Suggestion: hold, then here.", sketches, then=where),
        Advice(f"From the top: {{hold}}, {keys}", sketches, then=how),
    ]


def is_spin(well: Well, piece: Piece, origin: Piece | None = None) -> bool:
    """Whether it can get there as a full spin that clears."""
    stack, cells = bitboard.of_well(well), bitboard.of_piece(piece)
    clears = piece.kind == "T" and bitboard.cleared(stack | cells)[1]
    return bool(clears) and reach.places(stack, "T", origin).get(cells) == "full"


def _choice(run: DropRun, preferences: Preferences) -> Thinking[bot.Choice | None]:
    if not preferences[HINTS_FOR_SPINS]:
        seen = (
            run.playfield.well,
            run.playfield.piece.kind,
            run.playfield.hold,
            run.playfield.can_hold,
            run.playfield.upcoming,
        )
        style: Style = "score" if preferences[HINTS_FOR_SCORE] else "safety"
        return (yield from bot.choose(*seen, style, steered=run.playfield.piece, tucks=True))
    from game.drop.coach.versus.levels import TOP
    from game.drop.coach.versus.planner import Planner
    from game.drop.coach.versus.player import sight_of

    sight = sight_of(run.playfield, NEXT_COUNT)
    if not (place := (yield from Planner(TOP.weights, TOP.work).choose(sight))):
        return None
    return bot.Choice(place.kind != sight.pieces[0], bitboard.to_piece(place.kind, place.cells))
