"""Random names for devices, visits, runs and records."""

import re

from game.app.days import Clock
from game.kit.core.chance import Chance
from game.kit.core.validation import InputError, quote

_ID = re.compile(r"[\w-]{1,40}", re.ASCII)


class Ids:
    def __init__(self, entropy: int, clock: Clock) -> None:
        self._chance, self._clock = Chance(entropy), clock
        self._visit = ""

    def new(self) -> str:
        """The time is mixed in, in case a browser's privacy settings repeat its entropy."""
        moment = self._clock.moment * 1000 + int(self._clock.now)
        return f"{(self._chance.below(2**44) ^ moment) % 2**44:011x}"

    @property
    def visit(self) -> str:
        """Names this tab, until it closes or reloads."""
        self._visit = self._visit or self.new()
        return self._visit


def read_id(value: object) -> str:
    """Ids become parts of items' names, so they must be plain."""
    if not isinstance(value, str) or not _ID.fullmatch(value):
        raise InputError(f"{quote(value)} is no id")
    return value
