"""A match between two people: equal sides, draws, handicaps, and its saves and links."""

import json
import random

import pytest

from game.app import headless
from game.app.storage import links
from game.drop.rules.duo import Duo
from game.drop.rules.match import BREAK_MS
from game.drop.rules.moves import ACTIONS
from game.kit.core.validation import Fields, InputError

READY_FOR_A_QUAD = ["#########."] * 4 + ["#.########"]
QUAD = ["cw", *["right"] * 4, "hard"]
NEARLY_OUT = ["....##...."] * 19  # the next O locks in the spawn rows


def play(left=(), right=(), **fields):
    players = [{"inputs": list(left)}, {"inputs": list(right)}]
    return headless.play({"game": "drop", "mode": "duo", "players": players} | fields)


def at(time, actions):
    return [[time, action] for action in actions]


def hard_drops(start, count=30):
    return [[start + each, "hard"] for each in range(count)]


def random_player(chance):
    """A quad and then any presses, often in the same milliseconds as the other player's."""
    time, inputs = 0, at(0, QUAD) if chance.random() < 0.7 else []
    for _ in range(250):
        time += chance.choice([0, 0, 100, 100, 500])
        action = chance.choice([*ACTIONS, "hard", "hard"])
        inputs.append([time, chance.choice(["", "", "+", "-"]) + action])
    return {"inputs": inputs, "handling": {"delay": chance.choice([0, 100, 200])}}


def random_scenario(seed):
    chance = random.Random(seed)
    return {
        "game": "drop",
        "mode": "duo",
        "seed": seed,
        "board": READY_FOR_A_QUAD,
        "queue": "I",
        "players": [random_player(chance), random_player(chance)],
        "handicaps": [chance.randint(50, 200), chance.randint(50, 200)],
        "until": 60_000,
    }


@pytest.mark.parametrize("seed", [0, 7, 20261225])
def test_both_are_dealt_what_versus_deals(seed):
    inputs = hard_drops(0, 8)
    versus = headless.play({"game": "drop", "mode": "versus", "seed": seed, "inputs": inputs})
    for player in play(inputs, inputs, seed=seed)["players"]:
        for name in "board", "next", "cells", "hold", "pending", "attack":
            assert player[name] == versus[name]


@pytest.mark.parametrize("seed", range(12))
def test_swapping_the_players_swaps_the_result(seed):
    scenario = random_scenario(seed)
    swapped = scenario | {name: scenario[name][::-1] for name in ("players", "handicaps")}
    state, other = headless.play(scenario), headless.play(swapped)
    assert any(state["rounds"])
    assert (state["players"], state["rounds"]) == (other["players"][::-1], other["rounds"][::-1])


@pytest.mark.parametrize("seed", range(6))
def test_a_link_replays_both_boards(seed):
    state = headless.play(random_scenario(seed) | {"names": ["Ana", "<b>Bo</b>"], "first_to": 3})
    assert headless.replay(state["link"]).items() >= state.items()
    assert state["names"] == ("Ana", "<b>Bo</b>")


@pytest.mark.parametrize("seed", range(4))
def test_a_save_at_any_move_goes_on_to_the_same_end(seed):
    replay = links.decode(headless.play(random_scenario(seed))["link"])
    straight, saved = Duo(replay.start), Duo(replay.start)
    for number, move in enumerate(replay.moves):
        straight.apply(move)
        saved.apply(move)
        if number % 7 == 0:
            snapshot, saved = json.dumps(saved.snapshot()), Duo(replay.start)
            saved.restore(Fields(json.loads(snapshot)))
    assert saved.snapshot() == straight.snapshot()


def test_an_attack_waits_for_the_other_player():
    state = play(at(0, QUAD), board=READY_FOR_A_QUAD, queue="I")
    assert [player["pending"] for player in state["players"]] == [0, 4]


def test_attacks_in_one_millisecond_both_cross():
    state = play(at(5, QUAD), at(5, QUAD), board=READY_FOR_A_QUAD, queue="I")
    assert [player["pending"] for player in state["players"]] == [4, 4]


def test_an_attack_one_millisecond_later_cancels():
    state = play(at(5, QUAD), at(6, QUAD), board=READY_FOR_A_QUAD, queue="I")
    assert [player["pending"] for player in state["players"]] == [0, 0]


@pytest.mark.parametrize(("percent", "rows"), [(50, 2), (60, 2), (75, 3), (100, 4), (200, 8)])
def test_a_handicap_scales_only_its_own_player_s_attack(percent, rows):
    both = at(5, QUAD)
    state = play(both, both, board=READY_FOR_A_QUAD, queue="I", handicaps=[percent, 100])
    assert [player["pending"] for player in state["players"]] == [4, rows]


def test_a_part_of_a_row_is_kept_for_the_next_attack():
    """Two doubles earn a row each, and the combo between them is broken."""
    board = ["####..####"] * 4 + ["#.########"]
    inputs = at(0, ["hard", *["left"] * 4, "hard"])
    sent = []
    for more in [], at(0, ["hard"]):
        state = play(inputs + more, board=board, queue="OOO", handicaps=[50, 100])
        sent.append((state["players"][0]["lines"], state["players"][1]["pending"]))
    assert sent == [(2, 0), (4, 1)]


@pytest.mark.parametrize(("late", "rounds"), [(0, [0, 0]), (1, [0, 1]), (-1, [1, 0])])
def test_nobody_takes_a_round_in_which_both_go_out_in_one_millisecond(late, rounds):
    state = play(at(9, ["hard"] * 2), at(9 + late, ["hard"] * 2), board=NEARLY_OUT, queue="OO")
    assert state["rounds"] == rounds
    assert not state["over"]


def test_a_drawn_round_is_followed_by_a_new_one():
    out = at(0, ["hard"] * 30)
    state = play(out + hard_drops(BREAK_MS), out, first_to=1)
    assert (state["rounds"], state["over"]) == ([0, 1], True)
    assert [player["finished"] for player in state["players"]] == [False, True]


@pytest.mark.parametrize("first_to", [1, 2, 3, 5])
def test_the_match_ends_at_the_chosen_round(first_to):
    right = [drop for round_ in range(6) for drop in hard_drops(round_ * (BREAK_MS + 100))]
    state = play([], right, first_to=first_to)
    assert (state["rounds"], state["over"]) == ([first_to, 0], True)


def test_each_player_has_their_own_handling():
    held = {"inputs": [[0, "+left"]]}
    players = [held | {"handling": {"delay": 50, "repeat": 0}}, held]
    state = headless.play(
        {"game": "drop", "mode": "duo", "queue": "O", "players": players, "until": 60}
    )
    assert [min(x for x, _ in player["cells"]) for player in state["players"]] == [0, 3]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": [{}]}, "players"),
        ({"players": [{}, {"inputs": [[0, "jump"]]}]}, 'player 2.*input 1.*"jump"'),
        ({"players": [{"handling": {"delay": -1}}, {}]}, "player 1.*delay"),
        ({"inputs": [[0, "hard"]]}, '"inputs" goes in each of "players"'),
        ({"first_to": 4}, "first_to.*1, 2, 3 or 5"),
        ({"first_to": True}, "first_to"),
        ({"handicaps": [49, 100]}, "handicaps.*50"),
        ({"handicaps": [100, 201]}, "handicaps.*200"),
        ({"names": ["Ana", 7]}, "names.*text"),
        ({"names": ["Ana", "B" * 41]}, "names.*40"),
        ({"goal": {"lines": 1}}, "goal"),
        ({"mode": "versus", "players": [{}, {}]}, 'Only the mode "duo"'),
    ],
)
def test_a_bad_scenario_names_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        headless.play({"game": "drop", "mode": "duo"} | fields)


def test_a_name_loses_what_could_hide_or_reorder_other_text():
    state = play(names=["  Ana\n\u202eLee ", "\x00"])
    assert state["names"] == ("Ana Lee", "Player 2")
