import pytest

from tests.support.moves import place_some
from tests.support.tab import PHONE, Tab, playing


def keys_of(tab, game, label):
    [row] = [row for row in tab.page["bindings"][game] if row["label"] == label]
    return [key["name"] for key in row["keys"]]


def rebound(action, code):
    tab = Tab("settings")
    tab.click("bind", action)
    tab.type(code, on_control=True)
    return tab


def test_an_added_key_plays_and_a_removed_one_does_not():
    tab = rebound("drop/hard", "KeyJ")
    tab.click("unbind", "drop/Space")
    tab = playing("drop/marathon", storage=tab.storage)
    tab.type("Space KeyJ")
    assert tab.state["pieces"] == 1
    assert "Space" not in tab.captured
    tab.go("help/drop")
    assert tab.page["keys"]["hard"] == "J"


def test_a_conflict_is_named_and_the_key_moves():
    tab = rebound("drop/hold", "KeyX")
    assert tab.notices == ["X was for “Rotate right”. Now it is for “Hold”."]
    assert keys_of(tab, "drop", "Rotate right") == ["↑"]
    assert "X" in keys_of(tab, "drop", "Hold")


@pytest.mark.parametrize("code", ["Escape", "Tab", "AltLeft", "MetaLeft"])
def test_some_keys_cancel_instead(code):
    assert keys_of(rebound("drop/hard", code), "drop", "Hard drop") == ["Space"]


def test_labels_follow_the_keyboard_whether_it_tells_or_not():
    tab = Tab("settings")
    tab.send("keyboard", printed={"KeyA": "q", "KeyZ": "w", "KeyX": "x", "Digit1": "&"})
    assert keys_of(tab, "drop", "Rotate 180") == ["Q"]
    assert keys_of(tab, "doku", "Choose piece 1") == ["1", "Num 1"]
    assert tab.storage == {}
    tab.type("KeyC", printed="ц")
    assert keys_of(tab.reloaded(), "drop", "Hold")[0] == "Ц"


def test_a_gamepad_button_can_be_rebound():
    tab = rebound("drop/hard", "Pad1")
    assert keys_of(tab, "drop", "Hard drop") == ["Space", "Pad ↑", "Pad B"]
    assert tab.asked("back") == []


def press_shortcut(tab, code, shortcut, modifier="ControlLeft"):
    """The modifier goes down first, and in Block Drop Ctrl is also a key that rotates."""
    held = {"ctrl": True} if modifier == "ControlLeft" else {"system": True}
    tab.key(modifier, True, **held)
    tab.type(code, shortcut=shortcut, **held)
    tab.key(modifier, False)


@pytest.mark.parametrize("mode", ["drop/practice", "doku/relaxed"])
@pytest.mark.parametrize("modifier", ["ControlLeft", "MetaLeft"])
@pytest.mark.parametrize("z_key", ["KeyZ", "KeyY", "KeyW"], ids=["English", "German", "French"])
def test_the_usual_shortcuts_undo_and_redo_in_a_mode_with_undo(mode, modifier, z_key):
    tab = playing(mode)
    place_some(tab, 1)
    earlier = tab.run.state()
    place_some(tab, 1)
    later = tab.run.state()
    press_shortcut(tab, z_key, "Command+Z", modifier)
    assert (tab.run.state(), "Command+Z" in tab.captured) == (earlier, True)
    press_shortcut(tab, z_key, "Command+Shift+Z", modifier)
    assert tab.run.state() == later


def test_ctrl_and_z_both_rotate_in_a_mode_without_undo():
    tab = playing("drop/marathon")
    press_shortcut(tab, "KeyZ", "Command+Z")
    assert (tab.run.playfield.effort.ccw, "Command+Z" in tab.captured) == (2, False)


@pytest.mark.parametrize(("action", "code"), [("drop/soft", "ControlLeft"), ("drop/left", "KeyZ")])
def test_a_player_who_rebinds_ctrl_or_z_keeps_them_for_play(action, code):
    tab = playing("drop/practice", storage=rebound(action, code).storage)
    place_some(tab, 1)
    press_shortcut(tab, "KeyZ", "Command+Z")
    assert (tab.state["pieces"], tab.run.playfield.effort.ccw) == (1, 1)
    press_shortcut(tab, "KeyZ", "Command+Z", "MetaLeft")
    assert tab.state["pieces"] == 0


def test_a_gamepad_plays_blockdoku():
    tab = Tab("doku/classic")
    tab.type("Pad0 Pad3 Pad5 Pad12 Pad0")
    assert (tab.state["pieces"], tab.state["tray"][1]) == (1, None)


def test_first_hints_match_the_device_and_then_stay_away():
    tab = playing("drop/marathon", storage=rebound("drop/left", "KeyJ").storage)
    assert tab.page["lesson"].startswith("Move with ← →")
    place_some(tab, 3)
    assert not tab.page["lesson"]
    assert not playing("drop/sprint", storage=tab.storage).page.get("lesson")
    assert "Swipe" in playing("drop/sprint", storage=tab.storage, viewport=PHONE).page["lesson"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("focus", {"zone": ""}), ("blur", {}), ("entry", {"name": "delay", "value": "9"})],
)
def test_add_stops_waiting_for_a_key_when_the_player_moves_on(kind, fields):
    tab = Tab("settings")
    tab.click("bind", "drop/hard")
    tab.send(kind, **fields)
    assert not tab.captured
    tab.type("Digit5", on_control=True)
    assert keys_of(tab, "drop", "Hard drop") == ["Space"]


def without_a_key(tab):
    return [row["label"] for row in tab.page["bindings"]["drop"] if row["has_no_key"]]


def test_losing_an_actions_last_key_is_warned_of():
    tab = Tab("settings")
    tab.click("unbind", "drop/KeyX")
    assert (tab.notices, without_a_key(tab)) == ([], [])
    tab.click("unbind", "drop/Space")
    assert (tab.notices, without_a_key(tab)) == (["“Hard drop” has no key now."], ["Hard drop"])
    assert rebound("drop/hold", "Space").notices[0].endswith("“Hard drop” has no key now.")
    assert rebound("drop/hold", "Pad12").notices[0].endswith("has no gamepad button now.")
