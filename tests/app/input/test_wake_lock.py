from game.app.input.wake_lock import PATIENCE_MS
from tests.support.tab import playing

ON, OFF = [True], [False]


def test_only_a_gamepad_in_play_keeps_the_screen_on():
    tab = playing("doku/classic")
    tab.type("Digit1")
    assert tab.asked("keep_awake") == []
    tab.type("Pad14 Pad15")
    assert tab.asked("keep_awake") == [ON]
    tab.go("")
    assert tab.asked("keep_awake") == [ON, OFF]


def test_the_screen_may_sleep_once_the_player_has_walked_away():
    tab = playing("doku/classic")
    tab.type("Pad14")
    tab.wait(5000)
    assert tab.frame["wake"] == PATIENCE_MS - 5000
    tab.now += tab.frame["wake"]
    tab.step()
    assert tab.asked("keep_awake") == [ON, OFF]
    assert "wake" not in tab.frame


def test_the_lock_is_asked_for_anew_after_the_page_was_hidden():
    tab = playing("doku/classic")
    tab.type("Pad14")
    tab.send("blur")
    tab.click("play")
    tab.type("Pad14")
    assert tab.asked("keep_awake") == [ON, OFF, ON]
