"""What a frame costs, how soon input shows, and that nothing runs at rest."""

import json
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, quantiles

from tests.bench.harness import Row
from tests.browser.support.in_page import catch_pyodide
from tests.browser.support.player import Fingers, go, press, state, wait_for_screen
from tests.support.tab import middle
from tools.paths import WEB

WATCH = Path(__file__).with_name("frames.js")
PAINTER = (
    (WEB / "src" / "canvas" / "painter.js")
    .read_text(encoding="utf-8")
    .replace("export class", "return class")
)
FRAME_MS = 1000 / 60
QUAD_FRAMES = 20  # from the hard drop to the end of the sweep
DRAG_STEPS = 20
CLEAR_FRAMES = 24  # most of BlockDoku's sweep, which the release begins
WARM_UPS = 3  # turns that are not counted, for the compilers
DRAG_EFFECTS = {
    f"main/{name}" for name in ("shadow", "clearing", "price", "sweep", "lines", "burst", "callout")
}
MOST_RATIO = 3
QUADS = {"Quad": "#drop/marathon", "Quad against the top bot": "#drop/versus-8"}

FIND_SHELL = """
import gc
from game.app.shell import Shell
shell = next(it for it in gc.get_objects() if isinstance(it, Shell))
for lesson in ("drop/keys", "doku/touch/quick", "doku/keys", "doku/keys/quick"):
    shell.wiring.settings.taught.add(lesson)
"""
# Twenty rows but for one column, with the long piece over the gap. Sixteen rows stay.
SET_UP_QUAD = """
from game.app.play.phases import Trigger
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
run = shell.screen.run
run.playfield.well = Well([("IOTSZJL" * 3)[y % 7 :][:9] + "." for y in range(20)])
run.playfield.piece, run.playfield.lines = Piece.at("I", 1, 9, 18), 140
run.playfield._start_timers()
if run.mode.duel:  # so that the round never ends
    run.playfield.garbage.waiting, run.rival.playfield.garbage.waiting = [], []
if shell.screen.flow.can(Trigger.GO):
    shell.screen.flow.take(Trigger.GO)  # out of the pause, without its countdown
"""
# In the middle the cross would clear a row. At the top left it clears a row, a column and a box.
SET_UP_DRAG = """
session = shell.screen.flow.session
session.run._set_board([
    "O.OTT.SS.", "...JJLLII", "Z.Z....XX", ".B.....YY", "NNN...MMM",
    ".I.....SZ", "JL.....FF", ".X.....BB", "CC......M",
])
session.run.tray = ["X", "F", "M"]
session.run._find_dead_pieces()
session.view.animations.clear()
"""
KEEP_IN_THE_AIR = """
if shell.screen.run.mode.duel:
    field = shell.screen.run.playfield
    field.piece, field.garbage.waiting = field.piece.moved(0, 15 - field.piece.y), []
"""
# Each well gets ten rows and a Quad to begin with, and no garbage.
SET_UP_WELLS = """
from game.app.play.phases import Trigger
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
run = shell.screen.run
fields = [seat.playfield for seat in run.seats] if run.mode.duel else [run.playfield]
for field in fields:
    field.well = Well([("IOTSZJL" * 3)[y % 7 :][:9] + "." for y in range(10)])
    field.piece, field.lines, field.garbage.waiting = Piece.at("I", 1, 9, 18), 0, []
    field._start_timers()
if shell.screen.flow.can(Trigger.GO):
    shell.screen.flow.take(Trigger.GO)
"""
# A second of play, with a place for a key every five frames: the Quad, and then two more pieces.
THREE_PIECES = {
    "only dropped": "hard - - - hard - - - hard",
    "steered": "hard cw left left hard cw right right hard left right",
}
KEYS_ALONE = {"left": "ArrowLeft", "right": "ArrowRight", "cw": "ArrowUp", "hard": "Space"}
KEYS_OF_TWO = (
    {"left": "KeyA", "right": "KeyD", "cw": "KeyE", "hard": "KeyW"},
    {"left": "ArrowLeft", "right": "ArrowRight", "cw": "Period", "hard": "ArrowUp"},
)
QUICK_CONTROLS = (
    """localStorage["blockyard:settings"] = '{"version": 1, "values": {"quick": true}}'"""
)


def watched(bench, route, *, recording=False, keys="Enter", **options):
    def prepare(page):
        catch_pyodide(page)
        page.add_init_script(path=WATCH)
        if recording:
            page.add_init_script(f"watch.recording = true; {QUICK_CONTROLS}")

    page = bench.page(route, prepare=prepare, **options)
    press(page, keys)
    wait_for_screen(page, "playing")
    python(page, FIND_SHELL)
    return page


def python(page, code):
    page.evaluate("code => { caughtPyodide.runPython(code) }", code)


@contextmanager
def slowed(page, rate):
    """Only for its turn: a slowed page keeps a core busy even when it has nothing to do."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def quad(page):
    """The costs of the frames of one Quad, and the index of the first among those recorded."""
    return page.evaluate(
        """async ([setUp, count]) => {
            watch.key("KeyQ");
            blockyard.state();
            caughtPyodide.runPython(setUp);
            await watch.measure(3, () => watch.key("KeyQ"));
            const first = watch.frames.length;
            const costs = await watch.measure(count, (frame) => frame || watch.key("Space"));
            watch.key("KeyP");
            blockyard.state();
            return [costs, first];
        }""",
        [SET_UP_QUAD, QUAD_FRAMES],
    )


def drag(page):
    """As `quad`, for a piece that a finger carries up from the tray, and then for its clear."""
    python(page, SET_UP_DRAG)
    page.evaluate("watch.measure(1, () => watch.key('KeyQ'))")
    layout, fingers = state(page)["layout"], Fingers(page)
    (x, y), (left, top, width, _) = middle(layout["tray"][0]), layout["board"]
    cell = width / 9
    first = page.evaluate("watch.costs = []; watch.frames.length")
    fingers.down(x, y)
    # The piece rides above the finger. It goes to the middle of the board, and then to the corner.
    fingers.move(left + 4.5 * cell - x, top + 7.2 * cell - y, steps=DRAG_STEPS)
    fingers.move(-3 * cell, -3 * cell, steps=DRAG_STEPS)
    fingers.up()
    costs = page.evaluate(
        "count => watch.measure(count, () => {}).then(() => watch.costs)", CLEAR_FRAMES
    )
    frames = map(json.loads, page.evaluate("first => watch.frames.slice(first)", first))
    painted = {name for it in frames for name, layer in it.get("layers", {}).items() if layer}
    assert not (missing := DRAG_EFFECTS - painted), f"The drag did not show {missing}"
    return costs, first


def part(costs, name):
    return [cost[name] for cost in costs]


def p99(costs):
    return quantiles(costs, n=100)[-1]


def share_on_time(costs):
    return 100 * sum(cost <= FRAME_MS for cost in costs) / len(costs)


def in_turns(bench, count, route, play, *, phone):
    """The costs of `count` turns of `play`, and of plain JavaScript painting the same pictures."""
    plain = watched(bench, "#doku/classic", phone=phone)
    plain.evaluate(f"() => {{ watch.plain = new watch.Plain((() => {{ {PAINTER} }})()) }}")
    page = watched(bench, route, recording=True, phone=phone)
    ours, theirs = [], []
    for turn in range(WARM_UPS + count):
        rate = 4 if phone and turn >= WARM_UPS else 1
        with slowed(page, rate):
            costs, first = play(page)
        recorded = [page.evaluate("watch.frames.splice(0)"), first, len(costs)]
        with slowed(plain, rate):
            painted = plain.evaluate("turn => watch.plain.turn(...turn)", recorded)
        if turn >= WARM_UPS:
            ours += costs
            theirs += painted
    bench.close_pages()
    return ours, theirs


def whole_frame_rows(what, ours, theirs):
    ours, theirs = part(ours, "whole"), part(theirs, "whole")
    for name, figure in ("median", median), ("99th percentile", p99):
        yield ratio_row(f"{what}: whole frame, {name}", figure(ours), figure(theirs))


def ratio_row(what, ms, baseline):
    return Row(what, ms, "ms", baseline, at_most=MOST_RATIO, goal_is_ratio=True)


def on_a_desktop(bench, count):
    for what, route in QUADS.items():
        ours, theirs = in_turns(bench, count, route, quad, phone=False)
        yield from whole_frame_rows(what, ours, theirs)
        scripts = part(ours, "script")
        locks = median(scripts[::QUAD_FRAMES])
        name = f"{what}: the lock's script, against the median"
        yield Row(name, locks, "ms", median(scripts), at_most=2, goal_is_ratio=True)
        yield frame_rate_row(what, ours)


def second_step(bench, count):
    """It is measured without a bot, whose thinking follows it in the same task."""
    page = watched(bench, QUADS["Quad"])
    for _ in range(WARM_UPS + count):
        quad(page)
    steps = page.evaluate("watch.secondSteps")[WARM_UPS:]
    yield Row("Quad: the lock's effects and score, after it is painted", median(steps), "ms")
    bench.close_pages()


def frame_rate_row(what, costs):
    """Thinking comes between frames, so only the gaps between them would show too much of it."""
    turns = [costs[at : at + QUAD_FRAMES] for at in range(0, len(costs), QUAD_FRAMES)]
    ms = sum(turn[-1]["began"] - turn[0]["began"] for turn in turns)
    return Row(f"{what}: frames a second", 1000 * (len(costs) - len(turns)) / ms)


def on_a_slow_phone(bench, count):
    for what, route, play, turns in (
        *((what, route, quad, count) for what, route in QUADS.items()),
        ("BlockDoku drag", "#doku/classic", drag, count // 3),  # each has three times the frames
    ):
        ours, theirs = in_turns(bench, turns, route, play, phone=True)
        name, scripts = f"{what}, slowed phone", part(ours, "script")
        yield from whole_frame_rows(name, ours, theirs)
        yield Row(f"{name}: script, median", median(scripts), "ms")
        yield Row(f"{name}: script, 99th percentile", p99(scripts), "ms")
        yield Row(f"{name}: scripts within 16.7 ms", share_on_time(scripts), "%", at_least=99)
        if play is quad:
            yield frame_rate_row(name, ours)


def three_pieces_each(page, actions, *keys_of_players):
    """The costs of a second's frames. The second player is two frames behind the first."""
    keys = {
        5 * number + 2 * seat: keys[action]
        for seat, keys in enumerate(keys_of_players)
        for number, action in enumerate(actions.split())
        if action != "-"
    }
    placed = "sum(field.pieces for field in fields)"
    costs, pieces = page.evaluate(
        """async ([setUp, placed, keys]) => {
            watch.key("F2");
            blockyard.state();
            const before = caughtPyodide.runPython(setUp + placed);
            await watch.measure(3, () => watch.key("F2"));
            const costs = await watch.measure(60, (frame) => keys[frame] && watch.key(keys[frame]));
            watch.key("KeyP");
            blockyard.state();
            return [costs, caughtPyodide.runPython(placed) - before];
        }""",
        [SET_UP_WELLS, placed, {str(frame): key for frame, key in keys.items()}],
    )
    assert pieces == 3 * len(keys_of_players), f"{pieces} pieces were placed"
    return costs


def two_players(bench, count):
    """The baseline is one well that gets the same inputs, measured alternately."""
    alone = watched(bench, "#drop/marathon")
    duo = watched(bench, "#drop/duo", keys="KeyA ArrowLeft Enter")
    for scene, actions in THREE_PIECES.items():
        one, two = [], []
        for turn in range(WARM_UPS + count):
            if turn == WARM_UPS:
                one, two = [], []
            one += three_pieces_each(alone, actions, KEYS_ALONE)
            two += three_pieces_each(duo, actions, *KEYS_OF_TWO)
        for name, figure, goal in (
            ("whole", median, 1.5),
            ("whole", mean, None),
            ("script", median, None),
        ):
            what = f"Two wells against one, pieces {scene}: {name}, {figure.__name__}"
            ours, baseline = figure(part(two, name)), figure(part(one, name))
            yield Row(what, ours, "ms", baseline, at_most=goal, goal_is_ratio=True)
    bench.close_pages()


def response(bench, count):
    shown = []
    for route in "#doku/classic", "#drop/practice", "#drop/versus-8":
        page = watched(bench, route)
        press(page, "Digit1")
        page.wait_for_timeout(500)  # until the piece is at rest, so that only a key repaints it
        page.evaluate("watch.followKeys()")
        for number in range(20 * count):
            if not number % 20:
                python(page, KEEP_IN_THE_AIR)
            press(page, "ArrowRight" if number % 2 else "ArrowLeft")
            page.evaluate("() => new Promise(requestAnimationFrame)")
        shown += page.evaluate("watch.keysShown")
        bench.close_pages()
    late = shown.count(False)
    yield Row(f"Keys, of {len(shown):,}, not shown by the next frame", late, at_most=0)


def rest(bench):
    page = watched(bench, "#doku/classic")

    def activity():
        """Over a second, once animations have ended."""
        page.wait_for_timeout(2500)
        page.evaluate("watch.costs = []; watch.steps = 0")
        page.wait_for_timeout(1000)
        return page.evaluate("watch.costs.length + watch.steps")

    press(page, "Digit1 ArrowLeft")
    busy = activity()
    go(page, "drop/practice")
    press(page, "Enter ArrowLeft KeyP")
    busy += activity()
    go(page, "")
    busy += activity()
    return Row("Frames and Python calls at rest, paused and at the menu", busy, at_most=0)


def rows(bench):
    count = 50 if bench.long else 10
    for measure in on_a_desktop, second_step, on_a_slow_phone, two_players, response:
        yield from (row._replace(short=not bench.long) for row in measure(bench, count))
    yield rest(bench)
