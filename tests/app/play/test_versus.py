"""A match on the page, crossed with pauses, reloads, links, records and imports."""

import json

import pytest

from game.app import headless
from game.app.records.journal import LATEST_KEPT
from game.drop.fumen.codec import decode
from game.drop.fumen.notation import Fumen, position_of
from game.drop.rules.match import READY_MS, RESULT_MS
from game.drop.rules.well import Well
from game.kit.core.replay import Replay
from game.kit.core.thinking import answer
from game.kit.ui.words import clock
from tests.support.devices import exported, import_into
from tests.support.matches import lose_round, play_out_match, win_round
from tests.support.sparring import new_match
from tests.support.tab import PHONE, Tab, playing


def records(tab, level=""):
    tab.go(f"records/drop/versus{level}")
    return tab.state["matches"]


def won_against_an_idle_bot(address, storage):
    """Win a match whose bot gets no time to think, which is slow at the high levels."""
    tab = playing(address, storage=storage)
    tab.thinks = False
    play_out_match(tab, win_round)
    tab.thinks = True
    tab.step()
    return tab


def spoken(tab):
    return " ".join(text for (text,) in tab.asked("announce"))


def figures(tab):
    return {it["id"]: it["value"] for it in tab.page["stats"]}


def test_the_bot_plays_in_its_own_well_and_no_job_shows():
    tab = playing("drop/versus-4")
    tab.wait(5000)
    assert tab.state["standing"] == "ranked" and tab.state["rival"]["pieces"] >= 4
    assert {"main/rival stack", "main/rival piece"} <= tab.layers.keys()
    tab.thinks = False
    while not tab.frame.get("think"):
        tab.wait(100)
    tab.click("cancel")
    assert not tab.page.get("job") and tab.frame["think"]


def test_a_bot_that_gets_no_time_plays_later_and_the_player_is_not_held_up():
    tab = playing("drop/versus-8")
    tab.wait(1000)
    tab.thinks = False
    tab.wait(1000)
    placed = tab.state["rival"]["pieces"]
    tab.wait(2000)
    tab.type("Space")
    assert (tab.state["pieces"], tab.state["rival"]["pieces"]) == (1, placed)
    tab.thinks = True
    tab.wait(1000)
    assert tab.state["rival"]["pieces"] > placed


def test_a_pause_stops_and_covers_both_wells():
    tab = playing("drop/versus-4")
    tab.wait(2500)
    tab.run.playfield.receive_garbage(3, tab.run.time)
    tab.type("KeyP")
    before = tab.state
    tab.wait(5000)
    assert tab.state == before
    assert not [it for it in tab.layers if it.endswith(("stack", "piece", "pieces", "meter"))]


@pytest.mark.parametrize("into_the_break", [None, 0, RESULT_MS + 100])
def test_it_survives_a_killed_tab_and_its_link_replays_both_wells(into_the_break):
    tab = playing("drop/versus-3")
    tab.wait(3000)
    tab.type("Space")
    if into_the_break is not None:
        lose_round(tab, rest=False)
        tab.wait(into_the_break)
    kept = tab.state
    tab = tab.reloaded()
    assert tab.state["screen"] == "paused"
    for name in "rounds", "pieces", "pending":
        assert tab.state[name] == kept[name]
    assert tab.state["rival"]["pieces"] == kept["rival"]["pieces"] > 0
    tab.click("play")
    tab.wait(1500 + RESULT_MS + READY_MS + 3000)
    assert tab.state["rival"]["pieces"] > kept["rival"]["pieces"]
    while tab.state["screen"] != "over":
        lose_round(tab)
    final = tab.state
    assert headless.replay(final["link"]).items() <= final.items()
    viewer = Tab(final["link"][1:])
    viewer.send("entry", name="position", value="999")
    assert viewer.state["rival"] == final["rival"] and "main/rival stack" in viewer.layers
    viewer.click("review")
    viewer.click("copy")
    assert not [it for it in viewer.notices if "cannot" in it] and viewer.asked("copy")


def test_garbage_is_seen_heard_and_told_as_it_waits_and_rises():
    tab = playing("drop/versus")
    heard = len(tab.tones)
    tab.run.playfield.receive_garbage(4, tab.run.time)
    tab.step()
    hollow = tab.layers["main/meter"]
    assert figures(tab)["incoming"] == "4" and len(tab.tones) > heard
    tab.wait(500)
    assert tab.layers["main/meter"] != hollow
    tab.type("Space")
    assert "main/meter" not in tab.layers and tab.run.playfield.well.garbage_rows == 4
    tab.run.playfield.receive_garbage(12, tab.run.time)
    tab.step()
    assert "4 rows of garbage are coming." in spoken(tab) and spoken(tab).count("Danger") == 1


def test_an_attack_tells_what_it_blocked_and_sent():
    tab = playing("drop/versus")
    tab.run.playfield.well = Well.from_text(["#########."] * 4 + ["#.########"])
    tab.run.playfield.piece = tab.run.playfield.piece.at("I", 1, 9, 10)
    tab.run.playfield.receive_garbage(1, tab.run.time)
    tab.type("Space")
    tab.wait(20)
    assert "Blocked 1 row. Sent 3 rows." in spoken(tab)
    assert {"main/blocked", "main/callout"} <= tab.layers.keys()
    assert "main/rival meter" not in tab.layers
    tab.wait(100)
    assert "main/rival meter" in tab.layers


def test_the_card_marks_beaten_levels_and_a_win_leads_to_the_next():
    def marked(tab, mark, value=True):
        return [n for n, it in enumerate(tab.page["variant_buttons"], 1) if it[mark] == value]

    tab = Tab("drop/versus")
    assert (marked(tab, "is_beaten"), marked(tab, "is_chosen", "true")) == ([], [1])
    tab = won_against_an_idle_bot("drop/versus-3", tab.storage)
    assert (tab.page["result"], tab.page["badge"]) == ("Won 2–0", "First win")
    tab.go(tab.page["next_step_address"][1:])
    assert (marked(tab, "is_beaten"), marked(tab, "is_chosen", "true")) == ([3], [4])
    tab = won_against_an_idle_bot("drop/versus-8", tab.storage)
    assert not tab.page.get("next_step")
    tab.go("drop/versus")
    assert marked(tab, "is_beaten") == [3, 8]


def test_records_keep_wins_losses_and_attack_through_folding_and_an_import():
    tab = playing("drop/versus")
    for number in range(LATEST_KEPT + 4):
        tab.run.playfield.attack = 10
        play_out_match(tab, lose_round if number else win_round)
        tab.click("play")
        tab.wait(1500)
    sums = records(tab)
    assert (sums["wins"], sums["losses"], sums["attack"]) == (1, LATEST_KEPT + 3, 240)
    assert tab.page["ladder"][0]["attack"] == f"{240 * 60_000 / max(1000, sums['time']):.1f}"
    assert tab.page["best_runs"][0]["result"] == "Won 2–0"
    assert records(tab, "-2")["losses"] == 0


def test_matches_and_one_under_way_go_to_another_device_once():
    tab = play_out_match(playing("drop/versus"), lose_round)
    tab.click("play")
    tab.wait(5000)
    tab.type("Space KeyP")
    waiting = tab.state
    text, other = exported(tab), Tab()
    for _ in range(2):
        import_into(other, text)
    assert records(other) == records(tab) and records(other)["losses"] == 1
    other.go("drop/versus")
    assert other.state["rival"] == waiting["rival"]


def test_a_match_thrown_away_is_a_loss_only_from_behind():
    tab = playing("drop/versus")
    tab.run.playfield.attack = 9
    tab.type("Space")
    tab.key("KeyR", True)
    tab.wait(500 + 1500)
    lose_round(tab)
    tab.type("KeyP")
    tab.click("restart")
    assert "counts as a loss" in json.dumps(tab.page)
    tab.click("yes")
    assert records(tab)["losses"] == 1 and tab.state["totals"]["runs"] == 2
    assert tab.state["matches"]["attack"] == 0


def test_a_tap_on_restart_is_not_enough_in_the_first_round_either():
    tab = playing("drop/versus")
    tab.type("Space KeyR")
    for phase in "down", "up":
        tab.send("button", action="restart", phase=phase)
    assert (tab.state["pieces"], tab.page["lesson"]) == (1, "Keep pressing to restart.")


def test_no_time_of_a_match_counts_its_break():
    tab = play_out_match(playing("drop/versus"), win_round)
    played = tab.state["time"] - RESULT_MS - READY_MS
    assert {it["id"]: it["value"] for it in tab.page["summary"]}["time"] == clock(played)
    assert records(tab)["time"] == tab.state["best"] == played


@pytest.mark.parametrize(("action", "standing"), [("beat", "race"), ("branch", "branch")])
def test_a_match_from_a_replay_has_its_bot_and_counts_for_no_level(action, standing):
    link = play_out_match(playing("drop/versus-2"), lose_round).state["link"]
    tab = Tab(link[1:], viewport=PHONE)
    tab.click(action)
    tab.wait(7000)
    tab.type("ArrowLeft")  # a retry waits for the first press
    tab.wait(4000)
    assert tab.state["standing"] == standing and tab.state["rival"]["pieces"] > 1
    play_out_match(tab, win_round)
    assert tab.state["finished"] and not tab.page.get("badge")
    assert records(tab, "-2")["wins"] == 0


@pytest.mark.parametrize(
    "odd", [{"queue": "IOT", "goal": {"lines": 1}}, {"incoming": [[0, 1, 0]] * 1000}]
)
def test_a_scenario_s_link_can_be_played_on_from(odd):
    link = headless.play({"game": "drop", "mode": "versus-6", "until": 10, **odd})["link"]
    tab = Tab(link[1:])
    tab.wait(300)
    assert tab.page["result"] == ("Goal not reached" if "goal" in odd else "0 rows of attack")
    tab.click("branch")
    while tab.state["screen"] != "playing" or (
        "goal" not in odd and not tab.run.rival.playfield.sent
    ):
        tab.wait(500)
    tab.type("Space")
    assert tab.reloaded().state["pieces"] == 1


def test_a_fumen_has_each_round_s_own_wells_however_high_garbage_lifts_them():
    match = new_match()
    match.set_rival_interval(20)
    for _ in range(2):
        match.wait(match.round_begins)
        for _ in range(9):
            match.send("hard")
        match.give_garbage(8, 0)
        match.wait(match.time + 500)
        while not match.round_is_decided:
            match.send("hard")
            match.wait(match.time)
        assert match.playfield.well.height > 23
    sheets = answer(decode(answer(Fumen().write_replay(Replay(match.start, match.moves)))))
    assert len(sheets) == match.pieces
    assert [not any(position_of(it).board or ()) for it in sheets].count(True) == 2
