"""A whole game in one file: roll five dice, and score their pips."""

from collections import deque

from game.kit.artwork import UNIT, Artwork, Illustration
from game.kit.coach import Coach
from game.kit.controls import SHARED_ACTIONS, Action
from game.kit.core.chance import Chance
from game.kit.core.run import NEWS_KEPT, Move, Run
from game.kit.core.start import NO_POSITION, Mode
from game.kit.core.validation import InputError
from game.kit.game import Game
from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid, Viewport
from game.kit.ui.page import Seam, Values
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Group, Setting
from game.kit.ui.words import labelled
from game.kit.view import View

ROLLS = 5
ROLL_MS = 500
LARGE = Setting("large_pips", False, (Group("pips", "Pips"), 1), "Large pips", "Twice the size.")


class PipsRun(Run):
    def __init__(self, start):
        super().__init__(start)
        self.news = deque(maxlen=NEWS_KEPT)

    def due(self, move):
        return self.time + ROLL_MS

    def apply(self, move):
        if self.over:
            raise InputError("the run is over")
        pips = 1 + Chance(self.start.seed, drawn=self.pieces).below(6)
        self.moves.append(move)
        self.news.append(pips)
        self.score, self.pieces, self.time = self.score + pips, self.pieces + 1, self.due(move)
        self.over = self.finished = self.pieces == ROLLS

    def state(self):
        return {"game": "pips", "score": self.score, "pieces": self.pieces, "over": self.over}


class RollValues(Values):
    roll_box: Box


class Layout:
    shape = "row"

    def __init__(self, area):
        self.stats, self.board, self.roll = (
            Box(area.x, area.y + third * area.height / 3, area.width, area.height / 3)
            for third in range(3)
        )


class PipsView(View):
    colours = {"P": "teal"}  # noqa: RUF012
    layout = Layout(Viewport().area)

    def arrange(self, viewport, buttons):
        self.layout = Layout(viewport.area)

    def catch_up(self, now, feedback):
        while self.run.news:
            feedback.say(f"{self.run.news.popleft()} pips.")

    def paint(self, layers):
        board, rows = self.layout.board, ["P" * self.run.score]
        grid = Grid(board.x, board.y, 20 if self.preferences[LARGE] else 10)
        layers.add("pips", board, (rows, grid), lambda picture: picture.rows(grid, rows))

    def page_values(self):
        return RollValues(roll_box=self.layout.roll)

    def readouts(self):
        return labelled({"score": "Pips"}, score=str(self.run.score))

    summary = readouts

    def call_out(self, now, words):
        self.animations.call_out(now, words, 1, 1)

    def hint_box(self):
        return self.layout.board

    def lesson(self, device, step):
        return "Roll with {roll}."

    def highlight(self):
        return f"{ROLLS} rolls"

    def places(self):
        return {"board": self.layout.board}


class PipsControls:
    def __init__(self, run):
        self.tap = lambda action: run.apply(Move(0, 0))

    def _ignore(self, *_):
        pass

    press = lift = tick = resume = point = drop_pointers = release = _ignore


class PipsCoach(Coach):
    def debrief(self, replay, into):
        into.findings.append("It was all luck.")
        yield 1

    def hint(self, run, preferences):
        yield 1
        return []

    def review(self, replay, into):
        yield 1


class Pips(Game):
    name = "pips"
    title = "Pips"
    tagline = "Five rolls."
    defeat = "Out of dice"
    modes = {"five": Mode("five", "Five", "Roll five dice.")}  # noqa: RUF012
    settings = (LARGE,)
    actions = (Action("roll", "Roll", ("KeyR",)), *SHARED_ACTIONS)
    realtime = ctrl_plays = False

    def new_run(self, start):
        return PipsRun(start)

    def duration(self, moves):
        return len(moves) * ROLL_MS

    def read_position(self, scenario, mode):
        return NO_POSITION

    def play_scenario(self, scenario, run):
        for _ in range(scenario.whole("rolls")):
            run.apply(Move(0, 0))

    def coach(self):
        return PipsCoach()

    def stage(self, run, preferences):
        return PipsView(run, preferences), PipsControls(run)

    def seam(self):
        return Seam(values=(RollValues,), actions=("roll",))

    def artwork(self):
        cover = Picture()
        blocks.paint_cells(cover, UNIT, "P", [(0, 0), (1, 1), (2, 2)])
        return Artwork(PipsView.colours, Illustration(cover, Box(0, 0, 3, 3)), {})
