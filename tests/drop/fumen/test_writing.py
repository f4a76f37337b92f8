"""Writing fumens that another program reads as we meant them."""

import random

import pytest

from game.drop.entry import BlockDrop
from game.drop.modes import MODES
from game.drop.rules.news import Lock
from game.drop.run_types import new_run
from game.kit.core.goal import Goal
from game.kit.core.replay import Replay
from game.kit.core.start import NO_POSITION, Position, Start
from game.kit.core.thinking import answer
from game.kit.core.validation import InputError
from tests.drop.fumen.oracle import KINDS, ask, dealt, random_board
from tests.support.drop_player import tidy_actions

FUMEN = BlockDrop().notation()
STARTS = {
    "sprint": ("sprint", NO_POSITION),
    "dig": ("dig", NO_POSITION),
    "trainer": ("trainer", NO_POSITION),
    "goal": ("position", Position(("JJ##..#LLL",), "OTTSZI", hold="L", goal=Goal("lines", 9))),
    "twins": ("position", Position(("#" * 10, "T........."), "TTTTOOOO", piece=("I", 1, 0, 5))),
}


def play(mode, position, seed=0, pieces=70):
    """A replay with some Holds, and for each piece the position before it and its lock."""
    run, chance, steps = (
        new_run(Start("drop", MODES[mode], seed, position)),
        random.Random(seed),
        [],
    )
    while not run.over and run.pieces < pieces:
        before = run.position()
        if chance.random() < 0.3:
            run.send("hold")
        for action in tidy_actions(run):
            run.send(action)
        steps += [(before, news) for news in run.news if isinstance(news, Lock)]
        run.news.clear()
    return Replay(run.start, run.moves), steps


def written(replay):
    return answer(FUMEN.write_replay(replay))


def check_pages(text, theirs, steps):
    for their, ours, (before, lock) in zip(theirs, answer(FUMEN.read(text)), steps, strict=True):
        hold, queue, _ = dealt(their["comment"])
        assert (tuple(their["board"]), hold) == (before.board, before.hold)
        assert queue.startswith(before.queue)
        assert their["kind"] == lock.piece.kind
        assert sorted(map(tuple, their["cells"])) == lock.piece.cells
        assert tuple(their["after"]) == lock.well.lock(lock.piece)[0].paint[::-1]
        assert ours == (Position(before.board, queue, hold=hold), "")


def test_a_position_is_written_as_the_oracle_writes_it_and_reads_back():
    chance, positions, jobs = random.Random(3), [], []
    for _ in range(60):
        board, hold = random_board(chance), chance.choice(("", *KINDS))
        queue = "".join(chance.choices(KINDS, k=chance.choice((0, 1, 2, 7, 60))))
        comment = f"#Q=[{hold}]({queue[:1]}){queue[1:]}" if hold or queue else ""
        positions.append(Position(tuple(board), queue, hold=hold))
        jobs.append([{"board": board, "comment": comment}])
    for position, theirs in zip(positions, ask(jobs), strict=True):
        assert FUMEN.write(position) == theirs
        assert answer(FUMEN.read(theirs)) == [(position, "")]


def test_a_piece_in_play_leads_the_queue_and_empty_top_rows_do_not_count():
    position = Position(("." * 10,) * 39 + ("?.........",), "SZ", piece=("T", 1, 3, 9))
    assert FUMEN.write(position) == FUMEN.write(Position(("#.........",), "TSZ"))
    assert FUMEN.write(NO_POSITION) == "v115@vhAAgH"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (Position(("#.........",) * 24), "too high. A fumen has only 23 rows"),
        (Position(queue="T" * 4080), "too many next pieces"),
    ],
)
def test_what_a_fumen_cannot_hold_is_refused(position, cause):
    with pytest.raises(InputError, match=cause):
        FUMEN.write(position)


def test_the_oracle_steps_through_replays_a_piece_to_a_page():
    plays = [play(*start) for start in STARTS.values()]
    texts = [written(replay) for replay, _ in plays]
    for text, theirs, (_, steps) in zip(texts, ask(texts), plays, strict=True):
        check_pages(text, theirs, steps)
    assert len(texts[0]) < 70 * 8  # pages inherit their fields and their quiz


def test_pieces_that_settle_by_themselves_have_pages_too():
    run = new_run(Start("drop", MODES["marathon"]))
    run.wait(10**6)
    run.record_elapsed_time()
    assert run.over
    assert len(answer(FUMEN.read(written(Replay(run.start, run.moves))))) == run.pieces


def test_a_replay_with_no_piece_is_its_start():
    run = new_run(Start("drop", MODES["dig"]))
    assert written(Replay(run.start, [])) == FUMEN.write(run.position())


def test_a_top_out_above_the_field_shows_what_fits():
    tower = ("#.........",) * 21
    run = new_run(Start("drop", MODES["position"], 0, Position(tower, piece=("I", 1, 0, 21))))
    run.send("hard")
    [[page]] = ask([written(Replay(run.start, run.moves))])
    assert page["board"] == ["I.........", "I.........", *tower]
    assert (page["kind"], page["comment"]) == (None, "I locks above row 23.")


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("game.drop.fumen.notation.MOST_PAGES", "more than 5 pieces"),
        ("game.drop.fumen.digits.MOST_CHARACTERS", "longer than 5 characters"),
    ],
)
def test_a_fumen_that_could_not_be_read_back_is_not_written(monkeypatch, limit, cause):
    monkeypatch.setattr(limit, 5)
    with pytest.raises(InputError, match=cause):
        written(play("sprint", NO_POSITION, pieces=6)[0])
