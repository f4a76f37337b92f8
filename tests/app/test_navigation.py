from game.app.navigation import Launch, Navigator
from game.kit.ui.effects import Effects
from tests.support.tab import Tab


def test_an_intent_waits_for_its_own_address_and_is_handed_over_once():
    effects, intent = Effects(), Launch()
    navigator = Navigator(effects)
    navigator.navigate("drop/sprint/unranked", intent)
    assert effects.take() == [("go", "drop/sprint/unranked")]
    taken = []
    for address in "", "settings", "drop/sprint/unranked", "drop/sprint/unranked":
        navigator.address = address
        taken.append(navigator.take_intent())
    assert taken == [None, None, intent, None]


def test_a_launch_that_is_queued_behind_another_address_still_launches():
    tab = Tab()
    events = [
        {"type": "address", "fragment": "drop/sprint"},
        {"type": "button", "action": "launch", "value": "doku/classic"},
        {"type": "address", "fragment": "doku/classic"},
    ]
    tab.step(*(event | {"time": tab.now} for event in events))
    assert (tab.state["game"], tab.state["screen"]) == ("doku", "playing")
