"""Gravity, sliding and locking, to the millisecond. A new piece's lowest cell is at y = 19."""

import math

import pytest

from game.app import headless
from game.drop.rules.timers import ROW_MICROSECONDS

O_ON_THE_FLOOR = {"kind": "O", "turn": 0, "x": 4, "y": 0}
I_ON_THE_FLOOR = {"kind": "I", "turn": 0, "x": 3, "y": 0}


def at(until, inputs=(), **scenario):
    inputs = [list(item) for item in inputs]
    return headless.play(
        {"game": "drop", "queue": "OO", "inputs": inputs, "until": until} | scenario
    )


def lefts(times, inputs=(), **scenario):
    return [min(x for x, _ in at(time, inputs, **scenario)["cells"]) for time in times]


def bottoms(times, inputs=(), **scenario):
    return [min(y for _, y in at(time, inputs, **scenario)["cells"]) for time in times]


def locks_at(time, inputs=(), **scenario):
    return [at(until, inputs, **scenario)["pieces"] for until in (time - 1, time)] == [0, 1]


def wiggles(count, start=10):
    """Taps left and right in turn, 10 ms apart."""
    return [(start + 10 * index, ("left", "right")[index % 2]) for index in range(count)]


def row_microseconds(level):
    return round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1))


# Gravity


def test_the_gravity_table_follows_the_formula():
    assert list(ROW_MICROSECONDS) == [row_microseconds(level) for level in range(1, 19)]


@pytest.mark.parametrize("level", range(1, 19))
def test_fractions_of_a_millisecond_add_up_over_a_fall(level):
    due = math.ceil(19 * row_microseconds(level) / 1000)
    assert bottoms([due - 1, due], lines=10 * (level - 1)) == [1, 0]


def test_from_level_19_a_piece_is_at_the_bottom_after_every_move():
    steps = [
        "....##....",
        "....####..",
    ]
    inputs = [(1, "right"), (2, "right"), (3, "right"), (4, "right")]
    assert bottoms(range(5), inputs, board=steps, lines=180) == [2, 2, 1, 1, 0]
    assert at(4, inputs, board=steps, lines=180)["score"] == 0


def test_from_level_19_a_turn_and_a_hold_land_at_once_too():
    assert bottoms([0], [(0, "cw"), (0, "ccw")], queue="I", lines=180) == [0]
    assert bottoms([0], [(0, "hold")], lines=180) == [0]


def test_moving_and_turning_in_the_air_never_delay_the_fall():
    inputs = [*wiggles(40, start=500), (990, "cw"), (995, "ccw")]
    assert bottoms([999, 1000], inputs, queue="T") == [19, 18]


def test_a_new_piece_gets_a_whole_row_of_time():
    assert bottoms([1899, 1900], [(900, "hard")]) == [19, 18]
    assert bottoms([1899, 1900], [(900, "hold")]) == [19, 18]


# Sliding


def test_a_press_moves_at_once_after_the_delay_and_then_at_each_repeat():
    times = [0, 166, 167, 199, 200, 232, 233, 900]
    assert lefts(times, [(0, "+left")]) == [3, 3, 2, 2, 1, 1, 0, 0]


def test_handling_sets_the_delay_and_the_repeat():
    handling = {"delay": 50, "repeat": 10}
    assert lefts([49, 50, 59, 60], [(0, "+right")], handling=handling) == [5, 6, 6, 7]


def test_a_release_stops_the_slide():
    assert lefts([900], [(0, "+left"), (180, "-left")]) == [2]


def test_the_newest_direction_wins_and_the_other_takes_over_on_its_release():
    inputs = [(0, "+left"), (100, "+right"), (310, "-right")]
    assert lefts([0, 100, 266, 267, 300, 900], inputs) == [3, 4, 4, 5, 6, 0]


def test_releasing_the_older_direction_does_not_disturb_the_newer():
    assert lefts([266, 267], [(0, "+left"), (100, "+right"), (200, "-left")]) == [4, 5]


@pytest.mark.parametrize("action", ["hard", "hold"])
def test_a_held_direction_carries_over_with_no_new_delay(action):
    assert lefts([500 + 4 * 33], [(0, "+left"), (500, action)]) == [0]
    assert lefts([500], [(0, "+left"), (500, action)], handling={"repeat": 0}) == [0]


def test_repeat_0_slides_all_the_way_as_one_move():
    # The press and the slide leave 13 of the 15 restarts.
    inputs = [(0, "+left"), *((200 + 10 * index, "cw") for index in range(14))]
    scenario = {"piece": O_ON_THE_FLOOR | {"x": 8}, "handling": {"repeat": 0}}
    assert lefts([166, 167], inputs, **scenario) == [7, 0]
    assert locks_at(320 + 500, inputs, **scenario)


# Soft drop


def test_soft_drop_moves_a_row_at_the_press_and_then_at_20_times_gravity():
    assert bottoms([0, 49, 50, 100], [(0, "+soft")]) == [18, 18, 17, 16]


def test_handling_sets_the_multiple_of_gravity():
    assert bottoms([199, 200], [(0, "+soft")], handling={"soft": 5}) == [18, 17]


def test_gravity_pays_nothing_once_soft_drop_is_released():
    inputs = [(0, "+soft"), (100, "-soft")]
    assert bottoms([1099, 1100], inputs) == [16, 15]
    assert at(3000, inputs)["score"] == 3


@pytest.mark.parametrize("instant", [0, "instant"])
def test_instant_soft_drop_lands_and_pays_but_does_not_lock(instant):
    state = at(0, [(0, "+soft")], handling={"soft": instant})
    assert (state["cells"][0], state["score"]) == ([4, 0], 19)
    assert locks_at(500, [(0, "+soft")], handling={"soft": instant})


def test_soft_drop_on_a_resting_piece_leaves_the_timer_alone():
    assert locks_at(500, [(200, "soft"), (300, "+soft")], piece=O_ON_THE_FLOOR)


# Locking


def test_a_failed_move_does_not_restart_the_timer():
    assert locks_at(500, [(400, "left")], piece=O_ON_THE_FLOOR | {"x": 0})


def test_moves_before_the_first_contact_are_not_counted():
    inputs = [*wiggles(20), *wiggles(16, start=1010)]
    assert locks_at(1150 + 500, inputs, piece=O_ON_THE_FLOOR | {"y": 1})


def hop_after(moves):
    """An I stands up on the floor, and at 200 ms lies down again two rows above it."""
    return [*wiggles(moves), (190, "cw"), (200, "ccw")]


def test_the_timer_waits_while_the_piece_is_in_the_air():
    assert bottoms([200, 2199, 2200], hop_after(12), piece=I_ON_THE_FLOOR) == [2, 1, 0]
    assert locks_at(2200 + 500, hop_after(12), piece=I_ON_THE_FLOOR)


def test_with_the_15_spent_the_timer_runs_on_in_the_air():
    inputs = [*hop_after(13), (300, "soft"), (400, "soft")]
    assert locks_at(200 + 500, inputs, piece=I_ON_THE_FLOOR)


def test_a_piece_whose_timer_ran_out_in_the_air_locks_as_soon_as_it_rests():
    assert locks_at(2200, hop_after(13), piece=I_ON_THE_FLOOR)


def test_a_new_lowest_row_is_as_before_the_first_contact():
    # The 15th move steps off the ledge. Moves during the fall to the floor are free again.
    scenario = {"board": ["#####....."] * 2, "piece": O_ON_THE_FLOOR | {"y": 2}}
    inputs = [*wiggles(14), (150, "right"), *((1200 + ms, "cw") for ms in range(20))]
    inputs += [(2200 + 10 * index, "cw") for index in range(16)]
    assert locks_at(2340 + 500, inputs, **scenario)


def test_the_next_piece_appears_the_moment_one_locks():
    state = at(500, piece=O_ON_THE_FLOOR, queue="I")
    assert state["cells"] == [[3, 19], [4, 19], [5, 19], [6, 19]]


# Sprint


def test_sprint_stays_at_level_1_gravity():
    assert bottoms([999, 1000], mode="sprint", lines=35) == [19, 18]


@pytest.mark.parametrize(("inputs", "time"), [([(1237, "hard")], 1237), ([(7, "+soft")], 1407)])
def test_sprint_is_timed_to_the_millisecond(inputs, time):
    state = at(60_000, inputs, mode="sprint", lines=39, board=["####..####"])
    assert (state["finished"], state["time"]) == (True, time)
