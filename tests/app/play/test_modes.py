"""Each mode, played to its end."""

import itertools
from datetime import date

import pytest

from game.app import headless
from game.doku.rules import board as boards
from game.doku.rules.dealing import draw_placeable
from game.doku.rules.solver import placeable
from game.kit.core.chance import Chance
from tests.support.devices import waiting_in
from tests.support.drop_player import play_well
from tests.support.moves import careless_move, place_by_keys, place_some, play_out, play_tidily
from tests.support.tab import SITE, Tab, playing


def assert_ended_and_replays(tab, **expected):
    state = tab.state
    assert {field: state[field] for field in ("screen", *expected)} == {"screen": "over"} | expected
    assert headless.replay(state["link"]).items() >= tab.run.state().items()


def figures(tab, name):
    return {figure["label"]: figure["value"] for figure in tab.page[name]}


def test_sprint_is_timed_and_then_shows_splits_against_the_best():
    tab = playing("drop/sprint")
    play_well(tab, ms_a_piece=100)
    assert_ended_and_replays(tab, finished=True, best=tab.run.time)
    assert figures(tab, "summary")["Pieces per second (PPS)"].startswith("10.")
    tab = playing("drop/sprint", storage=tab.storage)
    play_well(tab, 30, ms_a_piece=200)
    _, label, behind, tone = tab.page["stats"][-1].values()
    assert int(label.removeprefix("Best at ")) > tab.run.lines
    assert (float(behind) > 2, tone) == (True, "poor")


def test_a_lead_runs_out_for_a_player_who_stops_clearing():
    tab = playing("drop/sprint")
    play_well(tab, ms_a_piece=200)
    tab = playing("drop/sprint", storage=tab.storage)
    play_well(tab, 15, ms_a_piece=100)
    assert tab.page["stats"][-1]["tone"] == "good"
    tab.wait(2900)
    assert tab.page["stats"][-1]["tone"] == "poor"


def test_blitz_ends_at_two_minutes():
    tab = playing("drop/blitz")
    play_well(tab, ms_a_piece=3000)
    assert_ended_and_replays(tab, finished=True, time=120_000, best=tab.run.score)


def test_dig_starts_on_ten_rows_with_one_hole_each_and_ends_when_they_are_gone():
    tab = playing("drop/dig")
    holes = [row.index(".") for row in tab.state["board"] if row.count(".") == 1]
    assert len(holes) == 10
    assert all(a != b for a, b in itertools.pairwise(holes))
    play_well(tab, ms_a_piece=100)
    assert_ended_and_replays(tab, finished=True, best=tab.run.time)
    assert len(tab.run.tally.splits) == 10


def test_a_starting_level_is_picked_on_the_start_card_and_keeps_its_own_records():
    tab = Tab("drop/marathon")
    tab.send("entry", name="variant", value=tab.page["variant_list"][11]["address"])
    tab.click("play")
    play_out(tab)
    assert_ended_and_replays(tab, level=12)
    tab.go("drop/marathon")
    assert (tab.state["level"], tab.state["best"]) == (1, 0)


def test_practice_has_no_gravity():
    tab = playing("drop/practice")
    cells = tab.state["cells"]
    tab.wait(30_000)
    assert tab.state["cells"] == cells
    tab.key("ArrowDown", True)
    tab.wait(2000)
    assert tab.state["pieces"] == 1


@pytest.mark.parametrize("address", ["drop/practice", "doku/relaxed"])
@pytest.mark.parametrize("reload", [False, True])
def test_undo_and_redo_walk_through_the_very_same_states(address, reload):
    tab = playing(address)
    states = [tab.run.state()]
    for _ in range(7):
        tab.type("KeyZ KeyX " * 25 * ("drop" in address))
        place_some(tab, 1)
        states.append(tab.run.state())
    if reload:
        tab = playing(address, storage=tab.storage)
    for expected in [*states[-2::-1], states[0]]:
        tab.type("KeyU")
        assert tab.run.state() == expected
    for expected in [*states[1:], states[-1]]:
        tab.click("redo")
        assert tab.run.state() == expected
    tab.type("KeyU KeyU KeyU")
    place_some(tab, 1)
    tab.type("KeyY")
    assert tab.run.pieces == tab.reloaded().run.pieces == 5
    tab.click("pause")
    tab.click("end")
    assert tab.state["screen"] == "paused"
    tab.click("yes")
    assert_ended_and_replays(tab, pieces=5)


@pytest.mark.parametrize("address", ["drop/practice", "doku/relaxed"])
def test_a_lost_run_that_can_be_undone_offers_undo_or_the_end(address):
    tab = playing(address)
    play_out(tab)
    tab = tab.reloaded()
    assert tab.state["screen"] == "stuck"
    tab.wait(500)
    tab.click("undo")
    assert (tab.state["screen"], tab.state["over"]) == ("playing", False)
    tab.click("redo")
    tab.wait(500)
    tab.click("end")
    assert_ended_and_replays(tab, over=True)


@pytest.mark.parametrize("reload", [False, True])
def test_a_key_held_as_a_run_was_lost_is_up_after_the_undo(reload):
    tab = playing("drop/practice")
    tab.key("ArrowLeft", True)
    play_out(tab)
    tab.send("blur")
    if reload:
        tab = tab.reloaded()
    tab.wait(500)
    tab.click("undo")
    assert (tab.state["screen"], tab.run.playfield.releases) == ("playing", [])


@pytest.mark.parametrize("address", ["drop/marathon", "doku/classic"])
def test_other_modes_have_no_undo(address):
    tab = playing(address)
    place_some(tab, 1)
    tab.type("KeyU")
    assert tab.run.pieces == 1


def test_relaxed_lets_a_piece_be_put_back_or_swapped():
    tab = playing("doku/relaxed")
    for key, chosen in (
        ("Digit1", 1),
        ("Digit3", 3),
        ("Digit3", None),
        ("Digit2", 2),
        ("KeyU", None),
    ):
        tab.type(key)
        assert tab.state["chosen"] == tab.reloaded().state["chosen"] == chosen


@pytest.mark.parametrize("entropy", range(4))
def test_relaxed_deals_only_hands_that_can_be_placed(entropy):
    tab = playing("doku/relaxed", entropy=entropy)
    while not tab.run.over:
        assert not all(tab.run.tray) or placeable(tab.run.board, tab.run.tray)
        place_by_keys(tab.type, tab.run.state, careless_move(tab.run.state()))


def test_a_kind_deal_finds_the_only_hands_there_are_or_says_there_are_none():
    scattered = [".########", "###.#####", "######.##", "#.#######", "####.####", "#######.#"]
    none = boards.from_text([*scattered, "##.######", "#####.###", "########."])
    assert draw_placeable(Chance(1), none) == ""
    few = boards.from_text([*scattered, "#..######", "##.##.###", "########."])
    assert "C" in draw_placeable(Chance(1), few)


def test_the_blockdoku_daily_is_twenty_hands_and_gives_a_text_to_paste():
    tab = playing("doku/daily", today=date(2026, 12, 24))
    play_out(tab)
    tab = playing("doku/daily", storage=tab.storage)
    play_tidily(tab, 99)
    assert_ended_and_replays(tab, finished=True, pieces=60, tray=[None] * 3, seed=20261225)
    tab.wait(500)
    tab.click("share")
    title, facts, _, days, url = tab.asked("share")[0][2].split("\n")
    assert (title, url) == ("BlockDoku Daily, 25 Dec 2026", SITE + tab.state["link"])
    assert facts.startswith(f"{tab.run.score:,} · ")
    assert days == "2 days in a row"


def test_a_daily_is_the_same_for_everyone_that_day_and_only_that_day():
    def pieces(address, **options):
        return Tab(address, **options).state["next"]

    today, next_week = pieces("drop/daily"), date(2027, 1, 1)
    assert (
        today == pieces("drop/daily", entropy=9) == pieces("drop/daily/2026-12-25", today=next_week)
    )
    assert today != pieces("drop/daily", today=next_week)


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2027-01-01", "not come yet"), ("2026-02-30", "no Daily for"), ("x", "no Daily for")],
)
def test_a_day_that_cannot_be_played_says_why(day, cause):
    assert cause in Tab(f"doku/daily/{day}").notices[0]


def test_the_calendar_shows_days_played_and_the_run_of_days():
    tab = playing("drop/daily", today=date(2026, 12, 24))
    play_well(tab, ms_a_piece=10)
    tab = Tab("drop/daily/2026-12-23", storage=tab.storage)
    tab.click("play")
    tab.wait(1600)
    tab.go("records/drop/daily")
    cells = {cell["number"]: cell for cell in tab.page["days"]}
    assert tab.page["days"][1]["number"] == "1", "December 2026 begins on a Tuesday"
    assert [number for number in cells if cells[number]["played"]] == ["24"]
    assert (cells["23"]["waits"], cells["25"]["today"], cells["26"]["address"]) == (
        True,
        "date",
        None,
    )
    assert tab.page["days_in_a_row"] == "1 day in a row"
    tab.click("earlier_month")
    assert tab.page["days"][-1]["address"] == "#drop/daily/2026-11-30"


def test_the_start_page_continues_whatever_was_played_last_in_one_tap():
    tab = playing("drop/marathon")
    tab.type("Space")
    tab.go("drop/dig")
    tab.click("play")
    tab.wait(1600)
    tab.type("Space")
    tab.go("")
    assert tab.page["cards"]["drop"]["address"] == "drop/dig"
    assert list(waiting_in(tab)) == ["drop/dig", "drop/marathon"]
    tab.click("launch", "drop/dig")
    assert tab.state["screen"] == "countdown"
