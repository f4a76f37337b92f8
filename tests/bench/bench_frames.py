"""What a frame costs, how soon input shows, and that nothing runs at rest."""

from pathlib import Path
from statistics import median, quantiles

from tests.bench.harness import Row
from tests.browser.support.in_page import catch_pyodide
from tests.browser.support.player import Fingers, go, press, state, wait_for_screen
from tests.support.tab import middle
from tools.paths import WEB

WATCH = Path(__file__).with_name("frames.js")
PAINTER = (
    (WEB / "src" / "painter.js").read_text(encoding="utf-8").replace("export class", "return class")
)
FRAME_MS = 1000 / 60
QUAD_FRAMES = 20  # from the hard drop to the end of the sweep

FIND_SHELL = """
import gc
from game.app.shell import Shell
shell = next(it for it in gc.get_objects() if isinstance(it, Shell))
for lesson in ("drop/keys", "doku/touch", "doku/keys"):
    shell.wiring.settings.taught.add(lesson)
"""
# Twenty rows but for one column, with the long piece over the gap. Sixteen rows stay.
SET_UP_QUAD = """
from game.app.play.phases import Trigger
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
run = shell.screen.run
run.well = Well([("IOTSZJL" * 3)[y % 7 :][:9] + "." for y in range(20)])
run.piece, run.lines = Piece.at("I", 1, 9, 18), 140
run._start_piece()
if shell.screen.flow.can(Trigger.GO):
    shell.screen.flow.take(Trigger.GO)  # out of the pause, without its countdown
"""
CROWD_THE_BOARD = """
shell.screen.run._set_board(["OOTT.SS..", "JJ..LL.XX", "IIII.FF.."] * 3)
shell.screen.run.tray = ["X", "F", "M"]
"""


def watched(bench, route, **options):
    def prepare(page):
        catch_pyodide(page)
        page.add_init_script(path=WATCH)
        page.add_init_script("watch.recording = true")

    page = bench.page(route, prepare=prepare, **options)
    press(page, "Enter")
    wait_for_screen(page, "playing")
    python(page, FIND_SHELL)
    return page


def python(page, code):
    page.evaluate("code => { caughtPyodide.runPython(code) }", code)


def slowed(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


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


def part(costs, name):
    return [cost[name] for cost in costs]


def p99(costs):
    return quantiles(costs, n=100)[-1]


def share_on_time(costs):
    return 100 * sum(cost <= FRAME_MS for cost in costs) / len(costs)


def against_plain_javascript(bench, count):
    plain, page = watched(bench, "#doku/classic"), watched(bench, "#drop/marathon")
    ours, theirs = [], []
    for turn in range(count + 3):
        costs, first = quad(page)
        frames = page.evaluate("end => watch.frames.slice(0, end)", first + QUAD_FRAMES)
        script = f"([frames, skip]) => watch.paintPlainly((() => {{ {PAINTER} }})(), frames, skip)"
        painted = plain.evaluate(script, [frames, first])
        if turn >= 3:  # the first few warm up the compilers
            ours += costs
            theirs += painted
    what, scripts = "A frame of a Quad at level 15", part(ours, "script")
    ours, theirs = part(ours, "whole"), part(theirs, "whole")
    yield Row(what, median(ours), "ms", median(theirs), at_most=3, goal_is_ratio=True)
    yield Row(f"{what}, 99th percentile", p99(ours), "ms", p99(theirs), at_most=FRAME_MS / 4)
    yield Row(f"{what}, script alone", median(scripts), "ms")
    yield Row(f"{what}, script alone, 99th percentile", p99(scripts), "ms")


def on_a_slow_phone(bench, count):
    page = watched(bench, "#drop/marathon", phone=True)
    page.evaluate("watch.recording = false")
    for _ in range(3):
        quad(page)
    slowed(page)
    costs = [cost for _ in range(count) for cost in quad(page)[0]]
    yield from slow_rows("Quad", costs)
    page.close()

    page = watched(bench, "#doku/classic", phone=True)
    page.evaluate("watch.recording = false")
    python(page, CROWD_THE_BOARD)
    fingers = Fingers(page)
    fingers.down(*middle(state(page)["layout"]["tray"][0]))
    fingers.move(0, -120, steps=30)
    slowed(page)
    page.evaluate("watch.costs = []")
    for lap in range(count):
        way = -1 if lap % 2 else 1
        fingers.move(240 * way, -170 * way, steps=QUAD_FRAMES)
    yield from slow_rows("BlockDoku drag", page.evaluate("watch.costs"))


def slow_rows(what, costs):
    what = f"{what}, phone at a quarter speed"
    whole, scripts = part(costs, "whole"), part(costs, "script")
    yield Row(f"{what}: median frame", median(whole), "ms")
    yield Row(f"{what}: frames within 16.7 ms", share_on_time(whole), "%", at_least=99)
    yield Row(f"{what}: median script alone", median(scripts), "ms")
    yield Row(f"{what}: scripts within 16.7 ms", share_on_time(scripts), "%")


def response_and_rest(bench):
    page = watched(bench, "#doku/classic")
    page.evaluate(
        """() => {
            watch.late = 0;
            addEventListener("keydown", async () => {
                const before = watch.repaints;
                await watch.rendered();
                watch.late += watch.repaints === before;
            });
        }"""
    )

    def late_keys(keys):
        page.evaluate("watch.late = 0")
        for key in keys.split():
            press(page, key)
            page.evaluate(
                "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            )
        return page.evaluate("watch.late")

    def activity():
        """Over a second, once animations have ended."""
        page.wait_for_timeout(2500)
        page.evaluate("watch.costs = []; watch.steps = 0")
        page.wait_for_timeout(1000)
        return page.evaluate("watch.costs.length + watch.steps")

    page.evaluate("watch.recording = false")
    late = late_keys("Digit1" + " ArrowLeft ArrowRight" * 50)
    busy = activity()
    go(page, "drop/practice")
    press(page, "Enter")
    late += late_keys("ArrowLeft ArrowRight " * 50)
    press(page, "KeyP")
    busy += activity()
    go(page, "")
    busy += activity()
    yield Row("Keys, of 201, not shown by the next frame", late, at_most=0)
    yield Row("Frames and Python calls at rest, paused and at the menu", busy, at_most=0)


def rows(bench):
    count = 50 if bench.long else 10
    for measure in (against_plain_javascript, on_a_slow_phone):
        yield from (row._replace(short=not bench.long) for row in measure(bench, count))
        bench.close_pages()
    yield from response_and_rest(bench)
