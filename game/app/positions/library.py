"""Finding a puzzle by its id."""

from game.app.catalogue import GAMES
from game.app.records.progress import Progress
from game.kit.core.start import PUZZLE
from game.kit.core.validation import Fields, InputError, parse_json, quote
from game.kit.game import SomeGame
from game.kit.puzzles import Puzzle


def address_of(puzzle: str) -> str:
    return f"{PUZZLE}/{puzzle}"


def game_of(puzzle: str) -> SomeGame:
    if not (game := GAMES.get(puzzle.partition("-")[0])) or not game.packs:
        raise InputError(f"there is no puzzle called {quote(puzzle)}")
    return game


def find(progress: Progress, puzzle: str) -> Puzzle:
    game = progress.game
    if puzzle in progress.own:
        return Puzzle(puzzle, progress.position_of(puzzle))
    if puzzle not in (shipped := progress.shipped):
        raise InputError(f"this device has no puzzle called {quote(puzzle)}")
    scenario = Fields(parse_json(game.puzzles().splitlines()[shipped.index(puzzle)]), "a puzzle")
    position = game.read_position(scenario, game.modes[PUZZLE])
    return Puzzle(puzzle, position, scenario.text("guide", ""))
