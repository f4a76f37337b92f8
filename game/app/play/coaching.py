"""The coach's help during a run: hints, and the meter, which is a live readout about the board.

A run that takes either kind of help is no longer ranked, so the player is asked first.
"""

from collections.abc import Callable

from game.app import titles
from game.app.input.device import Device
from game.app.jobs import Jobs
from game.app.play.session import Session
from game.app.question import Option, Questions
from game.kit.advice import Advice
from game.kit.coach import Meter
from game.kit.core.messages import Text, gettext, sentences
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking
from game.kit.ui.words import Figure, figure

_HINT, _METER = "hint", "meter"


class Coaching:
    def __init__(self, session: Session, device: Device, jobs: Jobs, questions: Questions) -> None:
        self._session, self._device, self._jobs, self._questions = session, device, jobs, questions
        self._coach = session.slot.game.coach
        self._hints: list[Advice] = []  # the steps of one hint; the first is showing
        self._reading: str | None = None  # the meter's
        self._reading_is_stale = True
        self._turn, self._milestone = self._progress

    @property
    def advice(self) -> Advice | None:
        if self._hints:
            return self._hints[0]
        return Advice(gettext("The game waits for your move.")) if self._session.is_held else None

    @property
    def _progress(self) -> tuple[object, object]:
        """Two values. One changes with each new piece, and the other with a step such as Hold."""
        run = self._session.run
        # A duel also has milestones for what the other side does, and those outdate no hint.
        return (run.pieces, run.next_go), run.committed if run.mode.duel else run.milestone

    @property
    def meter_readout(self) -> Figure | None:
        if self._reading and self._session.save.meter:
            return figure("meter", str(self._session.slot.game.meter_label), self._reading)
        return None

    def update(self) -> None:
        """Drop a hint or meter reading that the last move outdated, and measure anew."""
        run, jobs = self._session.run, self._jobs
        turn, milestone = self._progress
        if turn != self._turn:
            jobs.drop(_HINT)
            jobs.drop(_METER)
            self._hints, self._reading_is_stale = [], True
            self._reading = self._reading and "…"
        elif milestone != self._milestone:
            jobs.drop(_HINT)
            remaining = (self._coach().follow(hint, run) for hint in self._hints)
            self._hints = list(filter(None, remaining))
        self._turn, self._milestone = turn, milestone
        if self._session.save.meter and self._reading_is_stale and _METER not in jobs:
            label = str(self._session.slot.game.meter_job)
            jobs.start(_METER, label, self._measure(), cancelled=self.toggle_meter)

    def hint(self) -> None:
        """Start a hint, show its next step, or cancel it if it is still being planned."""
        jobs, session = self._jobs, self._session
        if session.run.next_go is not None:  # no piece is in play between rounds
            return
        if session.slot.is_sparring:
            session.save.hold_clock()
        if _HINT in jobs:
            jobs.drop(_HINT)
        elif self._hints:
            self._show(self._hints[1:])
        elif session.slot.has_hints:
            self.ask_before_help(lambda: jobs.start(_HINT, gettext("Thinking"), self._plan()))

    def toggle_meter(self) -> None:
        if self._session.save.meter:
            self._switch_meter(on=False)
        elif self._session.slot.mode.meter:
            note = self._session.slot.game.meter_note
            self.ask_before_help(lambda: self._switch_meter(on=True), note)

    def _switch_meter(self, on: bool) -> None:
        self._session.save.meter = on
        self._session.keep()

    def ask_before_help(self, then: Callable[[], None], what_it_is: Text = "") -> None:
        """Mark the run as helped and call `then`. If that costs anything, ask first."""
        session = self._session

        def take_help() -> None:
            session.take_help()
            then()

        costs = []
        if session.standing is Standing.RANKED:
            if session.save.result:
                result = titles.run_result(session.run)
                costs.append(gettext("Your result so far still counts: {result}.", result=result))
            costs.append(gettext("The rest of this game won’t count as a record."))
        if daily := session.storage.unhelped_daily(session.save):
            costs.append(titles.cost_of_help(daily))
        if costs and session.slot.day and not session.save.facts.days_late(session.slot):
            costs.append(gettext("If you finish, it still counts for your days in a row."))
        if costs:
            self._questions.ask(
                gettext("Do you want help?"),
                Option(gettext("Help me"), take_help),
                Option(gettext("No, thanks")),
                details=sentences(what_it_is, *costs),
                about=session.slot.address,
            )
        else:
            take_help()

    def _plan(self) -> Thinking[None]:
        self._show((yield from self._coach().hint(self._session.run, self._session.preferences)))

    def _show(self, hints: list[Advice]) -> None:
        self._hints = hints
        if hints:
            words = self._device.fill_in_keys(self._session.slot.game, hints[0].text)
            self._session.feedback.say(sentences(words, hints[0].unseen))

    def _measure(self) -> Thinking[None]:
        if isinstance(coach := self._coach(), Meter):
            self._reading = yield from coach.meter(self._session.run)
        self._reading_is_stale = False
