"""How hard a puzzle is for a person: how much its easiest solution asks them to plan and to do."""

from game.kit.core.start import Position
from tools.puzzles.drop import trying
from tools.puzzles.drop.study import Play, Study
from tools.puzzles.shipped import halvings


def points(position: Position) -> float:
    study = Study(position)
    effort = min(sum(map(_effort, plays)) for plays in study.solutions())
    return effort + halvings(trying.share(study)) / 2


def _effort(play: Play) -> float:
    if play.step.spin:
        steering = 3.5 if len(play.cleared) == 3 else 2.5  # a Triple's T has to jump into its gap
    else:
        steering = 0.5 if play.is_roofed else 0
    return 1 + steering + (0.5 if play.step.hold else 0)
