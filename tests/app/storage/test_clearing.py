"""The site's data is cleared while a tab is open."""

import pytest

from game.app.storage import clearing
from tests.support.devices import (
    exported,
    finish,
    import_into,
    pieces_saved,
    play_briefly,
    runs_in,
    start,
    throw_away,
)
from tests.support.moves import place_some
from tests.support.tab import Tab, playing

MARATHON = "drop/marathon"


def in_a_long_run():
    tab = Tab()
    tab.set(volume=5)
    play_briefly(tab, MARATHON, 2)
    tab.type("ArrowLeft ArrowRight " * 70)  # enough moves for the save to have a part
    place_some(tab, 2)
    return tab


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "finds out as it writes"])
def test_the_tab_plays_on_and_writes_back_all_that_it_holds(is_told):
    tab = in_a_long_run()
    names = set(tab.storage)
    tab.storage.clear()
    if is_told:
        tab.hear_of_other_tabs()
        assert set(tab.storage) == names
    place_some(tab, 1)
    assert (tab.state["screen"], tab.notices) == ("playing", [str(clearing.MESSAGE)])
    again = tab.reloaded()
    assert (set(again.storage), again.notices) == (names, [])
    assert (again.state["pieces"], runs_in(again, MARATHON)) == (3, 2)


def test_a_very_first_run_is_written_back():
    tab = playing("doku/classic")
    tab.storage.clear()
    place_some(tab, 1)
    assert tab.reloaded().state["pieces"] == 1


def test_a_run_that_ends_with_the_first_write_after_it_is_recorded():
    tab = in_a_long_run()
    tab.click("pause")
    tab.click("restart")
    tab.storage.clear()
    tab.click("yes")
    assert (runs_in(tab, MARATHON), tab.notices) == (3, [str(clearing.MESSAGE)])


def test_two_open_tabs_write_it_back_once():
    first = in_a_long_run()
    second = Tab(storage=first.storage)
    before = dict(first.storage)
    first.storage.clear()
    for tab in first, second, first:
        tab.hear_of_other_tabs()
    assert first.storage | {"device": ""} == before | {"device": ""}


def test_a_tab_that_slept_does_not_put_its_old_data_over_an_active_tabs():
    active = in_a_long_run()
    asleep = Tab(storage=active.storage)
    throw_away(active)
    place_some(active, 3)
    active.storage.clear()
    for tab in asleep, active, asleep, active:
        tab.hear_of_other_tabs()
    assert (active.state["pieces"], runs_in(active, MARATHON)) == (3, 3)
    assert not active.page.get("question")


def test_records_that_were_only_imported_are_written_back():
    tab = Tab()
    import_into(tab, exported(in_a_long_run()))
    tab.storage.clear()
    Tab(storage=tab.storage).set(delay=90)
    tab.hear_of_other_tabs()
    assert runs_in(tab, MARATHON) == 2


def test_what_a_new_tab_has_played_since_is_merged_with_it():
    old = in_a_long_run()
    old.storage.clear()
    new = Tab(storage=old.storage, entropy=5)
    new.set(delay=90)
    play_briefly(new, MARATHON, 1)
    place_some(new, 1)
    old.hear_of_other_tabs()
    old.click("yes")
    assert (pieces_saved(old, MARATHON), runs_in(old, MARATHON)) == (2, 4)
    fields = Tab("settings", storage=old.storage).page["fields"]
    assert (fields["volume"][0], fields["delay"][0]) == (5, 90)
    assert not [name for name in old.storage if name.startswith("aside/")]


def test_an_import_is_not_refused_for_it():
    tab, other = in_a_long_run(), Tab(entropy=5)
    play_briefly(other, "doku/classic", 1)
    tab.go("settings")
    tab.storage.clear()
    assert import_into(tab, exported(other)).startswith("The file was imported.")
    assert (runs_in(tab), runs_in(tab, MARATHON)) == (1, 2)


def test_a_run_that_another_tab_ends_is_not_taken_for_it():
    first = playing(MARATHON)
    second = Tab(storage=first.storage)
    start(second, MARATHON)
    finish(second)
    first.hear_of_other_tabs()
    assert (first.state["screen"], pieces_saved(first, MARATHON)) == ("start", None)
    assert str(clearing.MESSAGE) not in first.notices
