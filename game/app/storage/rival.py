"""Someone's pace, to show beside the player's: a friend's replay, or the player's own best."""

from bisect import bisect_right
from typing import NamedTuple

from game.kit.core.run import Run
from game.kit.core.validation import Fields

MOST_PIECES = 2000
OWN_BEST = "best"


class Rival(NamedTuple):
    name: str
    result: int | None
    pace: list[int]  # in a race, the time at each line; otherwise the score after each piece

    @classmethod
    def read(cls, saved: Fields) -> "Rival":
        return cls(saved.text("name")[:20], saved.whole_or_none("result"), saved.wholes("pace"))

    def readout(self, run: Run) -> dict[str, str]:
        """How the two stand at the player's point of the run; nothing if there is no telling.

        In a race, the label has the rival's lines by now, and the value the seconds behind.
        """
        if run.mode.race:
            line = min(len(run.tally.splits), len(self.pace))
            label = f"{self.name.capitalize()} at {bisect_right(self.pace, run.time)}"
            if not line:
                return {} if self.name == OWN_BEST else {label: "–"}
            behind = run.tally.splits[line - 1] - self.pace[line - 1]
            return {label: f"{behind / 1000:+.1f}".replace("-", "−")}
        scores = self.pace[run.pieces - 1 : run.pieces] if run.pieces else [0]
        return {self.name.capitalize(): f"{scores[0] if scores else self.result or 0:,}"}
