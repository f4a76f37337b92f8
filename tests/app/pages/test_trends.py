"""The charts of results, pace, presses and faults in the records."""

import json

import pytest

from game.app.pages import trends
from game.app.records.journal import LATEST_KEPT, Journal
from game.app.records.record import Fate, Record
from game.drop.modes import MODES
from game.kit.core.standing import Standing
from game.kit.core.validation import InputError
from tests.support.devices import exported, finish, import_into, records_of
from tests.support.tab import Tab, playing

MARATHON = "drop/marathon"


@pytest.fixture(scope="module")
def two_runs():
    """Their storage, and what each final card said. Every piece is a fault, up to the rim."""
    storage, cards = {}, []
    for entropy, waste in enumerate(("", "ArrowLeft ArrowRight"), 1):
        tab = playing(MARATHON, storage=storage, entropy=entropy)
        while not tab.run.over:
            tab.wait(200 * entropy)
            tab.type(f"{waste} Space")
        figures = {it["id"]: it["value"] for it in tab.page["summary"]}
        faults = int(tab.page["findings"].split()[0])
        cards.append((figures["pace"], figures["keys"], f"{100 * faults / tab.run.pieces:.1f}"))
    return storage, cards


def trends_in(storage, mode=MARATHON):
    return Tab(f"records/{mode}", storage=dict(storage)).page.get("trends")


def with_rows(items, change):
    """A copy of an export's items, with each row of its journal changed."""
    return {
        name: it | {"rows": list(map(change, it["rows"]))} if "rows" in it else it
        for name, it in items.items()
    }


def record_of(number, result):
    key = f"run-{number}"
    return Record(key, key, Standing.RANKED, Fate.OVER, when=1 + number, result=result)


@pytest.mark.parametrize(
    ("mode", "results", "caption"),
    [
        ("marathon", [266, 182, 188], "From 266 to 188 over 3 runs; lowest 182, highest 266."),
        ("marathon", [1266, 182], "From 1,266 to 182 over 2 runs."),
        (
            "sprint",
            [62_000, 70_000, 61_500],
            "From 1:02.000 to 1:01.500 over 3 runs; fastest 1:01.500, slowest 1:10.000.",
        ),
    ],
)
def test_a_caption_goes_from_the_first_result_to_the_last(mode, results, caption):
    charted = [record_of(number, result) for number, result in enumerate(results)]
    assert trends.of_results(MODES[mode], charted)["chart_caption"] == f"{caption} Up is better."


def test_a_score_of_0_is_charted(two_runs):
    tab = playing(MARATHON, storage=dict(two_runs[0]), entropy=3)
    tab.run.wait(10**6)  # pieces that only fall pay nothing
    tab.step()
    assert (tab.state["screen"], tab.state["score"]) == ("over", 0)
    page = records_of(tab, MARATHON).page
    assert " to 0 over 3 runs" in page["chart_caption"]
    assert ["over 3 runs" in trend["caption"] for trend in page["trends"]] == [True] * 3


def test_a_journal_keeps_the_scores_of_0_that_the_chart_shows():
    journal = Journal("device")
    for number in range(LATEST_KEPT + 5):
        journal = journal.appended(record_of(number, None), MODES["marathon"])
    assert len(journal.rows) == LATEST_KEPT + 5


def test_each_chart_has_the_figures_of_the_final_cards(two_runs):
    storage, cards = two_runs
    assert [card[2] for card in cards] == ["0.0", "100.0"]
    for trend, first, last in zip(trends_in(storage), *cards, strict=True):
        assert trend["caption"].startswith(f"From {first} to {last} over 2 runs")
    assert [it["points"] for it in trends_in(storage)] == [
        "0.0,0.0 100.0,100.0",
        *["0.0,100.0 100.0,0.0"] * 2,
    ]


def test_an_import_corrects_the_counts_and_older_rows_have_only_a_pace(two_runs):
    storage, true = two_runs[0], trends_in(two_runs[0])
    file = json.loads(exported(Tab(storage=dict(storage))))
    for counts, expected in ([1, 7], true), ([], true[:1]):
        items, tab = with_rows(file["items"], lambda row, to=counts: row[:-2] + to), Tab()
        import_into(tab, json.dumps(file | {"items": items}))
        assert trends_in(tab.storage) == expected


@pytest.mark.parametrize(
    ("counts", "cause"), [([1], "a row must be"), ([1, -1], "faults"), ([None, 1], "presses")]
)
def test_bad_counts_are_refused(two_runs, counts, cause):
    [journal] = [json.loads(it) for name, it in two_runs[0].items() if name.startswith("journal/")]
    with pytest.raises(InputError, match=cause):
        Record.read(journal["rows"][0][:-2] + counts)


def test_a_run_saved_before_faults_were_counted_gives_no_count(two_runs):
    tab = playing(MARATHON, storage=dict(two_runs[0]), entropy=3)
    tab.type("ArrowLeft ArrowRight Space")
    storage = {name: text.replace('"Fault":1', "") for name, text in tab.storage.items()}
    tab = playing(MARATHON, storage=storage)
    tab.type("ArrowLeft ArrowRight Space")
    finish(tab)
    assert ["over 3 runs" in it["caption"] for it in trends_in(storage)] == [True, False, False]


@pytest.mark.parametrize("mode", ["drop/sprint", "doku/classic"])
def test_unfinished_races_and_blockdoku_have_no_charts(mode):
    storage = {}
    for entropy in 1, 2:
        tab = playing(mode, storage=storage, entropy=entropy)
        finish(tab)
    page = records_of(tab, mode)
    assert (page.state["totals"]["runs"], page.page.get("trends")) == (2, None)
