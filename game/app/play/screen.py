"""The play screen of either game: what each event means in each phase, and what shows."""

import math
from collections.abc import Iterator
from functools import partial

from game.app import titles
from game.app.catalogue import GAMES
from game.app.input.device import Device
from game.app.input.inputs import ACTIVATING_KEYS, is_any_key, phase_of
from game.app.navigation import Intent, Launch, Navigator
from game.app.play import cards, final
from game.app.play.bot_games import BotGames
from game.app.play.cards import Do
from game.app.play.flow import Flow
from game.app.play.lessons import Lessons
from game.app.play.phases import ENDED, LIVE, Phase
from game.app.question import Option, Questions
from game.app.replays import ending
from game.app.replays.starter import Starter
from game.app.screen import Screen
from game.app.storage import results
from game.kit.controls import SHARED_ACTIONS
from game.kit.core.run import Run
from game.kit.core.validation import Json
from game.kit.ui.events import TAP_SLOP, Blur, Button, Entry, Event, Key, Pointer, Resize
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.page import Seam


class PlayScreen(Screen):
    def __init__(
        self,
        flow: Flow,
        lessons: Lessons,
        bot: BotGames,
        device: Device,
        navigator: Navigator,
        starter: Starter,
        questions: Questions,
    ) -> None:
        self.flow, self.slot, self._lessons, self._bot = flow, flow.slot, lessons, bot
        self._device, self._navigator = device, navigator
        self._starter, self._questions = starter, questions
        self._lesson: cards.LessonValues | None = None
        self._touch: Pointer | None = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        always = titles.Titles, titles.StageValues, cards.SlotValues
        yield Seam(list(Phase), values=always)
        yield from (Seam(phases, actions=buttons) for phases, buttons in cards.BUTTONS.items())
        entries = titles.VARIANT_ENTRY, cards.PACE_ENTRY
        yield Seam([Phase.START], values=(titles.ModePicker, cards.StartValues), entries=entries)
        yield Seam(LIVE, values=(cards.CountValues, cards.LessonValues, cards.StandingValues))
        yield from (Seam([phase], values=(cards.EndedValues,)) for phase in ENDED)
        yield Seam(
            [Phase.OVER], values=(final.FinalValues, ending.EndingValues), actions=[*ending.Do]
        )
        for name, game in GAMES.items():
            yield game.seam()._replace(screens=LIVE, game=name)

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.flow.phase

    @property
    def run(self) -> Run:
        return self.flow.session.run

    @property
    def takes_gamepad(self) -> bool:
        return self.flow.live or bool(self.flow.guarded_until)

    @property
    def lasting_address(self) -> str | None:
        """A Daily under way needs its date. Once it is over, a reload should find today's."""
        if not self.slot.day or self.flow.phase is Phase.START:
            return None
        is_late = self.flow.session.save.facts.days_late(self.slot)
        is_done = self.flow.phase is Phase.OVER and not is_late
        return self.slot.mode_address if is_done else self.slot.address

    @property
    def _starts_on_anything(self) -> bool:
        return self.flow.phase is Phase.START and not self.slot.game.realtime

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Launch):
            self.flow.play()

    def leave(self) -> None:
        self.flow.follow_storage(quietly=True)
        self.flow.look_away()

    def enter(self) -> None:
        if self.flow.phase is Phase.OVER:  # back from its replay, or from a page
            self.flow.arrange()
            self.flow.final.ending.think()
        else:
            self.flow.open()
            self._keep_start_card_true()

    def handle(self, event: Event) -> None:
        flow = self.flow
        self._catch_up(event.time)
        match event:
            case Key() | Button() if not flow.guarded_until:
                self._press(event)
            case Pointer():
                self._point(event)
            case Resize():
                flow.arrange()
            case Blur():
                flow.look_away()
            case Entry(name=titles.VARIANT_ENTRY, value=str(address)):
                self._navigator.switch(address)
            case Entry(name=cards.PACE_ENTRY):
                self._bot.set_pace(float(event.value))
        flow.follow_run()
        flow.hold(self._questions.is_open)

    def _catch_up(self, time: float) -> None:
        if self.flow.follow_storage():
            self._questions.withdraw(self.slot.address)
        self.flow.catch_up(time)

    def _keep_start_card_true(self) -> None:
        """It is always of a ranked run, and after midnight of the new day's Daily."""
        if self.flow.phase is Phase.START:
            self.flow.move_on()

    def _point(self, pointer: Pointer) -> None:
        if self.flow.phase is Phase.PLAYING:
            self.flow.session.controls.point(pointer)
        elif self._starts_on_anything and not pointer.secondary:
            if pointer.phase == "down":
                self._touch = pointer
            elif pointer.phase == "up" and (touch := self._touch):
                self._touch = None
                if math.dist((touch.x, touch.y), (pointer.x, pointer.y)) < TAP_SLOP:
                    self.flow.play()

    def _press(self, event: Key | Button) -> None:
        flow, pressed = self.flow, phase_of(event) != "up"
        action = flow.inputs.action_of(event)
        if isinstance(event, Key) and event.code.startswith("Meta"):
            flow.let_go()  # macOS sends no key-ups while Cmd is down
        elif action and action not in SHARED_ACTIONS and flow.live:
            controls = flow.session.controls if flow.phase is Phase.PLAYING else None
            flow.inputs.feed(event, action, controls)
        elif pressed and not flow.live and self._asks_to_play(event):
            flow.play()
        elif pressed and action:
            self._do(action.name)
        elif pressed and isinstance(event, Button):
            if flow.phase is Phase.OVER:
                flow.final.click(event)
            self._do(event.action)

    def _asks_to_play(self, event: Key | Button) -> bool:
        if isinstance(event, Button):
            return event.action == Do.PLAY
        return is_any_key(event) and (self._starts_on_anything or event.code in ACTIVATING_KEYS)

    def _do(self, action: str) -> None:
        flow, mode = self.flow, self.slot.mode
        match flow.phase, action:
            case Phase.PAUSED, Do.PAUSE:
                flow.play()
            case _, Do.PAUSE:
                flow.pause()
            case _, Do.UNDO | Do.REDO:
                flow.rewind(redo=action == Do.REDO)
            case Phase.PLAYING, Do.HINT if mode.hints:
                flow.coaching.hint()
            case Phase.PAUSED, Do.RESTART:
                self._ask_to_restart()
            case Phase.OVER, Do.AGAIN if flow.session.can_repeat:
                self._starter.again(flow.session.save)
            case Phase.PAUSED, Do.METER:
                flow.coaching.toggle_meter()
            case Phase.PAUSED, Do.END if mode.undo:
                self._questions.ask(
                    "End this run here?",
                    Option("End run", flow.finish),
                    Option("Keep playing"),
                    details="It goes into your records as it stands.",
                    about=self.slot.address,
                )
            case Phase.STUCK, Do.END:
                flow.finish()
            case Phase.START, Do.WATCH_BOT | Do.RACE_BOT if mode.bot:
                self._bot.start(race=action == Do.RACE_BOT)

    def _ask_to_restart(self) -> None:
        session = self.flow.session
        again = Option("Same pieces", partial(self._starter.again, session.save))
        self._questions.ask(
            "Throw this run away and start anew?",
            Option(session.next_run if session.can_repeat else "Throw it away", self.flow.restart),
            Option("Keep it"),
            again if session.can_repeat else None,
            details="It still counts in your records, as it stands." * session.save.facts.placed,
            about=self.slot.address,
        )

    def update(self, now: float) -> None:
        flow = self.flow
        self._catch_up(now)
        flow.hold(self._questions.is_open)
        self._keep_start_card_true()
        flow.inputs.update()
        view, playing = flow.session.view, flow.phase is Phase.PLAYING
        view.update(now, flow.coaching.advice if playing else None)
        self._lesson = self._next_lesson() if playing else None

    def draw(self, frame: Frame) -> None:
        flow, lesson = self.flow, self._lesson
        session, view = flow.session, flow.session.view
        view.draw(Layers(frame, "main"))
        covered = lesson and lesson["lesson_box"] == view.layout.stats
        comparison = (not flow.ended and flow.coaching.reading) or session.comparison()
        if flow.live:
            frame.show(view.page_values())
            if note := " · ".join(session.notes):
                frame.show(cards.StandingValues(standing=note, standing_box=view.layout.board))
        frame.show(titles.of_run(self.slot, session.standing))
        frame.show(cards.of_slot(self.slot, session.save.meter))
        frame.show(
            titles.StageValues(
                shape=view.layout.shape,
                stats_box=None if covered else view.layout.stats,
                stats=[*view.readouts(), comparison],
                board_label=flow.inputs.introduction,
            )
        )
        frame.captured = flow.inputs.captured if flow.live else ACTIVATING_KEYS
        if flow.phase is Phase.PLAYING:
            if lesson:
                frame.show(lesson)
            if flow.wake is not None:
                frame.wake_at(flow.wake)
        elif flow.phase is Phase.COUNTDOWN:
            frame.show(cards.CountValues(count=str(flow.count), count_box=view.layout.board))
            frame.animate()
        elif flow.phase is Phase.START:
            frame.show(titles.mode_picker(self.slot))
            if self.slot.day:
                frame.wake_at(flow.midnight)
            frame.show(cards.start(self.slot, session.notes, flow.day_best, self._bot.pace))
        elif flow.ended:
            headline, guarded = self.slot.game.defeat, bool(flow.guarded_until)
            if flow.phase is Phase.OVER:
                headline = flow.final.headline
                flow.final.draw(frame)
            frame.show(cards.EndedValues(headline=headline, sheet_box=flow.sheet, guarded=guarded))
            if flow.guarded_until:
                frame.wake_at(flow.guarded_until)

    def _next_lesson(self) -> cards.LessonValues | None:
        """The coach's words come before a first-time hint."""
        view = self.flow.session.view
        advice = view.advice or view.mode_advice()
        if words := (advice and advice.text) or self._lessons.current(self.run, view):
            words = self._device.with_keys(self.slot.game, words)
            return cards.LessonValues(lesson=words, lesson_box=view.hint_box())
        return None

    def state(self) -> Json:
        session = self.flow.session
        state = self.run.state() | {
            "seed": self.run.start.seed,
            "best": results.in_state(self.slot.mode, session.best),
            "standing": session.standing.value,
            "layout": session.view.places(),
        }
        if self.flow.phase is Phase.OVER and self.flow.final.ending.link:
            state["link"] = f"#{self.flow.final.ending.link}"
        return state
