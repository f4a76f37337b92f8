"""Whole runs, against a slow model made of sets of cells."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.doku.rules.pieces import KINDS, ROTATIONS
from game.kit.core.validation import Fields
from tests.support.runs import doku_run

BOARD = set(product(range(9), repeat=2))
LINES = [
    *({cell for cell in BOARD if cell[0] == row} for row in range(9)),
    *({cell for cell in BOARD if cell[1] == column} for column in range(9)),
    *({(r, c) for r, c in BOARD if r // 3 * 3 + c // 3 == box} for box in range(9)),
]


def blocks(run):
    rows = run.state()["board"]
    return {(row, column) for row, column in BOARD if rows[row][column] != "."}


def placements(kind, taken):
    free = BOARD - taken
    for turns, row, column in product(range(4), range(9), range(9)):
        cells = {(row + r, column + c) for r, c in ROTATIONS[kind][turns].cells}
        if cells <= free:
            yield (turns, row, column), cells


def some_moves(run, seed, most=25):
    """Legal moves and the cells they cover. They keep near the top, so that lines fill."""
    random = Random(seed)
    while not run.over and run.pieces < most:
        alive = [slot for slot in (1, 2, 3) if run.tray[slot - 1] and slot not in run.dead]
        slot = random.choice(alive)
        options = placements(run.tray[slot - 1], blocks(run))
        where, cells = min(options, key=lambda option: option[0][1] + 2 * random.random())
        yield (slot, *where), cells


def test_cells_are_conserved_and_the_score_follows_the_formula():
    cleared = 0
    for seed in range(12):
        run, taken, streak, score = doku_run(seed=seed), set(), 0, 0
        for move, cells in some_moves(run, seed):
            run.place(*move)
            full = [line for line in LINES if line <= taken | cells]
            taken = (taken | cells).difference(*full)
            streak = streak + 1 if full else 0
            if full:
                score += 100 * len(full) + 50 * (len(full) - 1) + 50 * (streak - 1)
            cleared += len(full)
            assert (blocks(run), run.streak, run.score) == (taken, streak, score)
    assert cleared >= 20, "too few clears for these runs to show anything"


def test_dead_agrees_with_brute_force():
    random = Random(1)
    verdicts = set()
    for density in [0.35, 0.5, 0.65, 0.8] * 60:
        rows = ["".join(random.choices("#.", [density, 1 - density], k=9)) for _ in range(9)]
        run = doku_run(seed=random.getrandbits(40), rows=rows)
        dead = [slot for slot in (1, 2, 3) if not any(placements(run.tray[slot - 1], blocks(run)))]
        assert (run.dead, run.over) == (dead, len(dead) == 3)
        verdicts |= {slot in dead for slot in (1, 2, 3)}
    assert verdicts == {True, False}


def hands(seed, count):
    """The first hands of a seed, with the board swept after each move."""
    run, dealt = doku_run(seed=seed), []
    for _ in range(count):
        dealt.append("".join(run.tray))
        for slot in 1, 2, 3:
            run.place(slot, 0, 0, 0)
            run.restore(Fields(run.snapshot() | {"board": ["........."] * 9}, "save"))
    return dealt


def test_the_first_hands_of_a_seed_never_change():
    assert hands(1, 4) == ["BXM", "LLX", "NBS", "YJC"]


def test_hands_are_even_over_the_fourteen_and_may_repeat():
    dealt = [hand for seed in range(140) for hand in hands(seed, 10)]
    for slot in range(3):
        counts = Counter(hand[slot] for hand in dealt)
        chi_squared = sum((counts[kind] - 100) ** 2 / 100 for kind in KINDS)
        assert chi_squared < 34.5  # 13 degrees of freedom, p = 0.001
    # 1 − 13·12/14² of them, or 286, should hold a piece twice.
    assert 240 < sum(len(set(hand)) < 3 for hand in dealt) < 332


@pytest.mark.parametrize("seed", range(4))
def test_the_deal_never_looks_at_the_board(seed):
    run, dealt = doku_run(seed=seed), []
    for move, _ in some_moves(run, seed):
        if all(run.tray):
            dealt.append("".join(run.tray))
        run.place(*move)
    assert len(dealt) > 2
    assert dealt == hands(seed, len(dealt))


@pytest.mark.parametrize("seed", range(4))
def test_the_moves_play_the_same_run_again(seed):
    run, again = doku_run(seed=seed), doku_run(seed=seed)
    for move, _ in some_moves(run, seed):
        run.place(*move)
    run.record_elapsed_time()
    for move in run.moves:
        again.apply(move)
    assert again.snapshot() == run.snapshot()


@pytest.mark.parametrize("seed", range(4))
def test_a_run_restored_before_and_after_every_move_is_the_same_run(seed):
    def reloaded(run):
        fresh = doku_run(seed=seed)
        fresh.restore(Fields(json.loads(json.dumps(run.snapshot())), "save"))
        return fresh

    run, twin = doku_run(seed=seed, queue="IOTX"), doku_run(seed=seed, queue="IOTX")
    for move, _ in some_moves(run, seed):
        for each in run, twin:
            each.choose(move[0])
            each.held = each.held.at(*move[2:]).rotated()
        twin = reloaded(twin)
        assert twin.state() == run.state()
        for each in run, twin:
            each.place(*move)
        twin = reloaded(twin)
        assert (twin.state(), twin.snapshot()) == (run.state(), run.snapshot())


@given(st.sampled_from(KINDS), st.lists(st.none() | st.tuples(st.integers(), st.integers())))
def test_the_held_piece_never_leaves_the_board(kind, steps):
    run = doku_run(queue=kind)
    run.choose(1)
    for step in steps:
        run.held = run.held.at(*step) if step else run.held.rotated()
        assert {tuple(cell) for cell in run.state()["cells"]} <= BOARD
