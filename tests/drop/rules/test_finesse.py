from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.drop.modes import PRACTICE
from game.drop.rules import finesse
from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.moves import Effort
from game.drop.rules.news import Lock
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.well import SLIDES, WIDTH, Well
from tests.support.runs import drop_run

kinds = st.sampled_from(KINDS)


def wells(tallest):
    """Columns of any heights, with a gap under some of them."""
    column = st.tuples(st.integers(0, tallest), st.integers(0, tallest))
    return st.lists(column, min_size=WIDTH, max_size=WIDTH).map(
        lambda columns: Well.from_text(
            [
                "".join(".#"[gap != y < height] for height, gap in columns)
                for y in reversed(range(tallest))
            ]
        )
    )


def cells_after(well, kind, presses):
    """Where the presses really put the piece, given to a run as keys."""
    run = drop_run(PRACTICE, well=well, queue=kind)
    run.set_handling(Handling(repeat=INSTANT))
    for press in presses:
        if side := SLIDES.get(press):
            run.send(f"+{side}")
            run.wait(run.time + run.playfield.handling.delay)
            run.send(f"-{side}")
        else:
            run.send(press)
    return None if run.over else tuple(well.landing(run.playfield.piece).cells)


@pytest.mark.parametrize(
    ("kind", "counts"), [("O", [1, 2, 2, 1, 0, 1, 2, 2, 1]), ("I", [1, 2, 1, 0, 1, 2, 1])]
)
def test_known_counts_by_leftmost_column(kind, counts):
    targets = [Piece.at(kind, 0, left, 0) for left in range(len(counts))]
    assert [len(finesse.shortest_route(Well(), target)) for target in targets] == counts


@pytest.mark.parametrize(("kind", "turns"), [("O", [0, 1, 2, 3]), ("I", [1, 3]), ("S", [0, 2])])
def test_equal_shapes_are_one_place(kind, turns):
    [presses] = {finesse.shortest_route(Well(), Piece.at(kind, turn, 6, 0)) for turn in turns}
    assert presses


def test_the_order_of_the_empty_wells_places_never_changes():
    """The trainer draws its targets from these, so its saved runs depend on the order."""
    assert {
        kind: " ".join(f"{place.turn}{place.left}" for place in finesse.landings(Well(), kind))
        for kind in KINDS
    } == {
        "I": "03 02 04 00 06 15 14 01 13 05 16 12 11 18 17 10 19",
        "O": "04 03 05 00 08 02 06 01 07",
        "T": "03 02 04 00 07 14 33 23 01 13 32 22 05 15 34 24 11 "
        "30 20 06 18 37 27 10 38 12 31 21 16 35 25 17 36 26",
        "S": "03 02 04 00 07 14 13 01 12 05 15 11 10 06 18 17 16",
        "Z": "03 02 04 00 07 14 13 01 12 05 15 11 10 06 18 17 16",
        "J": "03 02 04 00 07 14 33 23 01 13 32 22 05 15 34 24 11 "
        "30 20 06 18 37 27 10 38 12 31 21 16 35 25 17 36 26",
        "L": "03 02 04 00 07 14 33 23 01 13 32 22 05 15 34 24 11 "
        "30 20 06 18 37 27 10 38 12 31 21 16 35 25 17 36 26",
    }


def test_a_place_under_a_roof_or_in_the_air_is_exempt():
    well = Well.from_text(["##........", "..........", ".........."])
    assert finesse.shortest_route(well, Piece.at("O", 0, 0, 3)) == ("wall left",)
    assert finesse.shortest_route(well, Piece.at("O", 0, 0, 0)) is None
    assert finesse.shortest_route(well, Piece.at("O", 0, 5, 1)) is None


def test_a_tower_stops_a_slide_and_hides_what_is_behind_it():
    well = Well.from_text([".#........"] * 24)
    assert finesse.shortest_route(well, Piece.at("O", 0, 2, 0)) == ("wall left",)
    assert finesse.shortest_route(well, Piece.at("I", 1, 0, 0)) is None


def test_a_piece_with_no_room_to_appear_has_no_places():
    assert finesse.landings(Well.from_text(["....#....."] * 22), "T") == {}


@pytest.mark.parametrize("kind", KINDS)
def test_no_press_takes_a_piece_below_the_open_air(kind):
    floor = Well.from_text(["#########."] * finesse.OPEN_AIR)
    routes = [[presses for _, presses in finesse.search(well, kind)] for well in (Well(), floor)]
    assert routes[0] == routes[1]


@settings(max_examples=20)
@given(wells(finesse.OPEN_AIR), kinds)
def test_remembered_routes_are_those_of_a_fresh_search(well, kind):
    fresh = dict(reversed(list(finesse.search(well, kind))))
    assert finesse.landings(well, kind) == fresh
    assert {place: finesse.shortest_route(well, place) for place in fresh} == fresh


@settings(max_examples=20)
@given(wells(21), kinds)
def test_routes_work_as_keys_and_no_two_keys_beat_them(well, kind):
    routes = {tuple(place.cells): keys for place, keys in finesse.landings(well, kind).items()}
    for cells, presses in routes.items():
        assert cells_after(well, kind, presses) == cells
    for length in range(3):
        for presses in product(finesse.PRESSES, repeat=length):
            if cells := cells_after(well, kind, presses):
                assert len(routes[cells]) <= length


@settings(max_examples=20)
@given(wells(21), kinds)
def test_a_lock_on_a_high_stack_is_a_fault_just_when_a_shorter_route_exists(well, kind):
    for place, route in finesse.landings(well, kind).items():
        lock = Lock(place, 0, {}, None, None, well, Effort(len(route)), instant_gravity=False)
        assert finesse.fault_of(lock) is None
        assert finesse.fault_of(lock._replace(effort=Effort(len(route) + 1))).route == route
