"""The bots' names, faces and figures, their Hold and Next, and the custom bot."""

import json

import pytest

from game.app import headless
from game.app.storage import links
from game.drop.coach.versus.levels import LEVELS
from game.drop.modes import CUSTOM_VERSUS, MODES, ROUND, SPRINT, STRONGER, VERSUS
from game.drop.rules.bot_match import BotMatch
from game.drop.ui import faces
from game.drop.ui.layout import ROWS, arrange
from game.kit.core.replay import Replay
from game.kit.core.start import Start
from game.kit.core.validation import InputError
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.preferences import Preferences
from tests.app.play.test_rival_well import OTHERS, PHONES
from tests.support.characters import attack_a_minute
from tests.support.devices import exported, import_into
from tests.support.matches import lose_round, play_out_match, win_round
from tests.support.sparring import play_match
from tests.support.tab import PHONE, Tab, playing

LADDER = [VERSUS, *STRONGER]
CUSTOM = "drop/versus-custom"


def words_in(tab, layer):
    return [step[4] for step in tab.layers[f"main/{layer}"]["draw"] if step[0] == "text"]


def has_face(tab):
    return any(step[0] == "path" for step in tab.layers["main/rival label"]["draw"])


def link_with(mode, **options):
    return links.encode(Replay(Start("drop", mode, 1, options=options), []))


def turn(tab, **dials):
    for name, value in dials.items():
        tab.send("entry", name="dial", value=f"{name}={value}")


def dials_of(tab):
    return tab.state["speed"], tab.state["skill"]


def shown_dials(tab):
    return [dial["chosen"][0] for dial in tab.page["dials"]]


def play(tab):
    tab.click("play")
    tab.wait(1600)
    assert tab.screen_name == "playing"
    return tab


def custom_match(**options):
    tab = Tab(CUSTOM, **options)
    turn(tab, speed=2, skill=1)
    return play(tab)


def test_each_bot_has_its_own_name_and_face_and_its_level_s_pace():
    bots = {name: mode.character for name, mode in MODES.items() if mode.character}
    assert bots.keys() == faces.FACES.keys()
    assert len({str(bot.name) for bot in bots.values()}) == len(set(faces.FACES.values())) == 9
    assert [mode.character.pace for mode in LADDER] == [level.pace for level in LEVELS]
    attacks = [mode.character.attack for mode in LADDER]
    assert attacks == sorted(set(attacks))


@pytest.mark.parametrize(("level", "pieces"), [(1, 1000), (2, 2000), (3, 250)])
def test_the_shown_apm_is_near_the_measured_one(level, pieces):
    """The benchmark `characters` also measures the higher levels, which think for longer."""
    mode = LADDER[level - 1]
    assert attack_a_minute(mode, pieces) == pytest.approx(mode.character.attack, rel=0.15, abs=1)


@pytest.mark.parametrize(("speed", "skill"), [(0.3, 5), (1.4, 2), (5, 1), (5, 4)])
def test_a_custom_bot_keeps_its_speed_whatever_its_skill(speed, skill):
    match = BotMatch(Start("drop", CUSTOM_VERSUS, 1, options={"speed": speed, "skill": skill}))
    play_match(match, until=lambda match: match.rival.playfield.pieces == 15)
    assert 15_000 / match.time == pytest.approx(speed, rel=0.1)
    assert skill > 1 or not match.rival.playfield.hold  # only level 1 never holds


def test_the_cards_the_well_the_headline_and_the_ladder_name_the_bot():
    tab = Tab("drop/versus-2")
    face = "#face-drop-versus-2"
    assert tab.page["opponent"].items() >= {"name": "Mop", "level": "Level 2", "face": face}.items()
    assert tab.page["rates"] == {"pace": "0.7", "attack": "8"} and not tab.page.get("dials")
    labels = [button["label"] for button in tab.page["variant_buttons"]]
    assert (labels[0], labels[-1], len(labels)) == ("Pip, Level 1", "Mix, Custom", 9)
    play(tab)
    assert words_in(tab, "rival label") == ["Mop · Level 2"] and has_face(tab)
    tab.type("KeyP")
    assert tab.page["opponent"]["name"] == "Mop"
    play_out_match(play(tab), win_round)
    assert (tab.page["headline"], tab.page["face"]) == ("You beat Mop", face)
    assert play_out_match(play(tab), lose_round).page["headline"] == "Mop wins"
    tab.go("records/drop/versus")
    assert [row["name"] for row in tab.page["ladder"]] == [str(it.character.name) for it in LADDER]
    tab.go("drop/sprint")
    assert not tab.page.get("opponent")


@pytest.mark.parametrize("mode", [ROUND, VERSUS], ids=lambda mode: mode.name)
def test_a_link_with_names_labels_both_wells_and_shows_no_face(mode):
    tab = Tab(link_with(mode, names=["<b>Ann</b>", "W" * 40]))
    assert words_in(tab, "label") == ["<b>Ann</b>"] and not has_face(tab)
    [cut] = words_in(tab, "rival label")
    assert cut.endswith("W…") and len(cut) < 20


@pytest.mark.parametrize("action", ["beat", "branch"])
def test_a_player_who_takes_over_from_a_named_link_does_not_take_its_names(action):
    tab = Tab(link_with(ROUND, names=["Ann", "Bo"]))
    tab.click(action)
    tab.wait(1600)
    for found in tab, tab.reloaded():
        assert found.screen_name != "replay" and not found.run.start.options
        assert words_in(found, "rival label") == ["Rival"] and "main/label" not in found.layers


def test_a_link_of_two_unnamed_programs_shows_no_face():
    tab = Tab(link_with(ROUND))
    assert words_in(tab, "rival label") == ["Rival"] and not has_face(tab)
    assert "main/label" not in tab.layers


def test_a_blank_name_in_a_link_is_shown_as_the_player_s_number():
    tab = Tab(link_with(ROUND, names=["Ann", " "]))
    assert words_in(tab, "rival label") == ["Player 2"]


@pytest.mark.parametrize("mode", ["daily", "versus", "versus-custom", "duo"])
def test_options_that_a_mode_does_not_have_are_left_out_of_links_and_saves(mode):
    junk = {"note": "é" * 2000, "deep": [[[[[[[[[0]]]]]]]]]}
    assert not links.decode(link_with(MODES[mode], **junk)).start.options.keys() & junk
    tab = Tab(f"drop/{mode}")
    play(tab).type("KeyP")
    [item] = (name for name in tab.storage if name.startswith("run/"))
    tab.storage[item] = json.dumps(json.loads(tab.storage[item]) | {"options": junk})
    found = tab.reloaded()
    assert found.screen_name == "paused" and not found.run.start.options.keys() & junk


@pytest.mark.parametrize("mode", [*LADDER, CUSTOM_VERSUS], ids=lambda mode: mode.name)
def test_no_bot_s_name_is_cut_on_a_small_phone(mode):
    tab = Tab(f"drop/{mode.name}", viewport=PHONE | {"area": [0, 0, 360, 600]})
    assert words_in(tab, "rival label") == [str(mode.character.name)]


def test_over_a_tiny_well_the_face_stands_alone():
    tab = playing("drop/versus-3", viewport=PHONE | {"area": [0, 0, 667, 331]})
    play_out_match(tab, lose_round)
    assert has_face(tab) and not words_in(tab, "rival label")


def test_the_bot_s_hold_and_next_show_in_play_and_replays_but_not_on_pause_or_in_races():
    pieces = {"main/rival/hold pieces", "main/rival/next pieces"}
    tab = playing("drop/versus-3")
    while not tab.state["rival"]["hold"]:
        tab.wait(500)
    drawn = [tiles[0][0] for _, tiles, *_ in tab.layers["main/rival/next pieces"]["draw"]]
    assert pieces <= tab.layers.keys() and drawn == list(tab.state["rival"]["next"])
    tab.type("KeyP")
    assert "main/rival/next" in tab.layers and not pieces & tab.layers.keys()
    link = play_out_match(play(tab), lose_round).state["link"]
    assert "main/rival/next pieces" in Tab(link[1:]).layers
    race = Tab("drop/sprint-20")
    race.click("race_bot")
    assert "main/rival well" in race.layers and "main/rival/next" not in race.layers


@pytest.mark.parametrize("size", [*PHONES, *OTHERS, (1180, 820), (820, 1180), (1280, 720)])
@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize("buttons", [True, False])
def test_they_take_only_spare_room(size, touch, buttons):
    viewport = Viewport(Box(0, 0, *size), 2, touch=touch)
    usual, _ = arrange(viewport, buttons, Preferences(), SPRINT)
    layout, values = arrange(viewport, buttons, Preferences(), VERSUS, has_rival=True)
    assert layout.rival_shelves or min(size) < 700
    others = [layout.board, layout.next, layout.hold, layout.stats, values["pause_box"]]
    others += [layout.rival.box(0, 0, 10, ROWS), *values["pads"].values()]
    for shelf in layout.rival_shelves or ():
        assert layout.grid.cell >= 0.88 * usual.grid.cell
        assert viewport.area.joined(shelf) == viewport.area and not any(map(shelf.meets, others))


def test_the_dials_are_remembered_and_count_even_in_the_frame_of_play():
    tab = Tab(CUSTOM)
    assert dials_of(tab) == (1, 3) and not tab.page.get("rates")
    turn(tab, speed=0.3, skill=8)
    turn(tab, speed=9, skill="x", other=1)
    assert shown_dials(tab) == shown_dials(tab.reloaded()) == ["speed=0.3", "skill=8"]
    tab.step(
        {"type": "entry", "time": tab.now, "name": "dial", "value": "skill=2"},
        {"type": "button", "time": tab.now, "action": "play", "value": ""},
    )
    assert (tab.screen_name, dials_of(tab)) == ("countdown", (0.3, 2))


def test_the_dials_work_when_nothing_can_be_stored():
    tab = Tab(CUSTOM)
    tab.storage_is_full = True
    turn(tab, speed=4)
    assert dials_of(play(tab)) == (4, 3)


def test_a_custom_match_counts_for_nothing_and_is_played_again():
    tab = play_out_match(custom_match(), win_round)
    assert (tab.state["standing"], tab.state["best"]) == ("custom", None)
    assert (tab.page["headline"], tab.page["play_again"]) == ("You beat Mix", "New game")
    assert not tab.page.get("badge") and not tab.page.get("next_step")
    assert headless.replay(tab.state["link"]).items() <= tab.state.items()
    seed = tab.state["seed"]
    tab.go("records/drop/versus-custom")
    assert tab.state["matches"]["wins"] == 0 and len(tab.page["recent_runs"]) == 1
    assert not tab.page.get("ladder") and not tab.page.get("averages_note")
    tab.back()
    assert dials_of(play(tab)) == (2, 1) and tab.state["seed"] != seed
    tab.go("drop")
    rows = {row["title"]: row for part in tab.page["sections"] for row in part["rows"]}
    assert (rows["Versus"]["link"], rows["Versus"]["best"]) == ("#drop/versus", None)


def test_a_saved_match_keeps_its_bot_and_a_turned_dial_waits_for_the_next():
    tab = custom_match()
    tab.type("Space KeyP")
    turn(tab, skill=2)
    assert (dials_of(tab), shown_dials(tab)) == ((2, 1), ["speed=2", "skill=2"])
    page = Tab("drop", storage=dict(tab.storage))
    page.click("launch", page.page["latest_address"])
    for found in tab.reloaded(), page, Tab("play/drop", storage=dict(tab.storage)):
        assert (found.state["pieces"], dials_of(found)) == (1, (2, 1))
        assert found.state["standing"] == "custom"
    for each in Tab(CUSTOM, storage=dict(tab.storage)), tab:
        each.click("restart")
        each.click("yes")
        assert (each.state["pieces"], dials_of(each)) == (0, (2, 2))


@pytest.mark.parametrize("action", ["beat", "branch"])
def test_a_friend_s_link_keeps_its_bot_from_game_to_game_and_changes_no_setting(action):
    tab = Tab(play_out_match(custom_match(), lose_round).state["link"][1:])
    assert words_in(tab, "rival label") == ["Mix · 2.0 PPS · Level 1"]
    tab.click(action)
    tab.wait(1600)
    for again in "again", "play":
        assert dials_of(tab) == (2, 1)
        while tab.screen_name != "stuck":
            lose_round(tab)
        tab.click("end")
        tab.wait(600)
        tab.click(again)
        tab.wait(1600)
    tab.type("Space KeyP")
    tab.click("restart")
    tab.click("yes")
    assert (dials_of(tab), tab.state["standing"]) == ((2, 1), "custom")
    tab.go(CUSTOM)
    assert dials_of(tab) == (1, 3)


def test_a_second_tab_follows_the_dials_until_its_match_begins():
    first = Tab(CUSTOM)
    second = Tab(CUSTOM, storage=first.storage, entropy=2)
    turn(first, speed=3)
    second.hear_of_other_tabs()
    assert (dials_of(second), shown_dials(second)) == ((3, 3), ["speed=3", "skill=3"])
    second.click("play")
    turn(first, speed=0.5)
    second.hear_of_other_tabs()
    second.wait(1600)
    first.hear_of_other_tabs()
    assert dials_of(first) == dials_of(second) == (3, 3) and second.screen_name == "playing"


def test_an_export_carries_the_dials_the_records_and_the_saved_match():
    tab = play(play_out_match(custom_match(), win_round))
    tab.type("Space KeyP")
    turn(tab, speed=5)
    text, other = exported(tab), Tab()
    for _ in range(2):
        import_into(other, text)
    other.go(CUSTOM)
    assert (other.state["pieces"], dials_of(other), other.state["best"]) == (1, (2, 1), None)
    other.go("records/drop/versus-custom")
    assert len(other.page["recent_runs"]) == 1
    assert json.loads(other.storage["settings"]) == json.loads(tab.storage["settings"])


def test_a_scenario_sets_the_dials_and_its_link_keeps_them():
    state = headless.play({"game": "drop", "mode": "versus-custom", "speed": 2.5})
    replayed = headless.replay(state["link"])
    assert (replayed["speed"], replayed["skill"], replayed["standing"]) == (2.5, 3, "custom")


@pytest.mark.parametrize("bad", [{"speed": 5.1}, {"speed": "1"}, {"skill": True}, {"skill": 1.5}])
def test_a_bad_dial_is_named_in_a_scenario_a_link_and_a_save(bad):
    message = f'The field "{next(iter(bad))}" has a wrong value'
    with pytest.raises(InputError, match=f"{message}.* It must be a number from "):
        headless.play({"game": "drop", "mode": "versus-custom", **bad})
    tab = custom_match()
    saved = json.loads(tab.storage[f"run/{CUSTOM}"])
    tab.storage[f"run/{CUSTOM}"] = json.dumps(saved | {"options": bad})
    for refused in tab.reloaded(), Tab(link_with(CUSTOM_VERSUS, **bad)):
        assert message in refused.notices[0]
