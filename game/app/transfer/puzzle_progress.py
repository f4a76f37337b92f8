"""Merges progress with puzzles."""

from game.app.catalogue import GAMES
from game.app.records.progress import PROGRESS, Progress
from game.app.records.records import Records
from game.kit.core.messages import gettext
from game.kit.core.start import PUZZLE, Start
from game.kit.core.validation import InputError


def arrivals(theirs: Records) -> list[Progress]:
    """Return the imported progress of each game, after checking its own puzzles' positions."""
    for game in GAMES.values():
        progress = theirs.puzzles.of(game)
        try:
            for position in map(progress.position_of, progress.own):
                if not game.new_run(Start(game.name, game.modes[PUZZLE], 0, position)).goal:
                    raise InputError(gettext("The puzzle has no goal."))
        except InputError as error:
            failure = gettext("A puzzle from your games could not be opened.")
            theirs.store.reject(PROGRESS + game.name, failure, error)
    return [theirs.puzzles.of(game) for game in GAMES.values()]


def take(arrivals: list[Progress], ours: Records) -> int:
    """Merge the progress, and return how many puzzles are new or have a higher status."""
    changed = 0
    for theirs in arrivals:
        before = ours.puzzles.of(theirs.game)
        ours.puzzles.take(theirs)
        after = ours.puzzles.of(theirs.game)
        further = {puzzle for puzzle in after.marks if after.status(puzzle) > before.status(puzzle)}
        changed += len(further | (after.own.keys() - before.own.keys()))
    return changed
