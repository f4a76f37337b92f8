"""Finds the variant of a mode that a player most likely wants, such as the length of a race."""

from game.app.records.records import Records, Waiting
from game.app.storage.slots import SaveSlot
from game.kit.core.start import Mode
from game.kit.game import SomeGame


def levels(game: SomeGame, mode: Mode) -> list[Mode]:
    """Return the variants that keep records. One that the player sets up does not."""
    return [variant for variant in game.variants_of(mode) if not variant.dials]


def suggested(game: SomeGame, mode: Mode, records: Records, waiting: list[Waiting]) -> Mode:
    """Return the next of a bot's levels to beat, or else the variant that was played last."""
    variants = levels(game, mode)
    if not variants:
        return mode
    if mode.duel:
        won = beaten(game, mode, records)
        return (level_after(game, won[-1]) or won[-1]) if won else variants[0]
    return max(
        variants,
        key=lambda each: (_last_played(SaveSlot(game, each), records, waiting), each is mode),
    )


def beaten(game: SomeGame, mode: Mode, records: Records) -> list[Mode]:
    """Return the bot's levels that the player has beaten in a duel, the weakest first."""
    ladder = levels(game, mode) if mode.duel else []
    return [level for level in ladder if records.journals.history(SaveSlot(game, level)).best]


def level_after(game: SomeGame, level: Mode) -> Mode | None:
    ladder = levels(game, level)
    return next(iter(ladder[ladder.index(level) + 1 :]), None) if level in ladder else None


def face(game: SomeGame, mode: Mode) -> str | None:
    """Return the address, in symbols.html, of the picture of the mode's bot if it has one."""
    return f"#face-{game.name}-{mode.name}" if mode.character else None


def _last_played(slot: SaveSlot, records: Records, waiting: list[Waiting]) -> int:
    ended = (record.when for record in records.journals.history(slot).endings)
    saved = (run.facts.when for run in waiting if run.slot.mode is slot.mode)
    return max([0, *ended, *saved])
