from game.app.navigation import Launch, Navigator
from game.kit.ui.effects import Effects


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
