"""Reads a game's puzzles.py, and writes into it the packs that it lacks."""

import json
import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.app.storage.store import compact
from game.kit.core.start import PUZZLE, Position
from game.kit.core.validation import Fields, Json
from game.kit.game import SomeGame
from game.kit.puzzles import Pack
from tools.paths import ROOT

HARDEST = 10

_MODULE = """\
\"""Written by `python3 -m tools.puzzles {game}`. A released puzzle must never change.\"""

# ruff: noqa: E501
LINES = \"""\\
{lines}\"""
"""


class Made(NamedTuple):
    position: Position
    share: float  # the share of a sensible player's tries that succeed
    guide: str = ""

    @property
    def grade(self) -> int:
        """The difficulty, from 1 up to HARDEST. It is one more each time that the share halves."""
        return min(HARDEST, 1 + int(-math.log2(max(self.share, 2**-HARDEST))))


# A maker returns a pack's puzzles in order: the same each time, and unlike those of earlier packs.
Maker = Callable[[Pack, list[Position]], Sequence[Made]]


def complete(game: SomeGame, make: Maker, anew: Collection[str]) -> None:
    """Make each pack that is missing or named in `anew`, and rewrite the game's puzzles.py."""
    earlier: list[Position] = []
    by_pack: dict[str, list[str]] = {pack.id: [] for pack in game.packs}
    for line in game.puzzles().splitlines():
        if (pack_id := json.loads(line)["pack"]) in by_pack:
            by_pack[pack_id].append(line)
    for pack in game.packs:
        if pack.id in anew or not by_pack[pack.id]:
            made = make(pack, earlier)
            by_pack[pack.id] = lines_of(game, pack, made)
            print(f"{pack.id}: grades", *(puzzle.grade for puzzle in made), flush=True)
            lines = "".join(f"{line}\n" for lines in by_pack.values() for line in lines)
            text = _MODULE.format(game=game.name, lines=lines.replace("\\", "\\\\"))
            (ROOT / "game" / game.name / "puzzles.py").write_text(text, encoding="utf-8")
        earlier += [position_in(game, json.loads(line)) for line in by_pack[pack.id]]


def position_in(game: SomeGame, puzzle: Json) -> Position:
    return game.read_position(Fields(puzzle, "a puzzle"), game.modes[PUZZLE])


def lines_of(game: SomeGame, pack: Pack, made: Sequence[Made]) -> list[str]:
    """Return a line of puzzles.py for each puzzle: a scenario with its id, pack and grade."""
    return [
        compact(
            {"id": puzzle_id, "pack": pack.id, "grade": puzzle.grade, "game": game.name}
            | puzzle.position.as_scenario()
            | ({"guide": puzzle.guide} if puzzle.guide else {})
        )
        for puzzle_id, puzzle in zip(pack.puzzle_ids, made, strict=True)
    ]
