"""An ended run can be watched, shared, and explained by the coach.

Both the final card and the page of a result show one. The coach thinks in two jobs. The first, the
debrief, starts at once. The second runs only while the details show, as it takes longer: it finds
a duel's rounds, the computer's score at a Daily, and the player's habits.
"""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from game.app import titles
from game.app.daily import Day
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
from game.kit.core.messages import gettext, ngettext, sentences, side_by_side
from game.kit.core.replay import Replay
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import Json
from game.kit.game import SomeGame
from game.kit.ui.events import Button, Entry
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values

if TYPE_CHECKING:
    from game.app.replays.habits import Habits
    from game.app.replays.rounds import RoundsPanel

ReplayReader = Callable[[], Thinking[Replay[Mode]]]

_DEBRIEF, _DETAILS = "debrief", "details"  # the jobs
_PAR = "par"  # the computer's own run of a Daily
_NO_NEW_PUZZLE = (Standing.RETRY, Standing.CUSTOM)


class Do(StrEnum):
    WATCH = auto()
    SHARE = auto()
    OFFER = auto()
    RETRY = auto()
    WHY = auto()
    DRILL = auto()


class OfferButton(Values):
    id: str
    label: str


class EndedRunValues(Values):
    result: str
    notes: str | None
    best_of_the_day: str | None
    has_link: bool
    can_share: bool
    can_retry: bool
    why: str | None  # the label of the button that shows what the verdict tells of
    findings: str
    offers: list[OfferButton]
    is_thinking: bool
    is_counting_rounds: bool
    progress: float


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
        self.debrief, self.is_debriefed = Debrief(), False
        self._par: Offer | None = None
        self._par_score = 0
        self._has_details = False
        self._found_no_room = False  # the player has too many puzzles to keep this run's
        self._new_habits = new_habits
        self._habits: Habits | None = None
        self._rounds: RoundsPanel | None = None
        self._is_counting_rounds = slot.mode.duel
        self.day: Day | None = None  # `think` looks up these three
        self._help_has_a_cost = self._is_kept = False

    def _read_the_day(self) -> None:
        """Look up the Daily's stars and help. Only a try has stars, and not a retry or a race."""
        slot, records = self.slot, self._records
        self.day = Day.of(slot, records, self._clock.today) if self.record.attempt else None
        self._help_has_a_cost = bool(slot.day) and not records.had_help_with(slot)
        self._is_kept = self._is_a_puzzle

    def think(self, then: Callable[[], None] | None = None) -> None:
        """Start the coach's debrief, unless it has already finished. `then` runs when it has."""
        self._read_the_day()
        if not self.is_debriefed:
            self.debrief = Debrief()
            self._jobs.start(_DEBRIEF, "", self._run_debrief(then))

    def think_of_details(self) -> None:
        if not self._has_details:
            self._jobs.start(_DETAILS, "", self._find_details())

    def stop_thinking_of_details(self) -> None:
        self._jobs.drop(_DETAILS)

    def keep_as_puzzle(self) -> None:
        """Make a puzzle from a lost run, in a job that goes on if the player leaves the card."""
        game, record, read_replay = self.slot.game, self.record, self._read_replay
        is_a_loss = record.fate is Fate.OVER and record.standing not in _NO_NEW_PUZZLE

        def make_puzzle(reading: Thinking[Replay[Mode]]) -> Thinking[None]:
            if position := (yield from game.coach().puzzle_from((yield from reading))):
                self._found_no_room = not self._records.puzzles.of(game).has_room_for_own
                self._records.puzzles.add_own(game, self._puzzle_id, position, record.when)
                self._is_kept = self._is_a_puzzle

        if game.own_puzzles and is_a_loss and read_replay:
            self._jobs.start(self._puzzle_id, "", make_puzzle(read_replay()), lasting=True)

    @property
    def _puzzle_id(self) -> str:
        return own_id(self.slot.game, self.record.key)

    @property
    def _is_a_puzzle(self) -> bool:
        game = self.slot.game
        return bool(game.own_puzzles) and self._puzzle_id in self._records.puzzles.of(game).own

    def _reading(self) -> Thinking[Replay[Mode] | None]:
        if not (self._read_replay or self.link):
            return None
        reading = self._read_replay() if self._read_replay else links.decoding(self.link)
        replay = yield from within(reading, 0, 0)
        if self.record.attempt:  # so that a link shared from the review says which try it was
            return replay._replace(attempt=self.record.attempt, days_late=self.record.days_late)
        return replay

    def _run_debrief(self, then: Callable[[], None] | None) -> Thinking[None]:
        if replay := (yield from self._reading()):
            yield from self.slot.game.coach().debrief(replay, self.debrief)
        while self._puzzle_id in self._jobs:  # so that a retry can mark the puzzle as tried
            yield 1
        self.is_debriefed = True
        if then:
            then()

    def _find_details(self) -> Thinking[None]:
        mode = self.slot.mode
        if mode.duel and not self._rounds and (replay := (yield from self._reading())):
            from game.app.replays.rounds import panel_of

            self._rounds = yield from within(panel_of(replay, self._watch), 0, 0)
        self._is_counting_rounds = False
        while (progress := self._jobs.progress(_DEBRIEF)) is not None:
            yield 0.2 * progress
        if self.slot.day:
            yield from within(self._find_par(), 0.2, 1)
        self._feedback.mention(self._findings)
        if self.slot.game.finesse and not (mode.set_up or mode.two_players):
            self._habits = self._new_habits(self.slot.game)
            yield from within(self._habits.find(), 0.2, 1)
        self._has_details = True

    def _find_par(self) -> Thinking[None]:
        """Let the computer play this Daily, and offer its run to compare with and watch."""
        if par := (yield from self.slot.game.coach().par(self.slot.start(self.record.seed))):
            caption = gettext("The computer plays the same Daily. It sees only what you saw.")
            replay = Replay(par.start, par.moves, Standing.PROGRAM)
            self._par = Offer(_PAR, gettext("Watch the computer"), replay, caption=caption)
            self._par_score = par.score

    @property
    def _offers(self) -> list[Offer]:
        return [*self.debrief.offers, self._par] if self._par else self.debrief.offers

    @property
    def _findings(self) -> str:
        """The findings as one text, with a warning if an offer would count as help."""
        findings = list(self.debrief.findings)
        if self._is_kept:
            findings.append(gettext("You can try this ending again in Puzzles."))
        elif self._found_no_room:
            findings.append(
                ngettext(
                    "Your last pieces are not saved, because you have {count} unsolved puzzle.",
                    "Your last pieces are not saved, because you have {count} unsolved puzzles.",
                    MOST_OWN,
                )
            )
        if self._par:
            findings.append(gettext("The computer scored {score}.", score=self._par_score))
        if self._help_has_a_cost and any(map(_is_help, self._offers)):
            findings.append(
                gettext(
                    "After you watch the computer’s moves, "
                    "new tries at this Daily won’t count as records."
                )
            )
        return sentences(*findings)

    def draw(self, frame: Frame) -> None:
        offers = [OfferButton(id=offer.id, label=offer.label) for offer in self._offers]
        progress = self._jobs.progress(_DETAILS)
        day, why = self.day, self.debrief.why
        frame.show(
            EndedRunValues(
                result=self.result,
                notes=side_by_side(*self.notes) or None,
                best_of_the_day=(day and day.note_on_best(self.record)) or None,
                has_link=bool(self.link),
                can_share=bool(self.link or day),
                can_retry=self.is_debriefed and bool(self.debrief.retry),
                why=why.label if self.is_debriefed and why else None,
                findings=self._findings,
                offers=offers,
                is_thinking=progress is not None,
                is_counting_rounds=self._is_counting_rounds and progress is not None,
                progress=round(progress or 0, 2),
            )
        )
        if day:
            frame.show(day.values())
        if self._habits:
            self._habits.draw(frame)
        if self._rounds:
            frame.show(self._rounds.values)

    def state(self) -> Json:
        state: Json = {"link": f"#{self.link}"} if self.link else {}
        return state | {"stars": self.day.stars} if self.day else state

    def click(self, button: Button, highlight: str) -> None:
        """Act on a button. `highlight` is a few words on the run, for a Daily's shared text."""
        match button:
            case Button(action=Do.WATCH):
                self._watch()
            case Button(action=Do.SHARE) if self.day:
                words = self._daily_text(self.day, highlight)
                self._sharing.share(self.link or self.slot.address, words, copies_words=True)
            case Button(action=Do.SHARE) if self.link:
                words = titles.share_text(self.slot, self.result, self.notes)
                self._sharing.share(self.link, words)
            case Button(action=Do.RETRY) if self.debrief.retry:
                self._accept_offer(self.debrief.retry)
            case Button(action=Do.WHY) if self.debrief.why:
                self._accept_offer(self.debrief.why)
            case Button(action=Do.DRILL) if self._habits:
                self._habits.drill()
            case Button(action=Do.OFFER, value=value):
                for offer in self._offers:
                    if offer.id == value:
                        self._accept_offer(offer)
            case _:
                self.choose(button)

    def choose(self, event: Button | Entry) -> None:
        """Act on a choice of a round, or of a moment in it."""
        if self._rounds:
            self._rounds.handle(event)

    def _watch(self, paused_at: int | None = None) -> None:
        if self.link:
            self._sharing.watch(Watch(self.link, paused_at=paused_at))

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

    def _daily_text(self, day: Day, highlight: str) -> str:
        values = day.values()
        lines = (
            titles.full_title(self.slot),
            side_by_side(self.result, highlight, *self.notes),
            side_by_side(values["stars"], day.note_on_best(self.record), values["next_star"]),
            values["days_in_a_row"],
        )
        return "\n".join(filter(None, lines))
