from datetime import date, timedelta

import pytest

from game.app.records.runs import DAILIES_WAITING
from tests.support.devices import (
    count_in,
    exported,
    finish,
    import_into,
    records_of,
    start,
    throw_away,
    waiting_in,
)
from tests.support.moves import place_some
from tests.support.tab import TODAY, Tab, noon_of, playing, size_of

pytestmark = pytest.mark.usefixtures("par_played_once")
TOMORROW = TODAY + timedelta(1)
BOTH = pytest.mark.parametrize("mode", ["doku/daily", "drop/daily"])


def streak(tab, mode="doku/daily", **options):
    return records_of(tab, mode, **options).state["streak"]


def on_start_page(tab, game="doku", **options):
    """What the start page says of today's Daily."""
    card = Tab(storage=dict(tab.storage), **options).page["dailies"][game]
    return card["status"], card["stars"], card["note"]


def played(mode="doku/daily", **options):
    tab = playing(mode, **options)
    tab.wait(3000)
    finish(tab)
    return tab


@BOTH
@pytest.mark.parametrize("card", ["start", "dated start", "final", "final, reloaded", "pause"])
def test_play_after_midnight_is_the_new_days_daily(mode, card):
    if "start" in card:
        tab = Tab(f"{mode}/{TODAY}" if "dated" in card else mode)
    else:
        tab = played(mode) if "final" in card else playing(mode)
    tab.noon = noon_of(TOMORROW)
    if "reloaded" in card:
        tab = tab.reloaded(today=TOMORROW)
    throw_away(tab) if card == "pause" else tab.click("play")
    count_in(tab)
    assert (tab.state["screen"], tab.state["seed"]) == ("playing", 20261226)
    assert tab.history == [f"{mode}/{TOMORROW}"]


def test_a_start_card_shows_the_new_date_by_itself():
    tab = Tab("doku/daily")
    assert Tab().frame["wake"] == tab.frame["wake"] == 12 * 3_600_000 - 1000
    tab.now += tab.frame["wake"]
    tab.step()  # the only frame that it has asked for
    assert (tab.state["screen"], tab.page["day"]) == ("start", "26 Dec 2026")


def test_a_day_begun_before_midnight_counts_for_that_day():
    tab = playing("doku/daily")
    tab.noon = noon_of(TOMORROW)
    finish(tab)
    assert streak(tab, today=TOMORROW) == 1


def test_past_days_and_further_tries_say_what_they_are_and_join_no_streak():
    tab = played()
    tab.go("doku/daily/2026-12-24")
    assert tab.page["day"] == "24 Dec 2026 · played later"
    for notes in "played later", "try 2 · played later":
        start(tab)
        assert tab.page["standing"] == notes
        finish(tab)
        assert (tab.page["notes"], tab.state["seed"]) == (notes, 20261224)
    tab.click("share")
    [(_, _, to_copy)] = tab.asked("share")
    assert "try 2 · played later\n" in to_copy
    page = records_of(tab, "doku/daily")
    cells = {it["number"]: it["played"] for it in page.page["days"] if it["played"]}
    assert (page.state["streak"], cells) == (1, {"24": "apart", "25": "in-streak"})


def test_a_day_thrown_away_does_not_count_but_is_a_try():
    tab = playing("doku/daily")
    place_some(tab, 1)
    throw_away(tab)
    assert streak(tab) == 0
    finish(tab)
    assert (streak(tab), tab.page["notes"]) == (1, "try 2")


def test_a_day_with_a_hint_counts_and_says_so():
    tab = playing("doku/daily")
    tab.click("hint")
    assert "it still counts for your days in a row" in tab.page["details"]
    tab.click("yes")
    score = finish(tab)
    assert on_start_page(tab) == (f"{score} (with help)", "★☆☆", "1 day in a row")
    assert Tab(f"result/doku/daily/{TODAY}", storage=tab.storage).page["notes"] == "with help"


def test_a_hint_on_a_past_day_promises_no_day_in_a_row():
    tab = playing("doku/daily/2026-12-24")
    tab.click("hint")
    assert "days in a row" not in tab.page["details"]


def test_the_start_page_follows_todays_daily():
    tab = Tab()
    assert on_start_page(tab, "drop") == ("Play", "☆☆☆", "New every day")
    start(tab, "drop/daily")
    place_some(tab, 1)
    assert on_start_page(tab, "drop") == ("Continue", "☆☆☆", "New every day")
    finish(tab)
    assert on_start_page(tab, "drop") == ("0 lines", "★☆☆", "1 day in a row")
    assert on_start_page(tab, "drop", today=TOMORROW) == ("Play", "☆☆☆", "1 day in a row")


@BOTH
def test_a_friends_daily_hides_its_moves_and_playing_it_is_the_days_try(mode):
    friend = played(mode)
    tab = Tab(friend.state["link"][1:])
    tab.wait(5000)
    tab.type("Space ArrowRight")
    tab.send("entry", name="position", value="5")
    assert (tab.page["mode_title"], tab.page["result"]) == (
        "Daily, 25 Dec 2026",
        friend.page["result"],
    )
    assert (tab.layers, tab.state["pieces"], tab.state["replay"]["hidden"]) == ({}, 0, True)
    tab.click("beat")
    count_in(tab)
    assert (tab.state["standing"], tab.state["seed"]) == ("ranked", 20261225)
    assert tab.page["stats"][-1]["label"].startswith("Rival")
    finish(tab)
    assert streak(tab, mode) == 1


@pytest.mark.parametrize("under_way", [False, True])
def test_watching_a_friends_moves_makes_the_try_helped(under_way):
    tab = playing("doku/daily") if under_way else Tab()
    tab.go(played().state["link"][1:])
    tab.click("reveal")
    tab.wait(2000)
    assert tab.state["pieces"] == 2
    tab.go("doku/daily")
    assert tab.state["standing"] == "helped"
    tab.go("doku/daily/2026-12-24")
    assert tab.state["standing"] == "ranked"


def test_watching_par_makes_further_tries_helped_but_watching_oneself_does_not():
    tab = played()
    own = Tab(tab.state["link"][1:], storage=dict(tab.storage))
    assert not own.state["replay"]["hidden"]
    own.go("doku/daily")
    assert own.state["standing"] == "ranked"
    tab.click("details")
    tab.click("offer", "par")
    tab.back()
    assert tab.state["standing"] == "ranked"
    tab.click("details")
    start(tab)
    assert tab.state["standing"] == "helped"


def test_a_friends_daily_keeps_the_try_that_is_under_way():
    tab = playing("doku/daily")
    place_some(tab, 2)
    tab.go(played().state["link"][1:])
    tab.click("beat")
    assert (tab.state["pieces"], tab.page["stats"][-1]["label"]) == (2, "Rival so far")


def test_a_day_in_the_calendar_opens_all_that_its_final_card_had():
    tab = played()
    tab.click("details")
    sentence = tab.page["sentence"]
    findings, offers, link = tab.page["findings"], tab.page["offers"], tab.state["link"]
    tab = records_of(tab, "doku/daily", today=date(2027, 1, 9))
    tab.click("earlier_month")
    [cell] = [it for it in tab.page["days"] if it["played"]]
    tab.go(cell["address"][1:])
    assert (tab.page["findings"], tab.page["offers"]) == (findings, offers)
    assert tab.page["sentence"] == sentence
    assert f"played: {tab.page['result']}, 1 star" in cell["label"]
    assert "The computer scored" in findings
    tab.click("share")
    [(words, url, to_copy)] = tab.asked("share")
    assert url.endswith(link)
    assert words.startswith("BlockDoku Daily, 25 Dec 2026\n")
    assert to_copy == f"{words}\n{url}"
    tab.click("watch")
    assert tab.state["replay"]["playing"]
    tab.back()
    tab.back()
    assert tab.page["month"] == "December 2026"


def test_cancelled_thinking_can_be_started_again():
    tab = playing("doku/daily")
    tab.thinks = False
    finish(tab)
    tab.click("details")
    assert tab.page["is_thinking"]
    tab.click("details")
    tab.thinks = True
    tab.step()
    assert "The computer scored" not in tab.page["findings"]
    tab.click("details")
    assert "The computer scored" in tab.page["findings"]
    tab.click("watch")
    tab.thinks = False
    tab.click("review")
    tab.click("cancel")
    assert tab.page["can_review"]
    tab.thinks = True
    tab.click("review")
    assert ("won’t fit" in tab.page["review_note"], tab.page["can_review"]) == (True, False)


def test_a_daily_left_unfinished_every_day_takes_bounded_room():
    tab, sizes = Tab(), []
    for days in range(90):
        tab.noon = noon_of(TODAY + timedelta(days))
        start(tab, "doku/daily")
        tab.type("Digit1 Enter")
        tab.go("")
        sizes.append(size_of(tab.storage))
    assert len(waiting_in(tab)) == DAILIES_WAITING
    assert sizes[-1] < sizes[40] + 50
    assert records_of(tab, "doku/daily").state["totals"]["runs"] == 90 - DAILIES_WAITING


def test_a_day_long_folded_keeps_its_result_tries_replay_and_streak_also_when_imported(short_lists):
    first, tab, other = TODAY - timedelta(40), Tab(), Tab()
    tab.thinks = False
    for day in [first, *(first + timedelta(it) for it in range(41))]:
        tab.noon = noon_of(day)
        start(tab, "drop/daily")
        finish(tab)
    tab.thinks = True
    import_into(other, exported(tab))
    for each in tab, other:
        page = records_of(each, "drop/daily")
        assert (page.state["streak"], page.state["totals"]["runs"]) == (41, 42)
        assert page.page["days_in_a_row"] == "41 days in a row"
        assert page.page["month_so_far"] == "25 days played"
        page.go(f"drop/daily/{first}")
        assert page.page["day"] == "15 Nov 2026 · try 3 · played later"
        page.go(page.page["best_address"][1:])
        page.click("watch")
        assert page.state["seed"] == 20261115
    [name] = [it for it in tab.storage if it.startswith("journal/") and "#" not in it]
    assert len(tab.storage[name]) < 1000


def test_a_daily_played_early_is_said_not_to_count_for_its_day():
    tab = Tab(played(today=TOMORROW).state["link"][1:])
    assert "won’t add to your days in a row" in tab.page["veil_note"]
    tab.click("beat")
    score = finish(tab)
    assert on_start_page(tab, today=TOMORROW) == (f"{score} (played early)", "★☆☆", "New every day")


def test_after_a_friends_past_daily_a_reload_and_play_give_that_days_pieces():
    tab = Tab(played(today=date(2026, 12, 20)).state["link"][1:])
    tab.click("beat")
    finish(tab)
    tab = tab.reloaded()
    start(tab)
    assert (tab.state["seed"], tab.state["standing"]) == (20261220, "ranked")
