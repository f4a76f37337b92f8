"""The move generator and the route finder, against a plain search over the real rules."""

import pytest

from game.drop.coach import bitboard, reach, routes
from game.drop.coach.routes import PieceState
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import answer
from tests.drop.plain_search import appearing, best_spins, random_rows

TRIPLE = ["##........", "#.........", "#.########", "#..#######", "#.########"]
STOPPING_SHORT = (*["down"] * 15, "wall left")


@pytest.mark.parametrize("height", [0, 3, 8, 14, 15, 18, 20, 22, 40])
def test_a_new_piece_reaches_what_a_plain_search_does(height):
    chance = Chance(height)
    for kind in KINDS + "T":
        well = Well.from_text(random_rows(chance, height, 10 + chance.below(35)))
        start = appearing(well, kind)
        expected = best_spins(well, start) if start else {}
        assert reach.places(bitboard.of_well(well), kind) == expected, (well.text(), kind)


def test_a_steered_piece_reaches_what_a_plain_search_does():
    chance, spins = Chance(1), set()
    for kind in (KINDS + "TTT") * 6:
        height = (6, 12, 40)[chance.below(3)]
        well = Well.from_text(random_rows(chance, height, 30))
        start = Piece(kind, chance.below(4), chance.below(8), height - 3 - chance.below(3))
        while not well.fits(start):
            start = Piece(kind, chance.below(4), chance.below(8), chance.below(height))
        found = reach.places(bitboard.of_well(well), kind, start)
        assert found == best_spins(well, start), (well.text(), start)
        spins |= set(found.values())
    assert spins == {"", "mini", "full"}


def test_the_far_kick_makes_a_full_spin_of_a_mini():
    well = Well.from_text([*TRIPLE[:-1], "#..#######"])
    place = bitboard.of_piece(Piece.at("T", 1, 1, 0))
    assert reach.places(bitboard.of_well(well), "T")[place] == "full"


@pytest.mark.parametrize("kind", KINDS)
def test_the_route_finder_gets_to_every_place(kind):
    well = Well.from_text(random_rows(Chance(ord(kind)), 7, 30))
    found = {(cells, spin) for cells, spin, _ in routes.search(well, PieceState(well.spawn(kind)))}
    places = reach.places(bitboard.of_well(well), kind)
    assert found >= set(places.items())
    assert {cells for cells, _ in found} == set(places)


@pytest.mark.parametrize(
    ("rows", "place", "presses"),
    [
        ([], ("O", 0, 0, 0), ("wall left",)),
        (["####......", "##........", "##........"], ("O", 0, 2, 0), ("floor", "wall left")),
        (["####......", "###...####", "####.#####"], ("T", 2, 3, 0), ("cw", "floor", "cw")),
        (TRIPLE, ("T", 1, 1, 0), ("floor", "wall left", "cw")),
        (["##........", *["." * 10] * 2, *["##........"] * 4], ("O", 0, 0, 4), STOPPING_SHORT),
    ],
)
def test_a_route_is_the_natural_one(rows, place, presses):
    well, piece = Well.from_text(rows), Piece.at(*place)
    start, cells = PieceState(well.spawn(piece.kind)), bitboard.of_piece(piece)
    route = answer(routes.route(well, start, cells, "full" if piece.kind == "T" else ""))
    assert route == presses
