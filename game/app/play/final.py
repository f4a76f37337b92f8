"""The final card: how a run went, and the ways to watch and share it."""

from enum import StrEnum, auto

from game.app import days, titles
from game.app.host import Cue, Host
from game.app.play.session import Session
from game.app.replays import links, sharing
from game.app.storage import bests, saves
from game.kit.coach import Debrief, Offer, Opens
from game.kit.core.replay import Cursor, Replay
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.ui.events import Button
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


class Final:
    def __init__(self, host: Host, session: Session, replay: Replay[Mode], link: str) -> None:
        self._host = host
        self._session = session
        self._replay, self.link = replay, link
        self._debrief, self._debriefed = Debrief(), False
        run, new_best = session.run, session.is_new_best
        self.headline, result = self._headline(), titles.result(run)
        self._page = FinalValues(
            result=result,
            badge="New best" if new_best else session.standing.note.capitalize() or None,
            summary=session.view.summary(),
            has_link=bool(self.link),
            has_daily_text=bool(session.slot.day),
        )

    def announce(self) -> None:
        host, run, new_best = self._host, self._session.run, self._session.is_new_best
        result = self._page["result"]
        host.feedback.sound("win" if run.finished or new_best else "lose")
        host.feedback.buzz(90)
        host.feedback.say(f"Run over. {self.headline}. {result}.{' New best.' * new_best}")

    def think(self) -> None:
        """Set the coach to work, unless it has already finished."""
        if not self._debriefed:
            self._debrief = Debrief()
            self._host.jobs.start("debrief", "The coach is looking", self._debriefing())

    def _debriefing(self) -> Thinking[None]:
        yield from self._session.slot.game.coach().debrief(self._replay, self._debrief)
        self._debriefed = True
        self._host.feedback.say(" ".join(self._debrief.findings))

    def draw(self, frame: Frame) -> None:
        offers = [OfferButton(id=offer.id, label=offer.label) for offer in self._debrief.offers]
        frame.show(self._page)
        frame.show(DebriefValues(findings=" ".join(self._debrief.findings), offers=offers))

    def _take_up(self, offer: Offer) -> None:
        if offer.opens is Opens.RETRY:
            self._host.jobs.start("retry", "Going back", self._retry(offer))
        elif link := links.encode(offer.replay):
            sharing.watch(self._host, link, Cue(offer.pieces, offer.opens is Opens.REVIEW))
        else:
            self._host.notices.tell("This run is too long for the viewer.")

    def _retry(self, offer: Offer) -> Thinking[None]:
        host, cursor = self._host, Cursor(self._session.slot.game.new_run, offer.replay)
        yield from cursor.travel(offer.pieces)
        slot = self._session.slot.unranked
        host.play_unranked(
            saves.Save(host.store, slot, cursor.branch(), helped=True, goal=offer.goal)
        )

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
            sharing.watch(self._host, self.link)
        elif button.action == Do.SHARE and self.link:
            words = f"{session.slot.title}: {titles.result(session.run)}. Can you beat it?"
            sharing.share(self._host, self.link, words)
        elif button.action == Do.OFFER:
            for offer in self._debrief.offers:
                if offer.id == button.value:
                    self._take_up(offer)
        elif button.action == Do.COPY:
            self._host.effects.copy(self._daily_text())

    def _daily_text(self) -> str:
        host, slot, run = self._host, self._session.slot, self._session.run
        in_a_row = days.days_in_a_row(host.bests.days(slot), host.today)
        facts = [titles.result(run), self._session.view.highlight()]
        facts += [f"{counted(in_a_row, 'day')} in a row"] * (in_a_row > 1)
        facts += ["with help"] * self._session.save.helped
        title = f"{slot.game.title} {titles.mode_title(slot)}"
        return f"{title}\n{' · '.join(facts)}\n{host.site}#{slot.address}"
