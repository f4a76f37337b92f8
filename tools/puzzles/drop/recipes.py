"""Each pack's recipe: which bots make its boards, its goals, its idea, and how tricky it is."""

from collections.abc import Callable
from typing import NamedTuple

from game.drop.coach import bitboard, reach
from game.drop.rules.pieces import KINDS
from game.drop.rules.well import WIDTH, Well
from game.kit.core.cells import GARBAGE
from game.kit.core.goal import Goal
from tools.puzzles.drop import boards
from tools.puzzles.drop.study import Solution


class Rung(NamedTuple):
    """One puzzle of a pack."""

    pieces: int  # that every solution places
    trickiness: int  # this or the next; at 1, the first try may succeed
    spare: int = 0  # pieces more in the queue


class Recipe(NamedTuple):
    players: tuple[boards.Player, ...]
    goals: Callable[[int], list[Goal]]  # for so many pieces, the hardest first
    teaches: Callable[[Solution], bool]  # must hold for every solution
    rungs: list[Rung]
    suits: Callable[[Well, int], bool] = lambda well, pieces: True  # saves searching in vain
    least_blocks: int = 16  # that pieces have left on the board
    most_holes: int = 3


def _rungs(text: str) -> list[Rung]:
    """`3:5` is three pieces at trickiness 5, and `3+:5` has a spare piece."""
    parts = (rung.split(":") for rung in text.split())
    return [Rung(int(pieces[0]), int(tricky), len(pieces) - 1) for pieces, tricky in parts]


def _most_lines(pieces: int) -> list[Goal]:
    return [Goal("lines", lines) for lines in range(2 * pieces + 1, pieces - 1, -1)]


def _a_few_lines(pieces: int) -> list[Goal]:
    return [Goal("lines", lines) for lines in range(pieces + 1, max(0, pieces - 2), -1)]


def _spin(lines: int) -> Callable[[int], list[Goal]]:
    return lambda _: [Goal("spin", lines)]


def _has_an_overhang(well: Well, pieces: int) -> bool:
    stack = bitboard.of_well(well)
    solid = bitboard.shadow(stack)
    return any(cells & solid for kind in KINDS for cells in reach.places(stack, kind))


def _adds_up(well: Well, pieces: int) -> bool:
    """Whether the blocks and the pieces make whole rows, as a perfect clear needs."""
    rows, over = divmod(bitboard.of_well(well).bit_count() + 4 * pieces, WIDTH)
    return not over and rows >= well.height


def _tucks(plays: Solution) -> bool:
    return any(play.is_roofed for play in plays)


def _digs(plays: Solution) -> bool:
    """A row of garbage is cleared only once the one above it is, so this takes two digs."""
    return sum(GARBAGE in row for play in plays for row in play.cleared) >= max(2, len(plays) - 1)


def _keeps_a_combo(plays: Solution) -> bool:
    return all(play.cleared for play in plays)


def _anyhow(plays: Solution) -> bool:
    """Accept any solution, for a pack whose goal is itself the idea."""
    return True


RECIPES = {
    "drop-tucks": Recipe(
        (boards.careless,),
        _a_few_lines,
        _tucks,
        _rungs("1:1 2:1 2:2 2:2 2:3 2:3 2+:3 2+:4 3:3 3:4 3:4 3:5"),
        _has_an_overhang,
        most_holes=4,
    ),
    "drop-digging": Recipe(
        (boards.digger,),
        _most_lines,
        _digs,
        _rungs("2:1 2:2 2:3 2+:3 3:3 3:4 3:4 3:5 3:5 4:5 4:6 4:7"),
        least_blocks=5,
        most_holes=0,
    ),
    "drop-combos": Recipe(
        (boards.shaft_keeper,),
        _most_lines,
        _keeps_a_combo,
        _rungs("2:1 3:1 3:2 3:3 3+:3 4:3 4:4 4:4 4:5 4:5 5:5 5:6"),
        most_holes=1,
    ),
    "drop-spin-doubles": Recipe(
        (boards.careless, boards.double_builder),
        _spin(2),
        _anyhow,
        _rungs("1:1 2:1 2:2 2:3 2+:3 2+:4 3:3 3:4 3:4 3:5 3:5 3:5 3:6 3:6"),
        most_holes=1,
    ),
    "drop-spin-singles": Recipe(
        (boards.careful, boards.careless),
        _spin(1),
        _anyhow,
        _rungs("1:1 2:1 2:2 2:3 2:3 2:4 2:4 3:4 3:5 3:5 3:6 3:7"),
        most_holes=2,
    ),
    "drop-spin-triples": Recipe(
        (boards.triple_builder,),
        _spin(3),
        _anyhow,
        _rungs("1:1 2:1 2:2 2:3 2:3 2:4 2:4 2:5 2:6 2:7 3:9 3:9"),
        most_holes=6,
    ),
    "drop-all-clears": Recipe(
        (boards.low_stacker,),
        lambda _: [Goal("empty")],
        _anyhow,
        _rungs("2:1 2+:2 3:2 3:3 3:3 3+:4 4:4 4:5 4+:5 4:6 5:6 5:7 5+:7 5:8"),
        _adds_up,
        least_blocks=10,
        most_holes=1,
    ),
}
