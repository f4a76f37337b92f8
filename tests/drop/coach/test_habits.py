import pytest

from game.drop.coach import habits
from game.drop.coach.coach import DropCoach
from game.drop.modes import MODES, PRACTICE, TRAINER
from game.drop.rules.moves import with_taps
from game.drop.rules.well import Well
from game.drop.run_types import new_run
from game.kit.coach import Played
from game.kit.core.replay import Replay
from game.kit.core.run import Move
from game.kit.core.standing import Standing
from game.kit.core.start import Position, Start, Target
from game.kit.core.thinking import answer
from tests.support.runs import drop_run

SLIP = "left right hard "


def played(run, script, own=None, standing=Standing.RANKED):
    """A number in the script waits that many ms. The moves are those that a link would hold."""
    for word in script.split():
        if word.isdigit():
            run.wait(run.time + int(word))
        elif word == "drag":
            run.mark_drag()
        else:
            run.send(word)
    run.record_elapsed_time()
    return Played(Replay(run.start, with_taps(run.moves), standing), own or run.pieces)


def practised(queue, script, **options):
    return played(drop_run(PRACTICE, queue=queue), script, **options)


def diagnosed(*recent):
    return answer(DropCoach().habits(recent))


def test_the_three_that_waste_most_are_named_over_all_the_runs():
    found = diagnosed(
        practised("TOIS", f"{SLIP} left right {SLIP} {SLIP} left right left right {SLIP}"),
        practised("TTTT", f"hard {SLIP * 3}"),
    )
    assert found.runs == 2
    assert [(habit.name, habit.faults, habit.tries, habit.wasted) for habit in found.habits] == [
        ("T piece, flat · columns 4 to 6", 4, 5, 8),
        ("S piece, flat · columns 4 to 6", 1, 1, 6),
        ("O piece · columns 5 to 6", 1, 1, 4),
    ]


def test_turns_that_look_alike_are_one_habit_told_by_its_commonest_presses():
    script = f"half hard cw ccw hard cw ccw hard {SLIP}"
    [habit] = diagnosed(practised("SSSS", script)).habits
    assert (habit.target, habit.faults, habit.pressed) == (Target("S", 0, 3), 4, "{cw}, {ccw}")


@pytest.mark.parametrize(
    ("script", "pressed", "better", "wasted"),
    [
        ("+left 50 -left left left", "{left} ×3", "{left} to the wall (keep it down)", 2),
        ("+left 400 -left right right", "{left} (held down), {right} ×2", "{left}", 2),
        ("left +left 400", "{left}, {left} (held down)", "{left} to the wall (keep it down)", 1),
        ("cw cw cw", "{cw} ×3", "{ccw}", 2),
        ("cw cw cw left drag left", "{cw} ×3, drag", "{ccw}, drag", 2),
        ("cw ccw left drag", "{cw}, {ccw}, drag", "only drag", 2),
        ("cw hold left right", "{left}, {right}", "only {hard}", 2),
        ("cw ccw " * 4, "{cw}, {ccw}, {cw}, {ccw}, {cw}, …", "only {hard}", 8),
        (
            "+left hard 400 -left right right",
            "{left} (still down from the last piece), {right} ×2",
            "{left}",
            1,
        ),
    ],
)
def test_how_presses_are_told(script, pressed, better, wasted):
    [habit] = diagnosed(practised("TT", f"{script} hard")).habits
    assert habit.pressed.replace("\u00a0", " ") == pressed
    assert (habit.better, habit.wasted) == (better, wasted)


def test_three_turns_in_place_of_one_lose_two_presses_each_time():
    [habit] = diagnosed(practised("T" * 5, "cw cw cw hard " * 5)).habits
    assert (habit.faults, habit.wasted) == (5, 10)


def test_the_picture_has_the_piece_on_the_floor_in_its_columns():
    [habit] = diagnosed(practised("I", "cw right right right right hard")).habits
    assert habit.name == "I piece, upright · column 10"
    assert habit.outline == "".join(f"M9.14 {row}.14h.72v.72h-.72z" for row in (3, 2, 1, 0))


@pytest.mark.parametrize(("clean", "named"), [(4, 1), (5, 0)])
def test_a_habit_fades_after_five_clean_tries_and_returns_with_a_slip(clean, named):
    old, mending = practised("TT", SLIP * 2), practised("T" * clean, "hard " * clean)
    assert len(diagnosed(mending, old).habits) == named
    assert diagnosed(practised("T", SLIP), mending, old).habits[0].faults == 3


def test_the_trainer_counts_only_pieces_that_were_on_their_target():
    run = new_run(Start("drop", TRAINER, 0, Position(targets=(Target("T", 0, 3),))))
    [habit] = diagnosed(played(run, f"left {SLIP} {SLIP} hard")).habits
    assert (habit.target, habit.faults, habit.tries) == (Target("T", 0, 3), 1, 2)


def test_what_the_trainer_could_not_teach_is_no_habit():
    instant = played(drop_run(MODES["marathon"], queue="T", lines=200), SLIP)
    # Here one slide stops at the pillar, where an empty well takes two taps.
    pillar = Well.from_text(["#........."] * 22)
    blocked = played(drop_run(PRACTICE, well=pillar, queue="T"), "left left hard")
    assert not diagnosed(instant, blocked).habits


def test_inherited_pieces_are_left_out():
    found = diagnosed(practised("TO", SLIP * 2, own=1, standing=Standing.BRANCH))
    assert [habit.target.kind for habit in found.habits] == ["O"]


def test_no_more_than_so_many_pieces_are_played_again(monkeypatch):
    monkeypatch.setattr(habits, "MOST_PIECES", 4)
    run = practised("TTT", SLIP * 3)
    found = diagnosed(run, run, run)
    assert (found.runs, found.habits[0].tries) == (2, 4)
    found = diagnosed(run, practised("OOO", SLIP * 3, own=1, standing=Standing.BRANCH))
    assert (found.runs, len(found.habits)) == (1, 1)


def test_a_replay_that_breaks_the_rules_is_passed_over():
    good, bad = practised("T", SLIP), practised("O", SLIP)
    bad.replay.moves.append(Move(31, 0))
    found = diagnosed(bad, good)
    assert (found.runs, [habit.target.kind for habit in found.habits]) == (1, ["T"])
