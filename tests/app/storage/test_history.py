from game.app.catalogue import mode_at
from game.app.storage import history
from game.app.storage.history import History, Record
from game.app.storage.store import Store
from tests.support.moves import play_out
from tests.support.tab import Tab, playing


def past(store=None, address="doku/classic"):
    return History.load(store or Store({}, print), *mode_at(address))


def entry(when, result, link="x"):
    return Record(when, 0, result, 1, 2, 3, True, [], link)


def results(kept, items):
    return [kept.entries[item].result for item in items]


def test_history_is_bounded_and_a_best_is_never_evicted():
    store = Store({}, print)
    for when in range(200):
        past(store).add(entry(when, 1000 - when))
    kept = past(store)
    assert results(kept, kept.best()) == [1000, 999, 998, 997, 996]
    assert results(kept, kept.recent()) == list(range(801, 816))
    assert (len(store.items), kept.totals.runs, len(kept.totals.results)) == (21, 200, 100)


def test_a_races_best_is_its_fastest_finish():
    kept = past(address="drop/sprint")
    for when, result in enumerate((50, None, 40, 60)):
        kept.add(entry(when, result))
    kept.add(entry(9, 10)._replace(ranked=False))
    assert results(kept, kept.best()) == [40, 50, 60]
    assert kept.totals.runs == 4


def test_when_all_grow_too_large_the_oldest_that_are_not_bests_go():
    store = Store({}, print)
    for when in range(12):
        past(store).add(entry(when, 100 - when, "x" * (history.MOST_CHARACTERS // 8)))
        history.trim(store)
    assert sorted(it.when for it in past(store).entries.values()) == [0, 1, 2, 3, 4, 10, 11]


def test_merging_adds_each_run_once():
    ours, theirs = past(), past()
    for side, whens in ((ours, (1, 2, 3)), (theirs, (1, 7))):
        for when in whens:
            side.add(entry(when, when))
    for _ in range(2):
        ours.merge(theirs)
        assert (results(ours, ours.best()), ours.totals.runs) == ([7, 3, 2, 1], 4)


def test_the_records_page_lists_runs_charts_them_and_opens_their_replays():
    tab, scores = playing("drop/marathon"), []
    for _ in range(3):
        play_out(tab)
        scores.append(tab.run.score)
        tab.wait(1000)
        tab.click("play")
    tab = Tab("records/drop/marathon", storage=tab.storage)
    assert [int(row["result"]) for row in tab.page["best_runs"]] == sorted(scores, reverse=True)
    assert [int(row["result"]) for row in tab.page["recent_runs"]] == scores[::-1]
    assert (tab.page["totals"][0]["value"], len(tab.page["chart"].split())) == ("3", 3)
    tab.click("watch", tab.page["best_runs"][0]["item"])
    assert tab.state["replay"]["final"]["score"] == max(scores)


def test_merging_two_devices_that_share_nothing_adds_up_all_their_runs():
    ours, theirs = past(), past()
    for side, whens in ((ours, range(100, 140)), (theirs, range(30))):
        for when in whens:
            side.add(entry(when, when + 1))
    for _ in range(2):
        ours.merge(theirs)
        assert (ours.totals.runs, ours.totals.lines, len(ours.totals.results)) == (70, 70, 70)


def test_the_latest_run_is_kept_even_if_the_clock_went_back():
    kept = past()
    for when in range(1000, 1030):
        kept.add(entry(when, when))
    kept.add(entry(5, 7))
    assert results(kept, kept.recent())[0] == 7


def test_a_past_daily_is_listed_with_its_own_date():
    tab = playing("doku/daily/2026-03-04")
    play_out(tab)
    tab.go("records/doku/daily")
    assert tab.page["recent_runs"][0]["about"].endswith("the daily of 2026-03-04")
