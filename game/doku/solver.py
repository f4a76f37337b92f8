"""Whether pieces can all be placed, exactly. Clears count, so their order can matter."""

from collections.abc import Sequence

from game.doku.board import bits, cleared, fits_somewhere, spots
from game.doku.pieces import POSITIONS


def placeable(board: int, kinds: Sequence[str]) -> bool:
    failed: set[tuple[int, str]] = set()

    def search(board: int, left: str) -> bool:
        if len(left) <= 1:
            return not left or fits_somewhere(board, left)
        if (board, left) in failed:
            return False
        for kind in dict.fromkeys(left):
            rest = left.replace(kind, "", 1)
            for position in POSITIONS[kind]:
                for cell in bits(spots(board, position)):
                    if search(cleared(board | position.mask << cell), rest):
                        return True
        failed.add((board, left))
        return False

    return search(board, "".join(kinds))
