"""The ways to play Block Drop. Each is a name, its words and a `Ruleset`."""

from dataclasses import dataclass, replace
from typing import Literal

from game.drop.ruleset import LINES_PER_LEVEL, End, Ruleset
from game.kit.core.goal import LINES, GoalKind, GoalName
from game.kit.core.start import POSITION, PUZZLE, Mode

GAME = "drop"
TOP_START_LEVEL = 19  # gravity gets no stronger

RunType = Literal["solo", "match", "trainer"]
_PLAIN_RULES = Ruleset()


@dataclass(frozen=True, eq=False, repr=False)
class DropMode(Mode):
    rules: Ruleset = _PLAIN_RULES
    run_type: RunType = "solo"  # run_types.py has the run and the view for each
    drills: int = 0  # in the Trainer, the number of targets to hit
    rounds_to_win: int = 0  # in a match
    bot_level: int = 0  # in a match


def _marathon_blurb(level: int) -> str:
    """Describe Marathon. A higher start keeps its level until the lines have caught up with it."""
    lines, top = level * LINES_PER_LEVEL, TOP_START_LEVEL
    if level == 1:
        speed = f"It gets faster every ten lines, up to level {top}."
    elif level < top - 1:
        speed = f"It gets faster at {lines} lines, then every ten, up to level {top}."
    elif level < top:
        speed = f"It reaches top speed at {lines} lines."
    else:
        speed = "It is at top speed from the start."
    return f"{speed} Last as long as you can."


MARATHON = DropMode(
    "marathon",
    "Marathon",
    _marathon_blurb(1),
    variant_label="Level 1",
    rules=Ruleset(levels_up=True),
)
HEAD_STARTS = tuple(
    replace(
        MARATHON,
        name=f"marathon-{level}",
        blurb=_marathon_blurb(level),
        variant_of=MARATHON.name,
        variant_label=f"Level {level}",
        rules=Ruleset(levels_up=True, start_level=level),
    )
    for level in range(2, TOP_START_LEVEL + 1)
)
SPRINT = DropMode(
    "sprint",
    "Sprint",
    "Clear 40 lines against the clock.",
    variant_label="40 lines",
    race=True,
    countdown=True,
    bot=True,
    rules=Ruleset(end=End("lines", 40)),
)
SHORT_SPRINT, LONG_SPRINT = (
    replace(
        SPRINT,
        name=f"sprint-{lines}",
        blurb=f"Clear {lines} lines against the clock.",
        variant_of=SPRINT.name,
        variant_label=f"{lines} lines",
        rules=Ruleset(end=End("lines", lines)),
    )
    for lines in (20, 100)
)
DAILY = replace(
    SPRINT,
    name="daily",
    title="Daily",
    blurb="A Sprint with the same pieces for everyone.",
    variant_label="",
    daily=True,
    bot=False,
)
BLITZ = DropMode(
    "blitz",
    "Blitz",
    "Two minutes for score. T-spins and perfect clears score extra.",
    countdown=True,
    rules=Ruleset(levels_up=True, spins=True, end=End("time", 120_000)),
)
DIG = DropMode(
    "dig",
    "Dig",
    "Dig through 10 rows of garbage against the clock.",
    variant_label="10 rows",
    race=True,
    countdown=True,
    rules=Ruleset(garbage_rows=10, end=End("dug", 10)),
)
SHALLOW_DIG, DEEP_DIG = (
    replace(
        DIG,
        name=f"dig-{rows}",
        blurb=f"Dig through {rows} rows of garbage against the clock.",
        variant_of=DIG.name,
        variant_label=f"{rows} rows",
        rules=Ruleset(garbage_rows=rows, end=End("dug", rows)),
    )
    for rows in (5, 18)
)
_VERSUS_BLURB = "Clear rows to attack. Win two rounds."
VERSUS = DropMode(
    "versus",
    "Versus",
    f"{_VERSUS_BLURB} Level 1 is a beginner.",
    variant_label="Level 1",
    duel=True,
    countdown=True,
    rules=Ruleset(spins=True, attacks=True),
    run_type="match",
    rounds_to_win=2,
    bot_level=1,
)
_BOT_DESCRIPTIONS = {
    2: "stacks neatly, but slowly",
    3: "saves up for Quads",
    4: "knows T-spins",
    5: "goes for back-to-backs",
    6: "is quick, and never slips",
    7: "plays like an expert",
    8: "holds nothing back",
}
STRONGER = tuple(
    replace(
        VERSUS,
        name=f"versus-{level}",
        blurb=f"{_VERSUS_BLURB} Level {level} {description}.",
        variant_of=VERSUS.name,
        variant_label=f"Level {level}",
        bot_level=level,
    )
    for level, description in _BOT_DESCRIPTIONS.items()
)
# The mode of the links that `game match` prints. No start card lists it.
ROUND = replace(
    STRONGER[-1],
    name="versus-round",
    title="Versus round",
    blurb="One round, against the strongest bot.",
    variant_label="",
    rounds_to_win=1,
)
PRACTICE = DropMode(
    "practice",
    "Practice",
    "No gravity, with undo and redo.",
    undo=True,
    hints=True,
    rules=Ruleset(gravity=False),
)
TRAINER = DropMode(
    "trainer",
    "Trainer",
    "Put each piece on its target in the fewest presses. Misses come back.",
    race=True,
    custom_note="chosen drills",
    rules=Ruleset(gravity=False, hold=False, dealer="queue only"),
    run_type="trainer",
    drills=20,
)
FROM_POSITION = replace(
    PRACTICE,
    name=POSITION,
    title="Position",
    blurb="From a well that was set up. A piece waits for its hard drop.",
    set_up=True,
    rules=Ruleset(gravity=False, lock_delay=None, spins=True),
)
IN_PUZZLE = replace(FROM_POSITION, name=PUZZLE, title="Puzzle")

MODES = {
    mode.name: mode
    for mode in (
        *(MARATHON, *HEAD_STARTS, VERSUS, *STRONGER, ROUND),
        *(SHORT_SPRINT, SPRINT, LONG_SPRINT, DAILY, BLITZ, SHALLOW_DIG, DIG, DEEP_DIG),
        *(PRACTICE, TRAINER, IN_PUZZLE, FROM_POSITION),
    )
}
GOALS: dict[GoalName, GoalKind] = {
    "lines": LINES,
    "spin": GoalKind("Clear with a T-spin", "Clear {} with a T-spin", "line", usual=2, most=3),
    "empty": GoalKind("Perfect clear", "Make a perfect clear"),
}
