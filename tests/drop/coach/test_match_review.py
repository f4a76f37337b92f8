"""The figures of a match's rounds, and the moments that its review marks."""

from random import Random

import pytest

from game.drop.coach import moments, rounds
from game.drop.coach.coach import DropCoach
from game.drop.coach.match_review import study
from game.drop.coach.moments import Mistake
from game.drop.modes import MODES
from game.drop.rules.duo import Duo
from game.drop.rules.garbage import WAIT_MS
from game.drop.rules.match import BREAK_MS
from game.drop.run_types import new_run
from game.kit.coach import Debrief, Review
from game.kit.core.replay import Cursor, Replay
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer
from game.kit.ui.preferences import Preferences
from tests.drop.plain_rules import buries
from tests.support.sparring import new_match

COACH = DropCoach()
QUADS = ("GGGGGGGGG.",) * 8 + ("GGGGG.GGGG",)  # two are ready, and neither empties the board
QUAD = "cw" + " right" * 4 + " hard"


def replay_of(match):
    match.record_elapsed_time()
    return Replay(match.start, match.moves)


def send(side, taps):
    for tap in taps.split():
        side.send(tap)


def against_an_idle_bot(**position):
    match = new_match(**position)
    match.set_rival_interval(50)
    return match


def lose(match, ms_a_piece=0):
    """Drop every piece where it appears."""
    while not match.over:
        match.wait(match.next_go or match.time + ms_a_piece)
        match.send("hard")
    return replay_of(match)


def review_of(replay):
    answer(COACH.review(replay, review := Review()))
    return review


def debrief_of(replay):
    answer(COACH.debrief(replay, debrief := Debrief()))
    return debrief


# Rounds


def duo_with_three_quads(**options):
    """Left makes a Quad, Right cancels it with one, and Left's second Quad is a back-to-back."""
    duo = Duo(Start("drop", MODES["duo"], 0, Position(QUADS, "IIO"), options))
    for time, seat in (1000, 0), (1200, 1), (2000, 0):
        duo.wait(time)
        send(duo.sides[seat], QUAD)
    duo.wait(3000)
    return duo


def test_a_round_counts_what_each_side_earned_sent_and_received():
    [only] = answer(rounds.count(replay_of(duo_with_three_quads())))
    left, right = only.sides
    assert (only.length, only.is_decided) == (3000, False)
    assert (left.pieces, left.attack, left.sent, left.received) == (2, 9, 9, 0)
    assert (right.pieces, right.attack, right.sent, right.received) == (1, 4, 0, 9)
    assert (left.back_to_back, right.back_to_back) == (1, 0)
    assert (left.attacks, right.attacks) == ([(1000, 4), (2000, 5)], [])
    assert (left.heights, right.heights) == ([(0, 9), (1000, 5), (2000, 1)], [(0, 9), (1200, 5)])


def test_the_figures_are_those_after_a_handicap():
    [only] = answer(rounds.count(replay_of(duo_with_three_quads(handicaps=[200, 50]))))
    assert [(side.attack, side.received) for side in only.sides] == [(18, 0), (2, 18)]


def test_each_round_has_its_own_clock_and_winner_and_a_draw_has_none():
    duo = Duo(Start("drop", MODES["duo"], 0))
    for length, losers in (700, [0]), (400, [0, 1]), (900, [1]), (200, [1]):
        duo.wait(duo.round_begins + length)
        for seat in losers:
            send(duo.sides[seat], "hard " * 25)
        duo.end_millisecond()
    found = answer(rounds.count(replay_of(duo)))
    assert [(it.length, it.winner) for it in found] == [(700, 1), (400, None), (900, 0), (200, 0)]
    assert found[2].begins == 700 + 400 + 2 * BREAK_MS
    assert found[2].sides[0].pieces == 0
    assert sum(side.pieces for it in found for side in it.sides) == duo.pieces


def test_a_match_with_nobody_in_the_second_seat_has_no_rounds():
    match = new_match()
    match.wait(500)
    assert answer(rounds.count(replay_of(match))) == []


# Moments


def missed_cancel():
    match = against_an_idle_bot(board=QUADS, queue="OOI", hold="I")
    match.give_garbage(3, hole=0)
    send(match, "left left left left hard")  # so the next piece comes in with garbage waiting
    match.wait(WAIT_MS)
    return match


def wasted_t_spin():
    return against_an_idle_bot(board=("LL........", "L...JJJJJJ", "LL.JJJJJJJ"), queue="TO")


def covered_garbage():
    return against_an_idle_bot(board=("GGGG.GGGGG",) * 4, queue="OL")


@pytest.mark.parametrize(
    ("set_up", "piece", "words"),
    [
        (missed_cancel, 1, "You let garbage in. The better move cancels 3 rows. Use Hold first."),
        (wasted_t_spin, 0, "You missed a T-spin. The better move attacks with 4 rows."),
        (covered_garbage, 0, "You covered the hole in the garbage. The better move keeps it open."),
    ],
)
def test_a_mistake_is_marked_with_the_move_that_a_hint_gives_there(set_up, piece, words):
    replay = lose(set_up())
    note = review_of(replay).notes[piece]
    assert note.text.startswith(words) and note.mark == "blunder"
    assert [sketch.label for sketch in note.sketches] == ["You", "Better"]

    cursor = Cursor(new_run, replay)
    answer(cursor.travel_to_turn(piece))
    hint = answer(COACH.hint(cursor.run, Preferences()))
    assert hint[0].sketches[0].cells == note.sketches[1].cells


def test_a_gap_that_every_move_would_cover_is_not_marked():
    comb = ("G.G.G.G.G.",) * 6
    replay = lose(against_an_idle_bot(board=comb, queue="OOOOOO", hold="O"))
    assert 0 not in review_of(replay).notes


def test_a_t_spin_that_is_only_put_off_is_not_marked():
    match = against_an_idle_bot(board=wasted_t_spin().start.position.board, queue="OI", hold="T")
    send(match, "right right right right hard")
    assert 0 not in {it.suspect.turn.number for it in answer(study(lose(match))).moments}


def careless(seed):
    match, chance = against_an_idle_bot(seed=seed), Random(seed)
    while not match.over:
        match.wait(match.next_go or match.time + 300)
        if chance.random() < 0.1:
            match.give_garbage(2, chance.randrange(10))
        send(match, "cw " * chance.randrange(4))
        send(match, chance.choice(("left ", "right ")) * chance.randrange(6) + "hard")
    return replay_of(match)


@pytest.mark.parametrize("seed", range(2))
def test_a_careless_match_gets_a_few_true_marks_in_each_lost_round(seed):
    replay = careless(seed)
    found = answer(study(replay)).moments
    assert 2 <= len(found) <= moments.MOST == 5
    assert {suspect.round for suspect, _ in found} == {0, 1}
    for suspect, better in found:
        cursor = Cursor(new_run, replay)
        answer(cursor.travel_to_turn(suspect.turn.number))
        well, played = cursor.run.playfield.well, suspect.turn.played.lock
        assert well.text() == played.well.text()
        assert well.landing(better.lock.piece) == better.lock.piece
        assert well.fits(better.lock.piece) and buries(well, played.piece)
        assert suspect.mistake is not Mistake.GAP or not buries(well, better.lock.piece)


# The verdict


def test_a_lost_match_blames_its_worst_move_and_offers_to_show_it():
    match = against_an_idle_bot(board=QUADS[:4] + ("GGGG.GGGGG",) * 6, queue="IOL")
    send(match, QUAD)  # a player who never attacked is told how to instead
    debrief = debrief_of(lose(match))
    assert debrief.verdict == "In round 1, you covered the hole in the garbage."
    assert (debrief.why.label, debrief.why.pieces) == ("Why did I lose?", 1)


def test_a_won_match_has_no_verdict():
    match = against_an_idle_bot(board=QUADS, queue="I")
    send(match, QUAD)
    while not match.over:
        match.wait(match.round_begins)
        match.press_for_rival(["hard"] * 20)
        match.wait(match.time + 1000)
    debrief = debrief_of(replay_of(match))
    assert match.finished and (debrief.verdict, debrief.why) == ("", None)
