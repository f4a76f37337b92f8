"""A seeded monkey that sends the shell keys, touches, resizes, blurs, reloads and clock jumps.

Each kind of thing that it does is a deed, and `Monkey.DEEDS` says how often it picks each.
It presses any button at any time, since a real click can arrive after its screen has gone.
"""

import random
from collections import Counter

from game.app import headless
from game.app.catalogue import GAMES
from game.app.pages.fields import listed
from game.app.storage import links
from game.app.transfer import export_file
from game.drop.modes import CUSTOM
from game.drop.rules.run import DropRun
from game.kit.core.start import Start
from game.kit.core.thinking import answer
from tests.support.tab import TODAY, Tab

KEYS = sorted({key for game in GAMES.values() for action in game.actions for key in action.keys})
KEYS += ["Tab", "MetaLeft", "KeyQ", "F5"]
# For each game, and for two players, the keys that move a run forward.
PROGRESS = {
    "doku": ["Digit1", "Digit2", "Digit3", "KeyF KeyF KeyF", "KeyR", "KeyF Enter", "Enter"],
    "drop": ["ArrowLeft", "ArrowRight", "KeyX", "Space", "Space", "Enter"],
    "duo": ["KeyA", "ArrowRight", "KeyE", "KeyW", "KeyW", "ArrowUp", "Enter"],
}
HELD_BUTTONS = ["left", "right", "soft", "hard", "cw", "ccw", "half", "hold", "restart"]
BUTTONS = [
    *("play", "pause", "rotate", "place", "undo", "redo", "hint", "meter", "restart", "end"),
    *("watch", "share", "copy", "toggle", "previous", "next", "speed", "review", "next_mark"),
    *("branch", "beat", "race_bot", "cancel", "read", "back", "reset", "export", "yes", "no"),
    *("earlier_month", "later_month", "again", "reveal", "other"),
    *("smaller", "larger", "hide", "usual_places"),
    *("edit", "solution", "drill", "mirror", "clear", "earlier_page", "later_page", "more"),
    *("details", "retry", "watch_bot", "hide_tutorial", "install", "escape", "players"),
    *("why", "watch_moment", "save", "delete", "no_board", "to_rules", "openers"),
]
BUTTONS_WITH_VALUES = {
    "controls": ["quick", "standard"],
    "bind": ["drop/hold"],
    "unbind": ["doku/KeyW"],
    "usual_colours": ["doku"],
    "pick": ["hard"],
    "add_piece": ["T"],
    "remove_piece": ["0"],
    "launch": ["doku/classic", "play/drop"],
    "join": ["left", "right"],
    "leave": ["left", "right"],
    "round": ["0", "1"],
    "first_to": ["1", "5"],
    "variant": ["drop/sprint-20", "drop/versus-2"],
}
MODES = [f"{name}/{mode.name}" for name, game in GAMES.items() for mode in game.main_modes]
PLAY = [*MODES, "drop/marathon-19", "doku/daily/2026-01-01", "doku/classic/unranked"]
PLAY += ["puzzle/doku-fit-1", "puzzle/drop-basics-4", "puzzle/drop-tucks-3", "drop/position"]
WORST_RULES = {"level": 19, "hold": "free", "garbage": {"every": 500, "rows": 8, "messy": 100}}
WORST = links.of_rules(Start("drop", CUSTOM, options={"rules": WORST_RULES}))
PLAY += ["drop/dig-100", WORST, "drop/custom/unranked", "drop/openers/unranked"]
RULE_FIELDS = GAMES["drop"].rule_form().fields
PAGES = ["", "settings", "help/doku", "help/drop", "nowhere", "replay", "buttons/drop"]
PAGES += [*GAMES, "players/drop"]
PAGES += [f"records/{mode}" for mode in MODES]
PAGES += ["result/doku/daily/2026-12-25", "result/drop/daily/2026-12-25", "play/drop"]
PAGES += ["editor/doku", "editor/drop", "puzzles/doku", "puzzles/doku/own", "doku/puzzle"]
SIZES = [(320, 568), (568, 320), (390, 844), (1440, 900), (3840, 2160), (200, 100), (0, 0)]
LIVE = ("playing", "countdown", "paused", "stuck")
PAGE_SCREENS = ("menu", "help", "records", "result", "settings", "buttons", "puzzles", "editor")
PAGE_SCREENS += ("pack", "game", "players")
# The fields of a run's state that a reload must not change.
KEPT = ("board", "pieces", "lines", "tray", "chosen", "hold", "next")


class Monkey:
    def __init__(self, seed, tab=None):
        """It begins in `tab`, or else on the start page of a device with nothing stored."""
        self.random = random.Random(seed)
        self.seen = Counter()  # events, by the screen they were sent to
        self.checked = Counter()
        self._replayed = self._export = None
        self._use(tab or self._new_tab("", {}))

    def _new_tab(self, address, storage):
        return Tab(address, storage=storage, entropy=self.random.getrandbits(40))

    def _use(self, tab):
        self.tab = tab
        tab.thinks = False  # so that events also arrive while a job is half done

    def play(self, events):
        """Do random deeds until this many events have been sent in all."""
        deeds, weights = zip(*self.DEEDS.items(), strict=True)
        while self.seen.total() < events:
            screen = self.tab.shell.screen.name
            is_waiting = screen == "countdown" or self.tab.page.get("guarded")
            # It tires of a page sooner than of a game, and does not sit through every wait.
            if screen in PAGE_SCREENS and self.random.random() < 0.04:
                self.do(Monkey.navigate)
            elif is_waiting and self.random.random() < 0.2:
                self.do(Monkey.wait)
            else:
                self.do(self.random.choices(deeds, weights)[0])

    def do(self, deed):
        tab, screen = self.tab, self.tab.shell.screen.name
        sent_before = tab.sent
        tab.now += self.random.choice((0, 1, 16, 16, 16, 120))
        deed(self)
        self.seen[screen] += tab.sent - sent_before
        for _ in range(3):
            tab.shell.think()
        self._check_any_finished_run()
        del tab.effects[:-5], tab.history[:-20]

    def _check_any_finished_run(self):
        screen = self.tab.shell.screen
        if screen.name == "over" and screen.run is not self._replayed:
            self._replayed, link = screen.run, self.tab.state["link"]
            assert headless.replay(link).items() >= screen.run.state().items()
            self.checked["replays"] += 1

    def wait(self):
        self.tab.wait(1500)

    def make_progress(self):
        keys = PROGRESS.get(self.tab.state.get("mode"))
        self.tab.type(self.random.choice(keys or PROGRESS[self.tab.page.get("game") or "drop"]))

    def key(self):
        pick = self.random.random
        flags = {"ctrl": pick() < 0.05, "system": pick() < 0.02, "on_control": pick() < 0.05}
        self.tab.key(self.random.choice(KEYS), pick() < 0.55, **flags)

    def touch(self):
        pick, area = self.random, self.tab.shell.wiring.device.viewport.area
        x, y = pick.uniform(-9, area.width + 9), pick.uniform(-9, area.height + 9)
        who = {"id": pick.randrange(2), "mouse": pick.random() < 0.3}
        leg = pick.gauss(0, 80), pick.gauss(0, 150), pick.choice((8, 24))
        self.tab.stroke((x, y), leg, end=pick.choice(("up", "up", "cancel", None)), **who)

    def hold_button(self):
        action, phase = self.random.choice(HELD_BUTTONS), self.random.choice(("down", "up"))
        self.tab.send("button", action=action, phase=phase, device="touch")

    def click(self):
        page, pick = self.tab.page, self.random.choice
        options = [(action, "") for action in BUTTONS]
        if page.get("question"):
            options = [("yes", ""), ("no", ""), ("other", "")]
        options += [("offer", offer["id"]) for offer in page.get("offers") or []] * 4
        options += [("dismiss", str(notice["id"])) for notice in page.get("notices") or []]
        if page["screen"] in ("over", "result"):
            options += [("watch", ""), ("details", ""), ("retry", "")] * 9
        for action, values in BUTTONS_WITH_VALUES.items():
            options += [(action, value) for value in values]
        self.tab.click(*pick(options))

    def enter(self):
        pick = self.random
        setting, rule = pick.choice(list(listed().values())), pick.choice(RULE_FIELDS)
        name, value = pick.choice(
            [
                (
                    setting.name,
                    str(pick.randint(-50, 450)) if setting.high else pick.random() < 0.5,
                ),
                ("position", str(pick.randrange(40))),
                ("timeline", str(pick.random())),
                ("plot", str(pick.random())),
                ("point", str(pick.randrange(9))),
                ("measure", pick.choice(("pace", "lines"))),
                ("pace", "5"),
                ("variant", "drop/marathon-7"),
                ("mode", pick.choice(MODES)),
                ("colour_set", pick.choice(("usual", "arcade"))),
                ("goal", pick.choice(("", "lines", "empty", "spin", "place"))),
                (pick.choice(("amount", "page", "hold")), pick.choice(("2", "I", "-1"))),
                (
                    pick.choice(("pasted", "shape")),
                    "v115@9gF8DeF8DeF8DeF8NeAgHvhAAAA"[: pick.choice((9, 99))],
                ),
                *[(f"rule/{rule.name}", pick.choice([*rule.choices] or ["1", "50", "x"]))] * 4,
                (pick.choice(("base", "preset", "opener")), pick.choice(("0", "1", "3", "own"))),
                (pick.choice(("pieces", "any_order", "preset_name")), pick.choice(("", "any"))),
                ("mirrored", pick.random() < 0.5),
                ("target", pick.choice(("after_a_mistake", "never"))),
                ("piece/doku", pick.choice("IXM")),
                ("hue/doku", str(pick.randrange(14))),
            ]
        )
        self.tab.send("entry", name=name, value=value, draft=pick.random() < 0.2)

    def import_and_export(self):
        """Import the previous export, which is by now out of date, and then make another."""
        if text := self._export:
            self.tab.send("file", size=len(text), text=text)
        self._export = answer(export_file.write(self.tab.shell.wiring.records))

    def focus(self):
        self.tab.send("focus", zone=self.random.choice((*GAMES, "")))

    def navigate(self):
        replays = [name for name in self.tab.storage if name.startswith("replay/")]
        results = [name.replace("replay/", "result/") for name in replays[-3:]]
        self.tab.go(self.random.choice(PLAY if self.random.random() < 0.7 else PAGES + results))

    def resize(self):
        pick = self.random
        viewport = {"ratio": pick.choice((1, 1.25, 3)), "touch": pick.random() < 0.5}
        self.tab.send("resize", area=[0, 0, *pick.choice(SIZES)], **viewport)

    def jump_the_clock(self):
        self.tab.now += self.random.choice((400, 2900, 3100, 60_000, 86_400_000))
        self.tab.noon += self.random.choice((0, 3_600_000, -3_600_000))
        self.tab.step()

    def blur(self):
        """Afterwards nothing may be held: the piece must not move sideways by itself."""
        tab = self.tab
        tab.send("blur")
        if tab.shell.screen.name in LIVE and not tab.page.get("question"):
            before = tab.run.state()
            tab.wait(300)
            if tab.run.mode.set_up:  # nothing falls there, so it does not pause
                before["time"] = tab.run.time
            assert tab.run.state().items() <= before.items()
            # A lost run takes no more moves, not even a release: its keys come up with the undo.
            assert tab.run.over or not (isinstance(tab.run, DropRun) and tab.run.playfield.releases)
            self.checked["blurs"] += 1

    def reload(self):
        """Reload with no chance to save. Every choice, placement and lock must be stored by now."""
        tab, screen = self.tab, self.tab.shell.screen
        tab.step()
        live = screen.name in LIVE and (screen.name != "countdown" or screen.run.pieces)
        if not live or (screen.slot.day and screen.slot.day > TODAY):
            self._use(self._new_tab(tab.history[-1], tab.storage))
            return
        before = screen.run.state()
        self._use(self._new_tab(screen.slot.address, tab.storage))
        after = self.tab.run.state()
        assert [after.get(field) for field in KEPT] == [before.get(field) for field in KEPT]
        assert not self.tab.notices
        self.checked["reloads"] += 1

    DEEDS = {  # noqa: RUF012
        make_progress: 300,
        key: 120,
        touch: 50,
        hold_button: 30,
        click: 70,
        enter: 15,
        import_and_export: 2,
        focus: 2,
        navigate: 3,
        resize: 5,
        jump_the_clock: 5,
        blur: 5,
        reload: 3,
    }
