import json
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import headless
from game.app.catalogue import GAMES
from game.app.storage import links, packing
from game.drop.modes import MARATHON, SPRINT
from game.drop.rules.moves import CODES
from game.kit.core.replay import Replay, final_run
from game.kit.core.run import RULES_VERSION, Move
from game.kit.core.standing import Standing
from game.kit.core.validation import InputError
from tests.app.storage.link_bytes import body_of, signed
from tests.support.drop_player import play_like_a_person
from tests.support.runs import drop_run
from tests.support.tab import SITE, Tab

FOLDER = Path(__file__).parents[2] / "samples"
SAMPLES = json.loads((FOLDER / "links-1.json").read_text())
LINK = SAMPLES[0]["link"]
DROP = GAMES["drop"]


@pytest.mark.parametrize("state", SAMPLES, ids=lambda state: f"{state['game']} {state['mode']}")
def test_version_1_links_play_to_their_recorded_state(state):
    played = headless.replay(state["link"])
    assert {field: played[field] for field in state} == state


def test_a_sprint_is_under_1000_characters_and_a_blockdoku_daily_under_300():
    run = play_like_a_person(drop_run(SPRINT, 2**40 - 1))
    link = links.encode(Replay(run.start, run.moves))
    assert run.finished
    assert len(SITE + link) < 1000
    assert final_run(DROP.new_run, links.decode(link)).state() == run.state()
    [daily] = [it for it in SAMPLES if (it["game"], it["mode"]) == ("doku", "daily")]
    assert daily["pieces"] == 60
    assert len(SITE + daily["link"]) < 300


moves = st.lists(
    st.tuples(st.sampled_from(sorted(CODES.keys() - {"hard"})), st.integers(0, 200))
    | st.tuples(st.sampled_from(["+left", "-left", "+right", "-right"]), st.integers(0, 170)),
    max_size=60,
)


@given(moves)
def test_a_link_plays_exactly_as_the_run_did(inputs):
    run = drop_run(MARATHON, 5)
    for name, amount in inputs:
        move = Move(CODES[name], amount)
        run.wait(run.due(move))
        if not run.over:
            run.apply(move)
    run.record_elapsed_time()
    again = final_run(DROP.new_run, links.decode(links.encode(Replay(run.start, run.moves))))
    assert again.snapshot() | {"slide_due": 0} == run.snapshot() | {"slide_due": 0}


RELEASED = [
    sample.get("link") or sample["state"]["link"]
    for path in sorted(FOLDER.glob("release-*/links.jsonl"))
    for sample in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


def test_a_link_of_any_format_is_written_again_in_the_newest_and_loses_nothing():
    replays = [link for link in RELEASED if link.startswith("#replay/")]
    assert {body_of(link)[0] for link in replays} == {1, 2, 3, 4}
    for link in replays:
        again = links.encode(links.decode(link))
        assert body_of(again)[:2] == bytes([links.VERSION, RULES_VERSION])
        assert links.decode(again) == links.decode(link)


def test_a_position_of_format_3_is_written_again_in_the_newest_format():
    positions = [link for link in RELEASED if link.startswith("#position/")]
    assert {body_of(link)[0] for link in positions} == {3}
    for link in positions:
        again = links.of_position(links.position_in(link))
        assert body_of(again)[0] == links.VERSION
        assert links.position_in(again) == links.position_in(link)


def test_a_link_of_format_4_with_a_position_keeps_opening():
    state = headless.replay(
        "#replay/BAKFDWRyb3AvbWFyYXRob24BAQAAAENTYggRhanxBJoMdZNxLQAB_5MEACB4XAetz"
    )
    assert (state["lines"], state["board"][-1]) == (3, "#..####...")


def test_links_have_the_same_moves_whatever_their_format_and_labels():
    relabelled = links.relabelled(LINK, Standing.HELPED, attempt=2)
    assert (body_of(LINK)[0], body_of(relabelled)[0]) == (1, links.VERSION)
    assert links.have_same_moves(LINK, relabelled)
    assert not links.have_same_moves(LINK, SAMPLES[1]["link"])
    assert not links.have_same_moves(LINK, "")


@pytest.mark.parametrize("seed", [0, -1, 2**70])
def test_a_scenario_gets_a_link(seed):
    scenario = {"game": "drop", "seed": seed, "handling": {"delay": 50}, "until": 30_000}
    state = headless.play(scenario | {"inputs": [[5, "+left"], [900, "hard"]]})
    assert headless.replay(state["link"]) == state | {"standing": "ranked"}
    for set_up in ({"queue": "I"}, {"lines": 3}, {"board": ["#........."]}):
        state = headless.play(scenario | set_up)
        assert headless.replay(state["link"]) == state | {"standing": "custom"}


@pytest.mark.parametrize(
    "text",
    [
        SITE + LINK,
        f"  <{SITE}{LINK}>.\n",
        f"({SITE}{LINK}).",
        "\r\n".join(textwrap.wrap(SITE + LINK, 30, break_on_hyphens=False)),
        "\n> ".join(textwrap.wrap(SITE + LINK, 7, break_on_hyphens=False)),
        quote(SITE + LINK, safe=""),
        quote(quote(f" {LINK[:40]}\n{LINK[40:]}", safe="")),
    ],
    ids=["URL", "angles", "brackets", "wrapped", "quoted", "escaped", "escaped twice"],
)
def test_a_link_that_mail_has_handled_still_opens(text):
    assert links.decode(text) == links.decode(LINK)
    assert Tab(text.rpartition("#")[2]).state["screen"] == "replay"


def test_every_cut_and_every_changed_character_is_refused():
    start = len("#replay/")
    for at in range(start, len(LINK)):
        for text in (LINK[:at], LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :]):
            with pytest.raises(InputError, match="missing or was changed"):
                links.decode(text)


HEAD = bytes([1, 1, 0, 13]) + b"drop/marathon" + bytes([0])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (signed(b"\5" + body_of(LINK)[1:]), "newer version"),
        (signed(b"\1\3" + body_of(LINK)[2:]), "newer version"),
        (signed(b"\4\2\x87" + body_of(LINK)[3:]), "newer version"),
        (signed(b"\4\2\x85" + HEAD[3:] + bytes(3)), "position in the link is damaged"),
        (signed(b"\2\1\7" + body_of(LINK)[3:]), "newer version"),
        (signed(HEAD + packing.pack([Move(CODES["cw"], 0)] * 200_000)), "moves in no time"),
        (signed(bytes([1, 1, 0, 8]) + b"drop/<b>\0"), 'no mode called "<b>"'),
        (signed(HEAD + zlib.compress(bytes(10**7), wbits=-15)), "more than 200,000 moves"),
        (signed(HEAD + packing.pack([Move(CODES["wait"], 10**9)])), "longer than 24 hours"),
        (signed(HEAD + packing.pack([Move(CODES["hard"], 1)] * 99)), "after the end"),
        (signed(HEAD + packing.pack([Move(31, 0)])), "code"),
        ("#replay/" + "A" * 1_000_000, "longer than 1,000,000"),
        (signed(b"\4" + HEAD[1:] + b"\0"), "Part of the link is missing"),
        ("#replay/", "Part of the link is missing"),
        ("#replay", "Open this long replay again"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_with_the_reason_and_stores_nothing(link, cause):
    tab = Tab(link[1:])
    assert (tab.state["screen"], tab.storage) == ("menu", {})
    assert cause in tab.notices[0]


@given(st.text())
def test_any_text_is_refused_with_a_reason(text):
    with pytest.raises(InputError):
        links.decode("#replay/" + text)


@given(st.sampled_from(SAMPLES), st.integers(0, 60), st.binary(max_size=3))
def test_any_well_signed_bytes_play_or_are_refused(sample, at, change):
    body = body_of(sample["link"])
    tab = Tab(signed(body[:at] + change + body[at + 1 :])[1:])
    assert bool(tab.notices) == (tab.state["screen"] == "menu")
