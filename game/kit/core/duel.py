"""The figures of a run that is played against someone."""

from typing import NamedTuple

from game.kit.core.messages import number


class Duel(NamedTuple):
    won: int  # rounds
    lost: int
    attack: int  # rows
    time: int  # ms, without the breaks between rounds

    @property
    def rate(self) -> str:
        """APM: rows of attack per minute."""
        return attack_a_minute(self.attack, self.time)


def playing_time(clock_time: int, duel: Duel | None) -> int:
    """Return the time that players are shown for a run. A match leaves out its breaks."""
    return duel.time if duel else clock_time


def rows_a_minute(attack: int, ms: int) -> float:
    """Return APM. Under a second counts as one, so that the first attack gives no wild rate."""
    return 60_000 * attack / max(1000, ms)


def attack_a_minute(attack: int, ms: int) -> str:
    return number(rows_a_minute(attack, ms), 1)
