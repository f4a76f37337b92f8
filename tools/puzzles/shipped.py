"""Keeps a game's puzzles.py in step with its packs: makes what it lacks, and grades all of it."""

import json
import math
from collections.abc import Callable, Collection, Iterable, Sequence
from statistics import mean
from typing import NamedTuple

from game.app.storage.store import compact
from game.kit.core.goal import Goal
from game.kit.core.messages import Text
from game.kit.core.start import PUZZLE, Position
from game.kit.core.validation import Fields, Json
from game.kit.game import SomeGame
from game.kit.puzzles import EASY, HARD, MEDIUM, Pack
from tools.paths import ROOT

HARDEST = 10
_MOST_HALVINGS = 9

_MODULE = """\
\"""Written by `python3 -m tools.puzzles {game}`. A released id must keep its position.\"""

LINES = \"""\\
{lines}\"""
"""


def halvings(share: float) -> float:
    """Return how many times the chance of success has been halved, if it is down to `share`."""
    return min(_MOST_HALVINGS, -math.log2(share)) if share else _MOST_HALVINGS


class Made(NamedTuple):
    position: Position
    share: float  # the share of a sensible player's tries that succeed

    @property
    def trickiness(self) -> int:
        """What a recipe asks for. It starts at 1, and is one more each time the share halves."""
        return 1 + int(halvings(self.share))


# A maker returns a pack's puzzles in the order of their ids. They are the same each time, and
# unlike those of earlier packs.
Maker = Callable[[Pack, list[Position]], Sequence[Position]]
# A measure returns how hard a puzzle is for a person, in points. docs/puzzles.md lists them.
Measure = Callable[[Position], float]


def grade_of(points: float) -> int:
    return min(HARDEST, int(points))


def difficulty_of(grades: Iterable[int]) -> Text:
    """Return the label for a pack that has these grades."""
    average = mean(grades)
    return EASY if average < 5.5 else MEDIUM if average < 6.5 else HARD


def complete(game: SomeGame, make: Maker, measure: Measure, anew: Collection[str]) -> None:
    """Make the puzzles that are missing or in a pack of `anew`, and rewrite puzzles.py."""
    scenarios = map(json.loads, game.puzzles().splitlines())
    positions = {it["id"]: position_in(game, it) for it in scenarios if it["pack"] not in anew}
    earlier: list[Position] = []
    lines = []
    for pack in game.packs:
        if not all(puzzle in positions for puzzle in pack.puzzle_ids):
            for number, position in enumerate(make(pack, earlier), 1):
                positions.setdefault(f"{pack.id}-{number}", position)
        in_order = [positions[puzzle] for puzzle in pack.puzzle_ids]
        earlier += in_order
        # A guide gives its puzzle's solution away, so all of a tutorial is as easy as can be.
        points = [1 if pack.guides else measure(position) for position in in_order]
        if not pack.guides:
            _report(pack, points)
        for puzzle, position, grade in zip(
            pack.puzzle_ids, in_order, map(grade_of, points), strict=True
        ):
            about: Json = {"id": puzzle, "pack": pack.id, "grade": grade, "game": game.name}
            lines.append(compact(about | position.as_scenario()) + "\n")
    text = _MODULE.format(game=game.name, lines="".join(lines))
    (ROOT / "game" / game.name / "puzzles.py").write_text(text, encoding="utf-8")


def _report(pack: Pack, points: list[float]) -> None:
    """Print what packs.py should say about the pack."""
    grades = list(map(grade_of, points))
    order = tuple(number for _, number in sorted(zip(points, pack.order, strict=True)))
    print(f"{pack.id}: {difficulty_of(grades)}, average grade {mean(grades):.2f}, {order=}")


def written_out(queue: str, goal: Goal, board: str) -> Position:
    """Return a puzzle whose board is given as its rows, with spaces or line breaks between."""
    return Position(tuple(board.split()), queue, goal=goal)


def position_in(game: SomeGame, puzzle: Json) -> Position:
    return game.read_position(Fields(puzzle, "puzzle"), game.modes[PUZZLE])
