"""What a screen does not need, it does not wait for."""

import subprocess
import sys

import pytest

from tools.paths import ROOT

VISIT = """
import sys
from tests.support.tab import Tab
tab = Tab(sys.argv[1])
tab.click("play")
tab.wait(2000)
tab = tab.reloaded()  # resuming a saved run must import no more than starting one
tab.click("play")
tab.wait(2000)
print(tab.state["screen"], *sys.modules)
"""
CARDS = {
    f"game.{game}.{module}"
    for game in ("doku", "drop")
    for module in ("entry", "modes", "ruleset", "packs", "settings", "keys")
}
COACH = {"coach", "solver"}


def visit(address):
    """The screen reached, and the games' own modules imported, beyond their cards in the menu."""
    output = subprocess.check_output([sys.executable, "-c", VISIT, address], cwd=ROOT, text=True)
    screen, *modules = output.split()
    assert not [name for name in modules if name.endswith((".habits", ".trends", ".positions"))]
    return screen, {it for it in modules if it.startswith(("game.doku.", "game.drop."))} - CARDS


def test_the_start_page_imports_neither_game():
    assert visit("") == ("menu", set())


@pytest.mark.parametrize("game", ["doku", "drop"])
def test_a_game_s_page_imports_neither_game(game):
    assert visit(game) == ("game", set())


@pytest.mark.parametrize("game", ["doku", "drop"])
def test_a_game_imports_neither_the_other_nor_its_coach(game):
    screen, modules = visit(f"play/{game}")
    assert screen == "playing"
    assert {name.split(".")[1] for name in modules} == {game}
    assert not {part for name in modules for part in name.split(".")} & COACH
