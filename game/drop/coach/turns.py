"""One piece of a match: what the player did with it, and what the bot would have done.

Both moves are played by the real rules and read from the same news, so they can be compared.
"""

from typing import NamedTuple

from game.drop.coach.hints import MATCH_WORK
from game.drop.coach.routes import PieceState
from game.drop.coach.versus.levels import TOP
from game.drop.coach.versus.planner import Planner, Situation
from game.drop.coach.versus.player import situation_of, taps_to
from game.drop.rules.bot_match import BOT_HANDLING
from game.drop.rules.news import Attacked, GarbageRose, Lock
from game.drop.rules.playfield import Playfield
from game.drop.rules.well import Well
from game.drop.ruleset import NEXT_COUNT, Ruleset
from game.kit.core.thinking import Thinking
from game.kit.core.validation import Fields, Json


class Outcome(NamedTuple):
    """What one piece did. The three figures are rows of garbage."""

    lock: Lock
    after: Well
    attack: int
    cancelled: int
    rose: int


class Opening(NamedTuple):
    """The player's side as a piece came into play."""

    rules: Ruleset
    snapshot: Json
    seen: Situation


class Turn(NamedTuple):
    number: int  # how many pieces had settled before it
    opening: Opening
    played: Outcome


def opening_of(field: Playfield) -> Opening:
    return Opening(field.rules, field.snapshot(), situation_of(field, NEXT_COUNT))


def outcome_of(field: Playfield) -> Outcome | None:
    """Return what the piece in the playfield's news did, or None if none locked."""
    lock, cancelled, sent, rose = None, 0, 0, 0
    for news in field.news:
        if isinstance(news, Lock):
            lock = news
        elif isinstance(news, Attacked):
            cancelled, sent = news
        elif isinstance(news, GarbageRose):
            rose = news.rows
    return lock and Outcome(lock, field.well, cancelled + sent, cancelled, rose)


def play_for_the_bot(opening: Opening) -> Thinking[Outcome | None]:
    """Let the bot choose from what the player saw, and press its keys. None means a top-out."""
    if not (place := (yield from Planner(TOP.weights, MATCH_WORK).choose(opening.seen))):
        return None
    field = Playfield(opening.rules, seed=0)
    field.restore(Fields(opening.snapshot))
    field.take_input("release")
    field.set_handling(BOT_HANDLING)
    field.guarded_until = 0
    for tap in (yield from taps_to(field.well, PieceState(field.piece, field.spin), place)):
        field.take_input(tap)
    return None if field.over else outcome_of(field)
