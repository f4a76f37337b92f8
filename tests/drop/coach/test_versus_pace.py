"""On a slow device the Versus bot keeps its pace, and searches less."""

import math

import pytest

from game.drop.coach import bitboard
from game.drop.coach.routes import PieceState
from game.drop.coach.versus import options
from game.drop.coach.versus.levels import LEVELS, TOP
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.coach.versus.planner import Place, Planner, Situation
from game.drop.coach.versus.player import taps_to
from game.drop.rules.bot_match import BOT_HANDLING
from game.drop.rules.news import Lock
from game.kit.core.thinking import answer
from tests.support.sparring import FASTEST, new_match, play_on, play_round, under_garbage
from tests.support.tab import playing

# It affords 50 slices a second. The top level would like 600.
SLOW_PHONE = [(17, 1), (17, 1), (26, 1)]
PACES = {
    "level 1": LEVELS[0],
    "level 4": LEVELS[3],
    "level 7": LEVELS[6],
    "the fastest and best": FASTEST,
    "the slowest": LEVELS[4]._replace(pace=0.3),
    "fast and weak": LEVELS[2]._replace(pace=5, press_interval=23),
}


def pace_of(field):
    return 1000 * field.pieces / field.time


@pytest.mark.parametrize("name", PACES)
def test_a_slow_phone_keeps_the_pace(name):
    field, _ = under_garbage(PACES[name], seed=1, pieces=25, device=SLOW_PHONE)
    assert field.pieces == 25
    assert pace_of(field) == pytest.approx(PACES[name].pace, rel=0.1)


def test_the_top_level_keeps_its_pace_even_at_17_frames_a_second():
    field, _ = under_garbage(TOP, seed=1, pieces=60, device=[(60, 1)])
    assert not field.over and pace_of(field) > 0.9 * TOP.pace


def test_the_top_level_still_spins_and_digs_on_a_slow_phone():
    field, clears = under_garbage(TOP, seed=1, pieces=150, device=SLOW_PHONE)
    assert not field.over and pace_of(field) == pytest.approx(TOP.pace, rel=0.03)
    assert field.attack > 100 and clears["full", 2] >= 5


def test_the_top_level_beats_level_6_on_a_slow_phone():
    assert play_round(LEVELS[5], TOP, seed=1, device=SLOW_PHONE).duel.lost == 1


def test_the_page_keeps_the_pace_with_one_slice_in_each_frame():
    tab = playing("drop/versus-8")
    tab.thinks = False
    for _ in range(200):
        tab.now += 25
        tab.step()
        tab.shell.think()
    assert tab.state["rival"]["pieces"] in (14, 15, 16)


def test_it_does_not_rush_to_make_up_for_a_stall():
    match = new_match(level=8)
    bot = [BotOpponent(match)]
    play_on([(20, 0)], match, bot, until=lambda _: match.time >= 5000)
    assert match.rival.playfield.pieces == 0
    play_on(SLOW_PHONE, match, bot, until=lambda _: match.time >= 8000)
    assert 9 <= match.rival.playfield.pieces <= 11  # and not the 24 of eight seconds


def test_only_a_clock_that_runs_out_narrows_the_search():
    def search(*clock):
        """Return how many slices the choice takes, and the place."""
        situation = Situation(0, "TSZLJO", "I")
        slices = len(list(Planner(TOP.weights, 30).choose(situation, *clock)))
        return slices, answer(Planner(TOP.weights, 30).choose(situation, *clock))

    assert search() == search(lambda: 0.1)
    slices, place = search(lambda: math.inf)
    assert slices < search()[0] / 5
    assert place.cells in options.every(0, place.kind)


@pytest.mark.parametrize("kind", "TSL")
def test_the_taps_reach_every_place_with_its_spin(kind):
    board = ("##......##", "#...##...#", "##.#######", "#.########")
    well = new_match(board=board).playfield.well
    for cells, spin in options.every(bitboard.of_well(well), kind).items():
        match = new_match(board=board, queue=kind)
        match.set_handling(BOT_HANDLING)
        place = Place(kind, cells, spin)
        for tap in answer(taps_to(well, PieceState(well.spawn(kind)), place)):
            match.send(tap)
        (lock,) = (news for news in match.playfield.news if isinstance(news, Lock))
        assert bitboard.of_piece(lock.piece) == cells and spin in ("", lock.award.spin)
