"""One run in the player's hands: its view, its controls, and keeping it safe."""

from game.app import bests, saves
from game.app.host import Host
from game.app.routes import Table


class Session:
    def __init__(self, host: Host, table: Table) -> None:
        """Take up the run that is stored at the table, or else deal a new one."""
        game, mode = table.game, table.mode
        stored = saves.load(host.store, table)
        self.resumed = stored is not None
        self._host = host
        self._game = game
        self._save = stored or saves.Save(
            host.store, table, game.new_run(mode, host.new_seed()), host.bests.of(game, mode)
        )
        self.run = self._save.run
        self.view, self.controls = game.stage(self.run, host.preferences)
        self._saved_at = self.run.milestone if stored else None
        self._cheered = self.is_new_best or not self._save.best_before

    @property
    def is_new_best(self) -> bool:
        return bests.beats(self.run.mode, bests.result_of(self.run), self._save.best_before)

    @property
    def best(self) -> int | None:
        """Counting the points since the last save."""
        best, result = self._host.bests.of(self._game, self.run.mode), bests.result_of(self.run)
        return result if bests.beats(self.run.mode, result, best) else best

    def take_stock(self) -> None:
        """Show what the rules just did, and store it if a reload must not take it back."""
        host, run = self._host, self.run
        self.view.catch_up(host.frame.now, host.feedback)
        if not self._cheered and self.is_new_best and not run.over:
            self._cheered = True
            self.view.call_out(host.frame.now, ["New best"])
            host.feedback.sound("win")
            host.feedback.say("New best.")
        if run.milestone != self._saved_at and not run.over:
            self.keep()

    def keep(self) -> None:
        self._saved_at = self.run.milestone
        self._save.write()
        self._host.bests.offer(self._game, self.run)

    def finish(self) -> None:
        self.run.seal()
        self._host.bests.offer(self._game, self.run)
        self.discard()

    def discard(self) -> None:
        self._save.discard()
