import pytest

from game.app import headless
from game.app.storage import links
from tests.support.drop_player import play_well
from tests.support.moves import place_some, play_out, play_tidily
from tests.support.tab import SITE, Tab, playing


def eventful_marathon():
    """With a pause, a reload, held keys, timer locks and a change of handling."""
    tab = playing("drop/marathon")
    play_well(tab, 20)
    tab.key("ArrowLeft", True)
    tab.key("ArrowDown", True)
    tab.wait(3333)
    tab.send("blur")
    tab = tab.reloaded()
    tab.set(delay=40, repeat=0, soft_instant=True)
    tab.click("play")
    tab.wait(1500)
    tab.key("ArrowRight", True)
    tab.key("ArrowDown", True)
    while not tab.run.over:
        tab.wait(70)
    return tab


def classic():
    tab = playing("doku/classic")
    play_tidily(tab, 20)
    play_out(tab)
    return tab


@pytest.fixture(scope="module", params=[eventful_marathon, classic])
def ended(request):
    tab = request.param()
    tab.wait(500)
    return tab


@pytest.fixture
def viewer(ended):
    return Tab(ended.state["link"][1:])


def seek(tab, pieces):
    tab.send("entry", name="position", value=str(pieces))


def test_a_shared_run_plays_to_exactly_its_recorded_state(ended):
    ended.click("share")
    words, url, to_copy = ended.asked("share")[-1]
    assert to_copy == url
    assert url.startswith(SITE + "#replay/")
    assert f"{ended.run.score:,}" in words
    viewer = Tab(url.partition("#")[2])
    for _ in range(3):
        viewer.click("speed")
    while viewer.state["replay"]["playing"]:
        viewer.wait(100)
    assert viewer.run.state() == ended.run.state() == viewer.state["replay"]["final"]
    assert headless.replay(url)["score"] == ended.run.score
    assert viewer.storage == {}


def test_stepping_and_scrubbing_agree_at_every_piece(viewer, ended):
    seek(viewer, 0)
    stepped = [viewer.run.snapshot()]
    while viewer.run.pieces < ended.run.pieces:
        viewer.type("ArrowRight")
        stepped.append(viewer.run.snapshot())
    assert [it["pieces"] for it in stepped] == list(range(ended.run.pieces + 1))
    for expected in stepped[-2::-1]:
        viewer.click("previous")
        assert viewer.run.snapshot() == expected
    seek(viewer, ended.run.pieces)
    assert viewer.run.state() == ended.run.state()


def test_a_paused_replay_stands_still_and_asks_for_no_frames(viewer):
    viewer.wait(1000)
    viewer.type("Space")
    before = viewer.state
    viewer.wait(2000)
    assert (viewer.state, viewer.frame) == (before, {})


def test_more_pauses_at_the_moment_that_its_buttons_act_on(viewer):
    viewer.wait(1000)
    viewer.click("more")
    assert (viewer.page["shows_more"], viewer.state["replay"]["playing"]) == ("true", False)
    viewer.click("more")
    assert viewer.page["shows_more"] == "false"


def test_only_a_daily_has_stars(viewer):
    assert (viewer.page["beat"], viewer.page.get("replay_stars")) == ("Play the same pieces", None)


def test_playing_from_here_is_unranked_and_leaves_the_real_run_alone(ended):
    game = ended.state["game"]
    tab = playing(f"play/{game}")
    place_some(tab, 2)
    tab.go(ended.state["link"][1:])
    before = dict(tab.storage)
    seek(tab, 18)
    moment = tab.run.state()
    tab.click("branch")
    assert tab.run.state() == moment
    tab = tab.reloaded()
    tab.click("play")
    tab.wait(1500)
    play_out(tab)
    assert headless.replay(tab.state["link"])["board"] == tab.state["board"]
    assert tab.page["notes"] == "continued from a replay"
    kept = {name: text for name, text in before.items() if name.startswith("run/")}
    assert {name: tab.storage[name] for name in kept} == kept


def test_beat_it_deals_the_same_pieces_and_shows_the_rivals_pace(viewer, ended):
    seek(viewer, 0)
    first = viewer.run.state()
    seek(viewer, 2)
    rivals_score = viewer.run.score
    viewer.click("beat")
    assert viewer.run.state() == first
    viewer.wait(1500)
    place_some(viewer, 2)
    assert viewer.page["stats"][-1] == {
        "id": "rival",
        "label": "Rival so far",
        "value": f"{rivals_score:,}",
        "tone": None,
    }
    play_out(viewer)
    assert viewer.page["headline"] == f"The score to beat was {ended.run.score:,}"
    viewer.wait(500)
    viewer.click("again")
    assert viewer.run.state() == first


def test_a_second_challenge_asks_before_replacing_the_first(viewer):
    viewer.click("beat")
    viewer.wait(1500)
    place_some(viewer, 1)
    address = viewer.history[-1]
    viewer.back()
    viewer.click("beat")
    assert "unranked game, with 1 piece placed" in viewer.page["details"]
    viewer.click("no")
    viewer.go(address)
    assert viewer.run.pieces == 1


def test_a_run_too_long_for_a_link_travels_as_a_file(ended, monkeypatch):
    monkeypatch.setattr(links, "LONGEST_URL", 60)
    ended.click("share")
    _, text = ended.asked("download")[-1]
    other = Tab("records/doku")
    other.send("file", size=len(text), text="\ufeff" + text.replace("\n", "\r\n"))
    assert other.history[-1] == "replay"
    assert other.state["replay"]["final"] == ended.run.state()


def test_back_from_the_replay_returns_to_the_final_screen(ended):
    ended.click("watch")
    assert ended.state["screen"] == "replay"
    ended.back()
    assert ended.state["screen"] == "over"


def test_a_frame_plays_only_so_many_moves():
    inputs = [[0, action] for _ in range(4) for action in [*["cw"] * 2000, "hard"]]
    tab = Tab(headless.play({"game": "drop", "inputs": inputs})["link"][1:])
    tab.wait(300)
    assert (tab.state["pieces"], tab.state["replay"]["playing"]) == (0, True)
    tab.click("next")
    assert tab.state["pieces"] == 1


def test_a_review_shows_the_piece_that_came_out_of_hold():
    tab = playing("drop/marathon")
    tab.type("KeyC")
    kind = tab.state["kind"]
    play_out(tab)
    tab.wait(500)
    tab.click("offer", "review")
    assert (tab.state["pieces"], tab.state["kind"]) == (0, kind)
