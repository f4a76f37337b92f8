"""After a match: its rounds under Details, its review, and a retry with undo and hints."""

from functools import cache

from game.app.storage import links
from game.drop.modes import MODES
from game.drop.rules.duo import Duo
from game.drop.rules.match import BREAK_MS
from game.drop.run_types import new_run
from game.kit.core.replay import Replay
from game.kit.core.start import Start
from tests.support.devices import count_in, exported, import_into, records_of, start
from tests.support.matches import lose_round
from tests.support.tab import PHONE, Tab, playing

MS_A_PIECE = 400
WAITS = "The game waits for your move."


def lose_slowly(run, send):
    """Each piece gets two extra presses, and then drops where it appeared."""
    while not run.over:
        run.wait(run.next_go or run.time + MS_A_PIECE)
        for tap in "left", "right", "hard":
            send(tap)
    run.record_elapsed_time()
    return links.encode(Replay(run.start, run.moves))


@cache
def lost_to_the_bot(mode="versus-custom"):
    match = new_run(Start("drop", MODES[mode], 4, options={"speed": 0.9, "skill": 3}))
    match.set_rival_interval(50)
    return lose_slowly(match, match.send)


@cache
def lost_to_a_friend():
    duo = Duo(Start("drop", MODES["duo"], 4, options={"names": ["Ana", "<b>{name}"]}))
    return lose_slowly(duo, duo.sides[0].send)


def with_details():
    tab = playing("drop/versus")
    for ms in 2000, 3000:
        tab.wait(ms)
        lose_round(tab)
    tab.click("details")
    return tab


def figures(tab):
    return {row["label"]: (row["left"], row["right"]) for row in tab.page["round_figures"]}


def marks(tab, kind):
    return (tab.page[f"review_{kind}"] or "").count("M")


def retry_from(pieces, mode="versus-custom", **options):
    tab = Tab(lost_to_the_bot(mode), **options)
    tab.send("entry", name="position", value=str(pieces))
    tab.click("branch")
    return tab


def both_sides(tab):
    state = tab.state
    return [(side["board"], side["pieces"]) for side in (state, state["rival"])], state["rounds"]


# Rounds


def test_details_has_both_sides_of_each_round_and_a_tap_opens_the_replay_there():
    tab = with_details()
    assert (tab.page["left_name"], tab.page["right_name"]) == ("You", "Pip")
    assert (tab.page["round_outcome"], tab.page["round_length"]) == ("Pip won round 1", "0:02")
    assert len(figures(tab)) == 7
    paces = [float(figures(tab)["Pieces per second (PPS)"][0])]
    tab.click("round", "1")
    assert (tab.page["round_outcome"], tab.page["round_length"]) == ("Pip won round 2", "0:03")
    paces.append(float(figures(tab)["Pieces per second (PPS)"][0]))
    assert round(2 * paces[0] + 3 * paces[1]) == tab.run.pieces

    tab.send("entry", name="moment", value="0.5")
    assert (tab.screen_name, tab.state["replay"]["playing"]) == ("replay", False)
    assert tab.state["time"] == 2000 + BREAK_MS + 1500
    assert tab.state["rounds"] == [0, 1]
    tab.back()
    assert tab.page["shows_details"] and tab.page["round_outcome"] == "Pip won round 2"
    tab.back()
    assert (tab.screen_name, tab.page["shows_details"]) == ("over", False)


def test_the_slider_speaks_both_heights_and_its_button_opens_the_replay():
    tab = with_details()
    tab.send("entry", name="second", value="1")
    assert tab.page["second_spoken"] == "0:01. You: 0 rows high. Pip: 0 rows high."
    tab.click("watch_moment")
    assert (tab.screen_name, tab.state["time"]) == ("replay", 1000)


def test_an_imported_record_has_its_rounds():
    played, tab = with_details(), Tab()
    table = figures(played)
    import_into(tab, exported(played))
    records = records_of(tab, "drop/versus")
    records.go(records.page["recent_runs"][0]["address"][1:])
    assert records.screen_name == "result" and figures(records) == table


def test_two_players_get_their_rounds_by_name_and_no_coaching():
    tab = Tab("drop/duo")
    tab.send("entry", name="name/left", value="Ana")
    tab.click("first_to", "1")
    start(tab)
    tab.wait(1000)
    tab.type_in_one_frame("ArrowLeft ArrowRight ArrowUp " * 25)
    tab.wait(600)
    tab.click("details")
    assert [lane["name"] for lane in tab.page["lanes"]] == ["Ana", "Player 2"]
    assert tab.page["round_outcome"] == "Ana won round 1"
    assert not any(map(tab.page.get, ("findings", "offers", "why", "can_retry", "habits", "drill")))


def test_a_replay_of_two_players_has_their_rounds_and_nothing_to_play_on_from():
    tab = Tab(lost_to_a_friend())
    assert tab.page["named_score"] == {"left": "Ana", "rounds": "0–2", "right": "<b>{name}"}
    tab.click("more")
    assert tab.page["round_outcome"] == "<b>{name} won round 1"
    tab.send("entry", name="moment", value="0.5")
    assert tab.state["pieces"] and tab.page["shows_more"] == "false"
    offered = "can_review", "branch", "leads_with_retry", "can_edit", "copy_label", "has_filter"
    assert not any(map(tab.page.get, offered))
    tab.click("beat")
    assert (tab.history[-1], tab.screen_name) == ("drop/duo", "start")


# The review


def test_why_did_i_lose_opens_the_review_on_a_mistake():
    tab = with_details()
    tab.click("details")
    assert tab.page["why"] == "Why did I lose?"
    tab.click("why")
    assert "The better move" in tab.page["review_note"] and tab.page["leads_with_retry"]


def test_extra_presses_are_marked_only_when_asked_for():
    tab = Tab(lost_to_the_bot())
    tab.click("review")
    mistakes = marks(tab, "blunders")
    assert 1 <= mistakes <= 5 and not marks(tab, "slips") and not tab.page["shows_slips"][0]
    for _ in range(mistakes):
        tab.click("next_mark")
        assert "The better move" in tab.page["review_note"]
    tab.send("entry", name="slips", value=True)
    assert marks(tab, "slips") == tab.page["length"] - mistakes


# Retry from here


def test_a_retry_is_unranked_keeps_its_options_and_waits_for_a_press():
    tab = retry_from(3)
    tab.wait(1000)
    assert (tab.screen_name, tab.state["time"]) == ("playing", 3 * MS_A_PIECE)
    assert WAITS in tab.page.values()
    for each in tab, tab.reloaded():
        assert (each.state["standing"], each.state["speed"]) == ("custom", 0.9)
    assert retry_from(3, "versus-3").state["standing"] == "branch"
    tab.type("ArrowLeft")
    tab.wait(2500)
    assert tab.state["rival"]["pieces"] and WAITS not in tab.page.values()


def test_back_from_a_retry_returns_to_the_same_moment_of_the_review():
    tab = Tab()
    tab.go(lost_to_the_bot())
    tab.click("review")
    tab.click("next_mark")
    before = tab.state["pieces"], tab.page["review_note"]
    assert "main/ghost" not in tab.layers
    tab.click("branch")
    tab.back()
    assert (tab.state["pieces"], tab.page["review_note"]) == before


def test_more_opens_on_the_round_that_shows():
    tab = Tab(lost_to_the_bot())
    for pieces, number in (tab.page["length"] - 1, 2), (1, 1):
        tab.send("entry", name="position", value=str(pieces))
        tab.click("more")
        assert tab.page["round_outcome"] == f"Mix won round {number}"
        tab.click("more")


def test_undo_and_redo_move_both_sides_also_after_a_reload():
    tab = retry_from(1)
    tab.type("ArrowLeft")
    seen = []
    for _ in range(2):
        tab.wait(1500)
        tab.type("Space")
        seen.append(both_sides(tab))
    tab.click("undo")
    assert both_sides(tab) == seen[0] != seen[1]

    tab = tab.reloaded()
    tab.click("play")
    count_in(tab)
    tab.wait(2000)
    assert both_sides(tab) == seen[0]
    tab.click("redo")
    assert both_sides(tab) == seen[1]


def test_undo_takes_back_a_lost_round_and_a_lost_match():
    tab = retry_from(3)
    lose_round(tab)
    tab.click("undo")
    assert tab.state["rounds"] == [0, 0]
    lose_round(tab)
    lose_round(tab, rest=False)
    assert tab.screen_name == "stuck"
    tab.wait(600)
    tab.click("undo")
    assert (tab.screen_name, tab.state["rounds"]) == ("playing", [0, 1])

    lose_round(tab, rest=False)
    tab.wait(600)
    tab.click("end")
    final = Tab(tab.state["link"][1:]).state["replay"]["final"]
    assert (final["board"], final["rounds"]) == (tab.state["board"], [0, 2])


def test_a_hint_stops_the_match_until_the_next_press():
    tab = retry_from(3, viewport=PHONE)
    tab.type("ArrowLeft")
    tab.click("hint")
    time = tab.state["time"]
    tab.wait(1000)
    assert tab.state["time"] == time and tab.shell.screen.flow.session.view.advice.sketches


def test_a_ranked_match_has_no_undo_or_hint():
    tab = playing("drop/versus")
    tab.type("Space")
    tab.click("undo")
    tab.click("hint")
    tab.wait(200)
    assert (tab.state["pieces"], tab.state["time"], tab.state["standing"]) == (1, 200, "ranked")
    assert not (tab.page["has_undo"] or tab.page["has_hints"])
