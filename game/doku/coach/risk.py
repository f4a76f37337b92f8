"""How many of the possible next hands could not be wholly placed on a board, exactly.

Placing two pieces shows at once every kind that could be the third, so hands are settled in
batches. One quick try at each pair of kinds settles most hands, and on an open board all. Only the
rest are searched.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations

from game.doku.rules.board import bits
from game.doku.rules.pieces import KINDS
from game.doku.rules.placements import EVERY_FLAG, FLAG, OF_KIND, after, completing, fitting, flags
from game.kit.core.thinking import Thinking

HANDS = len(KINDS) ** 3

# Of any three pieces, two come from the same half.
_HALVES = ("IOTSZJL", "BCFXYNM")
_KIND_BY_FLAG = {flag.bit_length() - 1: kind for kind, flag in FLAG.items()}
_BOARDS_A_SLICE = 40

# The hands not yet shown to be placeable, in every order: first kind, second kind, flags of thirds.
Doubts = dict[str, dict[str, int]]


def risk(board: int) -> Thinking[int]:
    """Of the `HANDS` ordered hands, how many cannot be placed in any order."""
    doubts: Doubts = {kind: dict.fromkeys(KINDS, 0) for kind in KINDS}
    for first, second, thirds in _glance(board):
        _flip(doubts, first, second, thirds & ~doubts[first][second])
        yield 0
    fits, boards = fitting(board), 0
    for done, first in enumerate(KINDS):
        for number in bits(fits & OF_KIND[first]):
            if not any(doubts[first].values()):
                break
            for _ in _settle(doubts, first, after(board, number)):
                boards += 1
                if boards % _BOARDS_A_SLICE == 0:
                    yield done / len(KINDS)
    return sum(thirds.bit_count() for seconds in doubts.values() for thirds in seconds.values())


def percent(hands: int) -> str:
    """Never 0% or 100% unless it is exactly so."""
    if hands in (0, HANDS):
        return f"{100 * hands // HANDS}%"
    share = 100 * hands / HANDS
    if share < 1 or share > 99:
        return f"{share:.2f}%"
    return f"{share:.1f}%" if share < 10 else f"{share:.0f}%"


def _glance(board: int) -> Iterator[tuple[str, str, int]]:
    """Try one way to place each pair, and give the flags of the thirds that it leaves in doubt."""
    for half in _HALVES:
        for pair in combinations_with_replacement(half, 2):
            if thirds := EVERY_FLAG ^ _fitting_after(board, pair):
                yield *pair, thirds


def _fitting_after(board: int, kinds: tuple[str, str]) -> int:
    for kind in kinds:
        if not (fits := fitting(board) & OF_KIND[kind]):
            return 0
        board = after(board, fits.bit_length() - 1)
    return flags(fitting(board))


def _settle(doubts: Doubts, first: str, board: int) -> Iterator[None]:
    """Strike off all that can follow a first piece which left `board`. Yields once a board."""
    fits = fitting(board)
    alive, clears = flags(fits), fits and fits & completing(board)
    yield
    seconds = doubts[first]
    for second, thirds in seconds.items():
        untried = thirds and fits & OF_KIND[second]
        while untried:
            if not thirds & alive:
                untried &= clears  # only a clear can revive a third
            if not (thirds and untried):
                break
            number = untried.bit_length() - 1
            untried ^= 1 << number
            if placed := thirds & flags(fitting(after(board, number))):
                _flip(doubts, first, second, placed)
                thirds = seconds[second]
            yield


def _flip(doubts: Doubts, first: str, second: str, thirds: int) -> None:
    """Put these hands in doubt or out of it, in all their orders."""
    for flag in bits(thirds):
        for one, two, three in set(permutations((first, second, _KIND_BY_FLAG[flag]))):
            doubts[one][two] ^= FLAG[three]
