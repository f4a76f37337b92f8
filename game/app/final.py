"""The final card: how a run went, and the ways to watch and share it."""

from game.app import bests, cards, days, sharing
from game.app.host import Host
from game.app.session import Session
from game.kit.events import Button
from game.kit.fields import Json
from game.kit.words import counted


class Final:
    def __init__(self, host: Host, session: Session) -> None:
        """Ends the session."""
        self._host = host
        self._session = session
        self.link = session.finish()
        run, new_best = session.run, session.is_new_best
        headline, result = self._headline(), cards.result(run)
        self.page: Json = {
            "headline": headline,
            "result": result,
            "badge": "New best" if new_best else None if session.ranked else "Unranked",
            "summary": cards.labelled(session.view.summary()),
            "has_link": bool(self.link),
            "has_daily_text": bool(session.table.day),
        }
        host.feedback.sound("win" if run.finished or new_best else "lose")
        host.feedback.buzz(90)
        host.feedback.say(f"Run over. {headline}. {result}.{' New best.' * new_best}")

    def _headline(self) -> str:
        run, rival = self._session.run, self._session.save.rival
        if rival and rival.result is not None:
            won = bests.beats(run.mode, bests.result_of(run), rival.result)
            return (
                f"You {'beat' if won else 'did not beat'} {bests.describe(run.mode, rival.result)}"
            )
        if run.finished:
            return "Finished"
        return self._session.table.game.defeat if run.over else "Run ended"

    def click(self, button: Button) -> None:
        session = self._session
        if button.action == "watch" and self.link:
            sharing.watch(self._host, self.link)
        elif button.action == "share" and self.link:
            words = f"{session.table.title}: {cards.result(session.run)}. Can you beat it?"
            sharing.share(self._host, self.link, words)
        elif button.action == "copy":
            self._host.frame.effect("copy", self._daily_text())

    def _daily_text(self) -> str:
        host, table, run = self._host, self._session.table, self._session.run
        in_a_row = days.run_of_days(host.bests.days(table), host.today)
        facts = [cards.result(run), self._session.view.boast()]
        facts += [f"{counted(in_a_row, 'day')} in a row"] * (in_a_row > 1)
        facts += ["with help"] * self._session.save.helped
        title = f"{table.game.title} {cards.mode_title(table)}"
        return f"{title}\n{' · '.join(facts)}\n{host.site}#{table.address}"
