"""The ways to play BlockDoku."""

from dataclasses import dataclass

from game.kit.run import Mode


@dataclass(frozen=True)
class DokuMode(Mode):
    pass


CLASSIC = DokuMode("classic", "Classic", "Fill rows, columns and boxes until no piece fits.")

MODES = {mode.name: mode for mode in (CLASSIC,)}
