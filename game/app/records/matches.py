"""Sums of the ranked matches against one level of the bot."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.records.record import Record
from game.kit.core.standing import Standing
from game.kit.core.validation import Fields


class Matches(NamedTuple):
    wins: int = 0
    losses: int = 0  # a match that is thrown away while behind is one
    attack: int = 0
    time: int = 0

    @classmethod
    def read(cls, saved: Fields) -> "Matches":
        return cls(*(saved.whole(name, 0, 2**52, default=0) for name in cls._fields))

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Matches":
        return cls.sum(
            cls(it.result is not None, it.duel.lost > it.duel.won, it.duel.attack, it.duel.time)
            for it in records
            if it.duel and it.standing is Standing.RANKED
            if it.result is not None or it.duel.lost > it.duel.won
        )

    @classmethod
    def sum(cls, matches: Iterable["Matches"]) -> "Matches":
        return cls(*map(sum, zip(*matches, strict=True)))
