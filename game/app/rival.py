"""Someone's pace, to show beside the player's: a friend's replay, or the player's own best."""

from typing import NamedTuple

from game.kit.fields import Fields
from game.kit.run import Run

MOST_PIECES = 2000


class Rival(NamedTuple):
    name: str
    result: int | None
    pace: list[int]  # in a race, the time at each line; otherwise the score after each piece

    @classmethod
    def read(cls, saved: Fields) -> "Rival":
        result = saved.whole("result") if "result" in saved else None
        return cls(saved.text("name")[:20], result, saved.wholes("pace"))

    def readout(self, run: Run) -> dict[str, str]:
        """How the two stand at the player's point of the run; nothing if there is no telling."""
        if run.mode.race:
            line = min(len(run.tally.splits), len(self.pace))
            if not line:
                return {}
            behind = run.tally.splits[line - 1] - self.pace[line - 1]
            return {f"vs {self.name}": f"{behind / 1000:+.1f}".replace("-", "−")}
        scores = self.pace[run.pieces - 1 : run.pieces] if run.pieces else [0]
        return {self.name.capitalize(): f"{scores[0] if scores else self.result or 0:,}"}
