"""Handling is how held keys act. It affects play, so a run records each change of it as a move."""

from typing import NamedTuple

from game.kit.core.validation import Fields

INSTANT = 0
LIMIT = 10_000  # the largest value of any field


class Handling(NamedTuple):
    delay: int = 167  # ms before a held direction repeats (DAS)
    repeat: int = 33  # ms between repeats (ARR), or INSTANT
    soft: int = 20  # soft drop as a multiple of gravity, or INSTANT
    cut: int = 0  # ms without sliding after each new piece
    guard: int = 0  # ms without hard drops after the timer locks a piece
    slide_first: int = 0  # if not 0, instant soft drop waits for a slide that is under way

    @classmethod
    def read(cls, fields: Fields) -> "Handling":
        return cls._make(
            INSTANT
            if name in ("repeat", "soft") and fields.data.get(name) == "instant"
            else fields.whole(name, 0, LIMIT, default)
            for name, default in cls._field_defaults.items()
        )
