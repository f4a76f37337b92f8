"""How play at one slot goes on: start, countdown, playing, paused, over, and the clock.

A lost run that can be undone is first `stuck`, where the player chooses between undo and the end.
"""

import math

from game.app.host import Host
from game.app.input.inputs import Inputs
from game.app.play.coaching import Coaching
from game.app.play.final import Final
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
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self.open()

    @property
    def live(self) -> bool:
        return self.phase in ("playing", "countdown")

    @property
    def ended(self) -> bool:
        return self.phase in ("stuck", "over")

    @property
    def guarded_until(self) -> float | None:
        until = self._since + FINAL_GUARD_MS
        return until if self.ended and self.now < until else None

    def open(self, again: Session | None = None) -> None:
        """Show the run that is stored at the slot, or else the start of a new one."""
        self.session = Session(self._host, self._slot, again)
        self.coaching = Coaching(self._host, self.session)
        self._host.jobs.drop_all()
        if self.session.run.over:
            self.enter("stuck")
        elif self.session.resumed:
            self.enter("paused" if self._realtime else "playing")
        else:
            self.enter("start")

    def enter(self, phase: str) -> None:
        self.phase: str = phase
        self._since = self.now
        if phase == "playing":
            self._origin = self.now - self.session.run.time
            self.session.controls.resume()
            self.session.controls.tick(self.now)
            self.inputs.press_held(self.session.controls)
        else:
            self.let_go()
        self.arrange()

    def play(self) -> None:
        """Start a run, or carry on with the one that waits."""
        if self.phase == "over":
            self.open(again=self.session)
            if self.session.resumed and self._slot.ranked:
                self._host.notices.tell("Another tab has started a run. Here it is.")
        elif self.phase == "start" and saves.exists(self._host.store, self._slot):
            self.open()  # a race with the bot has just been set up here
        if self.phase in ("start", "paused"):
            self._host.jobs.drop_all()
            counts = self._slot.mode.countdown or (self._realtime and self.phase == "paused")
            self.enter("countdown" if counts else "playing")

    def restart(self) -> None:
        self.session.discard()
        self.open(again=self.session)
        self.play()

    def pause(self) -> None:
        if self.live:
            self.enter("paused")
            self.session.keep()

    def look_away(self) -> None:
        self.let_go()
        if self._realtime:
            self.pause()
        elif self.phase == "playing":
            self.session.keep()

    def rewind(self, way: str) -> None:
        if self.session.rewind(way):
            self.inputs.clear()
            self.enter("playing")

    def finish(self) -> None:
        self._host.jobs.drop_all()
        self.final = Final(self._host, self.session)
        self.enter("over")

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
        if self.phase == "countdown":
            self._count_down(now)
        self.now = now
        if self.phase == "playing":
            self.session.run.wait(math.floor(now - self._origin + 1e-6))
            self.session.controls.tick(now)
        self.follow_run()

    def _count_down(self, now: float) -> None:
        count = max(0, COUNT_FROM - int(now - self._since) // COUNT_MS)
        if count != self.count:
            self.count = count
            self._host.feedback.sound("count" if count else "go")
        if not count:
            self.now = self._since + COUNT_FROM * COUNT_MS
            self.enter("playing")

    def follow_run(self) -> None:
        if self.phase != "playing":
            return
        self.session.follow_run()
        self.coaching.keep_up()
        if self.session.run.over and self.session.rewinder:
            self.enter("stuck")
            self._host.feedback.say(f"{self._slot.game.defeat}. Undo, or end the run.")
        elif self.session.run.over:
            self.finish()
