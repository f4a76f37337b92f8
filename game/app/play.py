"""The play screen of either game: start, countdown, playing, paused, over."""

import math

from game.app import bests, saves, sheet
from game.app.host import Host, Screen
from game.app.inputs import ACTIVATING_KEYS, Inputs, is_any_key, phase_of
from game.app.routes import Table
from game.kit.events import TAP_SLOP, Blur, Button, Event, Key, Pointer, Resize, Stored
from game.kit.fields import Json
from game.kit.frame import Frame

COUNT_FROM = 3
COUNT_MS = 500
FINAL_GUARD_MS = 500  # so that the key that ended a run cannot start the next
LONGEST_STALL_MS = 3000  # a longer gap between frames was a sleep: pause, rather than play it


class Play(Screen):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.table = table
        self._game = table.game
        self._inputs = Inputs(self._game)
        self._now = self._since = host.frame.now
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self._touch: Pointer | None = None
        self._open()

    def _open(self) -> None:
        """Show the run that is stored here, or else the start of a new one."""
        host, game, mode = self.host, self._game, self.table.mode
        stored = saves.load(host.store, self.table)
        self._save = stored or saves.Save(
            host.store, self.table, game.new_run(mode, host.new_seed()), host.bests.of(game, mode)
        )
        self.run = self._save.run
        self._saved_at = self.run.milestone if stored else None
        self._view, self._controls = game.stage(self.run, host.preferences)
        self._cheered = self._is_new_best()
        self._enter("start" if not stored else "paused" if game.realtime else "playing")

    def _enter(self, phase: str) -> None:
        self.name, self._since = phase, self._now
        if phase == "playing":
            self._origin = self._now - self.run.time
            self._controls.tick(self._now)
            self._inputs.press_held(self._controls)
        else:
            self._let_go()
        self._arrange()

    def _let_go(self) -> None:
        self._inputs.clear()
        self._controls.release()

    def _arrange(self) -> None:
        beside, self._sheet = sheet.split(self.host.viewport, 16, 23)
        over = self.name == "over"
        self._view.arrange(beside if over else self.host.viewport, buttons=not over)

    # Time

    def _catch_up(self, time: float) -> None:
        if self._game.realtime and time - self._now > LONGEST_STALL_MS:
            self._pause()
        now = max(self._now, time)
        if self.name == "countdown" and now >= (go := self._since + COUNT_FROM * COUNT_MS):
            self._now = go
            self._enter("playing")
        self._now = now
        if self.name == "playing":
            self.run.wait(math.floor(now - self._origin + 1e-6))
            self._controls.tick(now)
            self._take_stock()

    def _take_stock(self) -> None:
        """Pass on what the rules just did."""
        run, frame = self.run, self.host.frame
        while run.news:
            self._view.show(run.news.popleft(), frame, self._cheers())
        if self.name == "playing" and run.over:
            run.seal()
            self.host.bests.offer(self._game, run)
            self._save.discard()
            self._enter("over")
        elif self.name == "playing" and run.milestone != self._saved_at:
            self._keep()

    def _keep(self) -> None:
        if self.name not in ("start", "over"):
            self._saved_at = self.run.milestone
            self._save.write()
            self.host.bests.offer(self._game, self.run)

    def _cheers(self) -> list[str]:
        if self._cheered or not self._save.best_before or not self._is_new_best():
            return []
        self._cheered = True
        return ["New best"]

    def _is_new_best(self) -> bool:
        return bests.beats(self.run.mode, bests.result_of(self.run), self._save.best_before)

    # Input

    def handle(self, event: Event) -> None:
        if isinstance(event, Stored):
            self._follow_other_tab(event)
        self._catch_up(event.time)
        if isinstance(event, Resize):
            before = self._view.places()
            self._arrange()
            if self._view.places() != before:
                self._controls.drop_pointers()
        elif isinstance(event, Blur):
            self.leave()
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Key | Button) and not self._guarded():
            self._press(event)
        self._take_stock()

    def _follow_other_tab(self, event: Stored) -> None:
        if saves.item_of(self.table) in event.items and self.name != "over":
            if self.name != "start":
                self.host.notices.tell("This run went on in another tab. This tab has caught up.")
            self._open()

    def _guarded(self) -> bool:
        return self.name == "over" and self._now < self._since + FINAL_GUARD_MS

    def _point(self, pointer: Pointer) -> None:
        if self.name == "playing":
            self._controls.point(pointer)
        elif self.name == "start" and not self._game.realtime and not pointer.secondary:
            if pointer.phase == "down":
                self._touch = pointer
            elif pointer.phase == "up" and (touch := self._touch):
                self._touch = None
                if math.dist((touch.x, touch.y), (pointer.x, pointer.y)) < TAP_SLOP:
                    self.play()

    def _press(self, event: Key | Button) -> None:
        action, pressed = self._inputs.action_of(event), phase_of(event) != "up"
        live = self.name in ("playing", "countdown")
        if isinstance(event, Key) and event.code.startswith("Meta"):
            self._let_go()  # macOS sends no key-ups while Cmd is down
        elif action and action.name == "pause":
            if pressed and live:
                self._pause()
            elif pressed and (self.name == "paused" or self._asks_to_play(event)):
                self.play()
        elif action and live:
            self._inputs.feed(event, action, self._controls if self.name == "playing" else None)
        elif pressed and not live and self._asks_to_play(event):
            self.play()
        elif isinstance(event, Button) and event.action == "restart" and self.name == "paused":
            self.host.ask(
                "Throw this run away and start a new one?", "Throw it away", self._restart
            )

    def _asks_to_play(self, event: Key | Button) -> bool:
        if isinstance(event, Button):
            return event.action == "play"
        any_will_do = self.name == "start" and not self._game.realtime
        return is_any_key(event) and (any_will_do or event.code in ACTIVATING_KEYS)

    def play(self) -> None:
        """Start a run, or carry on with the one that waits."""
        if self.name == "over":
            self._open()
            if self.name != "start":
                self.host.notices.tell("Another tab has started a run. Here it is.")
        if self.name in ("start", "paused"):
            counts = self.table.mode.countdown if self.name == "start" else self._game.realtime
            self._enter("countdown" if counts else "playing")

    def _restart(self) -> None:
        self._save.discard()
        self._open()
        self.play()

    def _pause(self) -> None:
        if self.name in ("playing", "countdown"):
            self._enter("paused")
            self._keep()

    def leave(self) -> None:
        self._let_go()
        if self._game.realtime:
            self._pause()
        else:
            self._keep()

    def come_back(self) -> None:
        self._now = self.host.frame.now
        self._arrange()

    # Output

    def draw(self, frame: Frame) -> None:
        self._catch_up(frame.now)
        game, mode = self._game, self.table.mode
        self._view.draw(frame)
        readouts = self._view.readouts() | {"Best": bests.describe(mode, self._best())}
        frame.page |= {
            "game": game.name,
            "game_title": game.title,
            "mode_title": mode.title,
            "help_address": f"#help/{game.name}",
            "stats": [{"label": label, "value": value} for label, value in readouts.items()],
        }
        live = self.name in ("playing", "countdown")
        frame.captured = self._inputs.captured if live else ACTIVATING_KEYS
        if self.name == "playing":
            if (wake := self._controls.tick(self._now)) is not None:
                frame.wake_at(wake)
        elif self.name == "countdown":
            frame.page["count"] = str(COUNT_FROM - int(self._now - self._since) // COUNT_MS)
            frame.animate()
        elif self.name == "start":
            self._draw_start(frame)
        elif self.name == "over":
            self._draw_final(frame)

    def _draw_start(self, frame: Frame) -> None:
        frame.page["mode_blurb"] = self.table.mode.blurb
        frame.page["modes"] = [
            {
                "title": mode.title,
                "address": f"#{Table(self._game, mode).address}",
                "current": "page" if mode == self.table.mode else None,
            }
            for mode in self._game.modes.values()
        ]

    def _draw_final(self, frame: Frame) -> None:
        run = self.run
        result = bests.result_of(run)
        frame.page |= {
            "sheet_box": self._sheet,
            "guarded": self._guarded(),
            "headline": "Finished" if run.finished else self._game.defeat,
            "result": f"{run.lines} lines"
            if run.mode.race and not result
            else bests.describe(run.mode, result),
            "new_best": self._is_new_best(),
        }
        if self._guarded():
            frame.wake_at(self._since + FINAL_GUARD_MS)

    def _best(self) -> int | None:
        """Counting the points since the last save."""
        best, result = self.host.bests.of(self._game, self.run.mode), bests.result_of(self.run)
        return result if bests.beats(self.run.mode, result, best) else best

    def state(self) -> Json:
        best = self._best()
        return self.run.state() | {
            "seed": self.run.seed,
            "best": best if self.table.mode.race else best or 0,
            "layout": self._view.places(),
        }
