"""A sitting is two people's time at one device: their options, their devices and their tally.

It is stored, so that a reload keeps it. The names and options stay for the next sitting.
"""

from typing import Literal, NamedTuple, get_args

from game.app.days import Clock
from game.app.storage.ids import SITTING
from game.app.storage.store import Store
from game.kit.core.duel import MatchOptions
from game.kit.core.messages import gettext
from game.kit.core.validation import Fields, JsonValue, one_of, whole

LONGEST_BREAK = 2 * 60 * 60  # seconds; after that the tally starts again

Hands = Literal["", "left keys", "right keys", "touch"]  # "" is nobody
Source = Hands | int  # what a player plays with. A number is that of a gamepad.
KEYBOARD_HALVES: tuple[Source, ...] = ("left keys", "right keys")


class Sitting(NamedTuple):
    options: MatchOptions = MatchOptions()
    sources: tuple[Source, ...] = ("", "")  # by seat
    tally: tuple[int, ...] = (0, 0)  # the matches that each has won
    last_match: int = 0  # when it ended, in local seconds from 1970

    def with_options(self, options: MatchOptions) -> "Sitting":
        """Return the sitting with those options. Other names are other people, with no tally."""
        tally = self.tally if options.names == self.options.names else (0, 0)
        return self._replace(options=options, tally=tally)

    def after_a_win(self, seat: int, when: int) -> "Sitting":
        tally = tuple(wins + (each == seat) for each, wins in enumerate(self.tally))
        return self._replace(tally=tally, last_match=when)


class StoredSitting:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._sitting = Sitting()
        self._text: str | None = None  # what `_sitting` was read from

    def get(self) -> Sitting:
        if self._text != self._store.items.get(SITTING):
            failure = gettext("The players’ names and tally could not be opened.")
            self._sitting = self._store.read(SITTING, failure, _read) or Sitting()
            self._text = self._store.items.get(SITTING)
        sitting = self._sitting
        if any(sitting.tally) and self._clock.moment - sitting.last_match > LONGEST_BREAK:
            return sitting._replace(tally=(0, 0))
        return sitting

    def put(self, sitting: Sitting) -> None:
        self._store.write(SITTING, sitting._asdict() | {"options": sitting.options.as_json()})


def _read(saved: Fields) -> Sitting:
    return Sitting(
        MatchOptions.read(saved.child("options")),
        tuple(map(_read_source, saved.items("sources", 2))),
        tuple(saved.wholes("tally", 2)),
        saved.whole("last_match"),
    )


def _read_source(value: JsonValue) -> Source:
    if isinstance(value, str):
        hands: Hands = one_of(value, "sources", get_args(Hands))
        return hands
    return whole(value, "sources")
