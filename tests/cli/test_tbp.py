"""`game tbp`, and the protocol's messages."""

import io
import json
import threading
import time

import pytest

from game.cli.tbp import bot, messages, thinkers
from game.drop.coach import bitboard
from game.drop.coach.versus.levels import TOP
from game.drop.coach.versus.planner import Place, Planner
from game.drop.modes import GAME, ROUND
from game.drop.rules.bot_match import BotMatch
from game.drop.rules.pieces import KINDS, Piece
from game.kit.core.start import Start

SUGGEST = {"type": "suggest"}
SLOT = ["##........", "#...######", "##.#######", "#.########"]


def replies(*sent, repeatable=False):
    """A function among the messages is a condition, which is waited for before the next one."""

    def lines():
        for line in sent:
            deadline = time.monotonic() + 60
            while callable(line) and not line():
                assert time.monotonic() < deadline
                time.sleep(0.001)
            if not callable(line):
                yield line if isinstance(line, bytes) else json.dumps(line).encode()

    bot.serve(lines(), out := io.StringIO(), repeatable=repeatable)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def start(rows, queue, hold=None):
    board = [[None if cell == "." else "G" for cell in row] for row in rows[::-1]]
    board += [[None] * 10] * (40 - len(rows))
    fields = {"hold": hold, "queue": list(queue), "combo": 0, "back_to_back": False}
    return {"type": "start", "board": board, **fields}


def move(kind, orientation, x, y, spin="none"):
    return {"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin}


@pytest.mark.parametrize(
    ("kind", "orientation", "cells"),
    [
        ("I", "north", [(3, 5), (4, 5), (5, 5), (6, 5)]),
        ("I", "east", [(4, 3), (4, 4), (4, 5), (4, 6)]),
        ("I", "south", [(2, 5), (3, 5), (4, 5), (5, 5)]),
        ("I", "west", [(4, 4), (4, 5), (4, 6), (4, 7)]),
        ("O", "north", [(4, 5), (4, 6), (5, 5), (5, 6)]),
        ("O", "east", [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("O", "south", [(3, 4), (3, 5), (4, 4), (4, 5)]),
        ("O", "west", [(3, 5), (3, 6), (4, 5), (4, 6)]),
        ("S", "south", [(3, 4), (4, 4), (4, 5), (5, 5)]),
        ("L", "east", [(4, 4), (4, 5), (4, 6), (5, 4)]),
    ],
)
def test_a_location_is_of_the_centre_that_the_protocol_names(kind, orientation, cells):
    place = messages.read_move(move(kind, orientation, 4, 5))
    assert bitboard.to_piece(kind, place.cells).cells == cells


def test_every_move_that_is_written_reads_back():
    for kind in KINDS:
        for turn in range(4):
            place = Place(kind, bitboard.of_piece(Piece.at(kind, turn, 0, 0)), "")
            assert messages.read_move(messages.move(place)) == place


@pytest.mark.parametrize("repeatable", [False, True])
def test_it_follows_the_protocol_and_the_move_that_was_really_played(repeatable, capsys):
    suggest, before = {"type": "suggest"}, ["..........", *SLOT[1:]]
    info, ready, first, second, stopped = replies(
        *({"type": "rules", "extra": 1}, {"type": "novelty"}, b"\xff{", b"\n"),
        *(start(["#.........", *SLOT[1:]], "SJ", hold="T"), suggest),
        *(start(before, "ZI"), {"type": "play", "move": move("I", "north", 1, 3)}),
        *({"type": "new_piece", "piece": "O"}, suggest, {"type": "stop"}, suggest),
        *({"type": "quit"}, suggest),
        repeatable=repeatable,
    )
    assert info.keys() == {"type", "name", "version", "author", "features"}
    assert ready == {"type": "ready"} and stopped["moves"] == []
    assert first["moves"][0]["location"]["type"] in "ST"
    assert {move["location"]["type"] for move in second["moves"]} <= {"O", "Z"}
    assert all(move["location"]["y"] >= 3 or move["location"]["x"] < 4 for move in second["moves"])
    assert capsys.readouterr().err.count("A message was ignored") == 1


def test_it_suggests_a_spin_as_one():
    _, suggestion = replies(start(SLOT, "T"), {"type": "suggest"})
    assert suggestion["moves"][0] == move("T", "south", 2, 2, "full")


@pytest.fixture
def searches(monkeypatch):
    """For each choice that a planner began: the pieces that it knew, and its steps so far."""
    begun = []

    class Watched(Planner):
        def choose(self, situation, *clock):
            begun.append(search := {"pieces": situation.pieces, "steps": 0})
            thinking = super().choose(situation, *clock)
            while True:
                try:
                    yield next(thinking)
                except StopIteration as done:
                    return done.value
                search["steps"] += 1

    monkeypatch.setattr(thinkers, "Planner", Watched)
    return begun


def test_it_thinks_while_it_waits_and_answers_from_that_search(searches):
    def has_outdone_the_top_level():
        return searches and searches[0]["steps"] > 3 * TOP.work

    _, first, again = replies(start([], "TSZLJO"), has_outdone_the_top_level, SUGGEST, SUGGEST)
    assert first["moves"] and first == again and len(searches) == 1


def test_asked_at_once_it_does_about_the_top_level_s_work(searches):
    replies(start([], "TSZLJO"), SUGGEST)
    assert 2 * TOP.work <= searches[0]["steps"] < 4 * TOP.work


def test_after_a_move_it_waits_for_the_new_piece_and_sees_only_five_of_next(searches):
    play = {"type": "play", "move": move("T", "north", 1, 0)}
    news = [{"type": "new_piece", "piece": piece} for piece in "IT"]
    replies(start([], "TSZLJO"), SUGGEST, play, *news, lambda: len(searches) == 2, SUGGEST)
    assert [search["pieces"] for search in searches] == ["TSZLJO", "SZLJOI"]


@pytest.mark.parametrize("last", [[{"type": "stop"}], [{"type": "quit"}], []])
def test_it_stops_thinking_at_once(last, searches):
    threads = threading.active_count()
    replies(start([], "TSZLJO"), lambda: searches, *last)
    assert searches[0]["steps"] < 2 * TOP.work and threading.active_count() == threads


@pytest.mark.parametrize("seed", range(3))
def test_the_bag_is_what_is_left_after_the_queue_whatever_hold_does(seed):
    match = BotMatch(Start(GAME, ROUND, seed))
    field = match.playfield
    shown = field.piece.kind + field.upcoming
    for press in ["hard", "hold", "hard", "hard"] * 4:
        message = messages.start(field)
        left = set(KINDS) - set(shown[len(shown) // 7 * 7 :])
        assert message["randomizer"] == {"type": "seven_bag", "bag_state": sorted(left)}
        assert "".join(message["queue"][1:]) == shown[-5:]
        is_swap = press == "hold" and field.hold
        field.well = type(field.well)()
        match.send(press)
        shown += "" if is_swap else field.upcoming[-1]
