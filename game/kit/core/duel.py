"""The figures of a run that is played against someone."""

from typing import NamedTuple


class Duel(NamedTuple):
    won: int  # rounds
    lost: int
    attack: int  # rows
    time: int  # ms, without the breaks between rounds


def a_minute(attack: int, ms: int) -> str:
    return f"{60_000 * attack / max(1000, ms):.1f}"
