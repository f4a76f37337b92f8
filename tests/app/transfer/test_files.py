import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.devices import exported, import_into
from tests.support.moves import place_some, play_out
from tests.support.tab import Tab, playing

SAMPLES = Path(__file__).parents[2] / "samples"
EXPORT = (SAMPLES / "export-1.json").read_text()


def assert_holds_the_sample(tab):
    for address, expected in json.loads((SAMPLES / "states-1.json").read_text()).items():
        tab.go(address)
        assert {field: tab.state[field] for field in expected} == expected
    tab.go("settings")
    assert (tab.page["fields"]["delay"][0], tab.page["fields"]["patterns"][0]) == (120, True)
    assert tab.page["bindings"]["drop"][6]["keys"][-1]["name"] == "J"
    tab.go("records/doku/daily")
    assert [cell["number"] for cell in tab.page["days"] if cell["played"]] == ["24"]
    tab.go("records/drop/marathon")
    [run] = tab.page["best_runs"]
    tab.go(run["address"][1:])
    tab.click("watch")
    assert tab.state["replay"]["final"]["score"] == int(run["result"])


def test_version_1_storage_opens_whole():
    tab = Tab(storage=json.loads((SAMPLES / "storage-1.json").read_text()))
    assert_holds_the_sample(tab)
    assert tab.notices == []


@pytest.mark.parametrize(
    "text",
    [
        EXPORT,
        "\ufeff" + EXPORT.replace("\n", "\r\n"),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True),
        json.dumps(json.loads(EXPORT)),
        f"Here is my data {{as promised}}:\n{EXPORT}",
        f"```json\n{EXPORT}```\n",
    ],
    ids=["as exported", "BOM and CRLF", "tabs and sorted", "one line", "under words", "fenced"],
)
def test_a_version_1_export_opens_whole(text):
    tab = Tab()
    assert import_into(tab, text).startswith("The file was imported.")
    assert_holds_the_sample(tab.reloaded())


def test_an_export_carries_everything_even_what_was_set_aside():
    tab = playing("drop/marathon", storage={"bests": "<b>damaged"})
    tab.type("ArrowLeft ArrowRight " * 70 + "Space")
    other, text = Tab(), exported(tab)
    import_into(other, text)
    import_into(other, text)
    assert other.storage["aside/1/bests"] == "<b>damaged"
    assert not [name for name in other.storage if name.startswith("aside/2")]
    tab.back()
    other.go("drop/marathon")
    assert other.state == tab.state


def test_importing_keeps_the_better_best_either_way():
    good, poor = playing("drop/marathon"), playing("drop/marathon", entropy=9)
    play_out(good)
    place_some(poor, 1)
    best, from_good, from_poor = good.state["score"], exported(good), exported(poor)
    for tab, text in ((good, from_poor), (poor, from_good)):
        import_into(tab, text)
        tab.go("drop/marathon")
        assert tab.reloaded().state["best"] == best


def test_importing_replaces_no_run_without_consent():
    tab = playing("doku/classic", entropy=99)
    place_some(tab, 1)
    board = tab.state["board"]
    assert "You kept 1 game from this device." in import_into(tab, EXPORT, "no")
    tab.go("doku/classic")
    assert tab.state["board"] == board


def test_importing_takes_the_same_run_only_if_it_is_further_on():
    tab = playing("doku/classic")
    place_some(tab, 1)
    behind, earlier = tab.reloaded(), exported(tab)
    tab.back()
    place_some(tab, 2)
    for each, text in ((behind, exported(tab)), (tab, earlier)):
        import_into(each, text)
        each.go("doku/classic")
        assert each.state["pieces"] == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("name,score\nAda,100", "not a Blockyard backup"),
        ('["blockyard-export"]', "not a Blockyard backup"),
        (EXPORT[:-40], "not valid JSON"),
        (EXPORT.replace('"version": 1', '"version": 4', 1), "newer version"),
        (EXPORT.replace('"streak": ', '"streak": -1, "was": '), '"streak" has a wrong value'),
        ('"blockyard-export"' + "[" * 100_000, "nested more than 12"),
        (EXPORT + " " * 10_000_000, "larger than 10 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_any_other_file_is_refused_with_the_reason_and_changes_nothing(text, cause):
    tab = Tab()
    assert cause in import_into(tab, text)
    assert tab.storage == {}


@given(st.integers(0, len(EXPORT) - 1), st.sampled_from('0 9"[}-x\\\ud800'))
def test_a_file_with_any_character_changed_is_taken_or_refused_whole(at, character):
    tab = Tab()
    message = import_into(tab, EXPORT[:at] + character + EXPORT[at + 1 :])
    assert message.startswith("The file was imported.") == bool(tab.storage)


def test_two_tries_at_one_daily_are_different_runs():
    here, there = playing("doku/daily"), playing("doku/daily")
    here.type("Digit3 Enter")
    place_some(there, 2)
    assert "You kept" in import_into(here, exported(there), "no")


def test_importing_does_not_revive_a_run_that_has_since_ended():
    tab = playing("doku/classic")
    place_some(tab, 2)
    earlier = exported(tab)
    tab.back()
    play_out(tab)
    import_into(tab, earlier)
    assert "run/doku/classic" not in tab.storage


def test_a_run_with_nothing_played_in_it_gives_way_to_an_imported_one():
    tab = playing("doku/classic", entropy=99)
    import_into(tab, EXPORT)
    assert_holds_the_sample(tab)


def test_a_run_that_an_imported_best_has_overtaken_is_no_new_best():
    tab = playing("drop/marathon", entropy=99)
    place_some(tab, 1)
    better = {"bests": {"version": 1, "bests": {"drop/marathon": 90_000}}}
    import_into(tab, json.dumps(json.loads(EXPORT) | {"items": better}))
    tab = playing("drop/marathon", storage=tab.storage)
    play_out(tab)
    assert (tab.page.get("badge"), tab.state["best"]) == (None, 90_000)
