"""The play screen of either game: what each event means in each phase, and what shows."""

import math

from game.app import cards
from game.app.host import Host, Screen
from game.app.input.inputs import ACTIVATING_KEYS, is_any_key, phase_of
from game.app.play.lessons import Lessons
from game.app.play.phases import Phases
from game.app.storage import saves
from game.app.storage.routes import Table
from game.kit.core.fields import Json
from game.kit.core.run import Run
from game.kit.game import SHARED_ACTIONS
from game.kit.ui.events import TAP_SLOP, Blur, Button, Entry, Event, Key, Pointer, Resize, Stored
from game.kit.ui.frame import Frame


class Play(Screen):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.table = table
        self.phases = Phases(host, table)
        self._lessons = Lessons(host, table.game)
        self._touch: Pointer | None = None

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.phases.phase

    @property
    def run(self) -> Run:
        return self.phases.session.run

    @property
    def takes_gamepad(self) -> bool:
        return self.phases.live or bool(self.phases.guarded_until)

    @property
    def lasting_address(self) -> str | None:
        return self.table.address if self.table.day and self.name != "start" else None

    @property
    def _starts_on_anything(self) -> bool:
        return self.name == "start" and not self.table.game.realtime

    def play(self) -> None:
        self.phases.play()

    def leave(self) -> None:
        self.phases.look_away()

    def come_back(self) -> None:
        """To a final screen that was left for a replay or a page."""
        self.phases.arrange()
        self.phases.final.think()

    def handle(self, event: Event) -> None:
        phases = self.phases
        if isinstance(event, Stored):
            self._follow_other_tab(event)
        phases.catch_up(event.time)
        match event:
            case Key() | Button() if not phases.guarded_until:
                self._press(event)
            case Pointer():
                self._point(event)
            case Resize() | Stored():
                phases.arrange()
            case Blur():
                phases.look_away()
            case Entry(name="variant"):
                self.host.frame.effect("replace", event.value)
            case Entry(name="pace"):
                self.host.bot_pace = float(event.value)
        phases.take_stock()

    def _follow_other_tab(self, event: Stored) -> None:
        if saves.item_of(self.table) in event.items and self.name != "over":
            if self.name != "start":
                self.host.notices.tell("This run went on in another tab. This tab has caught up.")
            if self.host.question:
                self.host.question.withdraw()
            self.phases.open()

    def _point(self, pointer: Pointer) -> None:
        if self.name == "playing":
            self.phases.session.controls.point(pointer)
        elif self._starts_on_anything and not pointer.secondary:
            if pointer.phase == "down":
                self._touch = pointer
            elif pointer.phase == "up" and (touch := self._touch):
                self._touch = None
                if math.dist((touch.x, touch.y), (pointer.x, pointer.y)) < TAP_SLOP:
                    self.play()

    def _press(self, event: Key | Button) -> None:
        phases, pressed = self.phases, phase_of(event) != "up"
        action = phases.inputs.action_of(event)
        if isinstance(event, Key) and event.code.startswith("Meta"):
            phases.let_go()  # macOS sends no key-ups while Cmd is down
        elif action and action not in SHARED_ACTIONS and phases.live:
            controls = phases.session.controls if self.name == "playing" else None
            phases.inputs.feed(event, action, controls)
        elif pressed and not phases.live and self._asks_to_play(event):
            self.play()
        elif pressed and action:
            self._do(action.name)
        elif pressed and isinstance(event, Button):
            if self.name == "over":
                phases.final.click(event)
            else:
                self._do(event.action)

    def _asks_to_play(self, event: Key | Button) -> bool:
        if isinstance(event, Button):
            return event.action == "play"
        return is_any_key(event) and (self._starts_on_anything or event.code in ACTIVATING_KEYS)

    def _do(self, action: str) -> None:
        phases, mode = self.phases, self.table.mode
        match self.name, action:
            case "playing" | "countdown", "pause":
                phases.pause()
            case "paused", "pause":
                phases.play()
            case "playing" | "stuck", "undo" | "redo":
                phases.rewind(action)
            case "playing", "hint" if mode.hints:
                phases.let_go()  # the question that may follow would swallow the key-ups
                phases.coaching.hint()
            case "paused", "restart":
                question = "Throw this run away and start anew?"
                self.host.ask(question, "Throw it away", phases.restart)
            case "paused", "meter":
                phases.coaching.toggle_meter()
            case "paused" | "stuck", "end" if mode.undo:
                phases.finish()
            case "start", "watch_bot" | "race_bot" if mode.bot:
                phases.coaching.meet_bot(race=action == "race_bot")

    def draw(self, frame: Frame) -> None:
        phases = self.phases
        phases.catch_up(frame.now)
        session, mode = phases.session, self.table.mode
        view = session.view
        view.advice = phases.coaching.advice if self.name == "playing" else None
        view.draw(frame)
        yardstick = (not phases.ended and phases.coaching.reading) or session.yardstick()
        frame.page |= cards.titles(self.table, session.standing) | {
            "stats": cards.labelled(view.readouts() | yardstick),
            "board_label": phases.inputs.introduction,
            "left_handed": self.host.preferences.left_handed,
            "has_undo": mode.undo,
            "has_hints": mode.hints,
            "meter": mode.meter and f"{'Hide' if session.save.meter else 'Show'} risk",
        }
        frame.captured = phases.inputs.captured if phases.live else ACTIVATING_KEYS
        if self.name == "playing":
            self._draw_words(frame)
            if (wake := session.controls.tick(phases.now)) is not None:
                frame.wake_at(wake)
        elif self.name == "countdown":
            frame.page |= {"count": str(phases.count), "count_box": view.places()["board"]}
            frame.animate()
        elif self.name == "start":
            frame.page |= cards.start(self.table, self.host.bot_pace)
        elif phases.ended:
            card = (
                phases.final.page() if self.name == "over" else {"headline": self.table.game.defeat}
            )
            frame.page |= card | {"sheet_box": phases.sheet, "guarded": bool(phases.guarded_until)}
            if phases.guarded_until:
                frame.wake_at(phases.guarded_until)

    def _draw_words(self, frame: Frame) -> None:
        """The coach's words come before a first-time hint."""
        view = self.phases.session.view
        advice = view.advice or view.standing_advice()
        if words := (advice and advice.text) or self._lessons.current(self.run, view):
            box = view.quiet_spot()
            frame.page |= {"lesson": self.host.with_keys(self.table.game, words), "lesson_box": box}
            if box == frame.page["stats_box"]:
                del frame.page["stats_box"]

    def state(self) -> Json:
        session = self.phases.session
        state = self.run.state() | {
            "seed": self.run.seed,
            "best": session.best if self.table.mode.race else session.best or 0,
            "layout": session.view.places(),
        }
        if self.name == "over" and self.phases.final.link:
            state["link"] = f"#{self.phases.final.link}"
        return state
