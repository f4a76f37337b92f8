"""All the moves of a saved run, kept so that saving is no slower in a long run.

The latest moves are in `run.moves`. Earlier ones are packed into parts of `PART_MOVES` moves. Each
part is written to storage once, and unpacked only when its moves are needed.
"""

import zlib

from game.app.storage import packing
from game.kit.core.run import Move, Run
from game.kit.core.thinking import Thinking, answer

PART_MOVES = 256


def checksum_of(parts: list[str], so_far: int = 0) -> int:
    return zlib.crc32("".join(parts).encode(errors="replace"), so_far)


class MoveLog:
    def __init__(self, run: Run, parts: list[str]) -> None:
        self._run = run
        self.parts = parts
        self.checksum = checksum_of(parts)
        self._written: list[Move] = []  # the latest moves that are already in `_text`
        self._text = ""  # their JSON, with a comma before each

    def __len__(self) -> int:
        return len(self.parts) * PART_MOVES + len(self._run.moves)

    def pack_parts(self) -> None:
        """Move as many whole parts as possible out of `run.moves`."""
        moves = self._run.moves
        count = len(moves) // PART_MOVES * PART_MOVES
        new = [
            packing.to_text(packing.pack(moves[at : at + PART_MOVES]))
            for at in range(0, count, PART_MOVES)
        ]
        self.parts += new
        self.checksum = checksum_of(new, self.checksum)
        del moves[:count]

    def latest_as_json(self) -> str:
        """Return `run.moves` as JSON. Only new moves are encoded, as this is most of a save."""
        moves = self._run.moves
        if moves[: len(self._written)] != self._written:  # some were undone or packed
            self._written, self._text = [], ""
        new = moves[len(self._written) :]
        self._written += new
        self._text += "".join([f",[{code},{amount}]" for code, amount in new])
        return f"[{self._text[1:]}]"

    def since(self, count: int = 0) -> list[Move]:
        """Return the moves after the first `count`."""
        return answer(self.reading(count))

    def reading(self, count: int = 0) -> Thinking[list[Move]]:
        """Like `since`, but a part at a time, so that a long run does not hold up a frame."""
        first = min(count // PART_MOVES, len(self.parts))
        parts, latest, moves = self.parts[first:], list(self._run.moves), []
        for part in parts:
            moves += packing.unpack(packing.from_text(part))
            yield 0
        return (moves + latest)[count - first * PART_MOVES :]

    def packed(self) -> bytes:
        return packing.join([*map(packing.from_text, self.parts), packing.pack(self._run.moves)])

    def cut_to_part(self, count: int) -> list[Move]:
        """Keep the whole parts among the first `count` moves, and return the rest of those."""
        kept = min(count // PART_MOVES, len(self.parts))
        rest = self.since(kept * PART_MOVES)[: count - kept * PART_MOVES]
        if kept < len(self.parts):
            del self.parts[kept:]
            self.checksum = checksum_of(self.parts)
        return rest
