"""The final card: how a run went, and the ways to watch and share it."""

from enum import StrEnum, auto

from game.app import titles
from game.app.jobs import Jobs
from game.app.play.session import Session
from game.app.play.slot_storage import SlotStorage
from game.app.replays.sharing import Sharing
from game.app.replays.unranked import UnrankedRuns
from game.app.storage import bests
from game.kit.coach import Debrief, Offer, Opens
from game.kit.core.replay import Cursor, Replay
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.ui.events import Button
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values
from game.kit.ui.words import Figure, counted


class Do(StrEnum):
    WATCH = auto()
    SHARE = auto()
    OFFER = auto()
    COPY = auto()


class OfferButton(Values):
    id: str
    label: str


class FinalValues(Values):
    result: str
    badge: str | None
    summary: list[Figure]
    has_link: bool
    has_daily_text: bool


class DebriefValues(Values):
    findings: str
    offers: list[OfferButton]


class FinalCard:
    def __init__(
        self,
        storage: SlotStorage,
        feedback: Feedback,
        jobs: Jobs,
        sharing: Sharing,
        unranked: UnrankedRuns,
        session: Session,
        replay: Replay[Mode],
        link: str,
    ) -> None:
        self._storage, self._feedback, self._jobs = storage, feedback, jobs
        self._sharing, self._unranked = sharing, unranked
        self._session, self._replay, self.link = session, replay, link
        self._debrief, self._debriefed = Debrief(), False
        self._new_best = new_best = storage.is_new_best(session.save)
        self.headline, result = self._headline(), titles.result(session.run)
        self._page = FinalValues(
            result=result,
            badge="New best" if new_best else session.standing.note.capitalize() or None,
            summary=session.view.summary(),
            has_link=bool(self.link),
            has_daily_text=bool(session.slot.day),
        )

    def announce(self) -> None:
        run, new_best = self._session.run, self._new_best
        result = self._page["result"]
        self._feedback.sound("win" if run.finished or new_best else "lose")
        self._feedback.buzz(90)
        self._feedback.say(f"Run over. {self.headline}. {result}.{' New best.' * new_best}")

    def think(self) -> None:
        """Set the coach to work, unless it has already finished."""
        if not self._debriefed:
            self._debrief = Debrief()
            self._jobs.start("debrief", "The coach is looking", self._debriefing())

    def _debriefing(self) -> Thinking[None]:
        yield from self._session.slot.game.coach().debrief(self._replay, self._debrief)
        self._debriefed = True
        self._feedback.say(" ".join(self._debrief.findings))

    def draw(self, frame: Frame) -> None:
        offers = [OfferButton(id=offer.id, label=offer.label) for offer in self._debrief.offers]
        frame.show(self._page)
        frame.show(DebriefValues(findings=" ".join(self._debrief.findings), offers=offers))

    def _take_up(self, offer: Offer) -> None:
        if offer.opens is Opens.RETRY:
            self._jobs.drop("debrief")
            self._jobs.start("retry", "Going back", self._retry(offer))
        else:
            review_from = offer.pieces if offer.opens is Opens.REVIEW else None
            self._sharing.watch_replay(offer.replay, review_from)

    def _retry(self, offer: Offer) -> Thinking[None]:
        cursor = Cursor(self._session.slot.game.new_run, offer.replay)
        yield from cursor.travel(offer.pieces)
        self._unranked.play(cursor.branch(), helped=True, goal=offer.goal)

    def _headline(self) -> str:
        run, rival = self._session.run, self._session.save.rival
        if rival and rival.result is not None:
            won = bests.beats(run.mode, bests.result_of(run), rival.result)
            return (
                f"You {'beat' if won else 'did not beat'} {bests.describe(run.mode, rival.result)}"
            )
        if run.finished:
            return "Finished"
        return self._session.slot.game.defeat if run.over else "Run ended"

    def click(self, button: Button) -> None:
        session = self._session
        if button.action == Do.WATCH and self.link:
            self._sharing.watch(self.link)
        elif button.action == Do.SHARE and self.link:
            words = f"{session.slot.title}: {titles.result(session.run)}. Can you beat it?"
            self._sharing.share(self.link, words)
        elif button.action == Do.OFFER:
            for offer in self._debrief.offers:
                if offer.id == button.value:
                    self._take_up(offer)
        elif button.action == Do.COPY:
            self._sharing.copy(self._daily_text(), session.slot.address)

    def _daily_text(self) -> str:
        slot, run = self._session.slot, self._session.run
        in_a_row = self._storage.days_in_a_row()
        facts = [titles.result(run), self._session.view.highlight()]
        facts += [f"{counted(in_a_row, 'day')} in a row"] * (in_a_row > 1)
        facts += [titles.Standing.HELPED.note] * self._session.save.helped
        title = f"{slot.game.title} {titles.mode_title(slot)}"
        return f"{title}\n{' · '.join(facts)}"
