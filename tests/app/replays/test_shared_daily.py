"""The card that a friend's Daily opens on."""

from datetime import timedelta

import pytest

from game.app import headless
from game.app.storage import links
from game.kit.core.standing import Standing
from tests.support.devices import finish
from tests.support.drop_player import play_well
from tests.support.tab import TODAY, Tab, playing

WARNING = "After you watch the moves, your tries won’t count as records."


@pytest.fixture(scope="module")
def fast_replay():
    tab = playing("drop/daily")
    play_well(tab)
    assert tab.run.finished
    assert tab.run.time < 90_000
    return links.decode(tab.state["link"])


def opened(replay, standing=Standing.RANKED, **options):
    return Tab(links.encode(replay._replace(standing=standing)), **options)


def test_it_names_the_day_and_shows_the_stars_with_the_moves_hidden(fast_replay):
    tab = opened(fast_replay)
    names = "game", "shared_day", "replay_stars", "replay_stars_label", "beat", "veil_note"
    assert [tab.page[name] for name in names] == [
        "drop",
        "Daily · 25 Dec 2026",
        "★★★",
        "3 stars out of 3",
        "Play this Daily",
        WARNING,
    ]
    assert (tab.state["replay"]["hidden"], tab.layers, tab.storage) == (True, {}, {})
    tab.click("reveal")
    assert (tab.page["veil_note"], tab.page["replay_stars"]) == (None, "★★★")


@pytest.mark.parametrize("standing", [Standing.HELPED, Standing.PROGRAM])
def test_an_unranked_result_shows_no_stars_and_says_why(fast_replay, standing):
    page = opened(fast_replay, standing).page
    assert not page.get("replay_stars")
    assert page["result_notes"]


@pytest.mark.parametrize("game", ["doku", "drop"])
def test_a_lost_daily_earns_one_star_and_an_unfinished_one_none(game):
    tab = playing(f"{game}/daily")
    tab.wait(2000)  # or the keys come so fast that the link is called a program's
    finish(tab)
    assert Tab(tab.state["link"][1:]).page["replay_stars"] == "★☆☆"
    begun = headless.play({"game": game, "mode": "daily", "seed": 20261225})
    assert Tab(begun["link"][1:]).page["replay_stars"] == "☆☆☆"


def test_another_days_daily_says_that_it_adds_no_day(fast_replay):
    note = opened(fast_replay, today=TODAY + timedelta(1)).page["veil_note"]
    assert note == f"{WARNING} This is not today’s Daily, so it won’t add to your days in a row."
