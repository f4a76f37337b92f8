"""Someone's pace, to show beside the player's: a friend's replay, or the player's own best."""

from bisect import bisect_right
from typing import NamedTuple

from game.kit.core.replay import Replay
from game.kit.core.run import Run
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, Json
from game.kit.game import SomeGame
from game.kit.ui.words import Figure, Tone, figure, lag

MOST_PIECES = 2000
_MOST_MOVES = 6000  # of its replay, which is written with every save
# Saves hold these ids.
OWN_BEST, BOT, FRIEND = "best", "bot", "rival"

_LABELS = {OWN_BEST: "Best", BOT: "Bot", FRIEND: "Rival"}


class Rival(NamedTuple):
    id: str
    result: int | None
    pace: list[int]  # in a race, the time at each line; otherwise the score after each piece
    link: str = ""  # to its replay, or as much of it as shows in a race

    @classmethod
    def read(cls, saved: Fields) -> "Rival":
        name, result = saved.text("name")[:20], saved.whole_or_none("result")
        return cls(name, result, saved.wholes("pace"), saved.text("link", ""))

    def with_well(self, game: SomeGame, replay: Replay[Mode]) -> "Rival":
        """With its replay, if the game can show one."""
        from game.app.storage import links

        shown = replay._replace(moves=replay.moves[:_MOST_MOVES])
        return self._replace(link=links.encode(shown) or "") if game.rival_switch else self

    def snapshot(self) -> Json:
        return {"name": self.id, "result": self.result, "pace": self.pace, "link": self.link}

    @property
    def label(self) -> str:
        return _LABELS.get(self.id, _LABELS[FRIEND])

    def explanation(self, race: bool) -> str:
        """Of `readout`, for the first time that it shows."""
        whose = {OWN_BEST: "your best run", BOT: "the bot"}.get(self.id, "your rival")
        if race:
            return f"“{self.label} at”: the lines {whose} had by now. + is seconds behind, − ahead."
        return f"“{self.label}” is the score that {whose} had after as many pieces."

    def readout(self, run: Run) -> Figure | None:
        """How the two stand at the player's point of the run, if that can be told yet.

        In a race, the label has the rival's lines by now, and the value the seconds behind.
        """
        label = self.label
        tone: Tone | None = None
        if run.mode.race:
            behind = self._behind(run)
            if behind is None and self.id == OWN_BEST:
                return None
            label, value = f"{label} at {bisect_right(self.pace, run.time)}", "–"
            if behind is not None:
                value, tone = lag(behind), "poor" if behind > 0 else "good"
        else:
            scores = self.pace[run.pieces - 1 : run.pieces] if run.pieces else [0]
            value = f"{scores[0] if scores else self.result or 0:,}"
        return figure("rival", label, value, tone)

    def _behind(self, run: Run) -> int | None:
        """At the player's last line, or more if the rival's next one is by now further back."""
        splits = run.tally.splits
        if not (line := min(len(splits), len(self.pace))):
            return None
        at_last_line = splits[line - 1] - self.pace[line - 1]
        is_waiting = line < len(self.pace) and not run.over
        return max(at_last_line, run.time - self.pace[line]) if is_waiting else at_last_line
