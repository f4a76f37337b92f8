"""When a file has many replays, its records are stored first and checked afterwards."""

import json

import pytest

from game.app.records.record import Record
from game.app.transfer import ended_runs
from tests.support.devices import exported, import_into, pick_file, records_of, runs_in, start
from tests.support.long_runs import long_solo_run, storage_with
from tests.support.tab import Tab

MODE = "drop/marathon"
CHECKED = "The rest of the imported file was checked."
CORRECTED = f"{CHECKED}\n1 result was corrected to match its replay."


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
    tab.step()
    tab.thinks = True
    return tab


def test_records_and_replays_are_stored_before_any_replay_is_played(file):
    tab = imported_but_unchecked(json.dumps(file))
    assert "3 games were added" in tab.notices[0]
    assert tab.frame["think"]
    assert (runs_in(tab, MODE), len(items(tab.storage, "replay"))) == (3, 3)


def test_checking_an_honest_file_only_removes_the_marks(file):
    tab = imported_but_unchecked(json.dumps(file))
    marked, notices = dict(tab.storage), tab.notices
    tab.step()
    unmarked = {name: text.replace(',"unchecked":true', "") for name, text in marked.items()}
    assert tab.storage == unmarked != marked
    assert (tab.notices, "think" in tab.frame) == (notices, False)


def test_a_false_result_is_corrected_afterwards_and_stays_so(file, runs):
    forged = forge_the_first(file)
    tab = imported_but_unchecked(forged)
    tab.step()
    assert tab.notices[-1] == CORRECTED
    assert records_of(tab, MODE).state["best"] == runs[-1].score
    assert "nothing new" in import_into(tab, forged)
    assert records_of(tab, MODE).state["best"] == runs[-1].score


def test_a_broken_replay_is_deleted_afterwards_and_its_record_stays(file):
    name, replay = next(iter(items(file["items"], "replay").items()))
    replay["link"] = replay["link"][:-9]
    tab = imported_but_unchecked(json.dumps(file))
    tab.step()
    assert tab.notices[-1] == f"{CHECKED}\n1 damaged replay was left out."
    assert (name in tab.storage, runs_in(tab, MODE)) == (False, 3)


def test_a_check_that_was_cut_off_goes_on_at_the_next_visit(file, runs):
    tab = imported_but_unchecked(forge_the_first(file))
    assert '"unchecked":true' in "".join(tab.storage.values())
    later = tab.reloaded()
    assert later.notices == [CORRECTED]
    assert records_of(later, MODE).state["best"] == runs[-1].score


def test_the_check_waits_while_a_game_is_played(file):
    tab = imported_but_unchecked(json.dumps(file))
    tab.thinks = False
    start(tab, "drop/sprint")
    assert (tab.screen_name, "think" in tab.frame) == ("playing", False)
    tab.click("pause")
    assert tab.frame["think"]


def test_a_second_import_does_not_undo_a_correction(file, runs):
    forged = forge_the_first(file)
    tab = imported_but_unchecked(forged)
    tab.thinks = False
    pick_file(tab, forged)
    assert tab.page["job"] == "Checking the file"
    tab.thinks = True
    tab.wait(200)
    assert records_of(tab, MODE).state["best"] == runs[-1].score


def test_a_false_result_costs_none_of_our_best_replays(file):
    best, later = (
        [long_solo_run(pieces, MODE) for pieces in some] for some in (range(40, 45), [1])
    )
    ours = Tab(storage=storage_with(best + later * 16, entropy=2**71))
    own_replays = items(ours.storage, "replay").keys()
    import_into(ours, forge_the_first(file))
    assert "corrected" in ours.notices[-1]
    assert own_replays <= ours.storage.keys()


def test_the_budget_covers_a_few_short_links_but_not_many(monkeypatch):
    monkeypatch.undo()
    budget = ended_runs._Budget()
    assert [budget.spend("x" * 3000) for _ in range(3)] == [True, True, False]
