"""An import merges settings one by one, and asks only where both devices have chosen."""

import json

import pytest

from game.app.catalogue import GAMES
from game.drop.settings import UPRIGHT
from tests.support.devices import exported, import_into, pick_file
from tests.support.tab import Tab


def with_values(**values):
    return Tab("settings", storage={"settings": json.dumps({"version": 1, "values": values})})


def with_keys(**keys):
    """Each action gets the key, which is taken from any action that had it."""
    tab = Tab("settings")
    for action, code in keys.items():
        tab.click("bind", f"drop/{action}")
        tab.type(code)
    return tab


def values_of(tab):
    return json.loads(tab.storage["settings"])["values"]


def keys_of(tab):
    return tab.reloaded().shell.wiring.settings.bindings.keys(GAMES["drop"])


def buttons(number):
    return {setting.name: number for setting in UPRIGHT.places.values()}


def test_what_only_one_device_has_changed_is_kept_without_a_question():
    here = {"left_handed": True, "doku_colour_I": 8, **buttons(1_010_010_060_060)}
    there = {"theme": 2, "doku_colour_T": 7, "from_a_later_version": 3}
    tab = with_values(**here)
    assert (
        import_into(tab, exported(with_values(**there)))
        == "The file was imported.\n2 settings were changed."
    )
    assert values_of(tab) == here | there
    assert tab.page["theme"] == "dark"


def test_a_file_with_the_defaults_changes_nothing():
    tab = with_values(delay=90)
    assert import_into(tab, exported(Tab())) == "The file was imported.\nThere was nothing new."
    assert values_of(tab) == {"delay": 90}


def test_each_clash_is_a_question_with_both_values():
    tab = with_values(delay=90, theme=1, vibration=True, volume=5)
    pick_file(tab, exported(with_values(delay=120, theme=2, vibration=False, volume=5, cut=20)))
    asked = []
    for answer in "no", "yes", "no":
        asked.append((tab.page["question"].partition(":")[0], tab.page["details"]))
        tab.click(answer)
    assert asked == [
        ("Wait before sliding", "This device: 90 ms\nThe file: 120 ms"),
        ("Theme", "This device: Light\nThe file: Dark"),
        ("Vibration", "This device: On\nThe file: Off"),
    ]
    assert not tab.page["question"]
    assert values_of(tab) == {"delay": 90, "theme": 2, "vibration": True, "volume": 5, "cut": 20}


def test_the_places_of_the_buttons_are_one_choice():
    tab, theirs = with_values(**buttons(1_010_010_060_060)), buttons(2_010_010_060_060)
    pick_file(tab, exported(with_values(**theirs)))
    assert tab.page["details"].splitlines() == [
        "This device: 8 on the left and 0 on the right, up to 60 px wide and 70 px high",
        "The file: 0 on the left and 8 on the right, up to 60 px wide and 70 px high",
    ]
    tab.click("yes")
    assert values_of(tab) == theirs


def with_colour_set(name):
    tab = Tab("settings")
    tab.send("entry", name="colour_set", value=name)
    return tab


@pytest.mark.parametrize(("answer", "kept"), [("yes", "arcade"), ("no", "contrast")])
def test_two_colour_sets_are_one_choice(answer, kept):
    tab = with_colour_set("contrast")
    pick_file(tab, exported(with_colour_set("arcade")))
    assert tab.page["details"] == "This device: Contrast\nThe file: Arcade"
    tab.click(answer)
    assert (tab.page["question"], tab.page["colour_set"][0]) == (None, kept)


def test_colours_that_are_no_set_are_named_where_they_differ():
    tab = with_values(drop_colour_I=7, drop_colour_O=8, drop_colour_T=9)
    pick_file(tab, exported(with_values(drop_colour_I=11, drop_colour_O=13, drop_colour_T=9)))
    assert tab.page["details"] == "This device: Red, Cyan\nThe file: Blue, Green"


def test_a_colour_set_is_taken_without_a_question_by_a_device_that_went_back_to_ours():
    tab = with_colour_set("contrast")
    tab.send("entry", name="colour_set", value="usual")
    pick_file(tab, exported(with_colour_set("arcade")))
    assert (tab.page.get("question"), tab.page["colour_set"][0]) == (None, "arcade")


def test_keys_merge_action_by_action():
    tab = with_keys(hold="KeyH")
    import_into(tab, exported(with_keys(half="KeyQ", cw="Space")))
    keys = keys_of(tab)
    assert ("KeyH" in keys["hold"], "KeyQ" in keys["half"]) == (True, True)
    assert ("Space" in keys["cw"], "Space" in keys["hard"]) == (True, False)


@pytest.mark.parametrize(("answer", "owner"), [("yes", "half"), ("no", "hold")])
def test_one_key_chosen_for_two_actions_is_a_clash(answer, owner):
    tab = with_keys(hold="KeyQ")
    import_into(tab, exported(with_keys(half="KeyQ")), answer)
    assert [action for action, codes in keys_of(tab).items() if "KeyQ" in codes] == [owner]


def test_declining_a_moved_key_leaves_it_with_its_action():
    tab = with_keys(cw="KeyQ")
    before = keys_of(tab)
    import_into(tab, exported(with_keys(cw="Space")), "no")
    assert keys_of(tab) == before
