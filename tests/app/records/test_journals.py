"""Ended runs in storage: bounded, in order, and never lost between two writes."""

from datetime import date

import pytest

from game.app.records.record import Fate, Record
from game.app.records.shelf import MOST_REPLAY_CHARACTERS, StoredReplay
from game.app.storage.slots import slot_at
from game.kit.core.standing import Standing
from tests.support.devices import (
    exported,
    finish,
    has_replay,
    import_into,
    pieces_saved,
    records_of,
    runs_in,
    start,
)
from tests.support.moves import place_some, play_out, play_tidily
from tests.support.tab import TODAY, KilledError, Tab, noon_of, playing, size_of


def history_of(address, results, link="x"):
    records, slot = Tab().shell.wiring.records, slot_at(address)
    for number, result in enumerate(results, 1):
        key = f"run{number}"
        record = Record(key, key, Standing.RANKED, Fate.OVER, number, lines=1, result=result)
        records.shelf.put(slot, key, StoredReplay(link, []))
        records.journals.append(slot, record)
        records.tidy(slot)
    return records.journals.history(slot), records.shelf.items(slot)


def test_a_journal_is_bounded_and_a_best_is_never_folded():
    history, replays = history_of("doku/classic", range(1000, 700, -1))
    assert [it.result for it in history.best] == [1000, 999, 998, 997, 996]
    assert [it.result for it in history.recent(999)] == list(range(701, 716))
    assert [it.result for it in history.charted(999)] == list(range(800, 700, -1))
    assert (len(history.endings), len(replays), history.totals()[:2]) == (105, 20, (300, 300))


def test_a_races_best_is_its_fastest_finish():
    history, _ = history_of("drop/sprint", [50, None, 40, 60])
    assert ([it.result for it in history.best], history.totals().runs) == ([40, 50, 60], 4)


def test_when_replays_grow_too_large_the_oldest_that_are_not_bests_go():
    link = "x" * (MOST_REPLAY_CHARACTERS // 8)
    history, replays = history_of("doku/classic", range(100, 88, -1), link)
    assert sorted(int(key[3:]) for key in replays) == [1, 2, 3, 4, 5, 11, 12]
    assert len(history.recent(999)) == 12


def test_the_records_page_lists_runs_charts_them_and_opens_their_replays():
    tab, scores = Tab("drop/marathon"), []
    for _ in range(3):
        start(tab)
        scores.append(finish(tab))
    tab = records_of(tab, "drop/marathon")
    assert [int(row["result"]) for row in tab.page["best_runs"]] == sorted(scores, reverse=True)
    assert [int(row["result"]) for row in tab.page["recent_runs"]] == scores[::-1]
    assert (tab.page["totals"][0]["value"], len(tab.page["chart_line"].split())) == ("3", 3)
    tab.go(tab.page["best_runs"][0]["address"][1:])
    tab.click("watch")
    assert tab.state["replay"]["final"]["score"] == max(scores)


def test_a_past_daily_is_listed_with_its_own_date():
    tab = playing("doku/daily/2026-03-04")
    play_out(tab)
    about = records_of(tab, "doku/daily").page["recent_runs"][0]["about"]
    assert about.endswith("the Daily of 4 Mar 2026 · played later")


def test_a_clock_that_was_wrong_once_leaves_later_runs_alone():
    tab = playing("drop/marathon", today=date(2027, 12, 25))
    finish(tab)
    start(tab, "drop/dig")
    place_some(tab, 1)
    tab.noon = noon_of(TODAY)
    start(tab, "drop/marathon")
    finish(tab)
    start(tab, "drop/sprint")
    place_some(tab, 1)
    tab.go("")
    assert tab.page["cards"]["drop"]["address"] == "drop/sprint"
    recent = records_of(tab, "drop/marathon").page["recent_runs"]
    assert [row["about"][:11] for row in recent] == ["25 Dec 2026", "25 Dec 2027"]


@pytest.mark.parametrize("writes", range(4))
def test_a_tab_killed_as_a_run_ends_leaves_the_run_or_its_record(writes):
    tab = playing("drop/marathon")
    tab.type("ArrowLeft ArrowRight " * 70 + "Space")
    tab.click("pause")
    tab.click("restart")
    tab.writes_left = writes
    with pytest.raises(KilledError):
        tab.click("yes")
    waits = pieces_saved(tab, "drop/marathon") == 1
    assert (waits + runs_in(tab, "drop/marathon"), tab.reloaded().notices) == (1, [])


def test_a_record_that_finds_no_room_keeps_its_run_and_blocks_no_small_write():
    tab = playing("drop/marathon")
    place_some(tab, 1)
    tab.set(volume=10)
    tab.quota = size_of(tab.storage) + 20
    tab.click("restart")
    tab.click("yes")
    tab.set(volume=20)
    assert '"volume":20' in tab.storage["settings"]
    assert pieces_saved(tab, "drop/marathon") == 1
    tab.quota *= 10
    tab.set(volume=30)
    assert runs_in(tab, "drop/marathon") == 1


@pytest.mark.parametrize("sees_the_clash", [True, False])
@pytest.mark.usefixtures("par_played_once")
def test_two_tabs_that_end_runs_at_once_both_count(sees_the_clash):
    first = playing("doku/daily/2026-12-22")
    finish(first)
    second = playing("doku/daily/2026-12-23", storage=first.storage)
    start(first, "doku/daily/2026-12-24")
    before = dict(first.storage)
    finish(first)
    if not sees_the_clash:  # each tab has a cache of storage, and the later write wins
        first.storage |= {name: text for name, text in before.items() if "journal" in name}
    finish(second)
    for tab in first, second:
        tab.hear_of_other_tabs()
    assert runs_in(first, "doku/daily") == 3


def test_a_clock_that_was_behind_once_costs_no_replay_and_hides_no_run():
    tab, other = Tab(), Tab(today=date(2026, 6, 1))
    for each, runs in (other, 16), (tab, 4):
        for _ in range(runs):
            start(each, "drop/marathon" if each.state["screen"] == "menu" else None)
            finish(each)
    import_into(tab, exported(other))
    tab.noon = noon_of(date(2025, 12, 25))
    start(tab, "drop/marathon")
    finish(tab)
    recent = records_of(tab, "drop/marathon").page["recent_runs"]
    assert [row["about"][3:11] for row in recent[:5]] == ["Dec 2025"] + ["Dec 2026"] * 4
    assert all(has_replay(tab, row) for row in recent)


def test_a_replay_takes_the_room_that_its_save_gave_up():
    tab = playing("doku/classic")
    finish(tab)
    start(tab)
    play_tidily(tab, 40)
    tab.click("pause")
    tab.quota = size_of(tab.storage) + 160
    tab.click("restart")
    tab.click("yes")
    assert len([name for name in tab.storage if name.startswith("replay/")]) == 2


def test_a_damaged_month_is_set_aside_alone_and_stays_there():
    tab = playing("drop/daily")
    finish(tab)
    [name] = [it for it in tab.storage if it.startswith("journal/")]
    tab = Tab(storage=tab.storage | {f"{name}#202601": "[[", "aside/1/bests": '{"version":1}'})
    other = Tab()
    assert import_into(other, exported(tab)).startswith("The file was imported.\n1 game was added")
    assert other.reloaded().storage[f"aside/1/{name}#202601"] == "[["


@pytest.mark.parametrize("key", ["2026-12-24", "nothing", "9" * 4400 + "-a"], ids=len)
def test_a_result_that_is_not_there_is_said_to_be_missing(key):
    assert "That result is not on this device" in Tab(f"result/doku/daily/{key}").notices[0]
