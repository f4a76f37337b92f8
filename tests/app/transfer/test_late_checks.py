"""When a file has many replays, its records are stored first and checked afterwards."""

import json

import pytest

from game.app.records.record import Record
from game.app.transfer import ended_runs
from tests.support.devices import exported, import_into, pick_file, records_of, runs_in
from tests.support.long_runs import long_solo_run, storage_with
from tests.support.tab import Tab

MODE = "drop/marathon"


@pytest.fixture(autouse=True)
def no_time_to_check_first(monkeypatch):
    monkeypatch.setattr(ended_runs._Budget, "spend", lambda *_: False)


@pytest.fixture(scope="module")
def runs():
    return [long_solo_run(pieces, MODE) for pieces in (10, 20, 30)]


@pytest.fixture
def file(runs):
    return json.loads(exported(Tab(storage=storage_with(runs))))


def items(data, kind):
    return {name: item for name, item in data.items() if name.startswith(f"{kind}/")}


def forge_the_first(file):
    [journal] = items(file["items"], "journal").values()
    for field in "outcome", "result":
        journal["rows"][0][Record._fields.index(field)] = 999_999
    return json.dumps(file)


def imported_but_unchecked(text):
    tab = Tab("settings")
    tab.thinks = False
    pick_file(tab, text)
    while not tab.notices:
        tab.shell.think()
        tab.step()
    tab.thinks = True
    return tab


def test_records_and_replays_are_stored_before_any_replay_is_played(file):
    tab = imported_but_unchecked(json.dumps(file))
    assert "3 games were added" in tab.notices[0]
    assert tab.page["job"] == "Checking the replays"
    assert (runs_in(tab, MODE), len(items(tab.storage, "replay"))) == (3, 3)


def test_checking_an_honest_file_changes_nothing_and_says_nothing(file):
    tab = imported_but_unchecked(json.dumps(file))
    before = dict(tab.storage), tab.notices
    tab.step()
    assert (tab.storage, tab.notices, tab.page["job"]) == (*before, None)


def test_a_false_result_is_corrected_afterwards_and_stays_so(file, runs):
    forged = forge_the_first(file)
    tab = imported_but_unchecked(forged)
    tab.step()
    assert tab.notices[-1] == "1 result was corrected to match its replay."
    assert records_of(tab, MODE).state["best"] == runs[-1].score
    assert "nothing new" in import_into(tab, forged)
    assert records_of(tab, MODE).state["best"] == runs[-1].score


def test_a_broken_replay_is_deleted_afterwards_and_its_record_stays(file):
    name, replay = next(iter(items(file["items"], "replay").items()))
    replay["link"] = replay["link"][:-9]
    tab = imported_but_unchecked(json.dumps(file))
    tab.step()
    assert tab.notices[-1] == "1 damaged replay was left out."
    assert (name in tab.storage, runs_in(tab, MODE)) == (False, 3)


def test_cancelling_the_check_loses_nothing(file):
    tab = imported_but_unchecked(json.dumps(file))
    before = dict(tab.storage)
    tab.click("cancel")
    assert (tab.storage, tab.page["job"]) == (before, None)


def test_the_budget_covers_a_few_short_links_but_not_many(monkeypatch):
    monkeypatch.undo()
    budget = ended_runs._Budget()
    assert [budget.spend("x" * 3000) for _ in range(3)] == [True, True, False]
