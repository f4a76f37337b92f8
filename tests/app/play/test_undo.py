import json

import pytest

from game.app import headless
from game.drop.modes import PRACTICE
from game.drop.rules.run import DropRun
from tests.support.devices import exported, finish, import_into, start
from tests.support.drop_player import play_well
from tests.support.moves import place_some
from tests.support.runs import drop_run
from tests.support.tab import Tab, playing, staged


@pytest.fixture(scope="module")
def long_run():
    """Its storage, and its board after each piece."""
    tab = playing("drop/practice")
    boards = [tab.state["board"]]
    while tab.run.pieces < 300:
        play_well(tab, tab.run.pieces + 1, ms_a_piece=50)
        boards.append(tab.state["board"])
    return tab.storage, boards


@pytest.fixture
def applied(monkeypatch):
    apply, moves = DropRun.apply, []
    monkeypatch.setattr(DropRun, "apply", lambda run, move: (moves.append(move), apply(run, move)))
    return moves


def test_the_first_undo_after_a_reload_replays_and_rewrites_only_the_end(long_run, applied):
    storage, boards = long_run
    tab = playing("drop/practice", storage=dict(storage))
    tab.click("undo")
    total = 256 * json.loads(storage["run/drop/practice"])["parts"]
    assert (tab.state["board"], 0 < len(applied) < total / 8) == (boards[-2], True)
    assert len([name for name in tab.storage if tab.storage[name] != storage.get(name)]) == 1


def test_undo_and_redo_go_back_past_the_checkpoints_that_are_kept(long_run):
    storage, boards = long_run
    tab = playing("drop/practice", storage=dict(storage))
    for board in boards[-2::-1]:
        tab.click("undo")
        assert tab.state["board"] == board
    for board in boards[1:40]:
        tab.click("redo")
        assert tab.state["board"] == board
    assert len([name for name in tab.storage if "-at" in name]) == 2


def test_a_long_way_back_without_checkpoints_is_a_job_and_only_once(long_run):
    storage, boards = long_run
    tab = playing("drop/practice", storage={k: v for k, v in storage.items() if "-at" not in k})
    tab.thinks = False
    tab.click("undo")
    assert (tab.page["job"], tab.state["board"]) == ("Going back", boards[-1])
    while tab.shell.think():
        pass
    tab.click("undo")
    assert (tab.page["job"], tab.state["board"]) == (None, boards[-3])


def test_a_branch_starts_with_checkpoints(long_run, applied):
    storage, boards = long_run
    tab = playing("drop/practice", storage=dict(storage))
    for action in "pause", "end", "yes":
        tab.click(action)
    tab.go(tab.state["link"][1:])
    tab.send("entry", name="position", value="290")
    tab.click("branch")
    tab = playing("drop/practice/unranked", storage=tab.storage)
    applied.clear()
    tab.click("undo")
    assert (tab.state["board"], len(applied) < 150) == (boards[289], True)


def test_undo_after_hold_takes_back_the_hold_alone():
    tab = playing("drop/practice")
    place_some(tab, 2)
    before = tab.run.state()
    tab.type("KeyC KeyU")
    assert tab.run.state() == before


@pytest.mark.parametrize("address", ["drop/practice", "doku/relaxed"])
def test_redo_outlasts_a_visit_to_help_and_a_reload(address):
    tab = playing(address)
    place_some(tab, 3)
    before = tab.run.state()
    tab.type("KeyU KeyU")
    tab.go("help/drop")
    tab = playing(address, storage=tab.storage)
    tab.type("KeyY KeyY")
    assert tab.run.state() == before


def test_a_piece_that_the_timer_locked_can_be_undone_and_redone():
    tab = staged("drop/practice", drop_run(PRACTICE))
    tab.key("ArrowDown", True)
    while tab.run.pieces < 2:
        tab.wait(100)
    board = tab.state["board"]
    tab.type("KeyU KeyU")
    assert tab.state["board"] == []
    tab.type("KeyY KeyY")
    assert tab.state["board"] == board


def undone_after_game_over():
    """The piece that comes back rests on the stack as soon as it appears."""
    tab = playing("drop/practice")
    while tab.state["screen"] == "playing":
        tab.type("Space")
    tab.wait(500)
    tab.click("undo")
    assert not tab.run.playfield.well.room_below(tab.run.playfield.piece, 1)
    return tab


def stay(tab):
    return tab


def pause(tab):
    tab.click("pause")
    return tab


def move_to_another_device(tab):
    other = Tab()
    import_into(other, exported(tab))
    other.go("drop/practice")
    return other


def undo_and_redo(tab):
    tab.type("KeyU KeyY")
    return tab


@pytest.mark.parametrize("then", [stay, pause, Tab.reloaded, move_to_another_device, undo_and_redo])
def test_a_piece_that_undo_brings_back_waits_for_the_player(then):
    tab = undone_after_game_over()
    before = tab.run.state()
    tab = then(tab)
    start(tab)
    tab.wait(5000)
    assert (tab.state["screen"], tab.run.state()) == ("playing", before)
    tab.click("redo")
    assert tab.state["screen"] == "stuck"


def test_holding_ctrl_for_another_undo_locks_nothing():
    tab = undone_after_game_over()
    pieces = tab.state["pieces"]
    tab.key("ControlLeft", True, ctrl=True)
    tab.wait(2000)
    assert (tab.state["screen"], tab.state["pieces"]) == ("playing", pieces)
    tab.type("KeyZ", ctrl=True, shortcut="Command+Z")
    assert tab.state["pieces"] == pieces - 1


def test_the_next_press_starts_the_lock_timer_again_and_the_link_plays_the_same():
    tab = undone_after_game_over()
    pieces = tab.state["pieces"]
    tab.wait(2000)
    tab.type("ArrowDown")
    tab.wait(499)
    assert tab.state["pieces"] == pieces
    tab.wait(1)
    assert tab.state["pieces"] == pieces + 1
    finish(tab)
    assert headless.replay(tab.state["link"]).items() >= tab.run.state().items()


def test_a_piece_that_appeared_with_instant_soft_drop_held_waits_too():
    tab = playing("drop/practice", {"soft_instant": True})
    tab.key("ArrowDown", True)
    tab.type("Space Space KeyU")
    tab.wait(2000)
    assert tab.state["pieces"] == 1
