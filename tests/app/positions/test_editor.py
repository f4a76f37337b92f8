"""The editor, its links, and the runs that begin in it."""

import pytest

from game.app import headless
from game.drop.coach import solver
from tests.support.devices import exported, import_into, waiting_in
from tests.support.moves import place_some
from tests.support.puzzler import address_of, miss, solve
from tests.support.tab import PHONE, Tab, playing

BOTH = pytest.mark.parametrize("game", ["doku", "drop"])
SOLVABLE = {
    "doku": {"board": ["........."] * 8 + ["##......#"], "queue": "BB", "goal": {"empty": True}},
    "drop": {"board": ["######...."] * 2, "queue": "OS", "hold": "O", "goal": {"empty": True}},
}


def editing(game, **changes):
    return Tab(address_of({"game": game} | SOLVABLE[game] | changes))


def last_row(tab):
    return (tab.state["position"]["board"] or [".........."])[-1][:9]


def cell(tab, column):
    """In the last row."""
    x, y, width, height = tab.state["layout"]["board"]
    side = width / (9 if tab.state["game"] == "doku" else 10)
    return x + (column + 0.5) * side, y + height - side / 2


def drag(tab, first, last):
    """So quickly that only its ends are seen."""
    tab.stroke(cell(tab, first), (cell(tab, last)[0] - cell(tab, first)[0], 0, 8))


def enter(tab, name, value):
    tab.send("entry", name=name, value=value)


@BOTH
def test_a_stroke_paints_or_erases_and_is_one_step_of_undo(game):
    tab = Tab(f"editor/{game}", viewport=PHONE)
    drag(tab, 0, 6)
    assert last_row(tab) == "#######.."
    drag(tab, 5, 8)
    assert last_row(tab) == "#####...."
    for action, row in ("undo", "#######.."), ("undo", "........."), ("redo", "#######.."):
        tab.click(action)
        assert last_row(tab) == row


@BOTH
def test_keys_alone_make_a_position_and_play_it(game):
    tab = Tab(f"editor/{game}")
    tab.key("Space", True)
    tab.type("ArrowRight ArrowRight")
    tab.key("Space", False)
    tab.type("ArrowLeft Space")
    for letter in "TOI":
        tab.type(f"Key{letter}", letter=letter)
    tab.type("Backspace")
    assert (last_row(tab), tab.state["position"]["queue"]) == ("#.#......", "TO")
    assert tab.asked("announce")[-1][0] == "The piece is removed."
    tab.type("KeyZ", ctrl=True, shortcut="Command+Z")
    assert tab.state["position"]["queue"] == "TOI"
    tab.type("Enter", ctrl=True, shortcut="Command+Enter")
    assert (tab.state["screen"], tab.state["board"][-1][:3]) == ("playing", "#.#")


def type_amount(tab, digits):
    """The field keeps the focus, so every entry is a draft."""
    tab.send("focus", zone="text")
    for length in range(1, len(digits) + 1):
        tab.send("entry", name="amount", value=digits[:length], draft=True)


@BOTH
def test_a_typed_amount_is_one_step_of_undo_and_its_field_follows(game):
    tab = editing(game, goal={"lines": 2})
    field = tab.page["amount"]
    type_amount(tab, "900")
    assert (tab.state["position"]["goal"], tab.page["amount"]) == ({"lines": 900}, field)
    tab.click("undo")
    assert (tab.state["position"]["goal"], tab.page["cannot_undo"]) == ({"lines": 2}, True)
    assert tab.page["amount"] == [2, field[1] + 1], "a new revision writes over what was typed"
    tab.type("KeyY", ctrl=True, shortcut="Command+Y", on_control=True)
    assert tab.page["amount"][0] == 900


def test_a_stroke_that_takes_the_focus_from_the_amount_is_a_step_of_its_own():
    tab = editing("drop", goal={"lines": 2}, board=[])
    type_amount(tab, "100")
    tab.point("down", *cell(tab, 0))
    enter(tab, "amount", "100")
    tab.point("up", *cell(tab, 2))
    assert last_row(tab) == "###......"
    tab.click("undo")
    assert (last_row(tab), tab.state["position"]["goal"]) == (".........", {"lines": 100})


def test_two_amounts_are_two_steps_of_undo():
    tab = editing("drop", goal={"lines": 2})
    for digits in "21", "35":
        type_amount(tab, digits)
        enter(tab, "amount", digits)
    for amount in 21, 2:
        tab.click("undo")
        assert tab.state["position"]["goal"] == {"lines": amount}


@pytest.mark.parametrize(("zone", "queue"), [("", "OST"), ("text", "OS")])
def test_letters_queue_pieces_from_any_control_but_a_text_field(zone, queue):
    tab = editing("drop")
    board = tab.state["position"]["board"]
    tab.send("focus", zone=zone)
    tab.type("KeyT", letter="T", on_control=True)
    tab.type("Space", on_control=True)
    assert (tab.state["position"]["queue"], tab.state["position"]["board"]) == (queue, board)
    assert ("T" in tab.captured, "Space" in tab.captured) == (not zone, False)
    assert "Command+Z" in tab.captured


@BOTH
def test_undo_redo_and_the_verdict_outlast_play_and_back(game):
    tab = editing(game)
    first = tab.state["position"]
    tab.click("mirror")
    tab.click("add_piece", "T")
    last = tab.state["position"]
    tab.click("undo")
    tab.thinks = False
    tab.click("play")
    tab.thinks = True
    tab.back()
    assert tab.page["verdict"] == "This can be solved."
    tab.click("redo")
    assert tab.state["position"] == last
    tab.click("undo")
    tab.click("undo")
    assert tab.state["position"] == first


def test_another_position_has_an_undo_of_its_own():
    tab = editing("drop")
    tab.click("mirror")
    tab.wait(500)
    tab.go(address_of({"game": "drop", "queue": "I"}))
    assert tab.page["cannot_undo"]
    tab.back()
    assert not tab.page["cannot_undo"]


def test_a_mirror_image_has_the_twin_of_each_piece():
    tab = editing("drop", board=["JJJ.....SS"], queue="JSTL", hold="Z")
    tab.click("mirror")
    position = tab.state["position"]
    assert [position[it] for it in ("board", "queue", "hold")] == [["ZZ.....LLL"], "LZTJ", "S"]
    tab.click("clear")
    assert not any(tab.state["position"].values())
    tab.click("undo")
    assert tab.state["position"] == position


@BOTH
def test_the_verdict_follows_each_change(game):
    tab = editing(game)
    assert tab.page["verdict"] == "This can be solved."
    tab.tap(*cell(tab, 0))
    assert tab.page["verdict"] == "This cannot be solved."
    enter(tab, "goal", "")
    assert tab.page["verdict"] == "Ready to play, with no goal."


def test_past_its_limit_or_once_cancelled_the_solver_does_not_know(monkeypatch):
    tab = editing("drop")
    tab.thinks = False
    tab.click("mirror")
    tab.wait(1000)
    tab.click("cancel")
    assert tab.page["verdict"] == "You stopped the check."
    monkeypatch.setattr(solver.solve, "__defaults__", (1,))
    assert editing("drop").page["verdict"] == "This is too hard to check."


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"queue": ""}, "Add some pieces"),
        ({"board": ["#.#.#.#.#", ".#.#.#.#."] * 4 + ["#.#.#.#.#"]}, "no room"),
    ],
)
def test_what_cannot_be_played_says_why(changes, why):
    tab = editing("doku", **changes)
    tab.click("play")
    assert tab.state["screen"] == "editor"
    assert why in tab.page["verdict"]


@pytest.mark.parametrize(("typed", "taken"), [("3", 3), ("99", 3), ("0", 1), ("x", 2), ("", 2)])
def test_an_amount_is_kept_within_its_goal_s_range(typed, taken):
    tab = editing("drop")
    enter(tab, "goal", "spin")
    enter(tab, "amount", typed)
    assert tab.state["position"]["goal"] == {"spin": taken}


@BOTH
def test_a_reload_or_back_from_play_loses_no_edit(game):
    tab = editing(game)
    tab.click("mirror")
    tab.wait(500)
    assert tab.reloaded().state["position"] == tab.state["position"]
    tab.click("mirror")
    tab.click("add_piece", "T")
    position = tab.state["position"]
    tab.click("play")
    tab.back()
    assert tab.state["position"] == position


@BOTH
def test_a_position_is_a_short_link_and_any_cut_or_change_is_refused(game):
    tab = editing(game)
    tab.click("share")
    address = tab.asked("share")[-1][1].partition("#")[2]
    assert len(address) < 80
    assert Tab(address).state["position"] == {"board": []} | SOLVABLE[game]
    for at in range(len("position/"), len(address) - 2, 5):
        for bad in address[:at], address[:at] + "AB"[address[at] == "A"] + address[at + 1 :]:
            refused = Tab(bad)
            assert refused.state["screen"] == "menu"
            assert refused.notices[0].startswith("This link cannot be opened")


@BOTH
def test_its_run_is_saved_exported_and_shared_like_any_other(game):
    tab = editing(game)
    tab.click("play")
    assert waiting_in(tab) == {}
    solve(tab, pieces=1)
    assert not Tab(storage=tab.storage).page["cards"][game]["continues"]
    assert list(waiting_in(tab)) == [f"{game}/position"]
    other = Tab()
    import_into(other, exported(tab.reloaded()))
    other.go(f"{game}/position")
    assert other.state["board"] == tab.state["board"]
    solve(other)
    final = headless.replay(other.state["link"])
    assert (final["finished"], final["standing"], final["pieces"]) == (True, "custom", 2)


@BOTH
def test_a_retry_is_instant_and_a_lost_try_can_be_undone(game):
    tab = editing(game)
    tab.click("play")
    board = tab.state["board"]
    miss(tab)
    tab.click("undo")
    assert (tab.state["screen"], tab.state["over"]) == ("playing", False)
    tab.click("restart")
    assert (tab.state["screen"], tab.state["board"]) == ("playing", board)


@pytest.mark.parametrize("mode", ["doku/relaxed", "drop/practice"])
def test_it_opens_on_a_run_with_undo_and_leaves_that_run_waiting(mode):
    tab = playing(mode)
    place_some(tab, 4)
    before = tab.state
    tab.click("pause")
    tab.click("edit")
    assert tab.page["question"] == "Do you want help?"
    tab.click("yes")
    tab.click("play")
    for field in "board", "kind", "next":
        assert tab.state.get(field) == before.get(field)
    assert tab.state.get("tray", [])[:2] == before.get("tray", [])[1:]
    tab.go(mode)
    assert (tab.state["pieces"], tab.state["standing"]) == (4, "helped")


def test_an_empty_editor_says_how_to_begin_and_what_its_parts_mean():
    tab = Tab("editor/drop")
    assert tab.page["verdict"] == "Tap the board to add or remove blocks."
    assert [it["label"] for it in tab.page["holds"][:2]] == ["Hold is empty", "I is in Hold"]
    assert tab.page["paste_note"] == "A fumen is a board written as text."
    assert tab.page["queue_is_empty"]
    tab.click("add_piece", "T")
    assert (tab.page["queue"][0]["label"], tab.page["queue_is_empty"]) == (
        "Remove piece 1: T",
        False,
    )


def test_more_opens_and_closes_and_is_no_step_of_undo():
    tab = editing("doku")
    for shows in "true", "false":
        tab.click("more")
        assert (tab.page["shows_more"], tab.page["cannot_undo"]) == (shows, True)


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("", "Try this Block Drop board."),
        ("spin", "Try this Block Drop puzzle. Goal: Clear 2 lines with a T-spin."),
    ],
)
def test_a_shared_position_names_its_goal(goal, words):
    tab = editing("drop")
    enter(tab, "goal", goal)
    tab.click("share")
    assert tab.asked("share")[-1][0] == words


def test_a_link_s_long_queue_is_cut_with_a_word():
    tab = editing("drop", queue="O" * 5000, goal={"lines": 1})
    assert (len(tab.page["queue"]), "first 60 pieces" in tab.notices[0]) == (60, True)


def test_a_replay_that_is_over_from_its_start_begins_no_run():
    link = headless.play({"game": "drop", "mode": "sprint", "board": ["#########."] * 22})["link"]
    tab = Tab(link[1:])
    tab.click("beat")
    assert (tab.state["screen"], waiting_in(tab)) == ("replay", {})
    assert "no room" in tab.notices[0]
    assert "link" not in headless.play({"game": "drop", "lines": 2**50})


def test_undo_gets_past_a_piece_that_appeared_with_instant_soft_drop_held():
    tab = editing("drop", queue="OOOO", goal={"lines": 2})
    tab.set(soft_instant=True)
    tab.click("play")
    tab.key("ArrowDown", True)
    tab.type("Space")
    for _ in range(2):
        tab.click("undo")
    assert tab.state["pieces"] == 0


def test_it_does_not_open_on_a_run_without_undo():
    tab = playing("doku/classic")
    tab.click("pause")
    tab.click("edit")
    assert tab.state["screen"] == "paused"


def test_it_opens_on_any_moment_of_a_replay():
    inputs = [[0, "hold"], [1, "hard"], [2, "left"], [3, "hard"], [4, "hard"]]
    tab = Tab(headless.play({"game": "drop", "inputs": inputs})["link"][1:])
    enter(tab, "position", "2")
    moment = tab.state
    tab.click("edit")
    tab.click("play")
    for field in "board", "hold", "kind", "next":
        assert tab.state[field] == moment[field]


def test_a_replay_goes_through_a_fumen_into_the_editor_page_by_page():
    scenario = {"game": "drop", "queue": "OIT", "inputs": [[ms, "hard"] for ms in range(3)]}
    viewer, tab = Tab(headless.play(scenario)["link"][1:]), Tab("editor/drop")
    viewer.click("copy")
    enter(tab, "pasted", f"https://example.org/?{viewer.asked('copy')[-1][0]}")
    assert tab.page["paste_note"].startswith("Page 1 of 3")
    tab.click("later_page")
    assert tab.state["position"]["board"] == ["....OO...."] * 2
    assert tab.state["position"]["queue"].startswith("IT")
    for action, page in ("undo", 1), ("redo", 2):
        tab.click(action)
        assert tab.page["paste_note"].startswith(f"Page {page} of 3")
    tab.click("copy")
    other = Tab("editor/drop")
    enter(other, "pasted", tab.asked("copy")[-1][0])
    assert other.state["position"] == tab.state["position"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("v115@9gF8", "The end of the fumen is missing."),
        ("v095@vhAAgH", "The fumen has version 095. Only 115 and 110 can be read."),
        ("hello", "A fumen must begin with v115@."),
    ],
)
def test_a_bad_fumen_names_its_cause_and_leaves_the_position(text, cause):
    tab = editing("drop")
    position = tab.state["position"]
    enter(tab, "pasted", text)
    assert tab.page["paste_note"] == f"This cannot be pasted. {cause}"
    assert tab.state["position"] == position
