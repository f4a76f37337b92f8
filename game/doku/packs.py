"""BlockDoku's packs of puzzles. The start page reads this, and not the puzzles."""

from game.kit.puzzles import Pack

PACKS: tuple[Pack, ...] = ()
