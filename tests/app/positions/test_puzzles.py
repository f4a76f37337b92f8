"""Playing the shipped puzzles, and what counts as solving one first time."""

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from tests.support.devices import exported, import_into, waiting_in
from tests.support.moves import place_some
from tests.support.puzzler import miss, solve, statuses
from tests.support.tab import PHONE, Tab, playing

BOTH = pytest.mark.parametrize("puzzle", ["doku-streak-9", "drop-digging-6"])


def opened(puzzle, **options):
    return Tab(f"puzzle/{puzzle}", **options)


def status_of(puzzle, tab):
    return statuses(tab, puzzle[:4]).get(puzzle)


@BOTH
def test_one_that_is_solved_unaided_is_solved_first_time(puzzle):
    tab = opened(puzzle)
    assert (tab.state["screen"], tab.state["puzzle"]) == ("playing", puzzle)
    solve(tab)
    assert (tab.page["result"], tab.page["badge"]) == ("Solved", "First try")
    assert status_of(puzzle, tab) == "clean"
    assert headless.replay(tab.state["link"])["finished"]
    tab.click("play")
    following = {"doku-streak-9": "doku-streak-16", "drop-digging-6": "drop-digging-5"}
    assert tab.state["puzzle"] == following[puzzle]


def hint(tab):
    tab.click("hint")


def undo(tab):
    solve(tab, pieces=1)
    tab.click("undo")


def retry(tab):
    solve(tab, pieces=1)
    tab.click("restart")


def miss_and_retry(tab):
    miss(tab)
    tab.click("play")


def watch_the_solution(tab):
    tab.click("pause")
    tab.click("solution")
    assert tab.state["replay"]["final"]["finished"]
    tab.back()


def try_it_from_the_solution(tab):
    miss(tab)
    tab.click("solution")
    tab.click("beat")


def edit(tab):
    tab.click("pause")
    tab.click("edit")
    assert tab.state["screen"] == "editor"
    tab.back()


@BOTH
@pytest.mark.parametrize(
    "aid", [hint, undo, retry, miss_and_retry, watch_the_solution, try_it_from_the_solution, edit]
)
def test_after_any_aid_it_is_only_solved_even_past_a_reload(puzzle, aid):
    tab = opened(puzzle)
    aid(tab)
    tab = tab.reloaded()
    assert (tab.state["screen"], tab.state["pieces"]) == ("playing", 0)
    solve(tab)
    assert (tab.page["result"], tab.page.get("badge")) == ("Solved", None)
    assert status_of(puzzle, tab) == "solved"


@BOTH
def test_solving_it_again_neither_earns_nor_loses_the_first_time(puzzle):
    for first, status in ((miss_and_retry, "solved"), (lambda _: None, "clean")):
        tab = opened(puzzle)
        first(tab)
        solve(tab)
        tab.click("restart")
        miss_and_retry(tab)
        solve(tab)
        assert status_of(puzzle, tab) == status


@BOTH
def test_a_miss_is_told_while_pieces_are_left_and_outlasts_a_reload(puzzle):
    tab = opened(puzzle)
    miss(tab)
    assert (tab.state["over"], tab.state["pieces"]) == (False, 1)
    assert "The goal is now impossible. Try again, or undo." in tab.asked("announce")[-1][0]
    assert tab.reloaded().state["screen"] == "stuck"
    tab.click("undo")
    assert (tab.state["screen"], tab.state["pieces"]) == ("playing", 0)


@BOTH
def test_a_puzzle_under_way_is_resumed_and_is_still_a_first_try(puzzle):
    tab = opened(puzzle)
    solve(tab, pieces=1)
    board = tab.state["board"]
    game = puzzle[:4]
    tab.go(f"puzzles/{game}")
    assert tab.page["next_address"] == f"#puzzle/{puzzle}"
    tab.go("")
    assert (tab.page["cards"][game]["continues"], waiting_in(tab)) == (False, {})
    tab = opened(puzzle, storage=tab.storage)
    assert tab.state["board"] == board
    solve(tab)
    assert status_of(puzzle, tab) == "clean"


@BOTH
def test_each_puzzle_keeps_its_own_moves_through_back_and_forward(puzzle):
    other = puzzle[:-1] + "1"
    tab = opened(other)
    tab.go(f"puzzle/{puzzle}")
    solve(tab, pieces=1)
    board = tab.state["board"]
    tab.back()
    solve(tab, pieces=1)
    tab.go(f"puzzle/{puzzle}")
    assert (tab.state["pieces"], tab.state["board"]) == (1, board)
    assert opened(other, storage=dict(tab.storage)).state["pieces"] == 1
    solve(tab)
    assert status_of(puzzle, tab) == "clean"


@BOTH
def test_a_puzzle_opened_in_a_second_tab_leaves_the_first_alone(puzzle):
    first = opened(puzzle)
    solve(first, pieces=1)
    second = opened(puzzle[:-1] + "1", storage=first.storage)
    first.hear_of_other_tabs()
    assert (first.state["puzzle"], first.state["pieces"]) == (puzzle, 1)
    assert first.notices == second.notices == []
    assert Tab(f"{puzzle[:4]}/puzzle", storage=first.storage).state == second.state


def test_looking_through_a_pack_keeps_few_saves_and_every_move():
    tab = opened("doku-streak-9")
    solve(tab, pieces=1)
    for number in range(1, 17):
        tab.go(f"puzzle/doku-fit-{number}")
    assert len([name for name in tab.storage if name.startswith("run/")]) == 10
    tab.go("puzzle/doku-streak-9")
    assert tab.state["pieces"] == 1


def test_trying_a_friends_puzzle_leaves_another_under_way():
    sender, tab = opened("doku-room-3"), opened("doku-streak-9")
    solve(sender)
    solve(tab, pieces=1)
    tab.go(sender.state["link"][1:])
    tab.click("beat")
    tab.go("puzzle/doku-streak-9")
    assert tab.state["pieces"] == 1


@BOTH
def test_one_whose_try_gave_way_in_an_import_is_not_solved_first_time(puzzle):
    here, there = opened(puzzle), opened(puzzle, entropy=2)
    for tab in here, there:
        solve(tab, pieces=1)
    import_into(here, exported(there), "yes")
    here.go(f"puzzle/{puzzle}")
    solve(here)
    assert status_of(puzzle, here) == "solved"


def test_two_puzzles_from_the_shared_slot_of_format_2_both_survive_an_import():
    def in_the_shared_slot(puzzle):
        tab = opened(puzzle)
        solve(tab, pieces=1)
        items = tab.storage.items()
        return Tab(storage={name.replace(f"/{puzzle}", ""): text for name, text in items})

    puzzles = "doku-streak-9", "doku-room-3"
    here, there = map(in_the_shared_slot, puzzles)
    import_into(here, exported(there))
    assert [opened(puzzle, storage=here.storage).state["pieces"] for puzzle in puzzles] == [1, 1]


@pytest.mark.parametrize(
    ("puzzle", "keys", "status"),
    [
        ("drop-digging-6", "KeyC", "solved"),
        ("drop-digging-6", "ArrowLeft", "solved"),
        ("doku-streak-9", "Digit1", "solved"),
        ("doku-streak-9", "", "clean"),
    ],
)
def test_a_retry_after_any_move_is_a_second_try(puzzle, keys, status):
    tab = opened(puzzle)
    tab.type(keys)
    tab.click("restart")
    solve(tab)
    assert status_of(puzzle, tab) == status


@BOTH
def test_a_hint_goes_on_from_where_the_player_is(puzzle):
    tab = opened(puzzle)
    solve(tab, pieces=1)
    tab.click("hint")
    tab.click("hint")
    [sketch] = tab.shell.screen.flow.coaching.advice.sketches
    assert len(sketch.cells) >= 3
    assert "cannot" not in tab.page["lesson"]


def test_a_friend_s_solved_run_leads_to_the_same_puzzle():
    sender = opened("doku-room-3")
    solve(sender)
    sender.click("share")
    assert sender.asked("share")[-1][1].endswith("#puzzle/doku-room-3")
    tab = Tab(sender.state["link"][1:])
    assert statuses(tab) == {"doku-room-3": "tried"}
    tab.click("previous")
    tab.click("branch")
    assert tab.state["screen"] == "replay"
    tab.click("beat")
    assert tab.state["puzzle"] == "doku-room-3"


def test_the_offer_of_a_puzzle_passes_over_one_that_was_only_looked_at_or_is_solved():
    tab = opened("doku-cross-16")
    tab.go("puzzles/doku")
    assert tab.page["next_address"] == "#puzzle/doku-basics-1"
    tab.go("puzzle/doku-streak-9")
    solve(tab)
    tab.click("restart")
    solve(tab, pieces=1)
    tab.go("puzzles/doku")
    assert tab.page["next_title"] == "Fit 1"


def test_a_newcomer_is_offered_the_tutorial_and_then_sees_progress():
    tab = Tab()
    tab.go(tab.page["lessons"]["drop"]["link"][1:])
    for _ in range(6):
        assert "{" not in tab.page["goal"]
        solve(tab)
        real_run = tab.page.get("next_step_address")
        tab.click("play")
    assert (real_run, tab.state["puzzle"]) == ("#drop/marathon", "drop-tucks-1")
    tab.go("drop")
    last = tab.page["sections"][-1]["rows"][-1]
    assert (last["title"], last["about"]) == ("Puzzles", "6 of 94 solved")
    tab.go(last["link"][1:])
    assert tab.page["next_title"] == "Tucks 1"


@BOTH
def test_the_pack_s_idea_shows_in_play_and_with_the_goal_on_a_miss(puzzle):
    [pack] = [it for it in GAMES[puzzle[:4]].packs if puzzle in it.puzzle_ids]
    tab = opened(puzzle)
    goal = tab.page["goal"]
    assert tab.page["goal_note"] == str(pack.idea)
    miss(tab)
    assert tab.page["missed"] == f"Goal: {goal}. {pack.idea}"


@pytest.mark.parametrize("ms", [500, 1200])
def test_a_drag_down_lands_the_piece_for_a_tuck_and_a_flick_locks_it(ms):
    tab = opened("drop-basics-5", viewport=PHONE)
    x, y, width, height = tab.state["layout"]["board"]
    tab.stroke((x + width / 2, y), (0, height, ms))
    assert (tab.state["screen"], tab.state["cells"][0]) == ("playing", [3, 1])
    tab.type("ArrowLeft ArrowLeft")
    tab.stroke((x + width / 2, y), (0, 100, 60))
    assert tab.state["finished"]


def test_undo_lifts_a_lowered_piece_before_it_takes_one_back():
    tab = opened("drop-digging-6")
    solve(tab, pieces=1)
    at_the_top = tab.state["cells"]
    tab.type("ArrowDown " * 20)
    tab.click("undo")
    assert (tab.state["pieces"], tab.state["cells"], statuses(tab, "drop")) == (1, at_the_top, {})
    tab.click("undo")
    assert tab.state["pieces"] == 0


def test_a_first_time_hint_never_hides_the_goal():
    tab = opened("doku-streak-9", viewport=PHONE | {"area": [0, 0, 360, 640]})
    assert tab.page["goal"].startswith("Score")


def test_puzzles_leave_a_waiting_run_and_the_records_alone():
    tab = playing("doku/classic")
    place_some(tab, 2)
    waiting = waiting_in(tab)
    tab.go("puzzle/doku-streak-1")
    solve(tab)
    assert waiting_in(tab) == waiting
    tab.go("records/doku/classic")
    assert tab.state["totals"]["runs"] == 0


def test_two_tabs_keep_each_other_s_progress():
    first = opened("doku-fit-1")
    second = Tab("puzzles/doku", storage=first.storage)
    solve(first)
    second.hear_of_other_tabs()
    assert second.state["puzzles"]["doku-fit-1"] == "clean"
    second.go("puzzle/doku-fit-2")
    solve(second)
    assert statuses(second) == {"doku-fit-1": "clean", "doku-fit-2": "clean"}


def test_progress_merges_to_the_same_in_either_order_and_only_once():
    phone, laptop = opened("doku-room-9"), opened("doku-room-9", entropy=2)
    solve(phone)
    miss(laptop)
    laptop.go("puzzle/doku-fit-2")
    laptop.click("hint")
    solve(laptop)
    files = exported(phone), exported(laptop)
    assert "puzzle" in import_into(phone, files[1])
    import_into(laptop, files[0])
    merged = {"doku-room-9": "clean", "doku-fit-2": "solved"}
    assert statuses(phone) == statuses(laptop) == merged
    before = dict(phone.storage)
    import_into(phone, files[1])
    assert phone.storage == before


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("puzzle/doku-fit-99", "no puzzle called"),
        ("puzzle/<b>", "no puzzle called"),
        ("puzzle/doku-own-abc", "This device has no puzzle"),
        ("puzzles/chess", "chess"),
    ],
)
def test_a_wrong_address_is_named(address, cause):
    tab = Tab(address)
    assert tab.state["screen"] == "menu"
    assert cause in tab.notices[0]


def test_damaged_progress_is_set_aside_and_play_goes_on():
    tab = opened("doku-basics-1", storage={"puzzles/doku": '{"version":2,"marks":7}'})
    assert "progress" in tab.notices[0]
    solve(tab)
    assert statuses(tab) == {"doku-basics-1": "clean"}
    assert tab.storage["aside/1/puzzles/doku"] == '{"version":2,"marks":7}'
