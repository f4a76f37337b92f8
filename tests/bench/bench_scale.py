"""Whether anything gets slower as a run gets longer: one Practice run, at two lengths."""

import json
from pathlib import Path
from statistics import median

from game.app.play.undo import Rewinder
from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.drop.coach import pilot
from tests.bench.harness import Row
from tests.support import tab

ADDRESS = "drop/practice"
SHORT, LONG = 1000, 10_008  # pieces; equally far from a checkpoint

IN_PAGE = """
from game.app.storage import links, saves
from game.app.storage.store import Store
from game.kit.core.replay import KEYFRAME_PIECES, Cursor, Timeline
from game.kit.core.thinking import answer

new_run = slot_at(address).game.new_run

def indexed(stored):
    replay = answer(saves.load(Store(json.loads(stored), print), slot_at(address)).replay())
    timeline = Timeline(new_run, replay)
    answer(timeline.index())
    return timeline, Cursor(new_run, replay)

def seek(timeline, cursor):
    # All along the run, and at every distance from a keyframe.
    stride = timeline.final.pieces // KEYFRAME_PIECES**2 * KEYFRAME_PIECES + 1
    stops = range(0, stride * KEYFRAME_PIECES, stride)
    return timed(lambda: [timeline.seek(cursor, stop) for stop in stops]) / len(stops)

def resume(stored):
    shell = open_shell(stored, 1)
    events = [{"type": "resize", **DESKTOP}, {"type": "address", "fragment": address, "site": SITE}]
    shell.step(json.dumps([event | {"time": 0} for event in events]), 0, 0)
    assert shell.screen.name == "paused"

def frames(tab, codes):
    def frame(code):
        tab.now += 200
        key = {"type": "key", "code": code, "time": tab.now}
        tab.step(key | {"down": True}, key | {"down": False})
    return timed(lambda: [frame(code) for code in codes]) / len(codes)

def costs(stored, timeline, cursor):
    tab = playing(address, storage=json.loads(stored))
    moving = frames(tab, ["ArrowLeft", "ArrowRight"] * 5)
    saving = frames(tab, ["Space"] * 3)
    assert tab.run.pieces == timeline.final.pieces + 3
    tab = playing(address, storage=json.loads(stored))
    undo, save = frames(tab, ["KeyU"]), tab.shell.screen.flow.session.save
    assert tab.run.pieces == timeline.final.pieces - 1
    link = timed(lambda: links.of_run(save.run, save.facts.standing, save.log))
    return moving, saving, timed(lambda: resume(stored)), seek(timeline, cursor), undo, link

runs = [(stored, *indexed(stored)) for stored in storages]
[[costs(*run) for run in runs] for _ in range(rounds)]
"""
COSTS = ("A frame", "A frame that saves", "A resume", "A seek", "The first undo", "Making the link")


def rows(bench):
    code = Path(tab.__file__).read_text(encoding="utf-8") + IN_PAGE
    rounds = bench.python(
        code, address=ADDRESS, storages=list(storages()), rounds=101 if bench.long else 21
    )
    for index, what in enumerate(COSTS):
        short, long = (median(costs[index] for costs in run) for run in zip(*rounds, strict=True))
        what = f"{what} at {LONG:,} pieces, against {SHORT:,}"
        yield Row(what, long, "ms", short, at_most=1.5, goal_is_ratio=True)


def storages():
    """What storage holds, as JSON, when the bot's run reaches each length."""
    slot = slot_at(ADDRESS)
    run = slot.game.new_run(slot.start(1))
    runs, playing = (wiring := Wiring({}, entropy=1)).runs, pilot.play(run, "safety", pace=2)
    save = runs.new(slot, run)
    rewinder = Rewinder(save)
    for pieces in (SHORT, LONG):
        while run.pieces < pieces:
            next(playing)
            rewinder.note()
        run.record_elapsed_time()
        runs.keep(save)
        yield json.dumps(wiring.store.items)
