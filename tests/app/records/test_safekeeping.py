"""Asking the browser to keep the records, and the offer of a backup if it will not."""

import pytest

from tests.support.devices import finish, import_into, runs_in, start, throw_away
from tests.support.moves import place_some
from tests.support.tab import Tab, playing

MARATHON = "drop/marathon"


def answered(**answer):
    """A tab on the start page, after a first run and the browser's answer."""
    tab = playing(MARATHON)
    finish(tab)
    tab.send("protection", **answer)
    assert not offer_in(tab)
    tab.go("")
    return tab


def offer_in(tab):
    """The names of the parts of the offer that show."""
    return {it for it in ("can_install", "offers_backup", "has_home_screen") if tab.page.get(it)}


def test_the_browser_is_asked_once_the_first_run_has_ended():
    tab = playing(MARATHON)
    place_some(tab, 2)
    tab.click("pause")
    assert tab.asked("protect_storage") == []
    for _ in range(2):
        start(tab)
        finish(tab)
        assert tab.asked("protect_storage") == [[]]


def test_it_is_not_asked_while_pieces_fall():
    tab = playing("drop/sprint")
    place_some(tab, 1)
    throw_away(tab)
    assert tab.asked("protect_storage") == []
    tab.click("pause")
    assert tab.asked("protect_storage") == [[]]


def test_nothing_is_offered_once_it_is_granted():
    assert not offer_in(answered(granted=True))


@pytest.mark.parametrize(
    ("install_by", "shown"),
    [
        ("", {"offers_backup"}),
        ("prompt", {"can_install"}),
        ("home_screen", {"offers_backup", "has_home_screen"}),
    ],
)
def test_the_offer_fits_the_browser(install_by, shown):
    assert offer_in(answered(granted=False, install_by=install_by)) == shown


def test_a_backup_is_offered_after_the_install_which_the_player_may_decline():
    tab = answered(granted=False, install_by="prompt")
    tab.click("install")
    assert (tab.asked("install"), offer_in(tab)) == ([[]], {"offers_backup"})


def test_its_backup_has_the_records_and_leaves_the_next_device_its_own_offer():
    tab, other = answered(granted=False), Tab()
    tab.click("export")
    import_into(other, tab.asked("download")[-1][1])
    assert (runs_in(other, MARATHON), other.asked("protect_storage")) == (1, [[]])


@pytest.mark.parametrize("install_by", ["", "prompt"])
def test_the_offer_is_made_once(install_by):
    tab = answered(granted=False, install_by=install_by)
    tab.go("settings")
    tab.back()
    assert not offer_in(tab)
    later = tab.reloaded()
    start(later, MARATHON)
    finish(later)
    later.go("")
    assert (later.asked("protect_storage"), offer_in(later)) == ([], set())


def test_a_late_answer_does_not_move_the_start_page():
    tab = playing(MARATHON)
    finish(tab)
    tab.go("")
    tab.send("protection", granted=False)
    assert not offer_in(tab)
    tab.go("settings")
    tab.back()
    assert tab.page["offers_backup"]


def test_an_offer_that_was_never_seen_comes_in_a_later_visit():
    tab = playing(MARATHON)
    finish(tab)
    tab.send("protection", granted=False)
    later = tab.reloaded()
    start(later)
    finish(later)
    assert later.asked("protect_storage") == [[]]
