"""Finds a puzzle by its id or its position, among the shipped ones and the player's own."""

from game.app.catalogue import GAMES
from game.app.records.progress import Progress
from game.kit.core.start import PUZZLE, Position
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
    return _read(game, game.puzzles().splitlines()[shipped.index(puzzle)])


def id_of(progress: Progress, position: Position) -> str | None:
    game, scenario = progress.game, position.as_scenario()
    own = (name for name, puzzle in progress.own.items() if puzzle.scenario == scenario)
    # Parsing every line would take many frames, so only those with the same queue are parsed.
    lines = game.puzzles().splitlines()
    likely = (_read(game, line) for line in lines if f'"{position.queue}"' in line)
    shipped = (puzzle.id for puzzle in likely if puzzle.position == position)
    return next(own, None) or next(shipped, None)


def _read(game: SomeGame, line: str) -> Puzzle:
    scenario = Fields(parse_json(line), "a puzzle")
    position = game.read_position(scenario, game.modes[PUZZLE])
    return Puzzle(scenario.text("id"), position, scenario.text("guide", ""))
