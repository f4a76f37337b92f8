import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.drop.coach import bitboard, bot, pilot, reach
from game.drop.modes import DIG, MODES, SPRINT
from game.drop.rules import finesse
from game.drop.rules.handling import Handling
from game.drop.rules.news import Lock, Steered
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.well import FULL, RIM, WIDTH, Well
from game.kit.core.thinking import answer
from tests.drop.plain_rules import buries
from tests.support.runs import drop_run

STYLES = ("safety", "score")
kinds = st.sampled_from(KINDS)


def wells(tallest):
    nearly_full = st.integers(0, WIDTH - 1).map(lambda x: FULL ^ 1 << x)
    rows = st.lists(st.integers(1, FULL - 1) | nearly_full, max_size=tallest)
    text = rows.map(lambda masks: [f"{mask:010b}".replace("0", ".") for mask in masks])
    return text.map(Well.from_text)


towers = st.tuples(wells(4), st.integers(14, 18)).map(
    lambda top: Well.from_text(top[0].text() + ["#########."] * top[1])
)


def choose(well, kind, hold=None, can_hold=True, upcoming="TSZJL", style="safety", **options):
    return answer(bot.choose(well, kind, hold, can_hold, upcoming, style, **options))


# The integer stack


@given(wells(finesse.OPEN_AIR), kinds)
def test_drops_and_clears_agree_with_the_rules(well, kind):
    stack = bitboard.of_well(well)
    drops = {bitboard.to_piece(kind, cells): cells for cells in reach.drops(stack, kind)}
    assert drops.keys() == finesse.landings(well, kind).keys()
    for piece, cells in drops.items():
        after, cleared = well.lock(piece)
        assert bitboard.cleared(stack | cells) == (bitboard.of_well(after), len(cleared))


@given(wells(21), kinds)
def test_a_piece_buries_an_empty_cell_that_had_no_block_above_it(well, kind):
    for place in finesse.landings(well, kind):
        stack, cells = bitboard.of_well(well), bitboard.of_piece(place)
        assert bool(bitboard.buried(stack, cells)) == buries(well, place)


def test_a_hole_is_buried_even_by_a_piece_whose_clear_opens_another():
    well = Well.from_text(["########..", ".########."])
    assert bitboard.buried(bitboard.of_well(well), bitboard.of_piece(Piece.at("O", 0, 8, 1)))


# Choosing


@settings(max_examples=30)
@given(wells(12) | towers, kinds, st.none() | kinds, st.booleans(), st.sampled_from(STYLES))
def test_a_choice_is_open_to_the_player(well, kind, hold, can_hold, style):
    choice = choose(well, kind, hold, can_hold, style=style)
    if choice is None:
        assert not finesse.landings(well, kind)
    else:
        assert can_hold or not choice.hold
        assert choice.piece in finesse.landings(well, (hold or "T") if choice.hold else kind)


def test_a_place_that_ends_the_run_is_the_last_resort_and_never_a_clean_one():
    well = Well.from_text(["..########", *["#.########"] * (RIM - 1)])
    assert choose(well, "O", can_hold=False).piece.bottom < RIM
    assert choose(well, "O", can_hold=False, clean=True) is None


@settings(max_examples=30)
@given(wells(6) | towers, kinds)
def test_a_clean_choice_is_found_whenever_there_is_one(well, kind):
    places = finesse.landings(well, kind)
    clean = [place for place in places if place.bottom < RIM and not buries(well, place)]
    choice = choose(well, kind, can_hold=False, clean=True)
    assert choice.piece in clean if clean else choice is None


def test_a_step_has_no_clean_place_on_a_flat_floor():
    assert choose(Well(), "S", can_hold=False, clean=True) is None
    assert choose(Well(), "S", can_hold=False)


@pytest.mark.parametrize(("hold", "upcoming"), [("I", "SZSZS"), (None, "IZSZS")])
def test_it_takes_the_long_piece_through_hold_for_a_quad(hold, upcoming):
    well = Well.from_text(["#########."] * 12)
    choice = choose(well, "S", hold, upcoming=upcoming, style="score")
    assert choice == bot.Choice(hold=True, piece=Piece.at("I", 1, 9, 0))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("upcoming", ["", "O", "OSZJL"])
def test_progress_only_rises(style, upcoming):
    progress = list(bot.choose(Well(), "T", None, True, upcoming, style))
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1


def test_pieces_beyond_the_five_shown_change_nothing():
    well = Well.from_text(["#########."] * 9)
    choices = {choose(well, "S", upcoming="ZOSZO" + more, style="score") for more in ("I", "S")}
    assert len(choices) == 1


# The pilot


def locks(run, thinking):
    """Each piece that the pilot locks, the well before it, its presses and whether it held."""
    well, presses = run.playfield.well, 0
    for _ in thinking:
        if lock := next((news for news in run.news if isinstance(news, Lock)), None):
            yield lock.piece, well, run.tally.presses - presses, Steered.HELD in run.news
            well, presses = run.playfield.well, run.tally.presses
            run.news.clear()


@pytest.mark.parametrize("pace", [0.5, 1.5, 3, 5])
def test_it_finishes_a_sprint_at_its_pace_with_no_faults(pace):
    run = drop_run(SPRINT, seed=int(10 * pace))
    played = list(locks(run, pilot.play(run, "safety", pace)))
    assert run.finished
    assert len(played) == run.pieces
    assert run.time == pytest.approx(1000 * run.pieces / pace, rel=0.02)
    for piece, well, presses, held in played:
        assert presses == held + len(finesse.shortest_route(well, piece)) + 1


def test_its_moves_replay_to_the_same_end():
    run, again = drop_run(SPRINT, seed=3), drop_run(SPRINT, seed=3)
    answer(pilot.play(run, "safety", 2, lines=5))
    for move in run.moves:
        again.apply(move)
    assert 5 <= run.lines < 9
    assert again.state() == run.state()


def test_its_scoring_style_clears_mostly_quads():
    run = drop_run(SPRINT, seed=4)
    answer(pilot.play(run, "score", 3, lines=20))
    assert not run.over
    assert 4 * run.tally.clears["Quad"] >= 0.6 * run.lines


def test_it_digs():
    run = drop_run(DIG, seed=5)
    answer(pilot.play(run, "safety", 1))
    assert run.finished


@pytest.mark.parametrize(
    ("mode", "handling"), [("sprint", Handling(delay=5000)), ("marathon-15", Handling())]
)
def test_it_taps_when_there_is_no_time_to_slide(mode, handling):
    unhurried, run = drop_run(SPRINT, seed=6), drop_run(MODES[mode], seed=6)
    run.set_handling(handling)
    for each in (unhurried, run):
        answer(pilot.play(each, "safety", 1, lines=10))
    assert run.playfield.well.paint == unhurried.playfield.well.paint
    assert run.tally.presses > unhurried.tally.presses
