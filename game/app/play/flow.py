"""Taking the runs of one save slot through their phases, on the page's clock."""

import math

from game.app.host import Host
from game.app.input.inputs import Inputs
from game.app.play.coaching import Coaching
from game.app.play.final import Final
from game.app.play.phases import ENDED, LIVE, TRANSITIONS, Phase, Step, opening_phase
from game.app.play.session import Session
from game.app.storage import saves
from game.app.storage.slots import SaveSlot
from game.kit.ui import sheet

COUNT_FROM = 3
COUNT_MS = 500
FINAL_GUARD_MS = 500  # so that the key that ended a run cannot start the next
LONGEST_STALL_MS = 3000  # a longer gap between frames was a sleep: pause, rather than play it


class Flow:
    def __init__(self, host: Host, slot: SaveSlot) -> None:
        self._host = host
        self._slot = slot
        self._realtime = slot.game.realtime
        self.inputs = Inputs(slot.game, host.settings)
        self.now = self._since = host.frame.now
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

    def open(self, again: Session | None = None) -> None:
        """Show the run that is stored at the slot, or else the start of a new one."""
        self.session = Session.open(self._host, self._slot, again)
        self.coaching = Coaching(self._host, self.session)
        self._host.jobs.drop_all()
        resumed, lost = self.session.resumed, self.session.run.over
        self._enter(opening_phase(resumed=resumed, lost=lost, realtime=self._realtime))

    def can(self, step: Step) -> bool:
        return step in TRANSITIONS[self.phase]

    def take(self, step: Step) -> None:
        self._enter(TRANSITIONS[self.phase][step])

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
            self.open(again=self.session)
            if self.session.resumed and self._slot.ranked:
                self._host.notices.tell("Another tab has started a run. Here it is.")
        elif self.phase is Phase.START and saves.exists(self._host.store, self._slot):
            self.open()  # a race with the bot has just been set up here
        if self.can(Step.COUNT_DOWN):
            self._host.jobs.drop_all()
            counts = self._slot.mode.countdown or (self._realtime and self.phase is Phase.PAUSED)
            self.take(Step.COUNT_DOWN if counts else Step.GO)

    def restart(self) -> None:
        self.session.discard()
        self.open(again=self.session)
        self.play()

    def pause(self) -> None:
        if self.can(Step.PAUSE):
            self.take(Step.PAUSE)
            self.session.keep()

    def look_away(self) -> None:
        self.let_go()
        if self._realtime:
            self.pause()
        elif self.phase is Phase.PLAYING:
            self.session.keep()

    def rewind(self, redo: bool) -> None:
        if self.can(Step.REWIND) and self.session.rewind(redo):
            self.inputs.clear()
            self.take(Step.REWIND)

    def finish(self) -> None:
        self._host.jobs.drop_all()
        self.final = Final(self._host, self.session, *self.session.finish())
        self.final.think()
        self.final.announce()
        self.take(Step.END)

    def let_go(self) -> None:
        self.inputs.clear()
        self.session.controls.release()

    def arrange(self) -> None:
        view, viewport = self.session.view, self._host.viewport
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
            self._host.feedback.sound("count" if count else "go")
        if not count:
            self.now = self._since + COUNT_FROM * COUNT_MS
            self.take(Step.GO)

    def follow_run(self) -> None:
        if self.phase is not Phase.PLAYING:
            return
        self.session.follow_run()
        self.coaching.keep_up()
        if self.session.run.over and self.session.rewinder:
            self.take(Step.GET_STUCK)
            self._host.feedback.say(f"{self._slot.game.defeat}. Undo, or end the run.")
        elif self.session.run.over:
            self.finish()
