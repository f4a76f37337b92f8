"""An ended run can be watched, shared, and explained by the coach.

Both the final card and the page of a result show one. The coach's explanation, the debrief, is
worked out as a job. It gives findings, which are sentences, and offers, which are buttons.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from game.app import days, titles
from game.app.days import Clock
from game.app.jobs import Jobs
from game.app.navigation import Watch
from game.app.records.progress import MOST_OWN, Status, own_id
from game.app.records.record import Fate, Record
from game.app.records.records import Records
from game.app.replays.sharing import Sharing
from game.app.replays.starter import Starter
from game.app.storage import links
from game.app.storage.slots import SaveSlot, slot_of
from game.kit.coach import Debrief, Offer, Opens
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking, within
from game.kit.game import SomeGame
from game.kit.ui.events import Button
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values
from game.kit.ui.words import counted

if TYPE_CHECKING:
    from game.app.replays.habits import Habits

ReplayReader = Callable[[], Thinking[Replay[Mode]]]

_JOB = "debrief"
_PAR = "par"  # the computer's own run of a Daily
_NO_NEW_PUZZLE = (Standing.RETRY, Standing.CUSTOM)
_RETHINK = "rethink"  # the id of "Ask the coach", which shows if the debrief was cancelled


class Do(StrEnum):
    WATCH = auto()
    SHARE = auto()
    OFFER = auto()
    COPY = auto()
    DRILL = auto()


class OfferButton(Values):
    id: str
    label: str


class EndedRunValues(Values):
    result: str
    notes: str | None
    has_link: bool
    has_daily_text: bool
    findings: str
    offers: list[OfferButton]
    has_habits: bool  # known before they are found, so that the card leaves room for them


def _is_help(offer: Offer) -> bool:
    """Whether the offer shows the computer's own moves, which counts as help."""
    return offer.replay.standing is Standing.PROGRAM


class EndedRun:
    def __init__(
        self,
        slot: SaveSlot,
        record: Record,
        link: str,
        read_replay: ReplayReader | None = None,
        *,
        records: Records,
        clock: Clock,
        feedback: Feedback,
        jobs: Jobs,
        sharing: Sharing,
        starter: Starter,
        new_habits: Callable[[SomeGame], "Habits"],
    ) -> None:
        """Without `read_replay`, the coach reads the moves from the link."""
        self._records, self._clock, self._feedback, self._jobs = records, clock, feedback, jobs
        self._sharing, self._starter, self._read_replay = sharing, starter, read_replay
        self.slot, self.record, self.link = slot_of(slot.start(record.seed)), record, link
        self.result = titles.record_result(slot.mode, record)
        self.notes = titles.record_notes(slot.mode, record)
        self._debrief, self._debriefed = Debrief(), False
        self._help_has_a_cost = False
        self._found_no_room = False  # the player has too many puzzles to keep this run's
        self._new_habits, self._has_habits = new_habits, slot.game.finesse and not slot.mode.set_up
        self._habits: Habits | None = None

    def think(self) -> None:
        """Start the coach's debrief, unless it has already finished."""
        self._help_has_a_cost = bool(self.slot.day) and not self._records.had_help_with(self.slot)
        if not self._debriefed:
            self._debrief = Debrief()
            self._jobs.start(_JOB, "The coach is looking", self._run_debrief())

    def keep_as_puzzle(self) -> None:
        """Make a puzzle from a lost run, in a job that goes on if the player leaves the card."""
        game, record, read_replay = self.slot.game, self.record, self._read_replay
        is_a_loss = record.fate is Fate.OVER and record.standing not in _NO_NEW_PUZZLE

        def make_puzzle(reading: Thinking[Replay[Mode]]) -> Thinking[None]:
            if position := (yield from game.coach().puzzle_from((yield from reading))):
                self._found_no_room = not self._records.puzzles.of(game).has_room_for_own
                self._records.puzzles.add_own(game, self._puzzle_id, position, record.when)

        if game.own_puzzles and is_a_loss and read_replay:
            self._jobs.start(
                self._puzzle_id, "The coach is looking", make_puzzle(read_replay()), lasting=True
            )

    @property
    def _puzzle_id(self) -> str:
        return own_id(self.slot.game, self.record.key)

    @property
    def _is_a_puzzle(self) -> bool:
        return self._puzzle_id in self._records.puzzles.of(self.slot.game).own

    def _run_debrief(self) -> Thinking[None]:
        """Gather the findings in turn. The coach's own part fills `share` of the progress bar."""
        share = 0.2 if self.slot.day or self._has_habits else 1
        if self._read_replay or self.link:
            reading = self._read_replay() if self._read_replay else links.decoding(self.link)
            replay = yield from within(reading, 0, 0)
            if self.record.attempt:  # so that a link shared from the review says which try it was
                replay = replay._replace(
                    attempt=self.record.attempt, days_late=self.record.days_late
                )
            yield from within(self.slot.game.coach().debrief(replay, self._debrief), 0, share)
        while self._puzzle_id in self._jobs:
            yield share
        if self._is_a_puzzle:
            self._debrief.findings.append("You can also try later, in Puzzles.")
        elif self._found_no_room:
            self._debrief.findings.append(
                f"It was not kept as a puzzle: {MOST_OWN} of your puzzles are still unsolved."
            )
        if self.slot.day:
            yield from within(self._find_par(), share, 1)
        self._feedback.mention(self._findings)
        if self._has_habits:
            self._habits = self._new_habits(self.slot.game)
            yield from within(self._habits.find(), share, 1)
        self._debriefed = True

    def _find_par(self) -> Thinking[None]:
        """Let the computer play this Daily, and offer its run to compare with and watch."""
        if not (par := (yield from self.slot.game.coach().par(self.slot.start(self.record.seed)))):
            return
        self._debrief.findings.append(f"The computer scored {par.score:,}.")
        caption = "The computer plays the same Daily, seeing one hand at a time."
        replay = Replay(par.start, par.moves, Standing.PROGRAM)
        self._debrief.offers.append(Offer(_PAR, "Watch the computer", replay, caption=caption))

    @property
    def _findings(self) -> str:
        """The findings as one text, with a warning if an offer would count as help."""
        findings = list(self._debrief.findings)
        shown = [offer for offer in self._debrief.offers if _is_help(offer)]
        if shown and self._help_has_a_cost:
            names = ("the computer" if offer.id == _PAR else "the solution" for offer in shown)
            watched = " or ".join(names)
            findings.append(f"After you watch {watched}, later tries won’t count as records.")
        return " ".join(findings)

    def draw(self, frame: Frame) -> None:
        offers = [OfferButton(id=offer.id, label=offer.label) for offer in self._debrief.offers]
        if not self._debriefed and _JOB not in self._jobs:
            offers.append(OfferButton(id=_RETHINK, label="Ask the coach"))
        notes = " · ".join(self.notes)
        frame.show(
            EndedRunValues(
                result=self.result,
                notes=notes[:1].upper() + notes[1:] or None,
                has_link=bool(self.link),
                has_daily_text=bool(self.slot.day),
                findings=self._findings,
                offers=offers,
                has_habits=self._has_habits,
            )
        )
        if self._habits:
            self._habits.draw(frame)

    def click(self, button: Button, highlight: str) -> None:
        """Act on a button. `highlight` is a few words on the run, for a Daily's copied text."""
        match button:
            case Button(action=Do.WATCH) if self.link:
                self._sharing.watch(Watch(self.link))
            case Button(action=Do.SHARE) if self.link:
                words = titles.share_text(self.slot, self.result, self.notes)
                self._sharing.share(self.link, f"{words}. Can you beat it?")
            case Button(action=Do.COPY) if self.slot.day:
                self._sharing.copy(self._daily_text(highlight), self.slot.address)
            case Button(action=Do.DRILL) if self._habits:
                self._habits.drill()
            case Button(action=Do.OFFER, value=value) if value == _RETHINK:
                self.think()
            case Button(action=Do.OFFER, value=value):
                for offer in self._debrief.offers:
                    if offer.id == value:
                        self._accept_offer(offer)

    def _accept_offer(self, offer: Offer) -> None:
        """Open the retry or replay that an offer leads to, and record any help it gives."""
        if offer.spoils and self._is_a_puzzle:
            self._records.puzzles.note(
                self.slot.game, self._puzzle_id, Status.TRIED, self._clock.today
            )
        if offer.opens is Opens.RETRY:
            self._starter.retry(offer.replay, offer.pieces, offer.goal)
            return
        if _is_help(offer):
            self._records.spoilers.note_help(self.slot)
        review_from = offer.pieces if offer.opens is Opens.REVIEW else None
        self._sharing.watch_replay(offer.replay, review_from, offer.caption)

    def _daily_text(self, highlight: str) -> str:
        """Return a Daily's result to copy. It has the streak only if this run is part of it."""
        slot, today = self.slot, self._clock.today
        streak = self._records.journals.history(slot).streak(today)
        is_recent = self.record.seed in map(days.seed_of, (today, today - days.ONE_DAY))
        facts = [self.result, highlight]
        if streak > 1 and is_recent and self.record.earns_its_day:
            facts.append(f"{counted(streak, 'day')} in a row")
        details = " · ".join(filter(None, facts + self.notes))
        return f"{titles.full_title(slot)}\n{details}"
