"""Long work goes in slices, with a progress bar and a way to cancel."""

import json
from itertools import cycle, islice

import pytest

from game.app.storage import links
from game.app.storage.slots import slot_at
from game.app.transfer import export_file
from game.drop.fumen.notation import Fumen
from game.kit.core.goal import Goal
from game.kit.core.replay import Replay
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from tests.support.devices import exported, pick_file, runs_in
from tests.support.lifetime import storage_after
from tests.support.long_runs import link_of, long_solo_run
from tests.support.tab import Tab, playing


@pytest.fixture(scope="module")
def practice():
    return long_solo_run(100)


@pytest.fixture(scope="module")
def years():
    return storage_after(200)


def in_slices(tab):
    tab.thinks = False
    return tab


def think_it_through(tab):
    tab.thinks = True
    tab.step()


def test_a_replay_is_unpacked_after_its_first_frame(practice):
    tab = in_slices(Tab())
    tab.go(link_of(practice))
    assert (tab.screen_name, tab.page["job"]) == ("replay", "Opening the replay")
    assert tab.state["replay"] is None
    think_it_through(tab)
    assert tab.state["replay"]["final"] == practice.state()


def test_a_long_replay_gets_its_link_in_slices(monkeypatch, practice):
    monkeypatch.setattr(links, "_MOST_MOVES_SHORTENED", 10)
    replay = Replay(practice.start, practice.moves)
    assert len(list(links.encoding(replay))) > 1
    assert links.decode(answer(links.encoding(replay))) == replay


def test_a_fumen_is_written_while_more_shows_so_that_the_click_itself_copies_it(practice):
    tab = Tab(link_of(practice))
    tab.click("more")
    assert not tab.asked("copy")
    in_slices(tab).click("copy")
    [[fumen]] = tab.asked("copy")
    assert len(answer(Fumen().read(fumen))) == 100


def test_a_fumen_that_is_not_ready_shows_progress_and_can_be_cancelled(practice):
    tab = in_slices(Tab(link_of(practice)))
    tab.click("more")
    tab.click("copy")
    assert tab.page["job"] == "Copying"
    tab.click("cancel")
    think_it_through(tab)
    assert not tab.asked("copy")
    tab.click("copy")
    [[fumen]] = tab.asked("copy")
    assert len(answer(Fumen().read(fumen))) == 100


def test_a_large_export_shows_progress_and_outlasts_its_screen(years):
    tab = in_slices(Tab("settings", storage=dict(years)))
    tab.click("export")
    assert (tab.page["job"], tab.asked("download")) == ("Making the backup", [])
    tab.click("cancel")
    assert (tab.page["job"], tab.shell.think(), tab.asked("download")) == (None, False, [])
    tab.click("export")
    tab.go("doku")
    think_it_through(tab)
    [[_, text]] = tab.asked("download")
    assert json.loads(text)["items"].keys() == years.keys() - {"device"}


def test_a_file_gives_the_same_records_by_lines_and_as_a_whole(years):
    text = exported(Tab(storage=dict(years)))
    by_lines, whole = Tab("settings"), Tab("settings")
    pick_file(by_lines, text)
    pick_file(whole, json.dumps(json.loads(text)))
    assert answer(export_file._items_by_line(text)) == json.loads(text)["items"]
    assert runs_in(by_lines, "drop/daily") == 8
    assert by_lines.storage | {"device": ""} == whole.storage | {"device": ""}


def test_reading_ahead_leaves_damage_for_the_screen_that_needs_it(years):
    name = next(name for name in years if name.startswith("journal/drop/daily/"))
    tab = Tab("settings", storage=years | {name: "{"})
    assert len(list(tab.shell.read_ahead())) > 10
    tab.step()
    assert (tab.notices, tab.storage[name]) == ([], "{")
    tab.go("records/drop/daily")
    assert "could not be opened" in tab.notices[0]


@pytest.mark.parametrize(
    ("goal", "verdict"),
    [
        (Goal("spin", 3), "This has too many pieces to check. You can still play it."),
        (Goal("lines", 2), "This can be solved."),
    ],
)
def test_the_editor_soon_has_a_verdict_on_sixty_pieces(goal, verdict):
    position = Position(["X.X.X..X.X"] * 4, "".join(islice(cycle("SZOTSZLJ"), 60)), goal=goal)
    tab = in_slices(Tab())
    tab.go(links.of_position(slot_at("drop/position").start(0)._replace(position=position)))
    assert not all(tab.shell.think() for _ in range(1501))
    tab.step()
    assert (tab.page["verdict"], tab.page["cannot_play"]) == (verdict, False)


@pytest.mark.parametrize("prefix", ["replay/", "position/", "rules/"])
def test_too_long_an_address_is_refused_unread(monkeypatch, prefix):
    monkeypatch.setattr(links.packing, "from_text", None)
    tab = Tab(prefix + "A" * 1_000_001)
    assert "longer than 1,000,000 characters" in tab.notices[0]


def one_step(tab, *events):
    """Return the frame of one step. Unlike `tab.step`, this takes no second step."""
    timed = [event | {"time": tab.now} for event in events]
    return json.loads(tab.shell.step(json.dumps(timed), tab.now, tab.noon + tab.now))


def lock_in_one_step(tab, *others):
    keys = [{"type": "key", "code": "Space", "down": down} for down in (True, False)]
    return one_step(tab, *keys, *others)


def saved_pieces(frame):
    [batches] = [batches for name, batches, *_ in frame["effects"] if name == "store"]
    [save] = [batch["run/drop/marathon"] for batch in batches if "run/drop/marathon" in batch]
    return json.loads(save)["snapshot"]["pieces"]


def effects_in(frame):
    return {name for name, *_ in frame.get("effects", [])}


def test_a_lock_is_painted_and_saved_first_and_sounded_in_a_second_step():
    tab = playing("drop/marathon")
    first = lock_in_one_step(tab)
    assert (first["again"], "main/stack" in first["layers"]) == (True, True)
    assert (effects_in(first), saved_pieces(first)) == ({"store"}, 1)
    second = one_step(tab)
    assert "sound" in effects_in(second)
    assert "store" not in effects_in(second)
    assert "again" not in second
    assert ("page" in first, "stats" in second["page"]) == (False, True)


def test_a_lock_in_the_first_frame_of_play_is_shown_at_once():
    tab = playing("drop/practice")
    tab.type("Escape")
    tab.set(countdown=0)
    keys = [{"type": "key", "code": code, "down": True} for code in ("Escape", "Space")]
    frame = one_step(tab, *keys)
    assert (tab.shell.screen.run.pieces, frame["page"]["screen"]) == (1, "playing")
    assert ("again" in frame, "stats" in frame["page"]) == (False, True)


def test_the_lock_that_ends_a_run_brings_the_whole_final_card():
    tab = playing("drop/marathon")
    while "screen" not in (frame := lock_in_one_step(tab)).get("page", {}):
        one_step(tab)
    assert (frame["page"]["screen"], "again" in frame) == ("over", False)
    assert frame["page"]["headline"]


@pytest.mark.parametrize("event", [{"type": "blur"}, {"type": "address", "fragment": "doku"}])
def test_a_lock_needs_no_second_step_if_the_player_leaves_in_the_same_frame(event):
    frame = lock_in_one_step(playing("drop/marathon"), event)
    assert (saved_pieces(frame), "again" in frame) == (1, False)


def test_a_lock_in_the_second_step_sounds_the_first_and_saves_itself():
    tab = playing("drop/marathon")
    lock_in_one_step(tab)
    second = lock_in_one_step(tab)
    assert ("sound" in effects_in(second), saved_pieces(second), second["again"]) == (True, 2, True)
