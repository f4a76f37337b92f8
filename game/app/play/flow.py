"""Taking the runs of one save slot through their phases, on the page's clock."""

import math
from collections.abc import Callable

from game.app.days import Clock
from game.app.input.device import Device
from game.app.input.inputs import Inputs
from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.play.coaching import Coaching
from game.app.play.final import FinalCard
from game.app.play.phases import ENDED, LIVE, TRANSITIONS, Phase, Trigger, opening_phase
from game.app.play.session import Session
from game.app.play.slot_storage import SlotStorage
from game.app.storage.rival import Rival
from game.app.storage.saves import Save
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.ui import sheet
from game.kit.ui.feedback import Feedback

COUNT_FROM = 3
COUNT_MS = 500
FINAL_GUARD_MS = 500  # so that the key that ended a run cannot start the next
LONGEST_STALL_MS = 3000  # after a longer gap between frames the device has slept, so pause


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
        *,
        new_session: Callable[[Save, Rival | None], Session],
        new_coaching: Callable[[Session], Coaching],
        new_final: Callable[[Session, Replay[Mode], str], FinalCard],
    ) -> None:
        self._storage, self.slot, self.inputs = storage, storage.slot, inputs
        self._device, self._feedback, self._jobs, self._notices = device, feedback, jobs, notices
        self._new_session, self._new_coaching = new_session, new_coaching
        self._new_final = new_final
        self._realtime = storage.slot.game.realtime
        self.now = self._since = clock.now
        self.count = 0
        self.wake: float | None = None  # when the controls next need a frame
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self.phase = Phase.START

    @property
    def live(self) -> bool:
        return self.phase in LIVE

    @property
    def ended(self) -> bool:
        return self.phase in ENDED

    @property
    def guarded_until(self) -> float | None:
        until = self._since + FINAL_GUARD_MS
        return until if self.ended and self.now < until else None

    def open(self, after: Save | None = None) -> None:
        """Show the run that is stored in the slot, or else the start of a new one."""
        save = self._storage.resume() or self._storage.deal(after)
        self.session = self._new_session(save, save.rival or self._storage.own_best_pace())
        self.coaching = self._new_coaching(self.session)
        self._jobs.drop_all()
        resumed, lost = self.session.resumed, self.session.run.over
        self._enter(opening_phase(resumed=resumed, lost=lost, realtime=self._realtime))

    def can(self, trigger: Trigger) -> bool:
        return trigger in TRANSITIONS[self.phase]

    def take(self, trigger: Trigger) -> None:
        self._enter(TRANSITIONS[self.phase][trigger])

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._since = self.now
        if phase is Phase.PLAYING:
            self._origin = self.now - self.session.run.time
            self.session.controls.resume()
            self.wake = self.session.controls.tick(self.now)
            self.inputs.press_held(self.session.controls)
        else:
            self.let_go()
        self.arrange()

    def play(self) -> None:
        """Start a run, or carry on with the one that waits."""
        if self.phase is Phase.OVER:
            self.open(after=self.session.save)
            if self.session.resumed and self.slot.ranked:
                self._notices.tell("Another tab has started a run. Here it is.")
        elif self.phase is Phase.START and self._storage.has_run:
            self.open()  # a race with the bot was put in this slot while its start card showed
        if self.can(Trigger.COUNT_DOWN):
            self._jobs.drop_all()
            counts = self.slot.mode.countdown or (self._realtime and self.phase is Phase.PAUSED)
            self.take(Trigger.COUNT_DOWN if counts else Trigger.GO)

    def restart(self) -> None:
        self.session.save.discard()
        self.open(after=self.session.save)
        self.play()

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
        if self.can(Trigger.REWIND) and self.session.rewind(redo):
            self.inputs.clear()
            self.take(Trigger.REWIND)

    def finish(self) -> None:
        self._jobs.drop_all()
        self.final = self._new_final(self.session, *self._storage.record(self.session.save))
        self.final.think()
        self.final.announce()
        self.take(Trigger.END)

    def let_go(self) -> None:
        """Release every held key, button and pointer."""
        self.inputs.clear()
        self.session.controls.release()

    def arrange(self) -> None:
        view, viewport = self.session.view, self._device.viewport
        beside, self.sheet = sheet.split(viewport, 20, 25)
        before = view.places()
        view.arrange(beside if self.ended else viewport, buttons=not self.ended)
        if view.places() != before:
            self.session.controls.drop_pointers()

    def catch_up(self, time: float) -> None:
        if self._realtime and time - self.now > LONGEST_STALL_MS:
            self.pause()
        now = max(self.now, time)
        if self.phase is Phase.COUNTDOWN:
            self._count_down(now)
        self.now = now
        if self.phase is Phase.PLAYING:
            self.session.run.wait(math.floor(now - self._origin + 1e-6))
            self.wake = self.session.controls.tick(now)
        self.follow_run()

    def _count_down(self, now: float) -> None:
        count = max(0, COUNT_FROM - int(now - self._since) // COUNT_MS)
        if count != self.count:
            self.count = count
            self._feedback.sound("count" if count else "go")
        if not count:
            self.now = self._since + COUNT_FROM * COUNT_MS
            self.take(Trigger.GO)

    def follow_run(self) -> None:
        if self.phase is not Phase.PLAYING:
            return
        self.session.follow_run()
        self.coaching.keep_up()
        if self.session.run.over and self.session.rewinder:
            self.take(Trigger.GET_STUCK)
            self._feedback.say(f"{self.slot.game.defeat}. Undo, or end the run.")
        elif self.session.run.over:
            self.finish()
