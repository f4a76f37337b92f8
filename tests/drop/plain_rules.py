"""What the coach's claims are held to, worked out apart from the game's own searches."""

from game.drop.modes import PRACTICE
from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.timers import LockTimer
from game.drop.rules.well import WIDTH
from tests.support.runs import drop_run, send_named

TAPS = ("left", "right", "cw", "ccw", "half")
KEYS = (*TAPS, "left to the wall", "right to the wall")


def holes(well):
    return sum("".join(column).lstrip(".").count(".") for column in zip(*well.text(), strict=True))


def buries(well, piece):
    """Whether an empty cell that was open to the sky has a block above it once rows have gone."""
    before = {(x, y) for y, row in enumerate(well.paint) for x in range(WIDTH) if row[x] != "."}
    placed = before | set(piece.cells)
    staying = {(x, y) for x, y in placed if any((other, y) not in placed for other in range(WIDTH))}

    def under(blocks):
        return {(x, lower) for x, y in blocks for lower in range(y)}

    return bool(under(staying) - placed - under(before))


def keys_in(text):
    """The presses that a coach's text spells, such as `["cw", "left to the wall", "hard"]`."""
    return text.removesuffix(".").replace("{", "").replace("}", "").split(", ")


def press(run, key):
    """The run's repeat must be instant."""
    side, slide, _ = key.partition(" to the wall")
    send_named(run, f"+{side}")
    if slide:
        run.wait(run.time + run.playfield.handling.delay)
    send_named(run, f"-{side}")


def new_piece(well, kind):
    """A run with no gravity, whose slides are instant."""
    run = drop_run(PRACTICE, well=well, queue=kind)
    run.set_handling(Handling(repeat=INSTANT))
    return run


def landing(well, kind, keys):
    """The cells that the keys put a new piece on, before any hard drop among them."""
    run = new_piece(well, kind)
    for key in keys:
        if key != "hard":
            press(run, key)
    return well.landing(run.playfield.piece).cells


def reachable(run, keys=TAPS):
    """The fewest of these keys that put the piece in play on each place, by trying them all.

    The keys go to the run itself, which is put back after each.
    """
    field = run.playfield
    first = field.piece
    places, seen, queue = {}, {first}, [(first, 0)]
    for piece, count in queue:
        places.setdefault(tuple(field.well.landing(piece).cells), count)
        for key in keys:
            field.piece, field.lock_timer = piece, LockTimer(piece.bottom, 500)
            press(run, key)
            if field.piece not in seen:
                seen.add(field.piece)
                queue.append((field.piece, count + 1))
    field.piece = first
    return places
