"""The final card says how a run went, and offers what to do next."""

from game.app import titles
from game.app.play.cards import levels, splits
from game.app.play.session import Session
from game.app.replays.ended_run import EndedRun
from game.app.storage import results
from game.kit.ui.events import Button
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values
from game.kit.ui.words import Figure


class FinalValues(Values):
    badge: str | None
    play_again: str
    has_again: bool
    next_level: str | None  # its address, after a win
    summary: list[Figure]
    abbreviations: str


class FinalCard:
    def __init__(
        self, session: Session, ended_run: EndedRun, new_best: bool, is_first_win: bool = False
    ) -> None:
        self._session, self.ended_run, self._new_best = session, ended_run, new_best
        self.headline = self._headline()
        record, play_again = ended_run.record, "Play again"
        if session.can_repeat:
            can_resume = session.storage.records.waits_in(session.storage.next_slot(session.save))
            play_again = "Resume your run" if can_resume else session.new_run_label
        best = results.describe(session.run.mode, record.result)
        self._badge = "New best" if record.result == record.outcome else f"New best: {best}"
        slot, next_level = session.slot, None
        if slot.mode.duel and session.run.finished:
            is_level = bool(slot.mode.variant_label)
            self._badge = "Level beaten" if is_first_win and is_level else f"Fastest win: {best}"
            next_level = levels.next_level(slot, [slot.mode]) if is_level else None
        summary = session.view.summary()
        self._page = FinalValues(
            badge=self._badge if new_best else None,
            play_again=play_again,
            has_again=session.can_repeat,
            next_level=f"#{slot.game.name}/{next_level.name}" if next_level else None,
            summary=summary,
            abbreviations=spell_out(summary),
        )
        self._splits = splits.table(session.run, session.rival, new_best)

    def think(self) -> None:
        self.ended_run.think()

    def announce(self) -> None:
        run, new_best = self._session.run, self._new_best
        result_words = ", ".join([self.ended_run.result, *self.ended_run.notes])
        badge = f" {self._badge}." if new_best else ""
        opening = "" if self.headline == "Game over" else "Run over. "
        words = f"{opening}{self.headline}. {result_words}.{badge}"
        self._session.announce("win" if run.finished or new_best else "lose", words)

    def draw(self, frame: Frame) -> None:
        frame.show(self._page)
        frame.show(self._splits)
        self.ended_run.draw(frame)

    def click(self, button: Button) -> None:
        self.ended_run.click(button, self._session.view.highlight())

    def _headline(self) -> str:
        run, rival = self._session.run, self._session.save.rival
        if rival and rival.result is not None:
            ours = results.result_of(run)
            verb = "beat" if results.beats(run.mode, ours, rival.result) else "did not beat"
            theirs = results.describe(run.mode, rival.result)
            return f"You {'matched' if ours == rival.result else verb} {theirs}"
        if run.mode.duel:
            return "You beat the bot" if run.finished else "The bot wins"
        if run.finished:
            return "Goal met" if run.goal else "Finished"
        return self._session.defeat_text if run.over else "Run ended"


def spell_out(figures: list[Figure]) -> str:
    """Return a line that explains each abbreviation among the figures' labels."""
    labels = [figure["label"] for figure in figures if figure["label"] in titles.ABBREVIATIONS]
    meanings = [f"{label}: {titles.ABBREVIATIONS[label]}" for label in labels]
    return ", ".join(meaning.replace(" ", "\u00a0") for meaning in meanings)  # each stays whole
