import json
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.storage import saves
from game.app.storage.slots import slot_at
from game.kit.core.start import Position
from tests.support.moves import place_some, play_out
from tests.support.tab import Tab, playing, staged

BOTH = pytest.mark.parametrize("address", ["doku/classic", "drop/marathon"])


def without_screen(tab):
    return tab.state | {"screen": None}


def long_run():
    """A run with enough moves to have sealed parts."""
    tab = playing("drop/marathon")
    for _ in range(2):
        tab.type("ArrowLeft ArrowRight " * 70)
        place_some(tab, 1)
    assert json.loads(tab.storage["run/drop/marathon"])["parts"] == 2
    return tab


def test_a_choice_survives_a_killed_tab():
    tab = playing("doku/classic")
    place_some(tab, 4)
    tab.type("Digit3")
    again = tab.reloaded()
    assert again.state == tab.state
    again.type("Digit2")
    assert again.state["chosen"] == 3


@pytest.mark.parametrize("last", ["Space", "KeyC"])
def test_a_lock_or_a_hold_survives_a_killed_tab_and_comes_back_paused(last):
    tab = playing("drop/sprint")
    place_some(tab, 3)
    tab.type(last)
    assert tab.reloaded().state == tab.state | {"screen": "paused"}


@BOTH
def test_hiding_the_page_saves_the_very_moment(address):
    tab = playing(address)
    tab.type("Digit1 KeyR KeyX ArrowLeft")
    tab.wait(2345)
    tab.send("blur")
    assert tab.reloaded().state == tab.state


def test_a_countdown_leads_out_of_a_pause_and_costs_no_time():
    tab = playing("drop/marathon")
    place_some(tab, 1)
    again = tab.reloaded()
    again.type("Enter")
    assert again.state["screen"] == "countdown"
    again.wait(1500)
    assert again.state == tab.state


def test_a_move_made_in_place_of_an_undone_one_is_saved():
    tab = playing("doku/relaxed")
    tab.type("Digit1 Enter")
    tab.click("undo")
    tab.type("Digit2 Enter")
    assert len(tab.run.moves) == 1
    assert tab.reloaded().run.moves == tab.run.moves


def test_all_moves_are_kept_across_parts_and_reloads():
    tab = long_run().reloaded()
    tab.click("play")
    tab.wait(1500)
    place_some(tab, 2)
    save = saves.load(tab.shell.wiring.store, slot_at("drop/marathon"))
    again = save.slot.game.new_run(save.run.start)
    for move in save.log.since():
        again.apply(move)
    assert again.state() == tab.run.state()


@BOTH
def test_each_mode_keeps_its_own_run_and_the_menu_offers_it(address):
    tab = playing(address)
    place_some(tab, 2)
    before = without_screen(tab)
    tab.go("drop/sprint")
    tab.click("play")
    tab.go("")
    card = tab.page["cards"][before["game"]]
    assert (card["continues"], card["address"]) == (True, address)
    tab.go(address)
    assert without_screen(tab) == before


@BOTH
def test_an_ended_run_is_not_offered_again(address):
    tab = playing(address)
    play_out(tab)
    assert tab.reloaded().state["screen"] == "start"


@BOTH
@pytest.mark.parametrize(("answer", "pieces"), [("yes", 0), ("no", 2), (None, 2)])
def test_throwing_a_run_away_asks_first(address, answer, pieces):
    tab = playing(address)
    place_some(tab, 2)
    tab.click("pause")
    tab.click("restart")
    tab.type("Enter KeyP")
    assert (tab.state["screen"], bool(tab.page["question"])) == ("paused", True)
    tab.click(answer) if answer else tab.back()
    assert not tab.page["question"]
    assert tab.history == [address]
    assert tab.state["pieces"] == tab.reloaded().state["pieces"] == pieces


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("run/drop/marathon", lambda text: text[:-9], "not valid JSON"),
        ("run/drop/marathon", lambda text: text.replace('"version":3', '"version":4'), "newer"),
        ("run/drop/marathon", lambda text: text.replace('"rules":2', '"rules":3'), "newer"),
        ("run/drop/marathon", lambda text: text.replace('"turn":0', '"turn":9'), "turn"),
        ("run/drop/marathon", lambda text: text.replace('"queue"', '"lost"'), "queue"),
        ("run/drop/marathon#", lambda text: text[::-1], "moves of the game are damaged"),
        ("run/drop/marathon", lambda text: text.replace('"parts":2', '"parts":3'), "damaged"),
        ("run/drop/marathon", lambda it: re.sub(r'"time":\d+', f'"time":{2**53 - 1}', it), "time"),
    ],
)
def test_an_unreadable_run_is_set_aside_untouched_and_the_rest_loads(name, change, cause):
    tab = long_run()
    name = min(each for each in tab.storage if each.startswith(name))
    tab.storage[name] = change(tab.storage[name])
    run = {name: text for name, text in tab.storage.items() if name.startswith("run/")}
    again = tab.reloaded()
    assert again.state["screen"] == "start"
    assert cause in again.notices[0]
    assert {name: again.storage[f"aside/1/{name}"] for name in run} == run
    assert again.reloaded().notices == []


def test_a_player_reads_what_failed_and_that_nothing_is_lost_before_any_detail():
    assert Tab("drop/sprint", storage={"run/drop/sprint": '{"version":3}'}).notices == [
        "Your saved game of Block Drop Sprint could not be opened. "
        'The data was not deleted, and you can keep playing. The field "score" is missing.'
    ]


def test_a_second_damaged_item_does_not_replace_the_first():
    storage = {"bests": "first"}
    Tab(storage=storage)
    storage["bests"] = "second"
    Tab(storage=storage)
    assert storage == {"aside/1/bests": "first", "aside/2/bests": "second"}


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


@BOTH
@given(st.data(), st.sampled_from([None, True, -1, 0, 3, 2**52, 1.5, "", "Q", "T", [], [1], {}]))
def test_no_changed_field_of_a_save_crashes_the_game(address, data, value):
    tab = playing(address)
    tab.type("Space Digit1")
    saved = target = json.loads(tab.storage[f"run/{address}"])
    *path, last = data.draw(st.sampled_from(list(paths(saved))[1:]))
    for key in path:
        target = target[key]
    target[last] = value
    again = Tab(address, storage={f"run/{address}": json.dumps(saved)})
    assert bool(again.notices) == (again.state["screen"] == "start")
    again.click("play")
    again.wait(1600)
    again.type("Digit1 Space Space")
    again.send("blur")


def test_with_storage_full_play_goes_on_and_the_player_is_told_once():
    tab = playing("doku/classic")
    tab.storage_is_full = True
    place_some(tab, 2)
    assert "storage is full" in tab.notices[0]
    tab.click("dismiss", tab.page["notices"][0]["id"])
    place_some(tab, 2)
    tab.go("")
    tab.back()
    assert (tab.state["pieces"], tab.notices) == (4, [])


def test_parts_refused_by_full_storage_are_written_once_there_is_room():
    tab = playing("drop/marathon")
    tab.storage_is_full = True
    tab.type("ArrowLeft ArrowRight " * 70 + "Space")
    tab.storage_is_full = False
    tab.type("Space")
    assert tab.reloaded().state["pieces"] == 2


@BOTH
@pytest.mark.parametrize("told", [True, False])
def test_a_stale_tab_catches_up_instead_of_overwriting(address, told):
    first = playing(address)
    place_some(first, 1)
    second = playing(address, storage=first.storage)
    place_some(second, 3)
    if told:
        first.hear_of_other_tabs()
    else:
        first.type("Digit2" if "doku" in address else "Space")
    assert "another tab" in first.notices[0]
    assert first.state["board"] == first.reloaded().state["board"] == second.state["board"]


def test_a_stale_tab_that_ends_its_run_leaves_the_other_tabs_whole():
    first = long_run()
    second = playing("drop/marathon", storage=first.storage)
    place_some(second, 1)
    first.run.over = True
    first.step()
    assert second.reloaded().state["pieces"] == 3


def test_play_again_does_not_overwrite_a_run_begun_in_another_tab():
    first = playing("drop/marathon")
    play_out(first)
    second = playing("drop/marathon", storage=first.storage, entropy=5)
    place_some(second, 2)
    first.hear_of_other_tabs()
    first.wait(500)
    first.click("play")
    assert first.state["board"] == second.state["board"]


def test_two_tabs_never_lower_a_best():
    storage = {}
    first, second = Tab("drop/marathon", storage=storage), Tab("drop/marathon", storage=storage)
    first.click("play")
    play_out(first)
    second.click("play")
    place_some(second, 1)
    second.hear_of_other_tabs()
    assert second.state["best"] == Tab("drop/marathon", storage=storage).state["best"]
    assert second.state["best"] == first.state["score"] > second.state["score"]


@pytest.mark.parametrize("address", ["doku/relaxed", "drop/practice"])
def test_moves_that_do_not_match_the_snapshot_cost_the_replay_and_not_the_run(address):
    tab = playing(address)
    place_some(tab, 2)
    saved = json.loads(tab.storage[f"run/{address}"])
    tab.storage[f"run/{address}"] = json.dumps(saved | {"moves": [[31, 0]] * 9})
    tab = playing(address, storage=tab.storage)
    tab.click("undo")
    assert (tab.run.pieces, "cannot be played again" in tab.notices[0]) == (2, True)
    tab.click("pause")
    tab.click("end")
    tab.click("yes")
    tab.wait(500)
    tab.click("details")
    assert (tab.state["screen"], tab.page["shows_details"]) == ("over", True)
    assert tab.page.get("job") is None


def test_an_old_tab_leaves_alone_what_a_newer_tab_is_using():
    old = Tab()
    newer = {"bests": '{"version":4}', "run/doku/zen": '{"version":1}'}
    old.storage |= newer
    old.hear_of_other_tabs()
    assert "reload this tab" in old.notices[0]
    old.click("launch", "drop/marathon")
    play_out(old)
    assert {name: old.storage[name] for name in newer} == newer
    assert not [name for name in old.storage if name.startswith("aside/")]


def test_a_later_versions_setting_survives_a_change():
    tab = Tab(storage={"settings": '{"version":1,"values":{"zen":3}}'})
    tab.set(volume=5)
    assert json.loads(tab.storage["settings"])["values"] == {"zen": 3, "volume": 5}


def test_a_question_about_a_run_is_withdrawn_when_another_tab_plays_on():
    first = playing("doku/classic")
    first.type("KeyH")
    place_some(playing("doku/classic", storage=first.storage), 4)
    first.hear_of_other_tabs()
    first.click("yes")
    assert (first.page["question"], first.reloaded().state["pieces"]) == (None, 4)


def test_a_daily_under_way_survives_a_reload_after_midnight():
    tab = playing("doku/daily")
    place_some(tab, 4)
    assert tab.history == ["doku/daily/2026-12-25"]
    assert tab.reloaded(today=date(2026, 12, 26)).state == tab.state


@pytest.mark.parametrize(
    ("address", "position"),
    [
        ("doku/relaxed", Position(("####.....",) * 2 + ("." * 9,) * 7, "OXC")),
        ("drop/practice", Position(("###....###",), "SZ", 3, ("T", 2, 1, 9))),
    ],
)
def test_a_save_holds_its_whole_start_so_undo_returns_to_its_position(address, position):
    slot = slot_at(address)
    run = slot.game.new_run(slot.start(1)._replace(position=position))
    tab = staged(address, run)
    place_some(tab, 1)
    tab = playing(address, storage=tab.storage)
    tab.click("undo")
    assert (tab.run.start, tab.run.state()) == (run.start, run.state())
