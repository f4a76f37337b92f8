"""The goal solver, held to a plain search over the real rules."""

import subprocess
import sys
from copy import copy
from random import Random

import pytest

from game.app import headless
from game.doku.coach import goals
from game.doku.coach.coach import DokuCoach
from game.doku.modes import CLASSIC, FROM_POSITION
from game.doku.rules.board import WHOLE, bits, spots, to_text
from game.doku.rules.pieces import KINDS, ORIENTATIONS
from game.doku.rules.run import DokuRun
from game.kit.coach import Debrief, Review
from game.kit.core.goal import Goal
from game.kit.core.replay import Replay, final_run
from game.kit.core.start import Position, Start
from game.kit.core.thinking import UndecidedError, answer
from tests.support.brute_force import scattered
from tests.support.moves import careless_move
from tests.support.runs import doku_run
from tools.paths import ROOT

COACH = DokuCoach()
ONE_GAP = ["######...", *["........."] * 8]


def goal_run(rows, queue, *goal, mode=FROM_POSITION):
    return DokuRun(Start("doku", mode, 0, Position(rows and tuple(rows), queue, goal=Goal(*goal))))


def twin(run):
    other = copy(run)
    other.tray, other.moves, other.news = list(run.tray), list(run.moves), []
    other.tally = type(run.tally)()
    return other


def next_runs(run):
    for slot, kind in enumerate(run.tray, 1):
        if kind and not run.over and run.chosen in (None, slot):
            for orientation in ORIENTATIONS[kind]:
                for corner in bits(spots(run.board, orientation)):
                    other = twin(run)
                    other.place(slot, orientation.turns, *divmod(corner, 9))
                    yield other


def best_of(run):
    """The most lines and points, and whether all is placed or emptied, over every way to go on."""
    best, seen, runs = {"lines": 0, "score": 0, "place": 0, "empty": 0}, set(), [run]
    while runs:
        for it in next_runs(runs.pop()):
            if (key := (it.board, it.pieces_left, it.streak, it.score, it.lines)) not in seen:
                seen.add(key)
                runs.append(it)
                reached = it.lines, it.score, not it.pieces_left, not it.board
                best = dict(zip(best, map(max, best.values(), reached), strict=True))
    return best


def solves(run):
    before = run.snapshot()
    moves = answer(COACH.solve(run))
    assert run.snapshot() == before
    if moves is not None:
        run = twin(run)
        run.put_back()
        for move in moves:
            run.apply(move)
        assert run.finished
    return moves is not None


def check_against_plain_search(run):
    """Returns the goals that can be met. The run's own is `place`, which never ends it early."""
    best = best_of(run)
    wanted = {Goal("place"): best["place"], Goal("empty"): best["empty"]}
    for kind in ("lines", "score"):
        most = max(best[kind], getattr(run, kind))
        wanted[Goal(kind, most + 1)] = False
        if most > getattr(run, kind):
            wanted[Goal(kind, most)] = True
    for run.goal, possible in wanted.items():
        assert solves(run) == possible, (run.goal, run.snapshot())
    return {goal.kind for goal, possible in wanted.items() if possible}


def crowded_run(seed, blocks=54):
    """Some way into a queue, with a streak if it can have one, and perhaps a final choice."""
    chance = Random(seed)
    made = chance.randrange(4)
    queue = "".join(chance.choices(KINDS, k=made + chance.choice((1, 2, 2, 3))))
    run = goal_run(to_text(scattered(seed, blocks)), queue, "place", mode=CLASSIC)
    for _ in range(made):
        run = max(next_runs(run), key=lambda it: (it.streak > 0, -it.lines), default=run)
    alive = [slot for slot, kind in enumerate(run.tray, 1) if kind and slot not in run.dead]
    if alive and seed % 3 == 0:
        run.choose(chance.choice(alive))
    return run


def test_it_agrees_with_a_plain_search():
    runs = [run for run in map(crowded_run, range(14)) if not run.finished]
    assert any(run.streak for run in runs) and any(run.chosen for run in runs)
    met = [check_against_plain_search(run) for run in runs]
    assert {"place", "lines", "score"} in met and set() in met


def test_full_lines_at_the_start_go_with_the_first_move():
    rows = to_text(WHOLE ^ 0b111 ^ 0b11 << 30 ^ 1 << 39)
    assert "lines" in check_against_plain_search(goal_run(rows, "CB", "place"))
    assert "empty" in check_against_plain_search(goal_run(to_text(WHOLE ^ 0b111), "B", "place"))


@pytest.mark.parametrize(
    ("rows", "queue", "goal", "possible"),
    [
        (None, "BBB", ("empty",), True),
        (None, "FO", ("empty",), True),
        (None, "IIB", ("empty",), False),
        (None, "MMM", ("lines", 1), False),
        (ONE_GAP, "BFO", ("score", 200), True),
        (ONE_GAP, "XXXB", ("lines", 1), True),
        (None, "BBBBBB", ("lines", 7), False),
        (["###......", "###......", *ONE_GAP[2:]], "BFO", ("lines", 2), True),  # one box, twice
    ],
)
def test_open_boards(rows, queue, goal, possible):
    assert solves(goal_run(rows, queue, *goal)) == possible


def test_a_long_queue_needs_no_deep_stack():
    def depth(thinking):
        return 1 + depth(thinking.gi_yieldfrom) if thinking else 0

    run = goal_run(None, "".join(Random(1).choices(KINDS, k=40)), "place")
    thinking = COACH.solve(run)
    assert max(depth(thinking) for _ in thinking) < 8
    assert solves(run)


def test_past_its_limit_it_says_that_it_does_not_know():
    task = goals.task_of(goal_run(to_text(scattered(1, 20)), KINDS, "empty"))
    with pytest.raises(UndecidedError, match=r"does not know.*2,000 positions"):
        answer(goals.Search(task, limit=2000).steps())


def test_a_choice_binds_only_without_undo():
    for mode, possible in ((FROM_POSITION, True), (CLASSIC, False)):
        run = goal_run(ONE_GAP, "MB", "empty", mode=mode)
        run.choose(1)
        assert solves(run) == possible


def test_a_scenario_is_solved_from_its_last_move_without_the_ui():
    scenario = {"game": "doku", "queue": "BBB", "goal": {"lines": 1}, "moves": [[2, 0, 0, 0]]}
    scenario["moves"] += headless.play(scenario | {"solve": True})["solution"]
    state = headless.play(scenario | {"solve": True})
    assert (state["finished"], state["solution"]) == (True, [])
    assert headless.play(scenario | {"goal": {"lines": 2}, "solve": True})["solution"] is None
    script = "import sys, game.doku.scenario, game.doku.coach.goals; print(*sys.modules)"
    assert ".ui" not in subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)


def hint(run):
    return answer(COACH.hint(run, {}))


def test_following_the_hints_meets_the_goal():
    for seed in range(6):
        run = goal_run(to_text(scattered(seed, 36)), "BCLT", "lines", 2)
        while not run.finished:
            *which, where = hint(run)
            assert [it.slot for it in which] == [where.slot] * (len(run.hand) > 1)
            assert where.unseen and len(where.text) <= 90
            run.choose(where.slot)
            mask = sum(1 << 9 * row + column for row, column in where.sketches[0].cells)
            before = run
            run = next(it for it in next_runs(run) if it.news[-1].piece.mask == mask)
            assert ("you reach the goal" in where.text) == run.finished
            assert "It clears" not in where.text or run.lines > before.lines


def test_a_hint_says_when_to_go_back(monkeypatch):
    run = goal_run(ONE_GAP, "MB", "empty")
    run.choose(1)
    assert hint(run)[0].text.startswith("Press {undo} to put the 4-diagonal back.")
    run.place(1, 0, 4, 4)
    assert hint(run)[0].text == "You cannot reach the goal from here. Press {undo} to go back."
    monkeypatch.setattr(goals.Search.__init__, "__defaults__", (100,))
    run = goal_run(ONE_GAP, KINDS, "empty")
    run.place(1, 0, 4, 4)
    [advice] = hint(run)
    assert "too many moves" in advice.text and "{undo}" in advice.text


def debrief(run):
    answer(COACH.debrief(Replay(run.start, run.moves), into := Debrief()))
    return into.verdict, {offer.id: offer for offer in into.offers}


def test_a_missed_goal_is_debriefed_and_reviewed_without_chance():
    run = goal_run(ONE_GAP, "MB", "lines", 1)
    run.place(1, 0, 4, 4)
    run.place(2, 0, 8, 0)
    verdict, offers = debrief(run)
    assert verdict == "Move 2 made the goal impossible."
    assert final_run(DokuRun, offers["solution"].replay).finished
    answer(COACH.review(Replay(run.start, run.moves), review := Review()))
    assert not review.graph and "isk" not in review.legend + review.notes[0].text
    assert answer(COACH.puzzle_from(Replay(run.start, run.moves))) is None

    run = goal_run(None, "M", "lines", 1)
    run.place(1, 0, 0, 0)
    assert debrief(run)[0] == "The goal was impossible from the start."


def test_a_hand_that_could_have_been_placed_becomes_a_puzzle():
    made = []
    for seed in range(10):
        run = doku_run(CLASSIC, seed)
        stages = [run.position()]
        while not run.over:
            run.place(*careless_move(run.state()))
            stages.append(run.position())
        puzzle = answer(COACH.puzzle_from(Replay(run.start, run.moves)))
        last_hand = [
            it for it in stages[run.pieces // 3 * 3 :] if solves(goal_run(*it[:2], "place"))
        ]
        assert puzzle == (last_hand[-1]._replace(goal=Goal("place")) if last_hand else None)
        made.append(bool(puzzle))
    assert set(made) == {True, False}
