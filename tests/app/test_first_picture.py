"""The picture for the next visit is that visit's first frame."""

import json

import pytest

from tests.support.devices import exported, finish, import_into
from tests.support.tab import DESKTOP, PHONE, TODAY, Tab, noon_of, playing


def pictures(tab, viewport=DESKTOP):
    return json.loads(tab.shell.first_pictures(json.dumps(viewport)))


def left(address, **options):
    tab = playing(address, **options)
    tab.type("Space Space" if address.startswith("drop") else "Digit1 Enter")
    tab.wait(300)
    tab.send("blur")
    return tab


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    "mode", ["doku/classic", "doku/daily", "drop/marathon", "drop/practice", "drop/daily"]
)
def test_it_is_the_first_frame_at_each_of_its_addresses(mode, viewport):
    tab = left(mode, viewport=viewport)
    [picture] = pictures(tab, viewport)
    assert {mode, f"play/{mode[:4]}"} <= set(picture["addresses"])
    for address in picture["addresses"]:
        visit = Tab(address, storage=dict(tab.storage), viewport=viewport, entropy=9)
        assert (visit.page, visit.layers) == (picture["frame"]["page"], picture["frame"]["layers"])


def test_drawing_it_changes_nothing_and_is_done_once():
    tab = left("doku/classic")
    before = tab.state, dict(tab.storage), len(tab.effects)
    [picture] = pictures(tab)
    tab.step()
    assert (tab.state, tab.storage, len(tab.effects)) == before
    assert "effects" not in picture["frame"]
    assert pictures(tab) is None
    assert len(pictures(tab, PHONE)) == 1


def test_none_is_drawn_while_pieces_fall_or_of_a_run_that_has_ended():
    tab = playing("drop/marathon")
    tab.type("Space")
    assert pictures(tab) is None
    while not tab.state["over"]:
        tab.type("Space")
    assert pictures(tab) == []


def test_it_is_drawn_again_when_an_import_changes_the_best():
    tab, other = left("drop/marathon"), playing("drop/marathon", entropy=5)
    pictures(tab)
    best = finish(other)
    import_into(tab, exported(other))
    [picture] = pictures(tab)
    shown = {figure["id"]: figure["value"] for figure in picture["frame"]["page"]["stats"]}
    assert shown["best"] == str(best)


def test_it_names_what_it_depends_on():
    tab = left("doku/daily", settings={"theme": 1})
    [picture] = pictures(tab)
    assert picture["until"] == noon_of(TODAY) + 12 * 3_600_000

    def changed():
        items = picture["items"].items()
        return [name for name, texts in items if not all(it in tab.storage[name] for it in texts)]

    assert changed() == []
    tab.set(theme=2)
    assert changed() == ["settings"]
    tab.click("play")
    tab.type("Digit2 ArrowUp ArrowUp ArrowUp Enter")
    assert changed() == [f"run/doku/daily/{TODAY}", "settings"]
