"""The figures and options of a run that is played against someone."""

from typing import NamedTuple

from game.kit.core.messages import gettext, number
from game.kit.core.validation import Fields, Json, whole, wrong_value

LONGEST_NAME = 40  # characters
FIRST_TO = (1, 2, 3, 5)  # the rounds that can win a match between two people
LEAST_HANDICAP, MOST_HANDICAP = 50, 200

Names = tuple[str, str]


class Duel(NamedTuple):
    won: int  # rounds
    lost: int
    attack: int  # rows
    time: int  # ms, without the breaks between rounds

    @property
    def rate(self) -> str:
        """APM: rows of attack per minute."""
        return attack_a_minute(self.attack, self.time)


class MatchOptions(NamedTuple):
    """What two people choose before a match. It goes in the `options` of the run's start."""

    names: Names = ("", "")
    first_to: int = 2
    handicaps: tuple[int, int] = (100, 100)  # the percentage of each player's attack that counts

    @property
    def shown_names(self) -> Names:
        return self.names[0] or player_name(0), self.names[1] or player_name(1)

    def as_json(self) -> Json:
        """Return only what differs from the defaults, which keeps a link short."""
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in self._asdict().items()
            if value != self._field_defaults[name]
        }

    @classmethod
    def read(cls, fields: Fields) -> "MatchOptions":
        usual = cls()
        first_to = fields.raw("first_to", usual.first_to)
        if type(first_to) is not int or first_to not in FIRST_TO:
            raise wrong_value(first_to, "first_to", gettext("It must be 1, 2, 3 or 5."))
        given = fields.items("handicaps", 2) if "handicaps" in fields else usual.handicaps
        left, right = (whole(each, "handicaps", LEAST_HANDICAP, MOST_HANDICAP) for each in given)
        return cls(read_names(fields) or usual.names, first_to, (left, right))


def player_name(seat: int) -> str:
    return gettext("Player {number}", number=seat + 1)


def tidy_name(text: str) -> str:
    """Return a name on one line, without characters that could hide or reorder other text."""
    words = ("".join(filter(_is_safe, word)) for word in text.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].rstrip()


def _is_safe(character: str) -> bool:
    # The two joiners are invisible, but some scripts and emoji need them.
    return character.isprintable() or character in "\u200c\u200d"


def read_names(fields: Fields, key: str = "names") -> Names | None:
    if key not in fields:
        return None
    left, right = names = fields.items(key, 2)
    if not (isinstance(left, str) and isinstance(right, str)):
        raise wrong_value(names, key, gettext("It must be text."))
    if max(len(left), len(right)) > LONGEST_NAME:
        rule = gettext("A name can have up to {most} characters.", most=LONGEST_NAME)
        raise wrong_value(names, key, rule)
    return tidy_name(left), tidy_name(right)


def playing_time(clock_time: int, duel: Duel | None) -> int:
    """Return the time that players are shown for a run. A match leaves out its breaks."""
    return duel.time if duel else clock_time


def rows_a_minute(attack: int, ms: int) -> float:
    """Return APM. Under a second counts as one, so that the first attack gives no wild rate."""
    return 60_000 * attack / max(1000, ms)


def attack_a_minute(attack: int, ms: int) -> str:
    return number(rows_a_minute(attack, ms), 1)
