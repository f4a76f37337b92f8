"""The bot's eight levels. The lower ones are slower, see less, know less, and slip."""

from typing import NamedTuple

from game.drop.coach.versus.judgement import Weights
from game.drop.coach.versus.weights import WEIGHTS

_NO_SPINS = WEIGHTS._replace(cradle=(0, 0, 0), slot=(0, 0, 0), wasted_t=0, held_t=0)
_NO_QUADS = _NO_SPINS._replace(
    ready_rows=(0,) * 6, shaft_column=(0,) * 5, clears=(-60, -20, 20, 160), chain=0, held_i=0
)
# It stacks on, and gives no thought to the holes that it has made.
_NO_DIGGING = _NO_QUADS._replace(cover=0, top_cover=0, next_cover=0, top_depth=0)


class Level(NamedTuple):
    pace: float  # pieces a second, on a device that thinks fast enough
    gap: int  # ms between its presses
    sees: int  # pieces of Next
    work: int  # see `Planner`
    weights: Weights = WEIGHTS
    slips: int = 0  # of 100 pieces, those that land a column off
    tires: int = 0  # how many more, for each minute of a round
    holds: bool = True


LEVELS = (
    Level(0.5, 220, 1, 1, _NO_DIGGING, slips=10, tires=12, holds=False),
    Level(0.7, 170, 1, 2, _NO_QUADS, slips=6, tires=3),
    Level(0.9, 130, 2, 6, _NO_SPINS, slips=3, tires=1),
    Level(1.1, 100, 3, 12, slips=2),
    Level(1.4, 80, 4, 24, slips=1),
    Level(1.8, 60, 5, 48),
    Level(2.3, 40, 5, 100),
    Level(3.0, 20, 5, 200),
)
TOP = LEVELS[-1]
