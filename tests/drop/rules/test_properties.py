"""What holds for any inputs at any times."""

import json
from collections import deque
from itertools import accumulate, cycle
from typing import NamedTuple

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.app.shell import open_shell
from game.drop.modes import MARATHON, SPRINT
from game.drop.rules.handling import Handling
from game.drop.rules.well import Well
from game.kit.core.validation import Fields
from tests.support.runs import drop_run

KEYS = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "soft": "ArrowDown",
    "hard": "Space",
    "cw": "ArrowUp",
    "ccw": "KeyZ",
    "half": "KeyA",
    "hold": "KeyC",
}
HELD = ("left", "right", "soft")
ACTIONS = [*KEYS, *(sign + action for sign in "+-" for action in HELD)]
STEADY = [[1000 / 30], [1000 / 60], [1000 / 144]]


class Script(NamedTuple):
    inputs: list
    seed: int = 0
    mode: object = MARATHON
    lines: int = 0
    handling: Handling = Handling()

    @property
    def end(self):
        return self.inputs[-1][0] + 700

    def start(self):
        """A run over a shaft that its first pieces fit, so that even random play clears rows."""
        well = Well.from_text(["###....###"] * 6)
        run = drop_run(self.mode, self.seed, well=well, queue="III", lines=self.lines)
        run.set_handling(self.handling)
        return run

    def play(self, after_each=lambda run: run):
        run = self.start()
        for time, action in self.inputs:
            run.wait(time)
            run = after_each(run)
            run.send(action)
            run = after_each(run)
        run.wait(self.end)
        return run


def with_times(steps):
    gaps, actions = zip(*steps, strict=True)
    return list(zip(accumulate(gaps), actions, strict=True))


gaps = st.sampled_from([0, 1, 33, 167, 499, 500]) | st.integers(0, 300)
inputs = st.lists(st.tuples(gaps, st.sampled_from(ACTIONS)), min_size=20, max_size=60).map(
    with_times
)
scripts = st.builds(
    Script,
    inputs=inputs,
    seed=st.integers(0, 2**40),
    mode=st.sampled_from([MARATHON, SPRINT]),
    lines=st.sampled_from([0, 9, 39, 90, 179, 200]),
    handling=st.builds(
        Handling,
        slide_first=st.integers(0, 1),
        delay=st.sampled_from([167, 0, 40]),
        repeat=st.sampled_from([33, 0, 1]),
        soft=st.sampled_from([20, 0, 1, 40]),
        cut=st.sampled_from([0, 50]),
        guard=st.sampled_from([0, 100]),
    ),
)
ragged = st.lists(st.floats(5, 400), min_size=2, max_size=8)

CLEARS = Script([(0, "hard"), (5, "+soft"), (2000, "hard"), (2100, "+left")], lines=178)
TOPS_OUT = Script([(0, "+soft"), (60_000, "left")])
FINISHES = Script([(0, "+soft"), (5000, "left")], mode=SPRINT, lines=39)


def frames(lengths, timed, end):
    """Each frame's time, with the items that arrived since the one before."""
    waiting, now = deque(timed), 0
    for length in cycle(lengths):
        now = min(now + length, end)
        arrived = []
        while waiting and waiting[0][0] <= now:
            arrived.append(waiting.popleft())
        yield now, arrived
        if now == end:
            return


@given(scripts)
@example(CLEARS)
@example(TOPS_OUT)
def test_cells_are_conserved_and_no_piece_leaves_the_well_or_overlaps(script):
    def check(run):
        state = run.state()
        rows = state["board"][::-1]
        blocks = {(x, y) for y, row in enumerate(rows) for x in range(10) if row[x] != "."}
        assert len(blocks) == 36 + 4 * state["pieces"] - 10 * (state["lines"] - script.lines)
        assert all("." in row for row in rows)
        if not state["over"]:
            cells = {(x, y) for x, y in state["cells"] if 0 <= x < 10 and 0 <= y < 40}
            assert len(cells - blocks) == 4
        return run

    check(script.play(check))


def deal(seed, count):
    """The first pieces of a seed, with the well emptied after each."""
    run, dealt = drop_run(seed=seed), ""
    for _ in range(count):
        dealt += run.state()["kind"]
        run.send("hard")
        run.playfield.well = Well()
    return dealt


def test_the_first_bags_of_a_seed_never_change():
    assert deal(1, 21) == "ITLOJZSITZJOSLJZOITLS"


@given(st.integers())
def test_each_bag_has_all_seven(seed):
    dealt = deal(seed, 42)
    for start in range(0, 42, 7):
        assert sorted(dealt[start : start + 7]) == sorted("IOTSZJL")


def test_next_shows_the_five_that_come():
    run, dealt = drop_run(seed=3), deal(3, 15)
    for index in range(1, 10):
        assert run.state()["next"] == dealt[index : index + 5]
        run.send("hard")


@given(scripts, ragged)
@example(CLEARS, [7, 390])
def test_the_frame_rate_never_changes_a_run(script, ragged):
    expected = script.play()
    for lengths in *STEADY, ragged:
        run = script.start()
        for now, arrived in frames(lengths, script.inputs, script.end):
            for time, action in arrived:
                run.wait(time)
                run.send(action)
            run.wait(int(now))
        assert (run.snapshot(), run.moves) == (expected.snapshot(), expected.moves)


@settings(max_examples=8)
@given(inputs, ragged)
def test_the_frame_rate_never_changes_a_game_played_by_keys(inputs, ragged):
    origin, end = 1234.5, inputs[-1][0] + 700
    keys = [(0, "Enter", True), (0, "Enter", False)]
    for time, action in inputs:
        downs = {"+": [True], "-": [False]}.get(action[0], [True, False])
        keys += [(time, KEYS[action.lstrip("+-")], down) for down in downs]

    for lengths in *STEADY, ragged:
        shell = open_shell("{}", entropy=5)
        address = {"type": "address", "time": origin, "fragment": "drop/marathon"}
        shell.step(json.dumps([address]), origin, 0)
        for now, arrived in frames(lengths, keys, end):
            events = [
                {"type": "key", "time": origin + time, "code": code, "down": down}
                for time, code, down in arrived
            ]
            shell.step(json.dumps(events), origin + now, 0)
        state = json.loads(shell.state())

        run = drop_run(seed=state["seed"])
        for time, action in inputs:
            run.wait(time)
            run.send(action)
        run.wait(end)
        assert {name: state[name] for name in run.state()} == run.state()


@given(scripts)
@example(TOPS_OUT)
@example(FINISHES)
def test_the_moves_play_the_same_run_again(script):
    run = script.play()
    run.record_elapsed_time()
    again = script._replace(handling=Handling()).start()
    for move in run.moves:
        again.apply(move)
    assert again.snapshot() == run.snapshot()


@given(scripts)
@example(CLEARS)
@example(TOPS_OUT)
@example(FINISHES)
def test_a_run_restored_before_and_after_every_input_is_the_same_run(script):
    def reloaded(run):
        fresh = drop_run(script.mode, script.seed)
        fresh.restore(Fields(json.loads(json.dumps(run.snapshot())), "save"))
        assert fresh.state() == run.state()
        return fresh

    assert script.play(reloaded).snapshot() == script.play().snapshot()


def test_the_examples_reach_what_they_are_named_for():
    assert CLEARS.play().lines == 181
    assert TOPS_OUT.play().over
    assert FINISHES.play().finished
