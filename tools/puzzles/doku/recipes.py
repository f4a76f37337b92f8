"""A recipe says where a pack's boards come from, what they must teach, and how tricky they are."""

from collections.abc import Callable
from typing import NamedTuple

from game.kit.core.chance import Chance
from game.kit.core.goal import GoalName
from tools.puzzles.doku import hands, ideas
from tools.puzzles.doku.boards import Player
from tools.puzzles.doku.trying import Attempt, Way


class Source(NamedTuple):
    """Where the puzzles of one goal come from."""

    goal: GoalName
    players: tuple[Player, ...]
    blocks: range  # how many blocks a board may have
    deal: Callable[[int, Chance], list[str]]


class Recipe(NamedTuple):
    source: Source
    looks_right: Callable[[Attempt], bool]
    teaches: Callable[[Attempt, list[Way]], bool]
    pairs: str  # a digit for each puzzle of two pieces: its trickiness
    triples: str  # the same for its puzzles of three pieces


_HASTY = Player("safety", 40, 90), Player("score", 4, 90), Player("score", 10, 90)
_BUILDERS = Player("score", 2, 60), Player("score", 5, 60), Player("safety", 25, 60)
_TIDY = Player("safety", 0, 30), Player("safety", 2, 40), Player("safety", 4, 40)

_CROWDED = Source("place", _HASTY, range(34, 53), hands.dealt)
_BUSY = Source("score", _BUILDERS, range(28, 45), hands.dealt)
_APART = Source("empty", _TIDY, range(7, 27), hands.filling_lines_apart)
_CROSSED = _APART._replace(deal=hands.filling_lines_that_cross)

RECIPES = {
    "doku-fit": Recipe(_CROWDED, ideas.is_tight, ideas.share_the_space, "2223", "222333334444"),
    "doku-room": Recipe(_CROWDED, ideas.one_is_dead, ideas.clear_for_room, "2233", "223333444445"),
    "doku-streak": Recipe(
        _BUSY, ideas.offers_clears, ideas.clear_every_move, "2233", "334445556667"
    ),
    "doku-sweep": Recipe(_APART, ideas.any_hand, ideas.line_by_line, "3334", "344455556667"),
    "doku-double": Recipe(
        _BUSY, ideas.offers_a_clear, ideas.wait_for_several, "334445", "4555666777"
    ),
    "doku-team": Recipe(_CROWDED, ideas.one_is_dead, ideas.build_for_room, "", "2233344455556667"),
    "doku-order": Recipe(_CROWDED, ideas.is_jammed, ideas.one_order, "", "2222233333344444"),
    "doku-cross": Recipe(_CROSSED, ideas.any_hand, ideas.clear_a_crossing, "3444", "445555666667"),
}
