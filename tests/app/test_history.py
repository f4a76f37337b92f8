from game.app import history
from game.app.history import Entry, History
from game.app.routes import mode_at
from game.app.store import Store
from tests.support.moves import play_out
from tests.support.tab import Tab, playing


def past(store=None, address="doku/classic"):
    return History(store or Store({}, print), *mode_at(address))


def entry(when, result, link="x"):
    return Entry(when, result, 1, 2, 3, True, [], link)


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
