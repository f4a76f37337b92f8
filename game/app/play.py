"""The play screen of either game: start, countdown, playing, paused, over.

A run that can be undone is first `stuck`, where the player chooses between undo and the end.
"""

import math

from game.app import cards, saves, sheet
from game.app.coaching import Coaching
from game.app.final import Final
from game.app.host import Host, Screen
from game.app.inputs import ACTIVATING_KEYS, Inputs, is_any_key, phase_of
from game.app.lessons import Lessons
from game.app.routes import Table
from game.app.session import Session
from game.kit.events import TAP_SLOP, Blur, Button, Entry, Event, Key, Pointer, Resize, Stored
from game.kit.fields import Json
from game.kit.frame import Frame
from game.kit.run import Run

COUNT_FROM = 3
COUNT_MS = 500
FINAL_GUARD_MS = 500  # so that the key that ended a run cannot start the next
LONGEST_STALL_MS = 3000  # a longer gap between frames was a sleep: pause, rather than play it


class Play(Screen):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.table = table
        self._game = table.game
        self._inputs = Inputs(self._game, host.settings)
        self._lessons = Lessons(host, self._game)
        self._now = self._since = host.frame.now
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self._count = 0
        self._touch: Pointer | None = None
        self._open()

    @property
    def run(self) -> Run:
        return self._session.run

    @property
    def takes_gamepad(self) -> bool:
        return self._live or self._guarded

    @property
    def _live(self) -> bool:
        return self.name in ("playing", "countdown")

    @property
    def _ended(self) -> bool:
        return self.name in ("stuck", "over")

    @property
    def _guarded(self) -> bool:
        return self._ended and self._now < self._since + FINAL_GUARD_MS

    # Phases

    def _open(self, again: Session | None = None) -> None:
        self._session = Session(self.host, self.table, again)
        self._coaching = Coaching(self.host, self._session)
        self.host.jobs.drop()
        if self.run.over:
            self._enter("stuck")
        elif self._session.resumed:
            self._enter("paused" if self._game.realtime else "playing")
        else:
            self._enter("start")

    def _enter(self, phase: str) -> None:
        self.name, self._since = phase, self._now
        if phase == "playing":
            self._origin = self._now - self.run.time
            self.run.news.append("resume")
            self._session.controls.tick(self._now)
            self._inputs.press_held(self._session.controls)
        else:
            self._let_go()
        self._arrange()

    def play(self) -> None:
        """Start a run, or carry on with the one that waits."""
        if self.name == "over":
            self._open(again=self._session)
            if self._session.resumed and self.table.ranked:
                self.host.notices.tell("Another tab has started a run. Here it is.")
        elif self.name == "start" and saves.exists(self.host.store, self.table):
            self._open()  # a race with the bot has just been set up here
        if self.name in ("start", "paused"):
            self.host.jobs.drop()
            counts = self.table.mode.countdown or (self._game.realtime and self.name == "paused")
            self._enter("countdown" if counts else "playing")

    def _restart(self) -> None:
        self._session.discard()
        self._open(again=self._session)
        self.play()

    def _pause(self) -> None:
        if self._live:
            self._enter("paused")
            self._session.keep()

    def _finish(self) -> None:
        self._final = Final(self.host, self._session)
        self._enter("over")

    def leave(self) -> None:
        self._let_go()
        if self._game.realtime:
            self._pause()
        elif self.name == "playing":
            self._session.keep()

    def come_back(self) -> None:
        self._now = self.host.frame.now
        self._arrange()
        self._final.think()

    def _let_go(self) -> None:
        self._inputs.clear()
        self._session.controls.release()

    def _arrange(self) -> None:
        beside, self._sheet = sheet.split(self.host.viewport, 20, 25)
        viewport = beside if self._ended else self.host.viewport
        self._session.view.arrange(viewport, buttons=not self._ended)

    # Time

    def _catch_up(self, time: float) -> None:
        if self._game.realtime and time - self._now > LONGEST_STALL_MS:
            self._pause()
        now = max(self._now, time)
        if self.name == "countdown":
            self._count_down(now)
        self._now = now
        if self.name == "playing":
            self.run.wait(math.floor(now - self._origin + 1e-6))
            self._session.controls.tick(now)
        self._take_stock()

    def _count_down(self, now: float) -> None:
        count = max(0, COUNT_FROM - int(now - self._since) // COUNT_MS)
        if count != self._count:
            self._count = count
            self.host.feedback.sound("count" if count else "go")
        if not count:
            self._now = self._since + COUNT_FROM * COUNT_MS
            self._enter("playing")

    def _take_stock(self) -> None:
        if self.name == "playing":
            self._session.take_stock()
            self._coaching.keep_up()
            if self.run.over and self._session.rewinder:
                self._enter("stuck")
                self.host.feedback.say(f"{self._game.defeat}. Undo, or end the run.")
            elif self.run.over:
                self._finish()

    # Input

    def handle(self, event: Event) -> None:
        if isinstance(event, Stored):
            self._follow_other_tab(event)
        self._catch_up(event.time)
        if isinstance(event, Resize | Stored):
            before = self._session.view.places()
            self._arrange()
            if self._session.view.places() != before:
                self._session.controls.drop_pointers()
        elif isinstance(event, Blur):
            self.leave()
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Entry) and event.name == "variant":
            self.host.frame.effect("replace", event.value)
        elif isinstance(event, Entry) and event.name == "pace":
            self.host.bot_pace = float(event.value)
        elif isinstance(event, Key | Button) and not self._guarded:
            self._press(event)
        self._take_stock()

    def _follow_other_tab(self, event: Stored) -> None:
        if saves.item_of(self.table) in event.items and self.name != "over":
            if self.name != "start":
                self.host.notices.tell("This run went on in another tab. This tab has caught up.")
            self._open()

    def _point(self, pointer: Pointer) -> None:
        if self.name == "playing":
            self._session.controls.point(pointer)
        elif self.name == "start" and not self._game.realtime and not pointer.secondary:
            if pointer.phase == "down":
                self._touch = pointer
            elif pointer.phase == "up" and (touch := self._touch):
                self._touch = None
                if math.dist((touch.x, touch.y), (pointer.x, pointer.y)) < TAP_SLOP:
                    self.play()

    def _press(self, event: Key | Button) -> None:
        action, pressed = self._inputs.action_of(event), phase_of(event) != "up"
        if isinstance(event, Key) and event.code.startswith("Meta"):
            self._let_go()  # macOS sends no key-ups while Cmd is down
        elif action and action.name == "pause":
            if pressed and self._live:
                self._pause()
            elif pressed and (self.name == "paused" or self._asks_to_play(event)):
                self.play()
        elif action and action.name in ("undo", "redo") and self.name in ("playing", "stuck"):
            if pressed and self._session.rewind(action.name):
                self._inputs.clear()
                self._enter("playing")
        elif action and action.name == "hint" and self.name == "playing":
            if pressed:
                self._let_go()
                self._coaching.hint()
        elif action and self._live:
            controls = self._session.controls if self.name == "playing" else None
            self._inputs.feed(event, action, controls)
        elif pressed and not self._live and self._asks_to_play(event):
            self.play()
        elif isinstance(event, Button):
            self._click(event)

    def _click(self, button: Button) -> None:
        if self.name == "over":
            self._final.click(button)
        elif button.action == "restart" and self.name == "paused":
            self.host.ask("Throw this run away and start anew?", "Throw it away", self._restart)
        elif button.action == "meter" and self.name == "paused":
            self._coaching.toggle_meter()
        elif button.action in ("watch_bot", "race_bot") and self.table.mode.bot:
            self._coaching.meet_bot(race=button.action == "race_bot")
        elif button.action == "end" and self._session.rewinder and self.name in ("paused", "stuck"):
            self._finish()

    def _asks_to_play(self, event: Key | Button) -> bool:
        if isinstance(event, Button):
            return event.action == "play"
        any_will_do = self.name == "start" and not self._game.realtime
        return is_any_key(event) and (any_will_do or event.code in ACTIVATING_KEYS)

    # Output

    def draw(self, frame: Frame) -> None:
        self._catch_up(frame.now)
        session = self._session
        view, mode = session.view, self.table.mode
        view.advice = self._coaching.advice if self.name == "playing" else None
        reading = None if self._ended else self._coaching.reading
        view.draw(frame)
        frame.page |= cards.titles(self.table, session.standing) | {
            "stats": cards.labelled(view.readouts() | (reading or session.yardstick())),
            "board_label": self._inputs.introduction,
            "left_handed": self.host.preferences.left_handed,
            "has_undo": mode.undo,
            "has_hints": mode.hints,
            "meter": mode.meter and f"{'Hide' if session.save.meter else 'Show'} risk",
        }
        frame.captured = self._inputs.captured if self._live else ACTIVATING_KEYS
        if self.name == "playing":
            advice = view.advice or view.standing_advice()
            if words := (advice and advice.text) or self._lessons.current(self.run, view):
                words = self.host.with_keys(self._game, words)
                frame.page |= {"lesson": words, "lesson_box": view.quiet_spot()}
                if frame.page["lesson_box"] == frame.page["stats_box"]:
                    del frame.page["stats_box"]
            if (wake := session.controls.tick(self._now)) is not None:
                frame.wake_at(wake)
        elif self.name == "countdown":
            frame.page |= {"count": str(self._count), "count_box": session.view.places()["board"]}
            frame.animate()
        elif self.name == "start":
            frame.page |= cards.start(self.table, self.host.bot_pace)
        elif self._ended:
            frame.page |= (
                self._final.page() if self.name == "over" else {"headline": self._game.defeat}
            )
            frame.page |= {"sheet_box": self._sheet, "guarded": self._guarded}
            if self._guarded:
                frame.wake_at(self._since + FINAL_GUARD_MS)

    def state(self) -> Json:
        best = self._session.best
        link = {"link": f"#{self._final.link}"} if self.name == "over" and self._final.link else {}
        return (
            self.run.state()
            | link
            | {
                "seed": self.run.seed,
                "best": best if self.table.mode.race else best or 0,
                "layout": self._session.view.places(),
            }
        )
