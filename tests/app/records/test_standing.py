"""A run has one standing, and a mode one Best, whichever screen shows them."""

import pytest

from game.app import headless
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
from tests.support.moves import place_some, play_tidily
from tests.support.tab import Tab, playing


def bests(tab, mode):
    """On the board, in Records, and on the game's page."""
    sections = Tab(mode.partition("/")[0], storage=dict(tab.storage)).page["sections"]
    row = next(row for it in sections for row in it["rows"] if row["link"] == f"#{mode}")
    on_board = Tab(mode, storage=dict(tab.storage)).state["best"]
    assert tab.state["best"] == on_board == records_of(tab, mode).state["best"]
    return on_board, row["best"]


def link_of(mode):
    tab = playing(mode, entropy=7)
    tab.wait(3000)
    finish(tab)
    return tab.state["link"][1:]


def beat_it():
    tab = Tab(link_of("drop/marathon"))
    tab.click("beat")
    return tab


def race_the_bot():
    tab = Tab("drop/sprint")
    tab.click("race_bot")
    return tab


def branch():
    tab = Tab(link_of("drop/marathon"))
    tab.send("entry", name="position", value="3")
    tab.click("branch")
    return tab


def retry():
    for entropy in range(20):
        tab = playing("doku/classic", entropy=entropy)
        finish(tab)
        tab.click("retry")
        if tab.state["screen"] == "playing":
            return tab
    raise AssertionError("no lost hand could have been placed")


def hinted():
    tab = playing("doku/classic")
    tab.click("hint")
    tab.click("yes")
    return tab


@pytest.fixture(
    params=[
        (beat_it, "race"),
        (race_the_bot, "race"),
        (branch, "branch"),
        (retry, "retry"),
        (hinted, "helped"),
    ],
    ids=lambda it: it[0].__name__,
)
def unranked(request):
    begin, standing = request.param
    tab = begin()
    count_in(tab)
    assert (tab.state["standing"], bool(tab.page["standing"])) == (standing, True)
    return tab


def test_after_an_unranked_run_a_start_card_starts_a_ranked_one(unranked):
    seed = unranked.state["seed"]
    finish(unranked)
    tab = unranked.reloaded()
    assert (tab.state["screen"], tab.state["standing"]) == ("start", "ranked")
    start(tab)
    assert (tab.state["standing"], tab.state["seed"] != seed) == ("ranked", True)
    assert "unranked" not in tab.history[-1]


@pytest.mark.parametrize("same", [False, True])
@pytest.mark.parametrize("ended", [False, True], ids=["New game", "Play again"])
def test_after_an_unranked_run_the_player_chooses_what_follows(unranked, ended, same):
    tab, first = unranked, unranked.state
    if ended:
        finish(tab)
        assert (tab.page["play_again"], tab.page["has_again"]) == ("New ranked game", True)
        tab.click("again" if same else "play")
    else:
        tab.click("pause")
        tab.click("restart")
        assert (tab.page["agree"], tab.page["other"]) == ("New ranked game", "Same pieces")
        tab.click("other" if same else "yes")
    count_in(tab)
    state = tab.state
    assert (state["screen"], state["standing"] == "ranked", tab.notices) == (
        "playing",
        not same,
        [],
    )
    assert (state["seed"] == first["seed"]) == same
    assert state["pieces"] == first["pieces"] * same


def test_the_standing_goes_into_the_link_the_text_and_the_records(unranked):
    tab, standing, note = unranked, unranked.state["standing"], unranked.page["standing"]
    mode = f"{tab.state['game']}/{tab.state['mode']}"
    tab.wait(3000)
    finish(tab)
    link = tab.state["link"]
    assert headless.replay(link)["standing"] == standing
    viewer = Tab(link[1:])
    assert (viewer.state["standing"], note in viewer.page["mode_title"]) == (standing, True)
    for each in tab, viewer:
        each.click("share")
        assert note in each.asked("share")[0][0]
    assert note in records_of(tab, mode).page["recent_runs"][0]["about"]


def test_a_waiting_unranked_run_is_listed_beside_a_ranked_one():
    tab = beat_it()
    count_in(tab)
    place_some(tab, 2)
    in_the_race = tab.state["score"]
    start(tab, "drop/marathon")
    place_some(tab, 1)
    assert list(waiting_in(tab).items()) == [
        ("drop/marathon", f"Marathon · {tab.state['score']} points"),
        ("drop/marathon/unranked", f"Marathon · {in_the_race} points (unranked race)"),
    ]


def test_the_bots_run_says_so():
    tab = Tab("drop/sprint")
    tab.click("watch_bot")
    tab.click("share")
    assert tab.state["standing"] == "program"
    assert "played by a program" in tab.asked("share")[0][0]


@pytest.mark.parametrize(("gap", "standing"), [(66, "program"), (67, "ranked")])
def test_a_link_of_over_fifteen_pieces_a_second_is_a_programs(gap, standing):
    inputs = [[gap * number, "hard"] for number in range(1, 6)]
    link = headless.play({"game": "drop", "inputs": inputs})["link"]
    assert headless.replay(link)["standing"] == Tab(link[1:]).state["standing"] == standing


def test_a_run_thrown_away_counts_and_is_listed_only_among_the_best():
    tab = playing("drop/marathon")
    place_some(tab, 3)
    score = tab.state["score"]
    assert bests(tab, "drop/marathon") == (score, str(score))
    throw_away(tab)
    throw_away(tab)  # this one placed no piece
    assert bests(tab, "drop/marathon")[0] == score
    page = records_of(tab, "drop/marathon")
    assert (page.state["totals"]["runs"], page.state["totals"]["pieces"]) == (1, 3)
    assert "not finished" in page.page["best_runs"][0]["about"]
    assert page.page.get("recent_runs") is None


def test_undo_takes_back_the_best_too():
    tab = playing("drop/practice")
    place_some(tab, 4)
    tab.type("KeyU KeyU")
    score = tab.state["score"]
    assert bests(tab, "drop/practice")[0] == score
    for action in "pause", "end", "yes":
        tab.click(action)
    assert bests(tab, "drop/practice")[0] == score


def test_the_score_before_help_stands_as_the_result():
    tab = playing("doku/classic")
    while not tab.state["score"]:
        play_tidily(tab, tab.run.pieces + 1)
    score = tab.state["score"]
    tab.click("hint")
    assert tab.page["decline"] == "No, thanks"
    assert f"Your result so far still counts: {score}." in tab.page["details"]
    tab.click("yes")
    play_tidily(tab, 30)
    assert bests(tab, "doku/classic")[0] == score < tab.state["score"]
    finish(tab)
    assert bests(tab, "doku/classic") == (score, str(score))
    assert tab.page["notes"] == "with help"
    assert tab.page["badge"] == f"New best: {score}"
    [row] = records_of(tab).page["best_runs"]
    assert (row["result"], row["about"]) == (
        str(score),
        f"25 Dec 2026 · score before help ({tab.page['result']} at the end)",
    )


def test_only_back_returns_to_a_final_card():
    tab = playing("drop/marathon")
    finish(tab)
    tab.go("records/drop/marathon")
    tab.back()
    assert tab.state["screen"] == "over"
    tab.go("records/drop/marathon")
    tab.go(tab.page["play_address"][1:])
    assert tab.state["screen"] == "start"


@pytest.mark.parametrize("waits", [False, True])
def test_the_big_button_pressed_before_python_is_up_goes_on_with_what_waits(waits):
    tab = playing("doku/daily") if waits else Tab()
    tab = Tab(storage=tab.storage)
    early = {"time": tab.now, "type": "button", "action": "launch", "value": "play/doku"}
    tab.step(early, {"time": tab.now, "type": "address", "fragment": "play/doku"})
    address = "doku/daily/2026-12-25" if waits else "doku/classic"
    assert (tab.state["screen"], tab.history[-1]) == ("playing", address)


def test_no_time_passes_for_a_run_behind_a_question():
    tab = playing("drop/practice")
    tab.key("ArrowDown", True)
    tab.wait(1000)
    tab.click("hint")
    before = tab.run.state()
    tab.wait(2000)
    tab.now += 60_000
    tab.click("no")
    assert (tab.run.state(), tab.state["screen"]) == (before, "playing")
    tab.wait(100)
    assert tab.state["time"] == before["time"] + 100


def test_a_retry_that_is_lost_as_its_hand_ends_is_not_solved():
    tab = retry()
    session = tab.shell.screen.flow.session
    session.run.pieces, session.run.over = session.save.goal, True
    tab.step()
    assert (tab.state["screen"], tab.notices) == ("over", [])


def test_keeping_the_unranked_run_that_same_pieces_would_replace_keeps_both():
    tab = Tab(link_of("doku/classic"))
    tab.click("beat")
    place_some(tab, 2)
    start(tab, "doku/classic")
    place_some(tab, 1)
    for action in "hint", "yes", "pause", "restart", "other", "no":
        tab.click(action)
    assert (len(waiting_in(tab)), tab.state["screen"], tab.notices) == (2, "paused", [])


def test_a_final_card_shows_a_best_that_came_in_meanwhile():
    tab, other = playing("doku/classic"), playing("doku/classic")
    finish(tab)
    play_tidily(other, 40)
    import_into(tab, exported(other))
    while tab.state["screen"] != "over":
        tab.back()
    assert tab.state["best"] == records_of(other).state["best"] > tab.state["score"]
