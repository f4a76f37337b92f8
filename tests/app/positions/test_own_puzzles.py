"""Puzzles from the player's lost hands."""

import json
from datetime import timedelta

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from game.app.records.progress import MOST_OWN, Own, Progress, Status
from tests.support.devices import exported, finish, import_into, start
from tests.support.puzzler import lose_a_hand, miss, solve, statuses
from tests.support.tab import TODAY, Tab, playing


@pytest.fixture(scope="module")
def lost():
    return lose_a_hand()


def own_in(tab):
    listed = Tab("puzzles/doku", storage=dict(tab.storage)).state["puzzles"]
    return [puzzle for puzzle in listed if "-own-" in puzzle]


def next_puzzle(tab, days):
    """A visit on a later day, which follows the offer on the puzzles' page."""
    tab = Tab("puzzles/doku", storage=dict(tab.storage), today=TODAY + timedelta(days))
    tab.go(tab.page["next_address"][1:])
    return tab


def puzzles_row(tab, days):
    """What the game's page says of puzzles on a later day."""
    page = Tab("doku", storage=dict(tab.storage), today=TODAY + timedelta(days)).page
    [row] = [row for row in page["sections"][0]["rows"] if row["link"] == "#puzzles/doku"]
    return row["about"]


def test_it_is_the_last_moment_at_which_the_hand_could_be_saved(lost):
    assert lost.page["findings"] == "You can try this ending again in Puzzles."
    tab, viewer = next_puzzle(lost, 0), Tab(lost.state["link"][1:])
    assert [tab.state["puzzle"]] == own_in(lost)
    moments = []
    for pieces in range(lost.state["pieces"] // 3 * 3, lost.state["pieces"] + 1):
        viewer.send("entry", name="position", value=str(pieces))
        board, hand = viewer.state["board"], "".join(filter(None, viewer.state["tray"]))
        scenario = {"game": "doku", "board": board, "queue": hand, "goal": {"place": True}}
        if headless.play(scenario | {"solve": True})["solution"]:
            moments.append((board, hand))
    assert (tab.state["board"], "".join(filter(None, tab.state["tray"]))) == moments[-1]


def test_it_comes_back_each_day_until_it_is_solved_first_time(lost):
    [puzzle] = own_in(lost)
    tab = next_puzzle(lost, 0)
    tab.click("hint")
    solve(tab)
    assert next_puzzle(tab, 0).state["puzzle"] == "doku-basics-1"
    assert "to retry" not in puzzles_row(tab, 0)
    assert puzzles_row(tab, 1).endswith("1 puzzle to retry today")
    tab = next_puzzle(tab, 1)
    assert tab.state["puzzle"] == puzzle
    tab.click("hint")
    solve(tab)
    tab = next_puzzle(tab, 5)
    solve(tab)
    assert tab.page["badge"] == "First try"
    assert next_puzzle(tab, 6).state["puzzle"] == "doku-basics-1"


@pytest.mark.parametrize("leave", [miss, lambda tab: (tab.click("hint"), solve(tab, pieces=1))])
def test_a_try_that_was_left_gives_way_to_the_next_day_s(lost, leave):
    tab = next_puzzle(lost, 0)
    leave(tab)
    tab = next_puzzle(tab, 1)
    assert (tab.state["screen"], tab.state["pieces"]) == ("playing", 0)
    solve(tab)
    assert tab.page["badge"] == "First try"


def test_neither_midnight_nor_a_clock_that_was_ahead_wipes_out_a_hint(lost):
    ahead = next_puzzle(lost, 9)
    ahead.click("hint")
    tab = next_puzzle(ahead, 1)
    tab.click("hint")
    tab.noon += 86_400_000
    solve(tab)
    assert (tab.page["result"], tab.page.get("badge")) == ("Solved", None)


@pytest.mark.parametrize("button", [("offer", "solution"), ("retry",)])
def test_the_final_card_s_own_help_uses_up_that_day_s_try(button):
    tab = lose_a_hand()
    tab.click(*button)
    assert list(statuses(tab).values()) == ["tried"]


def test_it_is_kept_though_the_next_run_begins_at_once(lost):
    tab = playing("doku/classic", entropy=lost.entropy)
    tab.thinks = False
    finish(tab)
    tab.click("play")
    tab.thinks = True
    tab.wait(100)
    assert len(own_in(tab)) == 1


def test_a_lost_puzzle_makes_no_new_one():
    tab = Tab("puzzle/doku-team-10")
    miss(tab)
    tab.go("puzzle/doku-fit-10")
    assert own_in(tab) == []


def test_it_is_exported_and_can_be_shared_as_a_position(lost):
    tab = Tab()
    import_into(tab, exported(Tab(storage=dict(lost.storage))))
    tab = next_puzzle(tab, 1)
    board = tab.state["board"]
    solve(tab)
    tab.click("share")
    friend = Tab(tab.asked("share")[-1][1].partition("#")[2])
    start(friend)
    assert friend.state["board"] == board


def test_a_file_with_a_broken_one_changes_nothing(lost):
    export = json.loads(exported(Tab(storage=dict(lost.storage))))
    [(_, scenario)] = export["items"]["puzzles/doku"]["own"].values()
    scenario["queue"] = "?"
    tab = Tab()
    assert "queue" in import_into(tab, json.dumps(export))
    assert own_in(tab) == []


def own_puzzles(numbers, status):
    own = {f"doku-own-{number}": Own(number, {"queue": "O"}) for number in numbers}
    return Progress(GAMES["doku"], dict.fromkeys(own, (status, 1)), own)


def test_a_merge_keeps_every_unsolved_one_even_past_the_limit():
    ours, theirs = (own_puzzles(range(first, 300, 2), Status.TRIED) for first in (0, 1))
    assert ours.joined(theirs) == theirs.joined(ours) == own_puzzles(range(300), Status.TRIED)


def test_past_the_limit_the_oldest_solved_ones_go_whichever_device_merges():
    unsolved, solved = own_puzzles(range(150), Status.TRIED), own_puzzles(range(150, 300), 3)
    both = unsolved.joined(solved)
    assert both == solved.joined(unsolved)
    assert [own.added for own in both.own.values()] == [*range(150), *range(450 - MOST_OWN, 300)]


def test_a_new_one_never_pushes_out_an_unsolved_one_and_the_card_says_so():
    tab = Tab()
    tab.shell.wiring.records.puzzles.take(own_puzzles(range(MOST_OWN), Status.TRIED))
    tab.step()
    lost = lose_a_hand(tab.storage)
    assert own_in(lost) == own_in(tab)
    assert "not saved, because you have 200 unsolved" in lost.page["findings"]
