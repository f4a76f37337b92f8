"""The coach during a run: hints and the meter. Taking any help costs the run its rank."""

from collections.abc import Callable

from game.app import titles
from game.app.input.device import Device
from game.app.jobs import Jobs
from game.app.play.session import Session
from game.app.question import Option, Questions
from game.kit.advice import Advice
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure, figure

_HINT, _METER = "hint", "meter"


class Coaching:
    def __init__(
        self,
        preferences: Preferences,
        device: Device,
        feedback: Feedback,
        jobs: Jobs,
        questions: Questions,
        session: Session,
    ) -> None:
        self._preferences, self._device, self._feedback = preferences, device, feedback
        self._jobs, self._questions = jobs, questions
        self._session = session
        self._coach = session.slot.game.coach
        self._hints: list[Advice] = []  # the first is showing
        self._reading: str | None = None
        self._stale = True  # the meter's reading is not of this board
        self._pieces = session.run.pieces
        self._milestone = session.run.milestone

    @property
    def advice(self) -> Advice | None:
        return self._hints[0] if self._hints else None

    @property
    def reading(self) -> Figure | None:
        if self._reading and self._session.save.meter:
            return figure("meter", self._session.slot.game.meter_label, self._reading)
        return None

    def keep_up(self) -> None:
        """Call after every change, to drop a hint or a reading that no longer applies."""
        run, jobs = self._session.run, self._jobs
        if run.pieces != self._pieces:
            jobs.drop(_HINT)
            jobs.drop(_METER)
            self._hints, self._stale = [], True
            self._reading = self._reading and "…"
        elif run.milestone != self._milestone:
            jobs.drop(_HINT)
            self._hints = [left for it in self._hints if (left := self._coach().follow(it, run))]
        self._pieces, self._milestone = run.pieces, run.milestone
        if self._session.save.meter and self._stale and _METER not in jobs:
            jobs.start(
                _METER,
                self._session.slot.game.meter_job,
                self._measure(),
                cancelled=self.toggle_meter,
            )

    def hint(self) -> None:
        """The next step of the hint; after the last, it goes away."""
        jobs = self._jobs
        if _HINT in jobs:
            jobs.drop(_HINT)
        elif self._hints:
            self._show(self._hints[1:])
        elif self._session.slot.mode.hints:
            self.with_consent(lambda: jobs.start(_HINT, "Planning", self._plan()))

    def toggle_meter(self) -> None:
        save = self._session.save

        def toggle() -> None:
            save.meter = not save.meter
            self._session.keep()

        if save.meter:
            toggle()
        elif save.slot.mode.meter:
            self.with_consent(toggle)

    def with_consent(self, then: Callable[[], None]) -> None:
        session = self._session

        def help_out() -> None:
            session.take_help()
            then()

        costs = []
        if session.standing is Standing.RANKED:
            if session.save.result:
                costs.append(f"Your {titles.result(session.run)} so far stands.")
            costs.append("From here on, this run sets no record.")
        if daily := session.daily_at_stake:
            costs.append(titles.cost_of_help(daily))
        if costs and session.slot.day:
            costs.append("The day still counts for your streak.")
        if costs:
            self._questions.ask(
                "Take help?",
                Option("Help me", help_out),
                Option("No, thanks"),
                details=" ".join(costs),
                about=session.slot.address,
            )
        else:
            help_out()

    def _plan(self) -> Thinking[None]:
        self._show((yield from self._coach().hint(self._session.run, self._preferences)))

    def _show(self, hints: list[Advice]) -> None:
        self._hints = hints
        if hints:
            words = self._device.with_keys(self._session.slot.game, hints[0].text)
            self._feedback.say(f"{words} {hints[0].unseen}".strip())

    def _measure(self) -> Thinking[None]:
        self._reading = yield from self._coach().meter(self._session.run)
        self._stale = False
