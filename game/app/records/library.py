"""Finding a puzzle, by its id or by its position."""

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
    own = (name for name, it in progress.own.items() if it.scenario == scenario)
    # Reading every line would take many frames.
    likely = (_read(game, it) for it in game.puzzles().splitlines() if f'"{position.queue}"' in it)
    return next(own, None) or next((it.id for it in likely if it.position == position), None)


def _read(game: SomeGame, line: str) -> Puzzle:
    scenario = Fields(parse_json(line), "a puzzle")
    position = game.read_position(scenario, game.modes[PUZZLE])
    return Puzzle(scenario.text("id"), position, scenario.text("guide", ""))
