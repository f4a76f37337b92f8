"""The pieces to come: any that were set up, and then shuffled bags of all seven."""

from game.drop.rules.pieces import KINDS
from game.drop.ruleset import NEXT_COUNT, Dealing
from game.kit.core.chance import Chance
from game.kit.core.validation import Fields, Json, wrong_value


class Dealer:
    def __init__(self, seed: int, queue: str, dealing: Dealing) -> None:
        self.chance = Chance(seed)
        self.queue = queue
        self._dealing = dealing
        self.refill()

    def take(self) -> str:
        """Remove the first piece from the queue, and return its letter."""
        kind, self.queue = self.queue[0], self.queue[1:]
        self.refill()
        return kind

    def refill(self) -> None:
        """Add a bag if the queue is too short to fill Next."""
        if self._dealing == "bag" and len(self.queue) < NEXT_COUNT:
            self.queue += "".join(self.chance.shuffled(KINDS))

    def snapshot(self) -> Json:
        return {"queue": self.queue, "drawn": self.chance.drawn}

    def restore(self, saved: Fields) -> None:
        self.queue = saved.letters("queue", KINDS)
        if self._dealing != "queue only" and len(self.queue) < NEXT_COUNT:
            raise wrong_value(self.queue, "queue")
        self.chance.drawn = saved.whole("drawn")
