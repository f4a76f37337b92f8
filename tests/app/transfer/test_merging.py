"""Importing onto a device that is in use."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.records.record import Record
from tests.support.devices import (
    exported,
    finish,
    has_replay,
    import_into,
    pick_file,
    pieces_saved,
    play_briefly,
    records_of,
    runs_in,
    start,
    throw_away,
    waiting_in,
)
from tests.support.drop_player import play_well
from tests.support.moves import place_some, play_tidily
from tests.support.tab import KilledError, Tab, playing, size_of

pytestmark = pytest.mark.usefixtures("par_played_once")
MARATHON = "drop/marathon"


def two_devices():
    return Tab(entropy=11), Tab(entropy=12)


def test_a_run_that_both_have_counts_once():
    a, b = two_devices()
    play_briefly(a, MARATHON, 1)
    import_into(b, exported(a))
    play_briefly(a, MARATHON, 26)
    play_briefly(b, MARATHON, 25)
    assert "\n26 games were added" in import_into(b, exported(a))
    assert runs_in(b, MARATHON) == 52


def test_devices_whose_runs_are_long_folded_add_up_in_either_order():
    a, b = two_devices()
    play_briefly(a, MARATHON, 50)
    play_briefly(b, MARATHON, 120)
    from_a, from_b = exported(a), exported(b)
    import_into(b, from_a)
    import_into(a, from_b)
    assert records_of(a, MARATHON).state == records_of(b, MARATHON).state
    assert runs_in(b, MARATHON) == 170


def test_importing_ones_own_older_file_changes_nothing():
    tab = Tab("drop/sprint")
    for number in range(18):
        if number == 3:
            text = exported(tab)
            tab.go("drop/sprint")
        start(tab)
        finish(tab)
    for _ in range(2):
        assert import_into(tab, text) == "The file was imported.\nThere was nothing new."
        assert runs_in(tab, "drop/sprint") == 18


@pytest.mark.parametrize("mode", ["doku/classic", "doku/daily", "drop/practice"])
def test_a_run_finished_elsewhere_is_a_record_once_and_waits_no_more(mode):
    a, b = two_devices()
    start(a, mode)
    place_some(a, 3)
    mid_run = exported(a)
    assert "continue 1 unfinished game" in import_into(b, mid_run)
    start(b, mode)
    finish(b)
    assert "1 unfinished game here had already ended" in import_into(a, exported(b))
    for tab in a, b:
        import_into(tab, mid_run)
        assert (runs_in(tab, mode), waiting_in(tab)) == (1, {})


def test_a_run_that_went_further_elsewhere_than_where_it_ended_is_not_dropped():
    a, b = two_devices()
    start(a, "doku/classic")
    play_tidily(a, 6)
    import_into(b, exported(a))
    a.go("doku/classic")
    throw_away(a)
    b.go("doku/classic")
    play_tidily(b, 24)
    import_into(a, exported(b))
    a.go("doku/classic")
    assert a.state["pieces"] == 24
    score = finish(a)
    page = records_of(a).state
    assert (page["totals"]["runs"], page["totals"]["pieces"], page["best"]) == (
        1,
        a.run.pieces,
        score,
    )


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_two_runs_under_way_are_the_players_choice(answer):
    a, b = two_devices()
    for tab, pieces in (a, 2), (b, 5):
        start(tab, "doku/classic")
        place_some(tab, pieces)
    text = exported(b)
    a.go("settings")
    pick_file(a, text)
    assert "· 2 pieces" in a.page["details"].partition("The file")[0]
    assert "· 5 pieces" in a.page["details"].partition("The file")[2]
    a.click(answer)
    a.go("doku/classic")
    totals = records_of(a).state["totals"]
    kept, recorded = (5, 2) if answer == "yes" else (2, 5)
    assert (a.state["pieces"], totals["runs"], totals["pieces"]) == (kept, 1, recorded)


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize("writes", range(2))
def test_a_run_that_gives_way_keeps_its_replay_through_a_kill(answer, writes):
    a, b = playing(MARATHON), playing(MARATHON, entropy=5)
    for tab in a, b:
        place_some(tab, 2)
    text = exported(b)
    a.go("settings")
    pick_file(a, text)
    a.writes_left = writes
    with pytest.raises(KilledError):
        a.click(answer)
    a = a.reloaded()
    import_into(a, text, answer)
    assert [has_replay(a, row) for row in records_of(a, MARATHON).page["best_runs"]] == [True]


def test_a_files_run_that_gave_way_counts_once_when_it_is_finished_there():
    a, b = two_devices()
    for tab, pieces in (a, 2), (b, 5):
        start(tab, MARATHON)
        place_some(tab, pieces)
    text = exported(b)
    assert "1 game that you did not keep is now in your records" in import_into(a, text, "no")
    assert import_into(a, text) == "The file was imported.\nThere was nothing new."
    start(b, MARATHON)
    score = finish(b)
    import_into(a, exported(b))
    page = records_of(a, MARATHON).state
    assert (page["totals"]["runs"], page["best"]) == (1, score)


@pytest.mark.parametrize("leave", [Tab.back, lambda tab: tab.click("escape")], ids=["Back", "Esc"])
def test_leaving_the_question_about_two_runs_decides_nothing(leave):
    a, b = playing(MARATHON), playing(MARATHON, entropy=5)
    for tab, pieces in (a, 1), (b, 3):
        place_some(tab, pieces)
    text = exported(b)
    a.go("settings")
    pick_file(a, text)
    leave(a)
    assert ("You skipped 1 question" in a.notices[-1], runs_in(a, MARATHON)) == (True, 0)
    import_into(a, text, "yes")
    assert pieces_saved(a, MARATHON) == 3


def test_continue_stays_with_the_run_last_played_on_this_device():
    a, b = two_devices()
    for tab, modes in (a, [MARATHON, "drop/dig"]), (b, ["doku/relaxed", "doku/classic"]):
        for mode in modes:
            start(tab, mode)
            place_some(tab, 1)
    b.now += 60_000
    for mode in "drop/blitz", MARATHON:
        start(b, mode)
        place_some(b, 2)
    import_into(a, exported(b), "yes")
    a.go("")
    continued = {game: card["address"] for game, card in a.page["cards"].items()}
    assert continued == {"drop": "drop/dig", "doku": "doku/classic"}


def replays_in(storage):
    return {name for name in storage if name.startswith("replay/")}


@pytest.mark.parametrize("writes", range(5))
def test_replays_that_a_kill_cut_off_come_with_the_next_import(writes):
    a, b = two_devices()
    play_briefly(a, MARATHON, 3)
    text, b.writes_left = exported(a), writes
    with pytest.raises(KilledError):
        import_into(b, text)
    b = b.reloaded()
    import_into(b, text)
    assert (replays_in(b.storage), runs_in(b, MARATHON)) == (replays_in(a.storage), 3)


def test_a_piece_in_hand_makes_a_run_worth_asking_about():
    a, b = playing("doku/classic"), playing("doku/classic", entropy=5)
    a.type("Digit1")
    place_some(b, 2)
    import_into(a, exported(b), "yes")
    assert pieces_saved(a, "doku/classic") == 2


def test_questions_follow_one_another_and_back_keeps_what_is_here():
    a, b = two_devices()
    for tab, delay in (a, 90), (b, 100):
        tab.set(delay=delay)
        for mode in "doku/classic", MARATHON:
            start(tab, mode)
            place_some(tab, 1 + (tab is b))
    text = exported(b)
    a.go("settings")
    history = list(a.history)
    pick_file(a, text)
    a.back()
    a.click("yes")
    a.click("yes")
    assert {it: pieces_saved(a, it) for it in waiting_in(a)} == {MARATHON: 2, "doku/classic": 1}
    assert (a.page["fields"]["delay"][0], a.history) == (100, history)


def test_records_that_are_open_show_the_new_figures():
    a, b = two_devices()
    play_briefly(a, MARATHON, 2)
    b.go(f"records/{MARATHON}")
    pick_file(b, exported(a))
    assert (b.page["totals"][0]["value"], b.state["totals"]["runs"]) == ("2", 2)


def test_an_import_that_finds_no_room_is_refused_whole():
    a, b = two_devices()
    play_briefly(a, MARATHON, 3)
    a.set(delay=90)
    play_briefly(b, "doku/classic", 1)
    b.go("settings")
    before, b.quota = dict(b.storage), size_of(b.storage) + 900
    assert import_into(b, exported(a)).startswith("Nothing was imported. This browser’s")
    b.go(f"records/{MARATHON}")
    assert (b.state["totals"]["runs"], b.storage) == (0, before)


def test_an_import_goes_on_across_screens_and_can_be_cancelled():
    a, b = two_devices()
    play_briefly(a, MARATHON, 3)
    text, b.thinks = exported(a), False
    pick_file(b, text)
    b.click("cancel")
    assert (b.notices, b.storage) == (["Nothing was imported. You stopped the import."], {})
    pick_file(b, text)
    b.thinks = True
    b.go("help/drop")
    assert runs_in(b, MARATHON) == 3


def with_one_run(change):
    """An export of one Marathon, and its true score."""
    tab = playing(MARATHON)
    score, data = finish(tab), json.loads(exported(tab))
    journal, replay = (
        next(v for k, v in data["items"].items() if it in k) for it in ("journal", "replay")
    )
    change(journal["rows"][0], replay)
    return json.dumps(data), score


def test_a_result_is_what_its_replay_gives():
    def inflate(row, _):
        row[8:13] = [999_999] * 5

    (text, score), tab = with_one_run(inflate), Tab()
    assert "1 result was corrected" in import_into(tab, text)
    page = records_of(tab, MARATHON).state
    assert (page["best"], page["totals"]["lines"]) == (score, 0)


def test_a_record_with_a_broken_replay_is_kept_without_it():
    (text, score), tab = with_one_run(lambda _, it: it.update(link=it["link"][:-9])), Tab()
    assert "1 damaged replay" in import_into(tab, text)
    [row] = records_of(tab, MARATHON).page["best_runs"]
    assert (row["result"], has_replay(tab, row)) == (str(score), False)


def test_a_record_dated_far_ahead_does_not_disturb_later_ones():
    def postdate(row, _):
        row[4] = 250_000_000_000

    tab = Tab(entropy=3)
    import_into(tab, with_one_run(postdate)[0])
    tab.go(MARATHON)
    for _ in range(5):
        start(tab)
        finish(tab)
    recent = records_of(tab, MARATHON).page["recent_runs"]
    assert [row["about"].startswith("25 Dec 2026") for row in recent] == [True] * 5 + [False]


def set_aside(storage, *prefixes):
    """As an older version does with what it cannot read."""
    return {f"aside/1/{k}" if k.startswith(prefixes) else k: v for k, v in storage.items()}


def test_what_was_set_aside_in_a_rollback_is_restored():
    tab = Tab()
    tab.set(delay=90)
    play_briefly(tab, MARATHON, 2)
    tab.type("ArrowLeft ArrowRight " * 70 + "Space")
    storage = set_aside(tab.storage, "run/", "journal/", "replay/", "settings")
    later = {"aside/1/run/drop/dig": '{"version":4}', "aside/1/puzzles": '{"version":2}'}
    again = Tab(MARATHON, storage=storage | later)
    assert again.state == tab.state | {"screen": "paused"}
    assert (runs_in(again, MARATHON), "was recovered" in again.notices[-1]) == (2, True)
    assert {k: v for k, v in again.storage.items() if k.startswith("aside/")} == later
    assert again.reloaded().notices == []


@pytest.mark.parametrize("writes", range(8))
def test_a_kill_while_restoring_loses_no_replay(writes):
    tab = Tab()
    play_briefly(tab, MARATHON, 3)
    storage = set_aside(tab.storage, "journal/", "replay/")
    with pytest.raises(KilledError):
        Tab(storage=storage, writes_left=writes)
    again = Tab(storage=storage)
    assert (replays_in(storage), runs_in(again, MARATHON)) == (replays_in(tab.storage), 3)


def rolled_back():
    """A run of 3 pieces is aside, and one of 1 piece in its slot."""
    tab, other = playing(MARATHON), playing(MARATHON, entropy=4)
    place_some(tab, 3)
    place_some(other, 1)
    return set_aside(tab.storage, "run/") | other.storage


@pytest.mark.parametrize(("answer", "waits", "counted"), [("yes", 3, 1), ("other", 1, 3)])
def test_a_restored_run_that_meets_another_is_a_choice_and_neither_is_lost(answer, waits, counted):
    storage = rolled_back()
    first, second = Tab(storage=storage), Tab(storage=storage)
    first.click(answer)
    second.hear_of_other_tabs()
    second.click("yes" if answer == "other" else "other")
    assert pieces_saved(first, MARATHON) == waits
    assert records_of(first, MARATHON).state["totals"]["pieces"] == counted
    assert not first.reloaded().page.get("question")


def test_back_or_full_storage_leaves_a_restored_run_aside():
    storage = rolled_back()
    before = dict(storage)
    Tab(storage=storage).back()
    full = Tab(storage=storage)
    full.quota = 0
    full.click("other")
    assert storage == before


def test_a_choice_that_finds_no_room_leaves_this_devices_run_waiting():
    a, b = playing("drop/practice"), playing("drop/practice", entropy=5)
    place_some(a, 3)
    play_well(b, 100, ms_a_piece=10)
    a.go("settings")
    a.quota = size_of(a.storage) + 300
    assert "Some of your choices could not be saved" in import_into(a, exported(b), "yes")
    a.quota *= 10
    a.set(volume=3)
    assert (pieces_saved(a, "drop/practice"), runs_in(a, "drop/practice")) == (3, 0)


def test_leaving_a_run_does_not_undo_an_import_that_has_just_replaced_it():
    a, b = playing("doku/classic"), Tab()
    place_some(a, 1)
    import_into(b, exported(a))
    start(b, "doku/classic")
    place_some(b, 4)
    a.back()
    a.thinks = False
    pick_file(a, exported(b))
    while a.shell.think():
        pass
    a.go("")
    assert pieces_saved(a, "doku/classic") == 5


@settings(max_examples=30)
@given(st.data(), st.sampled_from([None, True, 0, 7, 2**41, "", "helped", "figure", {}]))
def test_no_changed_field_of_a_row_harms_the_device_that_takes_it(daily_export, data, value):
    file = json.loads(daily_export)
    [journal] = [it for name, it in file["items"].items() if name.startswith("journal/")]
    file["items"] = {name: it for name, it in file["items"].items() if it is journal}
    field = data.draw(st.integers(0, len(Record._fields) - 1))
    journal["rows"][0][field : field + 1] = [value]
    tab = Tab()
    import_into(tab, json.dumps(file))
    start(tab, "drop/daily")
    finish(tab)
    page = records_of(tab, "drop/daily")
    page.go("")
    card = page.page["dailies"]["drop"]
    assert (page.notices, card["stars"][0], card["note"]) == ([], "★", "1 day in a row")


@pytest.fixture(scope="module")
def daily_export():
    tab = playing("drop/daily")
    finish(tab)
    return exported(tab)


def test_the_summary_counts_no_best_that_a_run_under_way_here_has_passed():
    a, b = playing(MARATHON), two_devices()[1]
    place_some(a, 4)
    play_briefly(b, MARATHON, 1)
    assert (
        import_into(a, exported(b)) == "The file was imported.\n1 game was added to your records."
    )
