"""Small random positions with a goal, of which a fair share can be solved."""

from game.drop.coach import bitboard, reach
from game.drop.rules.pieces import KINDS
from game.drop.rules.well import WIDTH, Well
from game.kit.core.goal import Goal
from tests.drop.plain_search import random_rows


def quick_places(well, start):
    """The move generator has its own tests. With it, the plain search can go a piece deeper."""
    return reach.places(bitboard.of_well(well), start.kind)


def goal_case(chance, kind, pieces):
    """A board, queue, held piece and goal. Some have full rows, floating blocks or no room."""
    letters = "".join(KINDS[chance.below(7)] for _ in range(pieces))
    if kind == "empty":
        rows, letters = _carved(chance, letters)
    else:
        rows = _pitted(chance)
    if kind == "spin":
        letters = "T" + letters[1:]
    if not chance.below(6):
        rows.insert(chance.below(len(rows) + 1), ".#"[chance.below(2)] * WIDTH)
    if kind != "empty" and not chance.below(5):
        rows += ["#" * 4 + ".." + "#" * 4] * (19 + chance.below(3) - len(rows))
    letters, held = "".join(chance.shuffled(letters)), chance.below(2) * (pieces > 1)
    amount = {"empty": 0, "lines": 1 + chance.below(pieces + 1), "spin": 1 + chance.below(2)}[kind]
    return rows, letters[held:], letters[:held], Goal(kind, amount)


def _pitted(chance):
    left = chance.below(WIDTH - 3)
    pits = random_rows(chance, 2, 25) + random_rows(chance, 1 + chance.below(3), 65)
    return ["#" * left + pit[:4] + "#" * (WIDTH - 4 - left) for pit in pits]


def _carved(chance, letters):
    """Pieces taken out of full rows, with rows put back as if each piece had cleared them."""
    rows = []
    for kind in letters[: len(letters) - (len(letters) > 1 and not chance.below(3))]:
        places = []
        while not places:
            rows.insert(chance.below(len(rows) + 1), "#" * WIDTH)
            gaps = Well.from_text([row.translate(str.maketrans(".#", "#.")) for row in rows])
            solid = bitboard.of_well(gaps) | -1 << bitboard.STRIDE * len(rows)
            for form in bitboard.FORMS[kind]:
                room = form.room(solid)
                places += [form.cells << at for at in range(room.bit_length()) if room >> at & 1]
        for x, y in bitboard.to_piece(kind, places[chance.below(len(places))]).cells:
            rows[-1 - y] = rows[-1 - y][:x] + "." + rows[-1 - y][x + 1 :]
    return rows, letters
