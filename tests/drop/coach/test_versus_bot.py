"""The Versus bot: what it finds, what it may see, and how its levels stand."""

import itertools

import pytest

from game.drop.coach import bitboard, reach
from game.drop.coach.versus import options
from game.drop.coach.versus.levels import LEVELS, TOP
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.coach.versus.planner import Planner, Situation
from game.drop.coach.versus.player import Player
from game.drop.modes import STRONGER
from game.drop.rules.bot_match import BOT_HANDLING
from game.drop.rules.pieces import KINDS
from game.drop.rules.well import Well
from game.kit.core.thinking import answer
from tests.support.drop_player import tidy_actions
from tests.support.sparring import is_one_round_over, new_match, play_match, under_garbage

QUICK = TOP._replace(work=24)
SLOT = ("##........", "#...######", "##.#######", "#.########")


def played(board, queue, pieces=1, garbage=()):
    match, player = new_match(board=board, queue=queue), Player(QUICK)
    match.set_handling(BOT_HANDLING)
    for attack in garbage:
        match.give_garbage(*attack)
    match.wait(500)
    for _ in range(pieces):
        for press in answer(player.presses(match.playfield, match.start.seed)):
            match.send(press)
    return match


def test_there_is_a_level_for_each_mode_and_each_is_faster_and_sees_no_less():
    assert [mode.bot_level for mode in STRONGER] == list(range(2, len(LEVELS) + 1))
    for lower, higher in itertools.pairwise(LEVELS):
        assert (
            lower.pace < higher.pace
            and lower.next_count <= higher.next_count
            and lower.work < higher.work
        )


def test_it_spins_chains_and_digs_with_real_presses():
    side, clears = under_garbage(QUICK, seed=1_000_000, pieces=200)
    assert not side.over and side.attack > 140
    assert clears["full", 2] >= 12 and clears["", 4] >= 8
    assert side.well.garbage_rows <= 8  # of the 36 that rose


def test_it_takes_a_slot():
    assert played(SLOT, "TOOSZO", pieces=2).playfield.attack == 4


def test_it_tucks():
    match = played(("###.......", "#......###", "#.########"), "IIOOOO")
    assert match.playfield.well.paint[1] == "#IIII..###"


def test_it_cancels_rather_than_wait_for_more_when_garbage_would_bury_it():
    board = ("#########.",) * 3 + ("####.#####", "#####.####") * 5
    match = played(board, "OISZOS", garbage=[(8, 0)])
    assert (match.lines, match.playfield.garbage.rows, match.over) == (3, 6, False)


def test_it_sees_no_further_than_next_and_no_hole_before_it_rises():
    one, other = (
        played(SLOT, "SZOLJI" + later, garbage=[(2, hole)])
        for later, hole in [("TT", 0), ("OO", 7)]
    )
    assert one.moves[2:] == other.moves[2:]


def test_every_place_that_it_tries_is_legal():
    stacks = [bitboard.of_well(Well.from_text(SLOT))]
    for pieces in range(5, 60, 6):
        stacks.append(bitboard.of_well(under_garbage(LEVELS[0], 3, pieces)[0].well))
    for stack in stacks:
        for kind in KINDS:
            legal = reach.places(stack, kind, with_180=False)
            assert options.promising(stack, kind).keys() <= legal.keys()


def test_with_no_room_it_has_no_place():
    stack = bitboard.of_well(Well.from_text(["#########."] * 22))
    assert answer(Planner(TOP.weights, 5).choose(Situation(stack, "TO"))) is None


def test_a_thought_that_is_dropped_or_outlived_does_no_harm():
    match = new_match(level=5)
    opponent = BotOpponent(match)
    next(opponent.act())
    slow = opponent.act()
    next(slow)
    while not match.rival.playfield.pieces:  # its piece falls, and locks by itself
        match.wait(match.time + 500)
    answer(slow)
    thinking = opponent.act()
    assert thinking and not match.rival.planned
    match.wait(match.time + 3000)
    answer(thinking)
    opponent.act()
    match.wait(match.time + 1000)
    assert match.rival.playfield.pieces == 2


@pytest.mark.parametrize("level", [1, 4])
def test_it_keeps_its_pace(level):
    match = play_match(
        new_match(level), level, until=lambda match: match.rival.playfield.pieces == 20
    )
    assert 20_000 / match.time == pytest.approx(LEVELS[level - 1].pace, rel=0.08)


@pytest.mark.parametrize("seed", range(2))
def test_someone_who_is_slow_and_only_keeps_tidy_outlasts_level_1(seed):
    match = new_match(seed=seed)

    def tidy_every_three_seconds(match):
        if match.time > 3000 * (match.pieces + 1):
            for action in tidy_actions(match):
                match.send(action)
        return is_one_round_over(match)

    assert play_match(match, until=tidy_every_three_seconds).duel.won == 1
