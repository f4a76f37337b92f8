"""Taking the runs of one save slot through their phases, on the page's clock."""

import math
from collections.abc import Callable

from game.app.days import Clock
from game.app.input.device import Device
from game.app.input.inputs import Inputs
from game.app.input.stamps import MOST_AHEAD_MS
from game.app.jobs import Jobs
from game.app.navigation import Launch, Navigator
from game.app.notices import Notices
from game.app.play.cards.final import FinalCard
from game.app.play.coaching import Coaching
from game.app.play.phases import ENDED, LIVE, TRANSITIONS, Phase, Trigger, opening_phase
from game.app.play.session import Session
from game.app.play.slot_storage import SlotStorage
from game.app.play.timing import Countdown, Guard
from game.app.records.record import Fate, Record
from game.app.replays.ending import Ending
from game.app.storage.saves import Save
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.ui import sheet
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import COUNTDOWN

LONGEST_STALL_MS = 3000  # after a longer gap between frames the device has slept, so pause

_REWIND = "rewind"
_STEPS_AT_ONCE = 1000  # of an undo; one that takes more goes on as a job


class Flow:
    # `open` sets the first two, and `finish` the last.
    session: Session
    coaching: Coaching
    final: FinalCard

    def __init__(
        self,
        storage: SlotStorage,
        inputs: Inputs,
        clock: Clock,
        device: Device,
        feedback: Feedback,
        jobs: Jobs,
        notices: Notices,
        navigator: Navigator,
        *,
        new_session: Callable[[Save], Session],
        new_coaching: Callable[[Session], Coaching],
        new_ending: Callable[[Record, str, Callable[[], Thinking[Replay[Mode]]]], Ending],
    ) -> None:
        self.storage, self.slot, self.inputs = storage, storage.slot, inputs
        self._device, self._feedback, self._jobs, self._notices = device, feedback, jobs, notices
        self._new_session, self._new_coaching = new_session, new_coaching
        self._new_ending, self._navigator = new_ending, navigator
        self._realtime, self._clock = self.slot.game.realtime and not self.slot.mode.set_up, clock
        self.now = clock.now
        self.guard = Guard(self.now)
        self._countdown = Countdown(0, self.now)
        self.count = 0
        self.day_best: Record | None = None
        self.beaten: list[Mode] = []  # of a duel's levels
        self.wake: float | None = None  # when the controls next need a frame
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self._held = False  # a question is open, so no time passes for the run
        self._arranged_for: object = None  # the settings as they were then
        self.phase = Phase.START

    @property
    def live(self) -> bool:
        return self.phase in LIVE

    @property
    def ended(self) -> bool:
        return self.phase in ENDED

    @property
    def takes_moves(self) -> bool:
        """Whether a key acts now. In a countdown or between rounds, it can only wait for Go."""
        return self.phase is Phase.PLAYING and self.session.run.next_go is None

    @property
    def midnight(self) -> float:
        return self._clock.midnight

    @property
    def guarded_until(self) -> float | None:
        return self.guard.until if self.ended and self.now < self.guard.until else None

    def open(self) -> None:
        """Show the run that is stored in the slot, or else the start of a new one."""
        self.session = self._new_session(self.storage.open())
        self.coaching = self._new_coaching(self.session)
        self.day_best, self.beaten = self.storage.best_of_the_day(), self.storage.levels_beaten()
        self._jobs.drop_all()
        resumed, lost = self.session.resumed, self.session.run.over
        self._enter(opening_phase(resumed=resumed, lost=lost, realtime=self._realtime))

    def can(self, trigger: Trigger) -> bool:
        return trigger in TRANSITIONS[self.phase]

    def take(self, trigger: Trigger) -> None:
        self._enter(TRANSITIONS[self.phase][trigger])

    def _enter(self, phase: Phase) -> None:
        self.phase, controls = phase, self.session.controls
        self._jobs.drop(_REWIND)
        if phase is Phase.PLAYING:
            self._origin = self.now - self.session.run.time
            self.wake = controls.tick(self.now)
            self._apply_held_keys(self.now)
        elif phase is Phase.COUNTDOWN:
            ms = self.session.preferences[COUNTDOWN]
            self._countdown, self.count = Countdown(ms, self.now + ms), 0
        elif phase is not Phase.START:  # what is held through a restart still counts at Go
            self.guard = Guard(self.now)
            self.let_go()
        self.arrange()

    def _apply_held_keys(self, go: float) -> None:
        """Let the keys and buttons that are down act at Go, which is a time on the page's clock."""
        held_for = {action: go - since for action, since in self.inputs.held.items()}
        self.session.controls.resume(held_for)

    def play(self) -> None:
        """Start a ranked run, or carry on with the one that waits."""
        if self.phase in (Phase.START, Phase.OVER) and self.move_on(Launch()):
            return
        if self.phase is Phase.OVER:
            self.open()
            if self.session.resumed:
                self._notices.tell("A run was waiting here already. This is it.")
        if self.phase is Phase.START:
            self.storage.begin(self.session.save)
        if self.can(Trigger.COUNT_DOWN):
            self._jobs.drop_all()
            counts = self.slot.mode.countdown or (self._realtime and self.phase is Phase.PAUSED)
            self.take(Trigger.COUNT_DOWN if counts else Trigger.GO)

    def move_on(self, intent: Launch | None = None) -> bool:
        """Go to where the next run belongs, if that is another slot."""
        slot = self.storage.next_slot(self.session.save)
        if slot != self.slot:
            self._navigator.switch(self.storage.address_of(slot), intent)
        return slot != self.slot

    def restart(self) -> None:
        self.storage.end(self.session.save, Fate.THROWN)
        moved = self.move_on(Launch())
        self.open()
        if not moved:
            self.play()

    def follow_storage(self, quietly: bool = False) -> bool:
        """Take up whatever another tab or an import has put in the slot. Returns whether it did."""
        if not self.storage.was_replaced(self.session.save) or self.phase is Phase.OVER:
            return False
        if self.phase is not Phase.START and not quietly:
            self._notices.tell(
                "This run was changed by another tab or an import. Here is the latest."
            )
        self.open()
        return True

    def pause(self) -> None:
        if self.can(Trigger.PAUSE):
            self.take(Trigger.PAUSE)
            self.session.keep()

    def look_away(self) -> None:
        """The page lost the focus, or another screen takes over."""
        self.let_go()
        if self._realtime:
            self.pause()
        elif self.phase is Phase.PLAYING:
            self.session.keep()

    def rewind(self, redo: bool) -> None:
        if self.can(Trigger.REWIND) and self.session.rewinder and _REWIND not in self._jobs:
            self._jobs.rush(_REWIND, "Going back", self._rewinding(redo), _STEPS_AT_ONCE)

    def _rewinding(self, redo: bool) -> Thinking[None]:
        if (yield from self.session.rewinding(redo)):
            self.inputs.clear()
            self.take(Trigger.REWIND)

    def finish(self) -> None:
        session, storage, save = self.session, self.storage, self.session.save
        self._jobs.drop_all()
        new_best = storage.is_new_best(save)
        record, link = storage.end(save, Fate.OVER if session.run.over else Fate.ENDED)
        ending = self._new_ending(record, link, save.replay)
        ending.keep_as_puzzle()
        self.final = self._final_card(ending, new_best)
        self.final.think()
        self.final.announce()
        self.take(Trigger.END)

    def _final_card(self, ending: Ending, new_best: bool) -> FinalCard:
        waits = self.storage.waits_in(self.storage.next_slot(self.session.save))
        is_first_win = self.slot.mode not in self.beaten
        return FinalCard(self._feedback, self.session, ending, new_best, waits, is_first_win)

    def let_go(self) -> None:
        """Release every held key, button and pointer."""
        self.inputs.clear()
        self.session.controls.release()

    def follow_settings(self) -> None:
        """Some of them change the layout, and a card or another tab can change them."""
        if self._arranged_for is not self.session.preferences.values:
            self.arrange()

    def arrange(self) -> None:
        view, viewport = self.session.view, self._device.viewport
        self._arranged_for = self.session.preferences.values
        beside, self.sheet = sheet.split(viewport, *self._card_heights())
        before = view.places()
        view.arrange(beside if self.ended else viewport, buttons=not self.ended)
        if view.places() != before:
            self.session.controls.drop_pointers()

    def _card_heights(self) -> tuple[float, float]:
        """The least and the most, in rem."""
        mode = self.slot.mode
        extra = 3.5 * self.session.can_repeat + 1.5 * mode.daily + 3.5 * mode.duel + 5 * mode.race
        return 20 + extra, 25 + extra

    def hold(self, held: bool) -> None:
        if held and not self._held:
            self.let_go()  # the dialog swallows the key-ups
        self._held = held

    def catch_up(self, time: float) -> None:
        now = max(self.now, min(time, self._clock.now + MOST_AHEAD_MS))
        has_slept = now - self.now > LONGEST_STALL_MS
        if self._held or (has_slept and not self._realtime):
            self._origin += now - self.now
            self._countdown = self._countdown._replace(ends=self._countdown.ends + now - self.now)
        elif has_slept:
            self.pause()
        elif self.session.waits_for_a_press or self._may_be_undoing:
            self._origin += now - self.now
        if self.phase is Phase.COUNTDOWN:
            self._count_down(now)
        self.now = now
        if self.phase is Phase.PLAYING:
            self._run_until(math.floor(now - self._origin + 1e-6))
            self.wake = self.session.controls.tick(now)
        self.session.rivalry.keep_up(self._jobs, self.phase is Phase.PLAYING)
        self.follow_run()

    @property
    def _may_be_undoing(self) -> bool:
        """Ctrl also rotates. While it is held for Ctrl+Z, that must not let the piece settle."""
        return (
            self.slot.mode.undo and self.inputs.is_ctrl_down and self.session.run.is_about_to_settle
        )

    def _run_until(self, time: int) -> None:
        """Let the run's time pass. A round that begins on the way begins as the first one did."""
        run = self.session.run
        if (go := run.next_go) is not None and go <= time:
            self.session.controls.release()  # the run still holds the keys of the round before
            run.wait(go)
            self._apply_held_keys(self._origin + go)
        run.wait(time)

    def _count_down(self, now: float) -> None:
        count = self._countdown.count(now)
        if count != self.count:
            self.count = count
            self._feedback.sound("count" if count else "go")
        if not count:
            self.now = self._countdown.ends
            self.take(Trigger.GO)

    def follow_run(self) -> None:
        if self.phase is not Phase.PLAYING:
            return
        self.session.follow_run()
        self.coaching.keep_up()
        run = self.session.run
        if run.over and self.session.rewinder and not run.finished:
            self._get_stuck()
        elif run.over:
            self.finish()

    def _get_stuck(self) -> None:
        self.take(Trigger.GET_STUCK)
        self._feedback.say(f"{self.session.defeat}. Undo, or end the run.")
