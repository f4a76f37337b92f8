"""The play screen serves every game. It passes events on to its parts, and draws the result."""

from collections.abc import Iterator

from game.app import titles
from game.app.catalogue import GAMES
from game.app.daily import DayValues
from game.app.input.inputs import ACTIVATING_KEYS, phase_of
from game.app.navigation import Intent, Launch
from game.app.play.cards import final, options, splits
from game.app.play.cards import values as cards
from game.app.play.cards.start import StartCard, StartValues
from game.app.play.commands import Commands
from game.app.play.overlay import Overlay
from game.app.play.phases import ENDED, LIVE, Phase
from game.app.replays import ended_run
from game.app.screen import Screen
from game.app.storage import results
from game.kit.core.run import Run
from game.kit.core.validation import Json
from game.kit.ui.events import Address, Blur, Button, Entry, Event, Key, Pointer, Resize
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.words import Figure

_WITH_OPTIONS = (Phase.START, Phase.PAUSED)


class PlayScreen(Screen):
    def __init__(self, commands: Commands, overlay: Overlay) -> None:
        self.flow, self.slot, self._commands = commands.flow, commands.flow.slot, commands
        self.run_address = self.slot.address
        self._overlay = overlay
        self._start: StartCard | None = None
        self._options: options.OptionValues | None = None
        self._cards: list[Values] = []  # what a subclass adds to the card that shows
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        from game.app.replays import rounds
        from game.app.replays.habits import HabitValues

        always = titles.Titles, titles.StageValues, cards.SlotValues
        yield Seam(list(Phase), values=always)
        yield from (Seam(phases, actions=buttons) for phases, buttons in cards.BUTTONS.items())
        yield Seam([Phase.START], values=(StartValues, DayValues))
        yield Seam([Phase.PAUSED], values=(cards.PauseValues,))
        yield Seam(
            _WITH_OPTIONS,
            values=(options.OptionValues, options.PaceValues),
            actions=[*options.Do],
            entries=(options.VARIANT_ENTRY, options.PACE_ENTRY, options.DIAL_ENTRY),
        )
        yield from Overlay.seams()
        yield from (Seam([phase], values=(cards.EndedValues,)) for phase in ENDED)
        result = final.FinalValues, final.SentenceValues, ended_run.EndedRunValues, DayValues
        yield Seam([Phase.OVER], values=result, actions=[*final.Do, *ended_run.Do])
        yield Seam([Phase.OVER], values=(splits.SplitValues, HabitValues))
        yield rounds.seam([Phase.OVER])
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
    def is_on_the_clock(self) -> bool:
        return self.flow.live and self.slot.game.realtime

    @property
    def permanent_address(self) -> str | None:
        """A Daily under way needs its date. Once it is over, a reload should find today's."""
        if not self.slot.day or self.flow.phase is Phase.START:
            return None
        is_late = self.flow.session.save.facts.days_late(self.slot)
        is_done = self.flow.phase is Phase.OVER and not is_late
        return self.slot.mode_address if is_done else self.slot.address

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Launch):
            self.flow.play()

    def leave(self) -> None:
        self.flow.reload_if_replaced(quietly=True)
        self.flow.lose_focus()

    def enter(self) -> None:
        if self.flow.phase is Phase.OVER:  # the player has come back to the final card
            self.flow.arrange()
            self.flow.final.think()
        else:
            self.flow.open()
            self._redirect_start_card()

    def handle(self, event: Event) -> None:
        flow = self.flow
        self._catch_up(event.time)
        # A tap's release can come in the same frame as its press, and need not hurry a lock.
        if not (isinstance(event, Key | Button) and phase_of(event) == "up"):
            flow.finish_lock()
        match event:
            case Button(action=cards.Do.CONTROLS):
                self._overlay.switch.choose(event.value)
            case (
                Button(action=options.Do.VARIANT, value=address)
                | Entry(name=options.VARIANT_ENTRY, value=str(address))
            ):
                flow.navigator.switch(address)
            case Key() | Button() | Pointer():
                self._commands.handle(event)
            case Address() if flow.phase is Phase.OVER:
                flow.final.note_address()
            case Entry() if flow.phase is Phase.OVER:
                flow.final.ended_run.choose(event)
            case Resize():
                flow.arrange()
            case Blur():
                flow.lose_focus()
            case Entry(name=options.PACE_ENTRY):
                flow.preferences.bot_pace = float(event.value)
            case Entry(name=options.DIAL_ENTRY, value=str(choice)):
                self._turn_dial(choice)
        flow.react_to_run()
        flow.freeze_while_asking()

    def _turn_dial(self, choice: str) -> None:
        for dial in self.slot.mode.dials:
            for index, value in enumerate(dial.choices):
                if choice == options.choice_id(dial, value):
                    self._overlay.settings.change(dial.setting, index)
                    self.flow.storage.dials.turn(dial, value)

    def _deal_again_if_options_changed(self) -> None:
        """A start card's run is already dealt. Another tab or an import can change its options."""
        flow = self.flow
        if flow.phase is Phase.START and flow.storage.is_outdated(self.run.start):
            flow.open()

    def _catch_up(self, time: float) -> None:
        """Take in changes to storage and settings, and advance the run to that time."""
        if self.flow.reload_if_replaced():
            self.flow.questions.withdraw(self.slot.address)
        self._deal_again_if_options_changed()
        self.flow.arrange_if_settings_changed()
        self.flow.advance_to(time)
        self._commands.restart_if_due()

    def _redirect_start_card(self) -> None:
        """Move a start card to the ranked slot, and after midnight to the new day's Daily."""
        if self.flow.phase is Phase.START:
            self.flow.go_to_next_slot()

    def update(self, now: float) -> None:
        flow = self.flow
        self._catch_up(now)
        flow.freeze_while_asking()
        self._redirect_start_card()
        flow.inputs.update()
        view, playing = flow.session.view, flow.phase is Phase.PLAYING
        view.covered = flow.phase is Phase.PAUSED
        view.update(now, flow.coaching.advice if playing else None)
        if not flow.lock_is_waiting:
            self._overlay.update()
        if not flow.live:
            self._read_cards()

    def _read_cards(self) -> None:
        """Fill in the cards, unless nothing that they show has changed."""
        flow, store = self.flow, self.flow.storage.records.store
        if self._cached_for != (flow.session, flow.phase, store.revision, flow.clock.today):
            self._fill_in_cards()
            self._cached_for = flow.session, flow.phase, store.revision, flow.clock.today

    def _outdate_cards(self) -> None:
        """Have the cards filled in again, after a change that is in neither the run nor storage."""
        self._cached_for = None

    def _fill_in_cards(self) -> None:
        flow, storage = self.flow, self.flow.storage
        if flow.phase in _WITH_OPTIONS:
            is_start = flow.phase is Phase.START
            self._start = StartCard(flow.session, flow.clock.today) if is_start else None
            self._options = options.values(self.slot, storage.records, storage.dials.values)

    def draw(self, frame: Frame) -> None:
        flow, session = self.flow, self.flow.session
        session.view.draw(Layers(frame, "main"))
        frame.captured = flow.inputs.captured if flow.live else ACTIVATING_KEYS
        if flow.lock_is_waiting:
            frame.step_again()
            return
        frame.show(titles.run_titles(self.slot, session.standing))
        frame.show(cards.slot_values(self.slot, session.save.meter))
        taken = self._overlay.draw(frame)
        if flow.live:
            frame.show(session.view.page_values())
            if flow.phase is Phase.PLAYING and flow.wake is not None:
                frame.wake_at(flow.wake)
        elif flow.phase in _WITH_OPTIONS:
            self._draw_card(frame)
        elif flow.ended:
            self._draw_ended(frame)
        for values in () if flow.live else self._cards:
            frame.show(values)
        layout = session.view.layout
        frame.show(
            titles.StageValues(
                shape=layout.shape,
                stats_box=None if layout.stats in taken else layout.stats,
                stats=self._figures(),
                board_label=flow.inputs.introduction,
            )
        )

    def _figures(self) -> list[Figure]:
        flow, session = self.flow, self.flow.session
        comparison = (not flow.ended and flow.coaching.meter_readout) or session.comparison()
        return session.view.readouts() + ([comparison] if comparison else [])

    def _draw_card(self, frame: Frame) -> None:
        """Draw the start card or the pause card."""
        flow = self.flow
        if self._options:
            frame.show(self._options)
            frame.show(options.PaceValues(pace=Field(f"{flow.preferences.bot_pace:g}")))
        if flow.phase is Phase.PAUSED:
            frame.show(cards.PauseValues(was_waiting=flow.was_waiting))
        elif self._start:
            self._start.draw(frame)
            if self.slot.day:
                frame.wake_at(flow.clock.midnight)

    def _draw_ended(self, frame: Frame) -> None:
        flow = self.flow
        headline, guarded = flow.defeat_text, bool(flow.guarded_until)
        if flow.phase is Phase.OVER:
            headline = flow.final.headline
            flow.final.draw(frame)
        frame.show(cards.EndedValues(headline=headline, sheet_box=flow.sheet, guarded=guarded))
        if flow.guarded_until:
            frame.wake_at(flow.guarded_until)

    def state(self) -> Json:
        session = self.flow.session
        state = self.run.state() | {
            "seed": self.run.start.seed,
            "best": results.in_state(self.run.mode, session.storage.best(session.save)),
            "standing": session.standing.value,
            "layout": session.view.places(),
        }
        return state | self.flow.final.state() if self.flow.phase is Phase.OVER else state
