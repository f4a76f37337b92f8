"""BlockDoku's modes, and the goals that a position can have."""

from dataclasses import dataclass, replace

from game.kit.core.goal import LINES, GoalKind, GoalName
from game.kit.core.start import POSITION, PUZZLE, Mode

GAME = "doku"


@dataclass(frozen=True, eq=False, repr=False)
class DokuMode(Mode):
    hints: bool = True
    meter: bool = True
    hands: int | None = None  # the run is finished after this many hands; None is endless
    placeable_hands: bool = False  # every hand can be placed in full


CLASSIC = DokuMode("classic", "Classic", "Fill rows, columns and boxes until no piece fits.")
DAILY = DokuMode(
    "daily",
    "Daily",
    "Twenty hands, the same for everyone. Streaks make the score.",
    daily=True,
    hands=20,
)
RELAXED = DokuMode(
    "relaxed",
    "Relaxed",
    "Every hand can be placed. Undo, or put a piece back, as you like.",
    undo=True,
    meter=False,  # its hands always fit, so there is no risk
    placeable_hands=True,
)
FROM_POSITION = DokuMode(
    POSITION, "Position", "From a board that was set up.", undo=True, set_up=True, meter=False
)
IN_PUZZLE = replace(FROM_POSITION, name=PUZZLE, title="Puzzle")

MODES = {mode.name: mode for mode in (CLASSIC, DAILY, RELAXED, IN_PUZZLE, FROM_POSITION)}
GOALS: dict[GoalName, GoalKind] = {
    "place": GoalKind("Place every piece", "Place every piece"),
    "lines": LINES,
    "score": GoalKind("Reach a score", "Score {}", "point", usual=250, most=10**9),
    "empty": GoalKind("Empty the board", "Empty the board"),
}
