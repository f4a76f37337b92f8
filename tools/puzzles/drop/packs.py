"""What each pack's puzzles must be like, and the search for them."""

from collections.abc import Iterator
from contextlib import suppress

from game.drop.coach import bitboard, solver
from game.drop.coach.tree import Problem
from game.drop.packs import PACKS
from game.drop.rules.moves import QUARTERS
from game.drop.rules.pieces import KINDS
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.goal import Goal
from game.kit.core.start import Position
from game.kit.core.thinking import UndecidedError, answer
from game.kit.puzzles import Pack
from tools.puzzles.drop import boards, trying
from tools.puzzles.drop.basics import LESSONS
from tools.puzzles.drop.likeness import Likeness
from tools.puzzles.drop.recipes import RECIPES, Recipe, Rung
from tools.puzzles.drop.study import MOST_WORK, Solution, Study, played, run_from
from tools.puzzles.shipped import Made

_MOST_GAMES = 20_000  # for one puzzle
_BOARDS_A_GAME = 4
_QUEUES_A_BOARD = 5
_MOST_WAYS = 6  # to place the pieces; with more, some piece can go just anywhere


def make(pack: Pack, earlier: list[Position]) -> list[Position]:
    if pack is PACKS[0]:
        return list(LESSONS)
    return [puzzle.position for puzzle in _generated(pack, earlier)]


def _generated(pack: Pack, earlier: list[Position]) -> list[Made]:
    """Find a puzzle for each rung of the recipe, unlike each other and the `earlier` ones."""
    recipe, made = RECIPES[pack.id], []
    taken = [Likeness.of(position) for position in earlier]
    openings: set[str] = set()
    for number, rung in enumerate(recipe.rungs):
        chance = Chance(int.from_bytes(f"{pack.id} {number}".encode()) % (2**61 - 1))
        for position in _candidates(chance, recipe, rung):
            if position.queue not in openings and (puzzle := _judged(position, recipe, rung)):
                likeness = Likeness.of(position)
                if not any(likeness.resembles(other) for other in taken):
                    made.append(puzzle)
                    taken.append(likeness)
                    if position.queue != "T":
                        openings.add(position.queue)
                    break
        else:
            raise ValueError(f"no game gave {pack.id} a puzzle for {rung}")
    return sorted(made, key=lambda puzzle: puzzle.trickiness)


def _candidates(chance: Chance, recipe: Recipe, rung: Rung) -> Iterator[Position]:
    """Yield positions worth judging: boards from play, each with a few queues from one bag."""
    for _ in range(_MOST_GAMES):
        habit = recipe.players[chance.below(len(recipe.players))](chance)
        wells = [
            well
            for well in boards.game(chance, habit)
            if _looks_played(well, recipe) and recipe.suits(well, rung.pieces)
        ]
        for well in chance.shuffled(wells)[:_BOARDS_A_GAME] * _QUEUES_A_BOARD:
            goals, letters = recipe.goals(rung.pieces), chance.shuffled(KINDS)
            if goals[0].kind == "spin":
                letters.sort(key=lambda kind: kind != "T")
            queue = "".join(chance.shuffled(letters[: rung.pieces + rung.spare]))
            position, plays = _hardest(well, queue, goals)
            # One solution is enough to show most that will not do.
            if len(plays) >= rung.pieces and recipe.teaches(plays) and _is_fair(plays):
                yield position


def _hardest(well: Well, queue: str, goals: list[Goal]) -> tuple[Position, Solution]:
    """Return the position with the first goal that can be met, and its solution, if any."""
    steps = None
    with suppress(UndecidedError):
        for goal in goals:
            position = Position(well.paint[::-1], queue, goal=goal)
            if steps := answer(solver.solve(Problem.of(run_from(position)), MOST_WORK)):
                break
    return position, played(well, steps or [])


def _looks_played(well: Well, recipe: Recipe) -> bool:
    """Whether the board has enough blocks and few holes. Holes in garbage do not count."""
    stack = bitboard.of_well(well)
    holes = (bitboard.shadow(stack) ^ stack).bit_count() - well.garbage_rows
    coloured = sum(cell in KINDS for row in well.paint for cell in row)
    return coloured >= recipe.least_blocks and holes <= recipe.most_holes


def _judged(position: Position, recipe: Recipe, rung: Rung) -> Made | None:
    """Return the puzzle if it suits the rung and all its few solutions teach the idea."""
    try:
        study = Study(position)
    except UndecidedError:
        return None
    made = Made(position, trying.share(study))
    if abs(made.trickiness - rung.trickiness - 0.5) > 1 or _falls_into_place(position):
        return None
    if rung.trickiness > 1 and trying.share(study, falloff=0):
        return None
    solutions = study.solutions()
    ways = {frozenset(play.step.cells for play in plays) for plays in solutions}
    if len(ways) > _MOST_WAYS * max(1, rung.pieces - 2):
        return None
    taught = all(len(plays) >= rung.pieces and recipe.teaches(plays) for plays in solutions)
    return made if taught else None


def _falls_into_place(position: Position) -> bool:
    """Whether hard drops alone meet the goal."""
    run = run_from(position)
    while not run.over:
        run.send("hard")
    return run.finished


def _is_fair(plays: Solution) -> bool:
    """Whether every soft drop goes to the floor, and only a T-spin rotates after one."""
    # A pack's first puzzle has one piece, and needs only one rotation, as in the tutorial.
    spin_rotations = min(2, len(plays))
    for play in plays:
        low = play.low_presses
        rotations = sum(press in QUARTERS for press in low)
        if "down" in low or "half" in low or rotations > (spin_rotations if play.step.spin else 0):
            return False
    return True
