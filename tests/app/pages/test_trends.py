"""The chart in the records: its axes, its figures, and the runs that its points open."""

import json
from pathlib import Path

import pytest

from game.app.pages import measures, trends
from game.app.records.journal import LATEST_KEPT, Journal
from game.app.records.record import MATCHES_CHARTED, Record
from game.drop.modes import MODES
from game.kit.core.duel import Duel
from game.kit.core.validation import InputError
from tests.support.devices import exported, finish, import_into, records_of
from tests.support.recorded import record_of, records_page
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
        finesse = 100 - 100 * tab.run.all_faults // tab.run.pieces
        cards.append((figures["pace"], figures["keys"], f"{finesse}%"))
    return storage, cards


def charts_in(storage, mode=MARATHON):
    """By the name of each figure that can be charted, what the page then shows."""
    tab, charts = Tab(f"records/{mode}", storage=dict(storage)), {}
    for choice in tab.page.get("measures") or []:
        tab.send("entry", name="measure", value=choice["value"])
        charts[choice["value"]] = {name: it for name, it in tab.page.items() if "chart_" in name}
    return charts


def counts_in(storage):
    return [chart["chart_count"] for chart in charts_in(storage).values()]


def points_of(tab):
    """Each point's place, as shares of the chart's width and height."""
    pairs = (pair.split(",") for pair in tab.page["chart_line"].split())
    return [(float(x) / 100, float(y) / 100) for x, y in pairs]


def tap(tab, across, down):
    tab.send("entry", name="plot", value=str(across), down=down)


def with_rows(items, change):
    """A copy of an export's items, with each row of its journal changed."""
    return {
        name: it | {"rows": list(map(change, it["rows"]))} if "rows" in it else it
        for name, it in items.items()
    }


@pytest.mark.parametrize(
    ("mode", "results", "ticks", "heights", "better"),
    [
        ("marathon", [1000, 2500, 4000], "4,000 3,000 2,000 1,000", [1, 0.5, 0], "Higher"),
        ("marathon", [260, 180], "260 240 220 200 180", [0, 1], "Higher"),
        ("marathon", [None, None], "1 0", [1, 1], "Higher"),
        ("marathon", [7, 7], "7 6", [0, 0], "Higher"),
        ("sprint", [112_500, 60_000], "2:00 1:45 1:30 1:15 1:00", [0.125, 1], "Lower"),
        ("sprint", [61_250, 61_750], "1:02 1:01", [0.75, 0.25], "Lower"),
    ],
)
def test_the_axis_has_round_ticks_and_says_which_way_is_better(
    mode, results, ticks, heights, better
):
    tab = records_page(f"drop/{mode}", map(record_of, range(9), results))
    assert [tick["label"] for tick in tab.page["chart_ticks"]] == ticks.split()
    assert [down for _, down in points_of(tab)] == heights
    assert tab.page["chart_better"] == f"{better} is better"


@pytest.mark.parametrize(
    ("measure", "low", "high", "ticks"),
    [
        (measures.PPS, 0.3, 0.7, [0.3, 0.4, 0.5, 0.6, 0.7]),
        (measures.FINESSE, 100, 100, [99, 100]),
        (measures.FINESSE, 3, 99.5, [0, 50, 100]),
        (measures.TIME, 0, 10**9, [0, 5e8, 1e9]),
    ],
)
def test_ticks_stay_within_what_a_figure_can_be(measure, low, high, ticks):
    assert trends.ticks(measure, low, high) == pytest.approx(ticks)


def test_the_chart_gives_its_dates_and_speaks_its_figures():
    page = records_page(MARATHON, map(record_of, range(4), [200, 1266, 182, 188])).page
    along = page["chart_from"], page["chart_count"], page["chart_to"]
    assert along == ("1 Jan 2026", "4 games", "4 Jan 2026")
    assert page["chart_summary"] == "The chart goes from 200 to 188. Lowest: 182. Highest: 1,266."
    assert page["point_spoken"] == "Score: 188 · Game 4 of 4 · 4 Jan 2026"


def test_each_of_100_points_opens_its_own_run_though_no_replay_is_kept():
    scores = [100 + number * 37 % 101 for number in range(120)]
    tab = records_page(MARATHON, map(record_of, range(120), scores))
    for index, (point, score) in enumerate(zip(points_of(tab), scores[20:], strict=True)):
        tab.send("entry", name="point", value=str(index))
        link = tab.page["point_address"]
        tap(tab, *point)
        assert (f"#{tab.history[-1]}", tab.page["result"]) == (link, str(score))
        tab.back()


def test_a_tap_beside_a_peak_opens_it_and_back_finds_the_chart_as_it_was():
    records = [record_of(n, 100, lines=90 if n == 50 else 10) for n in range(100)]
    tab = records_page(MARATHON, records)
    tab.send("entry", name="measure", value="lines")
    tap(tab, 0.55, 0.15)
    assert tab.history[-1] == f"result/{MARATHON}/run-50"
    tab.back()
    assert (tab.page["point_value"], tab.page["point"][0]) == ("Lines: 90", 50)
    tab.go("")
    tab.go(f"records/{MARATHON}")
    assert (tab.page["point_value"], tab.page["point"][0]) == ("Score: 100", 99)


def test_every_point_from_the_first_release_opens():
    sample = Path(__file__).parents[2] / "samples" / "release-1" / "histories.jsonl"
    opened = 0
    for line in sample.read_text(encoding="utf-8").splitlines():
        items = json.loads(line)["export"]["items"].items()
        tab = Tab(storage={k: v if isinstance(v, str) else json.dumps(v) for k, v in items})
        tab.thinks = False
        for slot in tab.shell.wiring.records.modes():
            tab.go(f"records/{slot.mode_address}")
            for point in points_of(tab) if tab.page.get("chart_line") else []:
                tap(tab, *point)
                assert tab.screen_name == "result"
                opened += 1
                tab.back()
    assert opened


def test_matches_won_and_lost_are_charted_by_their_attack():
    records = [record_of(n, n % 2 or None, duel=Duel(1, 2, n, 60_000)) for n in range(40)]
    page = records_page("drop/versus", records).page
    assert (page["measure"][0], page["chart_meaning"]) == ("attack_rate", "attack per minute")
    assert page["chart_count"] == f"{MATCHES_CHARTED} games"
    assert "from 20.0 to 39.0" in page["chart_summary"]


def test_a_score_of_0_is_charted(two_runs):
    tab = playing(MARATHON, storage=dict(two_runs[0]), entropy=3)
    tab.run.wait(10**6)  # pieces that only fall pay nothing
    tab.step()
    assert (tab.state["screen"], tab.state["score"]) == ("over", 0)
    assert " to 0. " in records_of(tab, MARATHON).page["chart_summary"]
    assert counts_in(tab.storage) == ["3 games"] * 5


def test_a_journal_keeps_the_scores_of_0_that_the_chart_shows():
    journal = Journal("device")
    for number in range(LATEST_KEPT + 5):
        journal = journal.appended(record_of(number, None), MODES["marathon"])
    assert len(journal.rows) == LATEST_KEPT + 5


def test_each_chart_has_the_figures_of_the_final_cards(two_runs):
    storage, cards = two_runs
    assert [card[2] for card in cards] == ["100%", "0%"]
    charts = charts_in(storage)
    for name, first, last in zip(("pace", "keys", "finesse"), *cards, strict=True):
        assert f"from {first} to {last}. " in charts[name]["chart_summary"]


def test_an_import_corrects_the_counts_and_older_rows_have_only_a_pace(two_runs):
    storage, true = two_runs[0], charts_in(two_runs[0])
    file = json.loads(exported(Tab(storage=dict(storage))))
    older = {name: true[name] for name in ("score", "lines", "pace")}
    for counts, expected in ([1, 7], true), ([], older):
        items, tab = with_rows(file["items"], lambda row, to=counts: row[:-2] + to), Tab()
        import_into(tab, json.dumps(file | {"items": items}))
        assert charts_in(tab.storage) == expected


@pytest.mark.parametrize(
    ("counts", "cause"),
    [([1], "rows.* must be a list"), ([1, -1], "faults"), ([None, 1], "presses")],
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
    assert counts_in(storage) == ["3 games"] * 3 + ["2 games"] * 2


@pytest.mark.parametrize(
    ("mode", "charts"), [("drop/sprint", []), ("doku/classic", ["score", "lines", "pieces"])]
)
def test_unfinished_races_have_no_chart_and_blockdoku_has_its_own(mode, charts):
    storage = {}
    for entropy in 1, 2:
        tab = playing(mode, storage=storage, entropy=entropy)
        finish(tab)
    assert records_of(tab, mode).state["totals"]["runs"] == 2
    assert list(charts_in(storage, mode)) == charts
