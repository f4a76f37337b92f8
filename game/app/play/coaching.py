"""The coach during a run: hints, the meter, and the bot. Taking any help costs the run its rank."""

from collections.abc import Callable

from game.app.host import Host
from game.app.play.session import Session
from game.app.replays import links, sharing
from game.app.storage import bests, saves
from game.app.storage.rival import BOT, Rival
from game.kit.advice import Advice
from game.kit.core.replay import Replay
from game.kit.core.thinking import Thinking
from game.kit.ui.words import Figure

_HINT, _METER, _BOT = "hint", "meter", "bot"


class Coaching:
    def __init__(self, host: Host, session: Session) -> None:
        self._host = host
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
            return Figure(
                id="meter", label=self._session.slot.game.meter_label, value=self._reading
            )
        return None

    def keep_up(self) -> None:
        """Call after every change: what was worked out for an earlier moment goes."""
        run, jobs = self._session.run, self._host.jobs
        if run.pieces != self._pieces:
            jobs.drop(_HINT)
            jobs.drop(_METER)
            self._hints, self._stale = [], True
            self._reading = self._reading and "…"
        elif run.milestone != self._milestone:
            jobs.drop(_HINT)
            if self.advice and not self._coach().still_applies(self.advice, run):
                self._hints = []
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
        jobs = self._host.jobs
        if _HINT in jobs:
            jobs.drop(_HINT)
        elif self._hints:
            self._show(self._hints[1:])
        elif self._session.slot.mode.hints:
            self._with_consent(lambda: jobs.start(_HINT, "Planning", self._plan()))

    def toggle_meter(self) -> None:
        save = self._session.save

        def toggle() -> None:
            save.meter = not save.meter
            self._session.keep()

        if save.meter:
            toggle()
        elif save.slot.mode.meter:
            self._with_consent(toggle)

    def meet_bot(self, race: bool) -> None:
        self._host.jobs.start(_BOT, "The bot is playing", self._perform(race))

    def _with_consent(self, then: Callable[[], None]) -> None:
        session = self._session

        def help_out() -> None:
            session.save.helped = True
            session.keep()
            then()

        if session.ranked:
            self._host.ask("From here on, this run sets no record. Take help?", "Help me", help_out)
        else:
            help_out()

    def _plan(self) -> Thinking[None]:
        self._show((yield from self._coach().hint(self._session.run, self._host.preferences)))

    def _show(self, hints: list[Advice]) -> None:
        self._hints = hints
        if hints:
            words = self._host.with_keys(self._session.slot.game, hints[0].text)
            self._host.feedback.say(f"{words} {hints[0].unseen}".strip())

    def _measure(self) -> Thinking[None]:
        self._reading = yield from self._coach().meter(self._session.run)
        self._stale = False

    def _perform(self, race: bool) -> Thinking[None]:
        host, slot = self._host, self._session.slot.unranked
        game, start = slot.game, slot.start(host.new_seed())
        run = game.new_run(start)
        yield from self._coach().perform(run, host.preferences.bot_pace)
        if race:
            rival = Rival(BOT, bests.result_of(run), run.tally.splits)
            host.play_unranked(saves.Save(host.store, slot, game.new_run(start), rival=rival))
        else:
            sharing.watch(host, links.encode(Replay(start, run.moves, True)) or "")
