"""`Flow` takes the runs of one save slot through their phases, and keeps their time.

A run's clock is the page's clock minus an origin. To stop it, as while a dialog is open, the origin
is moved forward by the time that passes.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.app.days import Clock
from game.app.input.device import Device
from game.app.input.inputs import Inputs
from game.app.input.timestamps import MOST_AHEAD_MS
from game.app.jobs import Jobs
from game.app.navigation import Launch, Navigator
from game.app.notices import Notices
from game.app.play.cards.final import FinalCard
from game.app.play.coaching import Coaching
from game.app.play.phases import ENDED, LIVE, TRANSITIONS, Phase, Trigger
from game.app.play.session import Session
from game.app.play.slot_storage import SlotStorage
from game.app.play.timing import Countdown, InputGuard
from game.app.question import Questions
from game.app.records.record import Fate, Record
from game.app.replays.ended_run import EndedRun, ReplayReader
from game.kit.core.messages import gettext
from game.kit.core.thinking import Thinking
from game.kit.ui import sheet
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import COUNTDOWN, Preferences

LONGEST_STALL_MS = 3000  # after a longer gap between frames the device has slept, so pause

_REWIND = "rewind"
_STEPS_AT_ONCE = 500  # an undo that needs more steps than this becomes a job


@dataclass(eq=False, repr=False)
class Flow:
    """The play screen and its commands use these services too.

    `open` must be called first, as it sets `session` and `coaching`. `finish` sets `final`.
    """

    storage: SlotStorage
    inputs: Inputs
    clock: Clock
    device: Device
    feedback: Feedback
    jobs: Jobs
    notices: Notices
    navigator: Navigator
    preferences: Preferences
    questions: Questions
    new_ended_run: Callable[[Record, str, ReplayReader], EndedRun]

    def __post_init__(self) -> None:
        self.slot = self.storage.slot
        self._realtime = self.slot.game.realtime and not self.slot.mode.set_up
        self.now = self.clock.now
        self.guard = InputGuard(self.now)
        self._countdown = Countdown(0, self.now)
        self.count = 0  # the countdown's number
        self.wake: float | None = None  # when the controls next need a frame
        self._origin = 0.0  # the page's time at which the run's clock read zero
        self._is_frozen = False
        self._arranged_for: object = None  # the settings that the layout was made for
        self._pieces_seen = 0  # more than this many means that a piece has just locked
        self._frame_of_lock: int | None = None
        self._first_frame_of_phase = self.clock.frames
        self.phase = Phase.START
        # Returns what the player must correct on the start card before playing, or "".
        self.form_error: Callable[[], str] = str

    @property
    def live(self) -> bool:
        return self.phase in LIVE

    @property
    def ended(self) -> bool:
        return self.phase in ENDED

    @property
    def takes_moves(self) -> bool:
        """Whether keys act now. In a countdown or between rounds, they wait for Go."""
        return self.phase is Phase.PLAYING and self.session.run.next_go is None

    @property
    def guarded_until(self) -> float | None:
        """The time until which input is ignored after a run ends, or None if it is not."""
        return self.guard.until if self.ended and self.now < self.guard.until else None

    @property
    def defeat_text(self) -> str:
        return self.session.defeat_text

    def open(self) -> None:
        """Show the run that is stored in the slot, or else the start of a new one."""
        self.session = Session(self.storage, self.preferences, self.feedback, self.notices)
        self.coaching = Coaching(self.session, self.device, self.jobs, self.questions)
        self.jobs.drop_screen_jobs()
        self._pieces_seen = self.session.run.pieces
        self.was_waiting = self.session.resumed  # and has not been played since
        if self.session.resumed and self.session.run.over:
            self._enter(Phase.STUCK)
        elif self.session.resumed:
            self._enter(Phase.PAUSED if self._realtime else Phase.PLAYING)
        else:
            self._enter(Phase.START)

    def can(self, trigger: Trigger) -> bool:
        return trigger in TRANSITIONS[self.phase]

    def take(self, trigger: Trigger) -> None:
        """Move to the phase that the trigger leads to from the current one."""
        self._enter(TRANSITIONS[self.phase][trigger])

    def _enter(self, phase: Phase) -> None:
        self.phase, controls = phase, self.session.controls
        self._frame_of_lock, self._first_frame_of_phase = None, self.clock.frames
        self.jobs.drop(_REWIND)
        if phase is Phase.PLAYING:
            self._origin = self.now - self.session.run.time
            self.wake = controls.tick(self.now)
            self._apply_held_keys(self.now)
        elif phase is Phase.COUNTDOWN:
            ms = self.preferences[COUNTDOWN]
            self._countdown, self.count = Countdown(ms, self.now + ms), 0
        elif phase is not Phase.START:  # keys held through a restart still count at Go
            self.guard = InputGuard(self.now)
            self.release_inputs()
        self.arrange()

    def _apply_held_keys(self, go: float) -> None:
        """Let the keys and buttons that are down act at Go, which is a time on the page's clock."""
        held_for = {action: go - since for action, since in self.inputs.held.items()}
        self.session.controls.resume(held_for)

    def accepts_the_form(self) -> bool:
        """Return whether the start card is filled in well. If it is not, tell the player."""
        if error := self.form_error():
            self.notices.tell(error)
        return not error

    def play(self) -> None:
        """Do what Play does: start a new ranked run, or resume the one that waits."""
        if self.phase is Phase.START and not self.accepts_the_form():
            return
        if self.phase in (Phase.START, Phase.OVER) and self.go_to_next_slot(Launch()):
            return
        if self.phase is Phase.OVER:
            self.open()
            if self.session.resumed:
                self.notices.tell(gettext("You had a saved game here. This is it."))
        if self.phase is Phase.START:
            self.storage.begin(self.session.save)
        if self.can(Trigger.COUNT_DOWN):
            self.was_waiting = False
            self.jobs.drop_screen_jobs()
            mode, is_resuming = self.session.run.mode, self._realtime and self.phase is Phase.PAUSED
            counts_down = (mode.countdown or is_resuming) and not self.session.is_held
            self.take(Trigger.COUNT_DOWN if counts_down else Trigger.GO)

    def go_to_next_slot(self, intent: Launch | None = None) -> bool:
        """Navigate to the next run's slot if that is another one, and return whether it is."""
        slot = self.storage.next_slot(self.session.save)
        if slot != self.slot:
            self.navigator.switch(self.storage.address_of(slot), intent)
        return slot != self.slot

    def restart(self) -> None:
        """Throw the current run away, which still records it, and start a new one."""
        self.storage.end(self.session.save, Fate.THROWN)
        moved = self.go_to_next_slot(Launch())
        self.open()
        if not moved:
            self.play()

    def reload_if_replaced(self, quietly: bool = False) -> bool:
        """Reopen the slot if another tab or an import changed it. Return whether one did."""
        if not self.storage.was_replaced(self.session.save) or self.phase is Phase.OVER:
            return False
        if self.phase is not Phase.START and not quietly:
            self.notices.tell(
                gettext("This game changed in another tab or in an import. This is the newest.")
            )
        self.open()
        return True

    def pause(self) -> None:
        self.finish_lock()
        if self.can(Trigger.PAUSE):
            self.take(Trigger.PAUSE)
            self.session.keep()

    def lose_focus(self) -> None:
        """Pause or save the run, because the page lost the focus or the screen is left."""
        self.release_inputs()
        if self._realtime:
            self.pause()
        elif self.phase is Phase.PLAYING:
            self.session.keep()

    def rewind(self, redo: bool) -> None:
        """Undo or redo one piece, if the mode and the phase allow it."""
        if self.can(Trigger.REWIND) and self.session.rewinder and _REWIND not in self.jobs:
            self.jobs.run_or_start(
                _REWIND,
                # Translators: beside a progress bar, during a long undo
                gettext("Going back"),
                self._rewinding(redo),
                _STEPS_AT_ONCE if self.session.rewinder.is_near_a_checkpoint else 0,
            )

    def _rewinding(self, redo: bool) -> Thinking[None]:
        if (yield from self.session.rewinding(redo)):
            self.inputs.clear()
            self.take(Trigger.REWIND)

    def finish(self) -> None:
        """Move the run into the records, and show its final card."""
        session, storage, save = self.session, self.storage, self.session.save
        self.jobs.drop_screen_jobs()
        new_best = storage.is_new_best(save)
        record, link = storage.end(save, Fate.OVER if session.run.over else Fate.ENDED)
        ended_run = self.new_ended_run(record, link, save.replay)
        ended_run.keep_as_puzzle()
        self.final = self._final_card(ended_run, new_best)
        self.final.think()
        self.final.announce()
        self.take(Trigger.END)

    def _final_card(self, ended_run: EndedRun, new_best: bool) -> FinalCard:
        return FinalCard(self.session, ended_run, new_best=new_best)

    def release_inputs(self) -> None:
        """Release every held key, button and pointer."""
        self.inputs.clear()
        self.session.controls.release()

    def arrange_if_settings_changed(self) -> None:
        if self._arranged_for is not self.preferences.values:
            self.arrange()

    def arrange(self) -> None:
        """Lay out the board. Once the run has ended, leave room for the card beside it."""
        view, viewport = self.session.view, self.device.viewport
        self._arranged_for = self.preferences.values
        height = self._card_height()
        beside, self.sheet = sheet.split(viewport, height, height + 3, narrowest_rem=21)
        before = view.places()
        view.arrange(beside if self.ended else viewport, buttons=not self.ended)
        if view.places() != before:
            self.session.controls.drop_pointers()

    def _card_height(self) -> float:
        """Return the height that the card beside the board needs, in rem."""
        return 17.5 + 2.5 * self.slot.mode.daily + 3.25 * self.session.can_repeat

    def freeze_while_asking(self) -> None:
        """Stop the run's clock for as long as a question's dialog is open."""
        if self.questions.is_open and not self._is_frozen:
            self.release_inputs()  # the dialog swallows the key-ups
        self._is_frozen = self.questions.is_open

    def advance_to(self, time: float) -> None:
        """Bring the countdown, the run and its rival up to a time on the page's clock."""
        now = max(self.now, min(time, self.clock.now + MOST_AHEAD_MS))
        has_slept = now - self.now > LONGEST_STALL_MS
        if self._is_frozen or (has_slept and not self._realtime):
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
            self._run_until(math.floor(now - self._origin + 1e-6))  # 1e-6 absorbs float error
            self.wake = self.session.controls.tick(now)
        self.session.rivalry.update(self.jobs, self.phase is Phase.PLAYING)
        self.react_to_run()

    @property
    def _may_be_undoing(self) -> bool:
        """Whether play must not move on, as an undo is being planned or Ctrl+Z may be coming."""
        if self.slot.is_sparring and _REWIND in self.jobs:
            return True
        return (
            self.slot.has_undo and self.inputs.is_ctrl_down and self.session.run.is_about_to_settle
        )

    def _run_until(self, time: int) -> None:
        """Advance the run's own clock. If a new round starts on the way, held keys act at Go."""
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
            self.feedback.sound("count" if count else "go")
        if not count:
            self.now = self._countdown.ends
            self.take(Trigger.GO)

    def react_to_run(self) -> None:
        """Show and save what the run just did, and change phase if it has ended."""
        if self.phase is not Phase.PLAYING:
            return
        run = self.session.run
        if self.session.rewinder:
            self.session.rewinder.note()
        # The first frame of play is drawn whole, or it would keep the words of the card before it.
        may_wait = self._realtime and self.clock.frames != self._first_frame_of_phase
        if may_wait and run.pieces > self._pieces_seen:
            self._frame_of_lock = self.clock.frames
        self._pieces_seen = run.pieces
        if run.over or not self.lock_is_waiting:
            self.session.react_to_run(self.clock.now)
        else:
            self.session.keep_progress()
        self.coaching.update()
        if run.over and self.session.rewinder and not run.finished:
            self._get_stuck()
        elif run.over:
            self.finish()

    @property
    def lock_is_waiting(self) -> bool:
        """Whether a piece locked in this frame, and its effects and its score are still to come.

        The new board is saved and painted first, and the page is asked for another step straight
        after that.
        """
        return self._frame_of_lock == self.clock.frames

    def finish_lock(self) -> None:
        """Start a waiting lock's effects now, because something else happens in the same frame."""
        if self.lock_is_waiting:
            self._frame_of_lock = None
            self.react_to_run()

    def _get_stuck(self) -> None:
        self.take(Trigger.GET_STUCK)
        self.feedback.say(gettext("{why}. Undo, or end the game.", why=self.defeat_text))
