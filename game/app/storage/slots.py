"""Save slots, which are the places where runs in progress are kept, and their addresses."""

from datetime import date
from typing import NamedTuple

from game.app import days
from game.app.catalogue import GAMES, mode_at
from game.app.storage.ids import read_id
from game.kit.core.messages import Text, gettext, lazy_gettext
from game.kit.core.standing import Standing
from game.kit.core.start import NO_POSITION, PUZZLE, Mode, Start
from game.kit.core.validation import InputError, quote
from game.kit.game import SomeGame

UNRANKED = "unranked"
SAVES = "run/"
IN_RANKED_SLOT = (Standing.RANKED, Standing.HELPED)  # the standings that a run there can have


class SaveSlot(NamedTuple):
    """A place for at most one run in progress.

    Each mode has one slot, and a second for runs that set no record. Each day of a Daily has its
    own slot, and so has each puzzle.
    """

    game: SomeGame
    mode: Mode
    day: date | None = None
    ranked: bool = True
    puzzle: str = ""  # the puzzle's id

    @property
    def is_sparring(self) -> bool:
        """Whether it is for unranked matches against a bot, which have undo and hints."""
        return not self.ranked and self.mode.duel and not self.mode.two_players

    @property
    def has_undo(self) -> bool:
        return self.mode.undo or self.is_sparring

    @property
    def has_hints(self) -> bool:
        return self.mode.hints or self.is_sparring

    @property
    def mode_address(self) -> str:
        return f"{self.game.name}/{self.mode.name}"

    @property
    def address(self) -> str:
        last = UNRANKED if not self.ranked else self.day or self.puzzle
        return f"{self.mode_address}/{last}" if last else self.mode_address

    @property
    def item(self) -> str:
        """The name under which the slot's run is stored."""
        return SAVES + self.address

    def start(self, seed: int) -> Start[Mode]:
        return Start(self.game.name, self.mode, seed)

    @property
    def title(self) -> str:
        # Translators: This is the name of a game, with the name of one of its modes.
        return gettext("{game} {mode}", game=self.game.title, mode=self.mode.full_title)

    @property
    def unreadable_save(self) -> Text:
        """What the player is told if the slot's run is damaged."""
        return lazy_gettext("Your saved game of {mode} could not be opened.", mode=self.title)

    @property
    def unreadable_records(self) -> Text:
        """What the player is told if any of the mode's records are damaged."""
        return lazy_gettext("Some of your {mode} records could not be opened.", mode=self.title)


def slot_of(start: Start[Mode]) -> SaveSlot:
    """Return the slot for a ranked run with this start. A Daily's seed gives its day."""
    is_daily = start.mode.daily and start.position == NO_POSITION
    day = days.day_with_seed(start.seed) if is_daily else None
    return SaveSlot(GAMES[start.game], start.mode, day)


def slot_at(address: str, today: date | None = None) -> SaveSlot:
    """Return the slot at an address. A bad address raises InputError.

    The address is `game/mode`, perhaps followed by `/unranked`, a puzzle's id or a Daily's date. A
    Daily with no date means that of `today`.
    """
    parts = address.strip("/").split("/", 2)
    game, mode = mode_at("/".join(parts[:2]))
    last = "".join(parts[2:])
    if last == UNRANKED:
        return SaveSlot(game, mode, ranked=False)
    if mode.daily:
        return SaveSlot(game, mode, today if today and not last else days.parse(last))
    if last and mode.name == PUZZLE:
        return SaveSlot(game, mode, puzzle=read_id(last))
    if last:
        raise InputError(
            gettext("{mode} has no page called {name}.", mode=mode.title, name=quote(last))
        )
    return SaveSlot(game, mode)
