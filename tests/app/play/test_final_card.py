"""The final card: its one sentence, its Details, and a Daily's stars."""

from datetime import timedelta

import pytest

from game.app.catalogue import GAMES
from game.app.records import stars
from game.app.records.record import Fate, Record
from game.kit.core.standing import Standing
from tests.support.devices import finish, start
from tests.support.drop_player import play_well
from tests.support.moves import play_tidily
from tests.support.puzzler import lose_a_hand
from tests.support.tab import SITE, TODAY, Tab, playing


def daily(storage, today=TODAY, address="doku/daily", pieces=60):
    tab = playing(address, storage=storage, today=today)
    play_tidily(tab, pieces)
    finish(tab)
    return tab


@pytest.mark.parametrize("address", ["drop/marathon", "drop/sprint", "drop/daily", "doku/classic"])
def test_a_player_who_cleared_no_line_is_told_about_filling_rows(address):
    for entropy in range(50):
        tab = playing(address, entropy=entropy)
        finish(tab)
        if not tab.run.lines:
            break
    assert "Fill a whole row" in tab.page["sentence"]
    assert "press" not in str([tab.page["sentence"], tab.asked("say"), tab.asked("mention")])


def test_the_sentence_follows_the_player_from_run_to_run():
    tab = playing("drop/sprint-20")
    play_well(tab, ms_a_piece=300)
    first = tab.page["result"]
    assert tab.page["sentence"] == "A good start! Can you beat it?"
    start(tab)
    play_well(tab, ms_a_piece=600)
    assert tab.page["sentence"] == f"Your best is {first}. Keep going!"
    start(tab)
    play_well(tab, ms_a_piece=100)
    tab.set(volume=0)  # the card is seen again, after the records have gained its own run
    assert tab.page["sentence"] == f"Well done! Your old best was {first}."
    start(tab)
    play_well(tab, 30)
    finish(tab)
    assert tab.page["sentence"] == "Good try! Next time, leave fewer gaps under your pieces."


def test_retry_starts_with_the_three_pieces_that_could_have_fitted():
    tab = lose_a_hand()
    assert tab.page["sentence"].startswith("Your last three pieces could have fitted.")
    hands_done = tab.state["pieces"] // 3
    tab.click("retry")
    assert (tab.state["pieces"], tab.state["standing"]) == (3 * hands_done, "retry")
    assert all(tab.state["tray"])


def test_the_slow_details_are_worked_out_only_while_they_show():
    tab = daily({}, pieces=0)
    assert (tab.page["shows_result"], tab.page["is_thinking"]) == (True, False)
    assert "computer scored" not in tab.page["findings"]
    tab.thinks = False
    tab.click("details")
    assert (tab.page["shows_details"], tab.page["is_thinking"]) == (True, True)
    tab.type("Enter Escape")
    assert (tab.screen_name, tab.page["shows_details"], tab.frame.get("think")) == (
        "over",
        False,
        None,
    )


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("doku", {None: 1, 2499: 1, 2500: 2, 3999: 2, 4000: 3}),
        ("drop", {None: 1, 180_000: 1, 179_999: 2, 90_000: 2, 89_999: 3}),
    ],
)
def test_stars_by_result(game, expected):
    mode, record = GAMES[game].daily, Record("key", "run", Standing.RANKED, Fate.OVER)
    assert {it: stars.earned(mode, record._replace(result=it)) for it in expected} == expected
    assert stars.earned(mode, None) == 0


def test_day_two_looks_different_from_day_one():
    storage, tomorrow = {}, TODAY + timedelta(1)
    assert Tab("drop/daily").page["next_star"] == "Win or lose, you get a star"
    tab = playing("drop/daily", storage=storage)
    play_well(tab, ms_a_piece=1200)
    assert (tab.page["headline"], tab.page["day"]) == ("Daily complete", "25 Dec 2026")
    assert (tab.state["stars"], tab.page["stars"]) == (2, "★★☆")
    assert tab.page["next_star"] == "Next star: finish under 1:30"
    assert tab.page["days_in_a_row"] == "1 day in a row"
    tile = Tab(storage=storage, today=tomorrow).page["dailies"]["drop"]
    assert (tile["stars"], tile["note"]) == ("☆☆☆", "1 day in a row")
    tab = playing("drop/daily", storage=storage, today=tomorrow)
    play_well(tab)
    assert (tab.state["stars"], tab.page["days_in_a_row"]) == (3, "2 days in a row")
    assert tab.page["next_star"] == "You have all the stars"


def test_a_worse_try_keeps_the_day_s_stars_and_shares_them_with_the_link():
    storage = {}
    finish(playing("drop/daily", storage=storage, today=TODAY - timedelta(1)))
    tab = playing("drop/daily", storage=storage)
    play_well(tab, ms_a_piece=1200)
    best = f"Best of the day: {tab.page['result']}"
    start(tab)
    finish(tab)
    assert (tab.state["stars"], tab.page["best_of_the_day"]) == (2, best)
    tab.click("share")
    [(words, url, to_copy)] = tab.asked("share")
    title, result, starred, days = words.split("\n")
    assert (title, days) == ("Block Drop Daily, 25 Dec 2026", "2 days in a row")
    assert (result.startswith("0 lines"), result.endswith("try 2")) == (True, True)
    assert starred == f"★★☆ · {best} · Next star: finish under 1:30"
    assert (url, to_copy) == (SITE + tab.state["link"], f"{words}\n{url}")


def test_help_ends_the_chase_for_stars():
    tab = playing("doku/daily")
    tab.click("hint")
    tab.click("yes")
    play_tidily(tab, 60)
    finish(tab)
    assert (tab.state["stars"], tab.page["next_star"]) == (1, "No more stars after help")
    assert Tab(storage=tab.storage).page["dailies"]["doku"]["status"].endswith("(with help)")
    assert tab.page["days_in_a_row"] == "1 day in a row"


def test_a_past_day_has_stars_but_no_days_in_a_row_and_other_modes_have_neither():
    storage = daily({}, pieces=0).storage
    tab = daily(storage, address="doku/daily/2026-12-01", pieces=0)
    assert (tab.state["stars"], tab.page.get("days_in_a_row")) == (1, None)
    tab = daily(storage, address="doku/classic", pieces=0)
    assert ("stars" in tab.state, tab.page.get("stars")) == (False, None)


def test_it_says_come_back_tomorrow_only_once_today_s_daily_is_done():
    tab = daily({})
    assert tab.page["sentence"] == "Come back tomorrow for a new Daily."
    tab = daily(tab.storage, TODAY + timedelta(1), address="doku/daily/2026-12-25")
    assert tab.page["days_in_a_row"] == "1 day in a row"
    assert "tomorrow" not in tab.page["sentence"]


@pytest.mark.parametrize("close", [Tab.back, lambda tab: tab.click("details")])
def test_closing_details_leads_to_the_final_card_and_leaves_no_step_in_the_history(close):
    tab = daily({}, address="drop/marathon", pieces=0)
    history = list(tab.history)
    tab.click("details")
    close(tab)
    assert (tab.screen_name, tab.page["shows_result"], tab.history) == ("over", True, history)
