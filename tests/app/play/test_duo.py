"""Two people on one device: joining, playing at once, and what a sitting remembers."""

import pytest

from game.app import headless
from game.app.duo.sitting import LONGEST_BREAK
from game.drop.rules.match import BREAK_MS
from tests.support.devices import count_in, exported, import_into, records_of, start
from tests.support.tab import PHONE, Tab, middle

TABLET = {"area": [0, 0, 1024, 768], "ratio": 2, "touch": True}
PAD_A, PAD_UP, PAD_LEFT, PAD_START = "Pad0", "Pad12", "Pad14", "Pad9"


def joined(**options):
    """Both halves of the keyboard have joined."""
    tab = Tab("drop/duo", **options)
    tab.type("KeyA ArrowLeft")
    return tab


def in_play(**options):
    tab = joined(**options)
    start(tab)
    return tab


def with_two_pads():
    tab = Tab("drop/duo")
    tab.type(PAD_A, pad=0)
    tab.type(PAD_A, pad=1)
    start(tab)
    return tab


def statuses(tab):
    return [seat["status"] for seat in tab.page["seats"].values()]


def each(tab, name):
    return [player[name] for player in tab.state["players"]]


def columns(tab):
    return [seat.playfield.piece.left for seat in tab.run.seats]


def lose_the_match(tab, hard_drop):
    while tab.screen_name != "over":
        tab.type_in_one_frame(f"{hard_drop} " * 25)
        tab.now += BREAK_MS / 2
        tab.step()
    tab.wait(500)


def name(tab, left, right):
    tab.send("entry", name="name/left", value=left)
    tab.send("entry", name="name/right", value=right)


# Joining


def test_each_half_of_the_keyboard_joins_its_own_side():
    tab = Tab("drop/duo")
    tab.type("Slash")
    assert statuses(tab) == ["Press a key or button to join", "Keyboard"]
    tab.type("Slash KeyW KeyW")
    assert (statuses(tab), tab.screen_name) == (["Keyboard", "Keyboard"], "start")
    assert "Player 1 has joined: Keyboard." in str(tab.asked("announce"))


@pytest.mark.parametrize("button", [PAD_A, PAD_START])
def test_a_gamepad_cannot_start_the_match_before_the_other_has_joined(button):
    tab = Tab("drop/duo")
    tab.type(f"{button} {button}", pad=2)
    assert (statuses(tab)[0], tab.screen_name) == ("Gamepad 3", "start")
    tab.type(button, pad=0)
    assert (statuses(tab)[1], tab.screen_name) == ("Gamepad 1", "start")
    tab.type(button, pad=0)
    assert tab.screen_name == "countdown"


def test_space_joins_but_does_not_start_the_match_for_one():
    tab = Tab("drop/duo")
    tab.type("Space Space")
    assert (statuses(tab)[1], tab.screen_name) == ("Keyboard", "start")


def test_a_finger_on_play_joins_both_players():
    tab = Tab("drop/duo", viewport=TABLET)
    tab.send("button", action="play", device="touch")
    count_in(tab)
    tab.click("pause")
    assert statuses(tab) == ["Touch", "Touch"]


def test_typing_a_name_joins_nobody():
    tab = Tab("drop/duo")
    tab.send("focus", zone="player")
    tab.type("KeyA Space KeyP", on_control=True)
    assert statuses(tab) == ["Click to join"] * 2
    assert tab.screen_name == "start"


def test_a_player_can_leave_and_join_with_something_else():
    tab = joined()
    tab.click("leave", "left")
    tab.type(PAD_A)
    assert statuses(tab) == ["Gamepad 1", "Keyboard"]


def test_two_can_press_play_and_begin_without_joining():
    tab = Tab("drop/duo")
    start(tab)
    tab.type("KeyW ArrowUp ArrowUp")
    assert each(tab, "pieces") == [1, 2]


# Playing


@pytest.mark.parametrize(
    ("seat", "keys"),
    [
        (0, "KeyA KeyD KeyD KeyE KeyQ KeyQ KeyS KeyW KeyC"),
        (1, "ArrowLeft ArrowRight ArrowRight Period Comma Comma ArrowDown ArrowUp Slash"),
    ],
)
def test_each_half_of_the_keyboard_steers_only_its_own_piece(seat, keys):
    tab = in_play()
    before = tab.state["players"]
    tab.type(keys)
    actions = ["left", "right", "right", "cw", "ccw", "ccw", "+soft", "-soft", "hard", "hold"]
    alone = {"game": "drop", "mode": "versus", "seed": tab.run.start.seed}
    expected = headless.play(alone | {"inputs": [[0, action] for action in actions]})
    mine, other = tab.state["players"][seat], tab.state["players"][1 - seat]
    assert (mine["board"], mine["hold"]) == (expected["board"], expected["hold"])
    assert other == before[1 - seat]


def test_a_hard_drop_leaves_no_trail_and_its_shine_is_removed_in_the_end():
    tab = in_play()
    tab.type("KeyW")
    tab.wait(300)
    assert "main/left/settle" in tab.layers and "main/left/trail" not in tab.layers
    tab.wait(500)
    assert "main/left/settle" not in tab.layers


def test_each_gamepad_steers_its_own_piece():
    tab = with_two_pads()
    left, right = columns(tab)
    tab.type(PAD_LEFT, pad=1)
    assert columns(tab) == [left, right - 1]
    tab.type(PAD_UP, pad=0)
    assert each(tab, "pieces") == [1, 0]


def test_a_third_gamepad_steers_nothing():
    tab = with_two_pads()
    tab.type(PAD_UP, pad=2)
    assert each(tab, "pieces") == [0, 0]


def test_one_player_s_release_does_not_stop_the_other_s_slide():
    tab = with_two_pads()
    tab.key(PAD_LEFT, True, pad=0)
    tab.key(PAD_LEFT, True, pad=1)
    tab.key(PAD_LEFT, False, pad=0)
    left, _ = columns(tab)
    tab.wait(400)
    assert columns(tab) == [left, 0]


def test_against_a_gamepad_the_keyboard_has_its_usual_keys():
    tab = Tab("drop/duo")
    tab.type(PAD_A)
    tab.type("Space")
    start(tab)
    tab.type("Space ArrowUp")
    assert each(tab, "pieces") == [0, 1]


def test_both_can_touch_at_once_and_a_drag_stays_with_its_half():
    tab = Tab("drop/duo", viewport=TABLET)
    start(tab)
    (x, y), (other_x, _) = (
        middle(tab.state["layout"]["board"]),
        middle(tab.state["layout"]["rival"]),
    )
    tab.point("down", x, y, id=1)
    tab.point("down", other_x, y, id=2)
    for step in range(1, 21):
        tab.now += 16
        tab.point("move", x + 25 * step, y, id=1)
        tab.point("move", other_x - 25 * step, y, id=2)
    left, right = columns(tab)
    assert left >= 6
    assert right == 0
    tab.point("up", x + 500, y, id=1)
    tab.point("up", other_x - 500, y, id=2)
    tab.stroke((other_x, y), (0, 200, 60), id=3)
    assert each(tab, "pieces") == [0, 1]


def test_each_player_has_the_usual_handling_until_they_set_their_own():
    tab = joined()
    tab.set(delay=100)
    tab.go("players/drop")
    tab.send("entry", name="player_2_delay", value="250")
    tab = tab.reloaded()
    start(tab, "drop/duo")
    tab.type("KeyA ArrowLeft")
    assert [seat.playfield.handling.delay for seat in tab.run.seats] == [100, 250]


def test_a_player_s_own_keys_and_handling_travel_in_an_export():
    tab = Tab("players/drop")
    tab.send("entry", name="player_1_repeat", value="0")
    tab.click("bind", "drop-duo/2:hard")
    tab.type("KeyL")
    other = Tab()
    import_into(other, exported(tab))
    start(other, "drop/duo")
    other.type("KeyL KeyA")
    assert each(other, "pieces") == [0, 1]
    assert other.run.seats[0].playfield.handling.repeat == 0


# A lost gamepad


def test_a_lost_gamepad_pauses_and_comes_back_under_any_number():
    tab = with_two_pads()
    tab.type(PAD_UP, pad=0)
    tab.send("unplugged", pad=0)
    assert tab.screen_name == "paused"
    assert statuses(tab) == ["Press a button on your gamepad", "Gamepad 2"]
    tab.type(PAD_A, pad=3)
    assert (statuses(tab), tab.screen_name) == (["Gamepad 4", "Gamepad 2"], "paused")
    start(tab)
    tab.type(PAD_UP, pad=3)
    assert each(tab, "pieces") == [2, 0]


def test_losing_a_gamepad_that_nobody_plays_with_does_not_pause():
    tab = with_two_pads()
    tab.type(PAD_A, pad=2)
    tab.type(PAD_LEFT, pad=0)
    tab.send("unplugged", pad=2)
    assert tab.screen_name == "playing"


def test_either_gamepad_can_pause():
    for pad in 0, 1:
        tab = with_two_pads()
        tab.type(PAD_START, pad=pad)
        assert tab.screen_name == "paused"


# Options, the end and the tally


def test_the_options_reach_the_match_and_stay_for_the_next():
    tab = joined()
    name(tab, "Ana ", "Bo")
    tab.click("first_to", "3")
    tab.send("entry", name="handicap/right", value="150")
    tab = tab.reloaded()
    start(tab)
    assert (tab.state["names"], tab.run.rounds_to_win) == (["Ana", "Bo"], 3)
    assert [seat.playfield.attack_percent for seat in tab.run.seats] == [100, 150]
    assert "Bo · 150%" in str(tab.layers["main/right/name"])


def test_a_rematch_is_one_press_and_the_tally_counts_the_sitting():
    tab = joined()
    name(tab, "Ana", "{right} <b>")
    start(tab)
    for hard_drop in "KeyW", "ArrowUp", "KeyW":
        seed = tab.run.start.seed
        lose_the_match(tab, hard_drop)
        card = dict(tab.page)
        tab.type("Enter")
        count_in(tab)
        assert (tab.screen_name, tab.state["rounds"]) == ("playing", [0, 0])
        assert tab.run.start.seed != seed
    assert {"{right} <b> wins", "Matches won: 1–2", "Rematch"} <= {
        value for value in card.values() if isinstance(value, str)
    }


def after_a_match():
    tab = joined()
    tab.click("first_to", "1")
    start(tab)
    lose_the_match(tab, "KeyW")
    return tab


def test_a_gamepad_s_start_button_asks_for_a_rematch():
    tab = after_a_match()
    tab.type(PAD_START)
    assert tab.screen_name == "countdown"


def test_the_tally_survives_a_reload_but_not_a_new_name():
    tab = after_a_match().reloaded()
    assert tab.page["tally"] == "Matches won: 0–1"
    name(tab, "Cy", "")
    assert tab.page["tally"] is None
    name(tab, "", "")
    assert tab.page["tally"] == "Matches won: 0–1"
    name(tab, "Cy", "")
    start(tab)
    lose_the_match(tab, "ArrowUp")
    assert "Matches won: 1–0" in tab.page.values()


def test_the_tally_starts_again_after_a_long_break():
    tab = after_a_match()
    tab.click("players")
    assert tab.page["tally"]
    tab.now += 1000 * LONGEST_BREAK + 1000
    tab.step()
    assert tab.page["tally"] is None


def test_matches_are_listed_with_no_best_and_no_averages():
    tab = after_a_match()
    for _ in range(4):
        start(tab)
        lose_the_match(tab, "KeyW")
    records = records_of(tab, "drop/duo")
    assert [row["result"] for row in records.page["recent_runs"]] == ["0–1"] * 5
    assert records.state["best"] is None
    assert not records.page.keys() & {"best_runs", "averages", "averages_note"}


def test_the_link_replays_both_boards_with_their_names():
    tab = joined()
    name(tab, "Ana", "Bo")
    start(tab)
    tab.type("ArrowLeft ArrowUp Slash")
    lose_the_match(tab, "KeyW")
    viewer = Tab(tab.state["link"][1:])
    assert viewer.screen_name == "replay"
    viewer.wait(60_000)
    assert {"left", "right"} <= {part for layer in viewer.layers for part in layer.split("/")}
    assert viewer.state["players"] == tab.state["players"]
    assert viewer.state["names"] == ["Ana", "Bo"]


# Reloads, and small screens


def test_a_match_survives_a_reload_with_each_player_in_their_seat():
    tab = Tab("drop/duo")
    tab.type(PAD_A, pad=1)
    tab.type(PAD_A, pad=0)
    start(tab)
    tab.type(PAD_UP, pad=0)
    tab.type("Pad4", pad=1)
    before, tab = tab.state["players"], tab.reloaded()
    assert (tab.screen_name, tab.state["players"]) == ("paused", before)
    tab.type(PAD_LEFT, pad=0)
    tab.type(PAD_LEFT, pad=1)
    start(tab)
    tab.type(PAD_UP, pad=0)
    assert each(tab, "pieces") == [0, 2]


def test_a_reload_between_rounds_keeps_the_score():
    tab = in_play()
    tab.type("KeyW " * 25)
    tab.wait(100)
    assert tab.reloaded().state["rounds"] == [0, 1]


def test_a_phone_says_that_it_is_too_small():
    tab = Tab("drop/duo", viewport=PHONE)
    tab.click("play")
    tab.type("Enter")
    assert tab.screen_name == "start"
    assert tab.page["too_small"] == "This screen is too small for two players. Turn it sideways."
    tab.send("resize", area=[0, 0, 480, 300], touch=True)
    assert tab.page["too_small"].endswith("Use a tablet or a computer.")


def test_turning_a_phone_upright_pauses_the_match():
    tab = in_play(viewport=PHONE | {"area": [0, 0, 844, 390]})
    tab.type("KeyW")
    tab.send("resize", **PHONE)
    assert (tab.screen_name, bool(tab.page["too_small"])) == ("paused", True)
    tab.send("resize", area=[0, 0, 844, 390], touch=True)
    start(tab)
    assert (tab.screen_name, each(tab, "pieces")) == ("playing", [1, 0])


def test_a_damaged_sitting_is_reported_and_play_goes_on():
    tab = Tab("drop/duo", storage=joined().storage | {"sitting": '{"sources": 7}'})
    assert "names and tally could not be opened" in tab.notices[0]
    start(tab)
    assert tab.screen_name == "playing"
