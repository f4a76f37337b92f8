import pytest

from game.app.storage.store import Outcome
from tests.support.tab import KilledError, Tab, size_of


def with_room(characters, **items):
    tab = Tab(storage=items)
    tab.quota = size_of(items) + characters
    return tab, tab.shell.wiring.store


def test_a_batch_that_finds_no_room_holds_up_no_later_small_write():
    tab, store = with_room(100)
    store.put("large", "x" * 200)
    tab.step()
    tab.set(volume=5)
    assert list(tab.storage) == ["settings"]
    tab.quota *= 9
    tab.set(volume=6)
    assert tab.storage["large"] == "x" * 200


def test_what_is_tied_to_a_refused_write_waits_for_it():
    tab, store = with_room(10, old="kept")
    store.remove("old")
    store.put("new", "x" * 50)
    store.tie("new", "old")
    for text in "ab":
        store.put("z", text)
        tab.step()
    assert tab.storage == {"old": "kept", "z": "b"}


@pytest.mark.parametrize("writes", range(4))
def test_a_tab_killed_mid_batch_has_written_the_new_before_replacing_the_old(writes):
    tab, store = with_room(999, **{"save": "old", "save#0": "old"})
    store.remove("save")
    store.put("save", "new")
    store.put("save#1", "new")
    store.put("fact", "new")
    store.tie("fact", "save")
    tab.writes_left = writes
    with pytest.raises(KilledError):
        tab.step()
    new = {name for name, text in tab.storage.items() if text == "new"}
    assert (new, tab.storage["save#0"]) == (set(["fact", "save#1", "save"][:writes]), "old")


def test_a_damaged_item_stays_where_it_is_if_its_copy_finds_no_room():
    tab, store = with_room(0, item="damaged")
    assert store.read("item", "It", dict) is None
    tab.step()
    assert tab.storage == {"item": "damaged"}


@pytest.mark.parametrize(
    ("room", "other_tab", "outcome", "left"),
    [
        (99, {}, Outcome.WRITTEN, {"a": "1", "b": "x" * 20}),
        (10, {}, Outcome.NO_ROOM, {"a": "0"}),
        (99, {"b": "theirs"}, Outcome.CLASHED, {"a": "0", "b": "theirs"}),
    ],
)
def test_an_attempt_happens_whole_or_not_at_all_and_says_which(room, other_tab, outcome, left):
    (tab, store), outcomes = with_room(room, a="0"), []
    tab.storage |= other_tab
    store.attempt(lambda: [store.put("a", "1"), store.put("b", "x" * 20)], outcomes.append)
    tab.step()
    tab.step()
    assert (outcomes, store.items, tab.storage, tab.notices) == ([outcome], left, left, [])
