"""Chooses which waiting runs the pages list, and which one Continue opens."""

from game.app.records.records import Records, Waiting
from game.app.storage.slots import SaveSlot
from game.kit.game import SomeGame


def under_way(game: SomeGame, runs: list[Waiting]) -> list[Waiting]:
    """Return those of the runs that are the game's, and have placed a piece."""
    return [run for run in runs if run.slot.game is game and run.facts.placed and run.pieces]


def to_continue(runs: list[Waiting]) -> Waiting | None:
    """Return the first of these runs that is not from a position or a puzzle."""
    return next((run for run in runs if not run.slot.mode.set_up), None)


def latest_slot(game: SomeGame, records: Records) -> SaveSlot | None:
    """Return where `#play/GAME` leads: the run to continue, or else one that has only begun."""
    ours = [run for run in records.waiting() if run.slot.game is game]
    run = to_continue(under_way(game, ours)) or to_continue(ours)
    return run.slot if run else None
