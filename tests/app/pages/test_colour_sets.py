"""One tap colours every piece, and the page says which set is in use."""

import json
import math
import re
from itertools import combinations

import pytest

from game.kit.ui.colour_sets import CONTRAST
from tests.app.pages.test_look import recoloured, sprite_colours
from tests.support.tab import Tab
from tools.paths import WEB

# How each kind of colour blindness changes linear RGB (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "no red": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "no green": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "no blue": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # white is 1, 1, 1


def choose(tab, colour_set):
    tab.send("entry", name="colour_set", value=colour_set)


def in_use(tab):
    return tab.page["colour_set"][0], bool(tab.page.get("has_own_colours"))


def test_arcade_has_the_colours_of_most_stacking_games_and_is_kept():
    tab = Tab("settings")
    assert in_use(tab) == ("usual", False)
    choose(tab, "arcade")
    assert in_use(tab) == in_use(tab.reloaded()) == ("arcade", False)
    names = [tab.page["swatches"][f"drop_colour_{kind}"]["name"] for kind in "IOTSZJL"]
    assert names == ["Cyan", "Yellow", "Purple", "Green", "Red", "Blue", "Orange"]
    for game in "doku", "drop":
        in_play = Tab(f"play/{game}", storage=dict(tab.storage))
        assert sprite_colours(in_play, "IZ") == ["cyan", "red"]


def test_our_own_set_stores_nothing():
    tab = Tab("settings")
    choose(tab, "contrast")
    choose(tab, "usual")
    assert json.loads(tab.storage["settings"])["values"] == {}


def test_trying_the_sets_does_not_lose_colours_that_were_picked_one_by_one():
    tab = recoloured("drop", T="brown")
    stored = tab.storage["settings"]
    assert in_use(tab) == ("own", True)
    for colour_set in "arcade", "usual":
        choose(tab, colour_set)
        assert in_use(tab) == (colour_set, True)
    choose(tab, "own")
    assert (in_use(tab), tab.storage["settings"]) == (("own", True), stored)


def test_the_mark_follows_another_tab():
    tab = Tab("settings")
    choose(Tab("settings", storage=tab.storage), "contrast")
    tab.hear_of_other_tabs()
    assert in_use(tab) == ("contrast", False)


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(colour, vision):
    """The colour in CIELAB, where a distance of about 2 can just be noticed."""
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour)]
    changed = [min(1, max(0, part)) for part in times(VISIONS[vision], linear)]
    x, y, z = (part ** (1 / 3) for part in times(TO_XYZ, changed))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISIONS)
def test_contrast_keeps_pieces_garbage_and_empty_cells_apart_in_both_themes(vision):
    for theme in (WEB / "styles" / "theme.css").read_text("utf-8").split("[data-dark]"):
        found = dict(re.findall(r"--([\w-]+): #(\w{6});", theme))
        for pair in combinations((*CONTRAST.hues, "stone", "cell"), 2):
            assert math.dist(*(seen(found[name], vision) for name in pair)) > 14, pair
