"""The ways to play Block Drop."""

from dataclasses import dataclass

from game.kit.run import Mode


@dataclass(frozen=True)
class DropMode(Mode):
    levels: bool = True  # ten lines raise the level
    goal_lines: int | None = None


MARATHON = DropMode(
    "marathon", "Marathon", "It gets faster every ten lines. Last as long as you can."
)
SPRINT = DropMode(
    "sprint",
    "Sprint",
    "Clear 40 lines against the clock.",
    race=True,
    countdown=True,
    levels=False,
    goal_lines=40,
)

MODES = {mode.name: mode for mode in (MARATHON, SPRINT)}
