"""A run's figures are the same on every screen that shows them."""

from game.drop.rules.match import READY_MS, RESULT_MS
from game.kit.ui.words import clock
from tests.support.devices import finish, records_of
from tests.support.matches import lose_round
from tests.support.moves import place_some
from tests.support.tab import Tab, playing


def figures(tab, name):
    return {figure["label"]: figure["value"] for figure in tab.page[name]}


def test_a_match_has_one_time_and_one_rate_of_attack():
    tab = playing("drop/versus")
    tab.run.playfield.attack = 7
    tab.wait(2900)
    lose_round(tab, rest=False)
    first_rate = f"{7 * 60_000 / tab.run.time:.1f}"
    tab.wait(RESULT_MS)  # the round's result is in the readouts' place until then
    assert figures(tab, "stats")["APM"] == first_rate
    tab.wait(READY_MS)
    lose_round(tab, rest=False)
    played = tab.state["time"] - RESULT_MS - READY_MS
    time, rate = clock(played), f"{7 * 60_000 / played:.1f}"

    card = figures(tab, "summary")
    assert (card["Time"], card["Attack per minute (APM)"], figures(tab, "stats")["APM"]) == (
        time,
        rate,
        rate,
    )
    records = records_of(tab, "drop/versus")
    [row] = records.page["recent_runs"]
    assert row["about"].endswith(time)
    assert row["figures"][0] == {"label": "APM", "value": rate}
    assert records.page["ladder"][0]["attack"] == rate
    assert figures(records, "totals")["Time with breaks"] == clock(tab.state["time"])
    records.go(row["address"][1:])
    assert figures(records, "summary")["Time"] == time


def test_a_run_that_the_player_ends_has_the_same_pace_on_its_card_and_in_its_chart():
    storage, paces = {}, []
    for entropy in 1, 2:
        tab = playing("drop/practice", storage=storage, entropy=entropy)
        tab.wait(1090 * entropy)
        tab.type("Space Space Space")
        for action in "pause", "end", "yes":
            tab.click(action)
        paces.append(figures(tab, "summary")["Pieces per second (PPS)"])
    assert paces == ["2.75", "1.38"]
    records = records_of(tab, "drop/practice")
    records.send("entry", name="measure", value="pace")
    assert "from 2.75 to 1.38" in records.page["chart_summary"]


def test_a_run_played_on_from_a_replay_says_that_it_counts_only_what_it_added():
    first = playing("drop/sprint")
    place_some(first, 3)
    finish(first)
    tab = Tab(first.state["link"][1:])
    tab.send("entry", name="position", value="3")
    tab.click("branch")
    while tab.state["screen"] == "countdown":
        tab.wait(100)
    finish(tab)
    assert tab.page["result"] == "0 more lines"
    records = records_of(tab, "drop/sprint")
    records.go(records.page["recent_runs"][0]["address"][1:])
    shown = figures(records, "summary")
    assert list(shown) == ["Lines added", "Pieces added", "Time added", "PPS", "KPP", "Finesse"]
    assert shown["Pieces added"] == str(tab.state["pieces"] - 3)
    assert records.page["abbreviations"].startswith("PPS: pieces per second, KPP: key presses")
