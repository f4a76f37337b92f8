"""What a link's moves show before any of them is played."""

import pytest

from game.app.catalogue import GAMES
from game.drop.coach.pilot import play
from game.drop.modes import MARATHON, SPRINT
from game.drop.rules.handling import Handling
from game.drop.rules.moves import CODES, HANDLING_CODES
from game.kit.core.run import Move
from game.kit.core.thinking import answer
from tests.support.drop_player import play_like_a_person, tidy_actions
from tests.support.runs import drop_run

DROP = GAMES["drop"]


def burst_of(moves):
    return answer(DROP.longest_burst(moves))


def moves_of(text):
    """`cw:5` is a turn 5 ms after the move before."""
    parts = (word.partition(":") for word in text.split())
    codes = CODES | {f"={name}": code for name, code in HANDLING_CODES.items()}
    return [Move(codes[name], int(amount or 0)) for name, _, amount in parts]


@pytest.mark.parametrize(
    ("text", "burst"),
    [
        ("", 0),
        ("cw:1 cw:1 cw:1", 1),
        ("cw cw:1 cw cw cw:1", 3),
        ("cw cw hard cw hard", 3),
        ("cw hold cw hold cw", 5),
        ("cw =delay:100 wait cw", 4),
    ],
)
def test_a_burst_ends_with_its_millisecond_or_its_piece(text, burst):
    assert burst_of(moves_of(text)) == burst


def test_a_move_that_no_rules_know_is_counted_like_any_other():
    assert burst_of([Move(31, 7)] * 3) == 3


def test_hard_drops_that_the_guard_refuses_do_not_hide_a_burst():
    run = drop_run(MARATHON)
    for move in moves_of("=guard:500 +soft -soft:1500 =guard:0 wait:1" + " cw hard" * 50):
        run.apply(move)
    assert (run.pieces, burst_of(run.moves)) == (1, 101)


@pytest.mark.parametrize("guard", [0, 100])
def test_a_bots_many_pieces_in_no_time_are_no_burst(guard):
    run = drop_run(SPRINT)
    run.set_handling(Handling(guard=guard))
    for _ in range(40):
        for action in tidy_actions(run):
            run.send(action)
    assert (run.time, run.pieces) == (0, 40)
    assert burst_of(run.moves) < 10


def test_neither_a_person_nor_the_games_own_bot_is_above_the_fastest_pace():
    bot = drop_run(SPRINT)
    answer(play(bot, "safety", pace=5, lines=4))
    for run in bot, play_like_a_person(drop_run(SPRINT), pieces=10):
        assert 0 < 1000 * run.pieces / run.time < DROP.fastest_pace


def test_a_game_with_no_clock_has_neither_limit():
    doku = GAMES["doku"]
    assert (doku.fastest_pace, answer(doku.longest_burst([Move(0, 0)] * 9))) == (None, 0)
