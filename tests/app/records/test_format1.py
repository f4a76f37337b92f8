"""Data in storage format 1 has no ids, yet must merge as exactly as today's."""

import json
from pathlib import Path

import pytest

from tests.support.devices import (
    exported,
    finish,
    import_into,
    pieces_saved,
    records_of,
    runs_in,
    start,
    waiting_in,
)
from tests.support.tab import KilledError, Tab

pytestmark = pytest.mark.usefixtures("par_played_once")
RELEASE = Path(__file__).parents[2] / "samples" / "release-1"
LINES = (RELEASE / "histories.jsonl").read_text(encoding="utf-8").splitlines()
EXPORTS = {it["name"]: it["export"] for it in map(json.loads, LINES)}
DEVICE = json.loads((RELEASE / "device.json").read_text(encoding="utf-8"))["storage"]


def stored(name):
    """A device that has just updated."""
    items = EXPORTS[name]["items"].items()
    return Tab(storage={k: v if isinstance(v, str) else json.dumps(v) for k, v in items})


def file_of(name):
    return json.dumps(EXPORTS[name])


@pytest.mark.parametrize(
    ("one", "other", "mode", "runs"),
    [
        ("1 shared and 26", "1 shared and 25", "drop/marathon", 52),
        ("50 runs", "120 later runs", "drop/marathon", 170),
        ("120 later runs", "120 later runs", "drop/marathon", 120),
    ],
)
def test_two_copies_add_up_whichever_way_they_meet(one, other, mode, runs):
    fresh, here, there = Tab(), stored(one), stored(other)
    for _ in range(2):
        import_into(fresh, file_of(one))
        import_into(fresh, file_of(other))
        import_into(here, file_of(other))
        import_into(there, exported(stored(one)))
    states = [records_of(it, mode).state for it in (fresh, here, there)]
    assert (states[0]["totals"]["runs"], states) == (runs, states[:1] * 3)


def test_runs_played_since_the_update_add_to_the_old_totals():
    tab = stored("120 later runs")
    start(tab, "drop/marathon")
    finish(tab)
    import_into(tab, file_of("120 later runs"))
    assert runs_in(tab, "drop/marathon") == 121


@pytest.mark.parametrize("pair", [("at piece 6", "both finished"), ("both finished", "at piece 6")])
def test_a_run_that_ended_on_one_side_waits_on_neither(pair):
    tab = stored(pair[0])
    import_into(tab, file_of(pair[1]))
    assert (waiting_in(tab), runs_in(tab), runs_in(tab, "doku/daily")) == ({}, 1, 1)


def test_a_run_finished_after_the_update_is_not_revived_by_an_old_file():
    tab = stored("at piece 6")
    for address in waiting_in(tab):
        start(tab, address)
        finish(tab)
    import_into(tab, file_of("at piece 6"))
    assert waiting_in(tab) == {}


@pytest.mark.parametrize("ours", ["at piece 6", "both finished"])
def test_a_run_that_went_further_comes_in(ours):
    tab = stored(ours)
    import_into(tab, file_of("on to piece 24"))
    assert pieces_saved(tab, "doku/classic") == 24


@pytest.mark.parametrize("imported", [False, True])
def test_an_old_streak_stands_and_goes_on(imported):
    tab = Tab() if imported else stored("30 past days")
    if imported:
        import_into(tab, file_of("30 past days"))
    assert records_of(tab, "doku/daily").state["streak"] == 30
    start(tab, "doku/daily")
    finish(tab)
    page = records_of(tab, "doku/daily")
    assert page.state["streak"] == 31
    page.go("result/doku/daily/2026-11-26")
    assert ("The computer scored" in page.page["findings"], page.page["no_replay"]) == (True, True)


def test_a_result_is_what_its_replay_gives():
    data = json.loads(file_of("50 runs"))
    best = data["items"]["bests"]["bests"]["drop/marathon"]
    name = max(it for it in data["items"] if it.startswith("played/"))
    data["items"][name]["result"] = 999_999
    tab = Tab()
    assert "1 result was corrected" in import_into(tab, json.dumps(data))
    assert records_of(tab, "drop/marathon").state["best"] == best


def test_records_dated_at_the_end_of_time_overwrite_nothing():
    data = json.loads(file_of("3 Sprints"))
    record = next(it for name, it in data["items"].items() if name.startswith("played/"))
    data["items"] = {"played/drop/sprint/250000000000": record | {"when": 250_000_000_000}}
    tab = Tab()
    import_into(tab, json.dumps(data))
    tab.go("drop/sprint")
    for _ in range(5):
        start(tab)
        finish(tab)
    assert len(records_of(tab, "drop/sprint").page["recent_runs"]) == 6


def test_updating_changes_nothing_that_an_old_tab_or_a_rollback_reads():
    tab = Tab(storage=dict(DEVICE))
    for address in waiting_in(tab):
        tab.go("records/" + address)
    assert tab.storage == DEVICE


def test_a_best_that_a_run_under_way_had_set_gives_way_to_that_runs_record():
    tab = Tab(storage=dict(DEVICE))
    assert records_of(tab, "drop/practice").page["best_runs"][0]["about"] == "Date not known"
    saved = json.loads(DEVICE["run/drop/practice"])
    bests = {"version": 1, "bests": {"drop/practice": saved["snapshot"]["score"]}}
    tab = Tab(storage=DEVICE | {"bests": json.dumps(bests)})
    start(tab, "drop/practice")
    score = finish(tab)
    listed = records_of(tab, "drop/practice").page["best_runs"]
    assert [row["result"] for row in listed] == [f"{score:,}", "540", "508"]


def test_a_run_that_ends_in_both_releases_counts_once():
    tab = stored("at piece 6")
    start(tab, "doku/classic")
    finish(tab)
    import_into(tab, file_of("both finished"))
    page = records_of(tab)
    assert (page.state["totals"]["runs"], len(page.page["recent_runs"])) == (1, 1)


@pytest.mark.parametrize(("answer", "runs"), [("yes", 18), ("no", 18), ("other", 21)])
@pytest.mark.parametrize("pair", [("18 Sprints", "3 Sprints"), ("3 Sprints", "18 Sprints")])
def test_where_old_totals_may_or_may_not_overlap_the_player_says(answer, runs, pair):
    tab, other = stored(pair[0]), Tab()
    import_into(tab, file_of(pair[1]), answer)
    import_into(tab, file_of(pair[1]))
    import_into(other, exported(tab), *[answer] * (answer != "other"))
    assert runs_in(tab, "drop/sprint") == runs_in(other, "drop/sprint") == runs


def test_what_an_old_tab_plays_meanwhile_is_counted():
    tab = stored("3 Sprints")
    start(tab, "drop/sprint")
    finish(tab)
    tab.go("records/drop/sprint")
    for name in [it for it in tab.storage if it.startswith("played/")]:
        del tab.storage[name]
    tab.storage |= stored("18 Sprints").storage
    tab.hear_of_other_tabs()
    assert tab.state["totals"]["runs"] == 19


@pytest.mark.parametrize("writes", range(3))
def test_an_old_run_cut_off_as_it_is_first_saved_again_loses_nothing(writes):
    tab = Tab("drop/practice", storage=dict(DEVICE))
    start(tab)
    pieces, tab.writes_left = tab.state["pieces"], writes
    with pytest.raises(KilledError):
        tab.type("ArrowLeft ArrowRight " * 70 + "Space Space Space")
    again = tab.reloaded()
    assert (again.state["pieces"] >= pieces, again.notices) == (True, [])
