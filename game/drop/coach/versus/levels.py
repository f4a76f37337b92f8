"""The bot's eight levels. The lower ones are slower, see and know less, and make mistakes."""

from typing import NamedTuple

from game.drop.coach.versus.judgement import Weights
from game.drop.coach.versus.weights import WEIGHTS

_NO_SPINS = WEIGHTS._replace(cradle=(0, 0, 0), slot=(0, 0, 0), wasted_t=0, held_t=0)
_NO_QUADS = _NO_SPINS._replace(
    ready_rows=(0,) * 6, shaft_column=(0,) * 5, clears=(-60, -20, 20, 160), back_to_back=0, held_i=0
)
# With these it does not mind stacking on top of its holes.
_NO_DIGGING = _NO_QUADS._replace(cover=0, top_cover=0, next_cover=0, top_depth=0)


class Level(NamedTuple):
    pace: float  # pieces a second
    press_interval: int  # ms between its presses
    next_count: int  # pieces of Next that it looks at
    work: int  # see `Planner`; a slow device does as much of it as the pace leaves time for
    weights: Weights = WEIGHTS
    slips: int = 0  # the percentage of pieces that it puts one column off
    more_slips: int = 0  # added to that for each minute of a round, so that rounds end
    holds: bool = True


LEVELS = (
    Level(0.5, 220, 1, 1, _NO_DIGGING, slips=10, more_slips=12, holds=False),
    Level(0.7, 170, 1, 2, _NO_QUADS, slips=6, more_slips=3),
    Level(0.9, 130, 2, 6, _NO_SPINS, slips=3, more_slips=1),
    Level(1.1, 100, 3, 12, slips=2),
    Level(1.4, 80, 4, 24, slips=1),
    Level(1.8, 60, 5, 48),
    Level(2.3, 40, 5, 100),
    Level(3.0, 20, 5, 200),
)
TOP = LEVELS[-1]
