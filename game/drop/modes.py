"""The ways to play Block Drop."""

from dataclasses import dataclass, replace

from game.kit.core.goal import LINES, GoalKind
from game.kit.core.start import POSITION, PUZZLE, Mode

GAME = "drop"
LINES_PER_LEVEL = 10
TOP_START_LEVEL = 19  # gravity gets no stronger


@dataclass(frozen=True, eq=False, repr=False)
class DropMode(Mode):
    levels: bool = False  # ten lines raise the level
    start_level: int = 1
    gravity: bool = True
    locks: bool = True  # a piece that rests locks by itself
    hold: bool = True
    spins: bool = False  # spins and emptying the well pay
    goal_lines: int | None = None
    garbage: int = 0  # rows to dig through
    time_limit: int | None = None
    drills: int = 0  # targets to hit in the trainer
    rounds: int = 0  # that take a match
    bot_level: int = 0  # of the rival in one

    def with_a_goal(self) -> "DropMode":
        """The rules for a position that has a goal, which takes the place of the mode's own."""
        return replace(self, gravity=False, spins=True, goal_lines=None, garbage=0, time_limit=None)


def _marathon_blurb(level: int) -> str:
    """A head start keeps its level until the lines have caught up with it."""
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
    levels=True,
)
HEAD_STARTS = tuple(
    replace(
        MARATHON,
        name=f"marathon-{level}",
        blurb=_marathon_blurb(level),
        variant_of=MARATHON.name,
        variant_label=f"Level {level}",
        start_level=level,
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
    goal_lines=40,
)
SHORT_SPRINT, LONG_SPRINT = (
    replace(
        SPRINT,
        name=f"sprint-{lines}",
        blurb=f"Clear {lines} lines against the clock.",
        variant_of=SPRINT.name,
        variant_label=f"{lines} lines",
        goal_lines=lines,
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
    "Two minutes for score. Spins and an emptied well pay extra.",
    countdown=True,
    levels=True,
    spins=True,
    time_limit=120_000,
)
DIG = DropMode(
    "dig",
    "Dig",
    "Dig through 10 rows of garbage against the clock.",
    variant_label="10 rows",
    race=True,
    countdown=True,
    garbage=10,
)
SHALLOW_DIG, DEEP_DIG = (
    replace(
        DIG,
        name=f"dig-{rows}",
        blurb=f"Dig through {rows} rows of garbage against the clock.",
        variant_of=DIG.name,
        variant_label=f"{rows} rows",
        garbage=rows,
    )
    for rows in (5, 18)
)
VERSUS = DropMode(
    "versus",
    "Versus",
    "Clears send garbage to the bot, and two rounds take the match. Level 1 is a beginner.",
    variant_label="Level 1",
    duel=True,
    countdown=True,
    spins=True,
    rounds=2,
    bot_level=1,
)
_RIVALS = (
    "stacks neatly, if slowly",
    "saves up for Quads",
    "has learnt to spin",
    "keeps its chains going",
    "is quick, and never slips",
    "plays like an expert",
    "holds nothing back",
)
STRONGER = tuple(
    replace(
        VERSUS,
        name=f"versus-{level}",
        blurb=VERSUS.blurb.replace("1 is a beginner", f"{level} {habit}"),
        variant_of=VERSUS.name,
        variant_label=f"Level {level}",
        bot_level=level,
    )
    for level, habit in enumerate(_RIVALS, 2)
)
# What a link to a round between two programs is of. No card lists it.
ROUND = replace(
    STRONGER[-1],
    name="versus-round",
    title="Versus round",
    blurb="One round, against the strongest bot.",
    variant_label="",
    rounds=1,
)
PRACTICE = DropMode(
    "practice", "Practice", "No gravity, with undo and redo.", undo=True, hints=True, gravity=False
)

TRAINER = DropMode(
    "trainer",
    "Trainer",
    "Put each piece on its target in the fewest presses. Misses come back.",
    race=True,
    gravity=False,
    hold=False,
    drills=20,
    custom_note="chosen drills",
)
FROM_POSITION = replace(
    PRACTICE,
    name=POSITION,
    title="Position",
    blurb="From a well that was set up. A piece waits for its hard drop.",
    set_up=True,
    locks=False,
    spins=True,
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
GOALS = {
    "lines": LINES,
    "spin": GoalKind("Clear with a spin", "Clear {} with a full spin", "line", usual=2, most=3),
    "empty": GoalKind("Empty the well", "Empty the well"),
}
