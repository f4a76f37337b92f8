"""Finds a puzzle by its id or its position, among the shipped ones and the player's own."""

from collections.abc import Iterator

from game.app.catalogue import GAMES
from game.app.records.progress import Progress
from game.kit.core.messages import gettext
from game.kit.core.start import PUZZLE, Position
from game.kit.core.validation import Fields, InputError, Json, parse_json, quote
from game.kit.game import SomeGame
from game.kit.puzzles import Puzzle


def address_of(puzzle: str) -> str:
    return f"{PUZZLE}/{puzzle}"


def game_of(puzzle: str) -> SomeGame:
    if not (game := GAMES.get(puzzle.partition("-")[0])) or not game.packs:
        raise InputError(gettext("There is no puzzle called {name}.", name=quote(puzzle)))
    return game


def find(progress: Progress, puzzle: str) -> Puzzle:
    game = progress.game
    if puzzle in progress.own:
        return Puzzle(puzzle, progress.position_of(puzzle))
    if not (pack := progress.pack_of(puzzle)):
        raise InputError(gettext("This device has no puzzle called {name}.", name=quote(puzzle)))
    line = game.puzzles().splitlines()[progress.shipped.index(puzzle)]
    return _read(game, line)._replace(guide=pack.guide_of(puzzle))


def id_of(progress: Progress, position: Position) -> str | None:
    game, scenario = progress.game, position.as_scenario()
    own = (name for name, puzzle in progress.own.items() if puzzle.scenario == scenario)
    # Parsing every line would take many frames, so only those with the same queue are parsed.
    lines = game.puzzles().splitlines()
    likely = (_read(game, line) for line in lines if f'"{position.queue}"' in line)
    shipped = (puzzle.id for puzzle in likely if puzzle.position == position)
    return next(own, None) or next(shipped, None)


def scenarios(game: SomeGame) -> Iterator[Json]:
    """Yield each shipped puzzle's scenario in playing order, with its `guide` if it has one."""
    guides = (pack.guide_of(puzzle) for pack in game.packs for puzzle in pack.puzzle_ids)
    for line, guide in zip(game.puzzles().splitlines(), guides, strict=True):
        yield Fields(parse_json(line), "puzzle").data | ({"guide": guide} if guide else {})


def _read(game: SomeGame, line: str) -> Puzzle:
    scenario = Fields(parse_json(line), "puzzle")
    return Puzzle(scenario.text("id"), game.read_position(scenario, game.modes[PUZZLE]))
