"""Searches with no cleverness, over the real rules, and random wells to try them on."""

from game.drop.coach import bitboard
from game.drop.modes import FROM_POSITION
from game.drop.rules.pieces import Piece
from game.drop.rules.scoring import spin_of
from game.drop.rules.well import RIM, WIDTH
from game.drop.run_types import new_run
from game.kit.core.start import Position, Start

SPINS = ("", "mini", "full")


def run_from(board, queue, goal, mode=FROM_POSITION, **more):
    return new_run(Start("drop", mode, 0, Position(tuple(board), queue, goal=goal, **more)))


def random_rows(chance, height, percent):
    return [
        "".join("#" if chance.below(100) < percent else "." for _ in range(WIDTH))
        for _ in range(height)
    ]


def appearing(well, kind):
    piece = Piece.at_spawn(kind)
    if not well.fits(piece):
        return None
    return piece.moved(0, -1) if well.fits(piece.moved(0, -1)) else piece


def locks(well, start):
    """Each piece at rest that presses lead to, with its spin."""
    seen, queue = {start}, [start]
    found = set() if well.fits(start.moved(0, -1)) else {(start, "")}
    for piece in queue:
        steps = [(piece.moved(*step), "") for step in ((-1, 0), (1, 0), (0, -1))]
        for rotation in ("cw", "half", "ccw"):
            if rotated := well.rotated(piece, rotation):
                steps.append((rotated[0], piece.kind == "T" and spin_of(well, *rotated)))
        for after, spin in steps:
            if well.fits(after):
                if not well.room_below(after, 1):
                    found.add((after, spin or ""))
                if after not in seen:
                    seen.add(after)
                    queue.append(after)
    return found


def best_spins(well, start):
    ordered = sorted(locks(well, start), key=lambda lock: SPINS.index(lock[1]))
    return {bitboard.of_piece(piece): spin for piece, spin in ordered}


def can_meet(goal, well, queue, hold, places=best_spins, lines=0):
    """Every place of every piece, with and without Hold. `queue` begins with the piece in play."""
    if not queue:
        queue, hold = hold, ""
    if not queue or not appearing(well, queue[0]):
        return False
    choices = [(queue[0], queue[1:], hold)]
    if swapped := hold + queue[1:]:
        choices.append((swapped[0], swapped[1:], queue[0]))
    for kind, rest, held in choices:
        start = appearing(well, kind)
        for cells, spin in places(well, start).items() if start else ():
            piece = bitboard.to_piece(kind, cells)
            after, cleared = well.lock(piece)
            total = lines + len(cleared)
            if {
                "lines": total >= goal.amount,
                "spin": spin == "full" and len(cleared) == goal.amount,
                "empty": not after.height,
            }[goal.kind]:
                return True
            if piece.bottom < RIM and can_meet(goal, after, rest, held, places, total):
                return True
    return False
