"""When `game tbp` thinks: once it is asked for a move, or all the time that it waits."""

import time
from concurrent.futures import ThreadPoolExecutor

from game.drop.coach.versus.levels import TOP
from game.drop.coach.versus.planner import Place, Planner, Situation
from game.kit.core.thinking import answer

_MOST_WORK = 20 * TOP.work  # for one choice; resting after that bounds the memory
_FIRST_WAIT_SECONDS = 0.1  # a guess, until the bot has been asked once
_SHORTEST_WAIT_SECONDS = 0.001
_NEARLY_UP = 0.99  # the planner's clock stops here, in its last layer, until the bot is asked


class Thinker:
    """Does the top level's work when it is asked, so the same messages get the same answers."""

    _work = TOP.work

    def __init__(self) -> None:
        self._planner = self._new_planner()

    def _new_planner(self) -> Planner:
        return Planner(TOP.weights, self._work, restart_time=1)  # `_Search`'s clock stops at 1

    def foresee(self, situation: Situation) -> None:
        """Hear of the situation that may be asked about next."""

    def choose(self, situation: Situation) -> Place | None:
        return answer(self._planner.choose(situation))

    def forget(self) -> None:
        """Stop thinking, and let go of all plans."""
        self._planner = self._new_planner()


class BackgroundThinker(Thinker):
    """Begins as soon as it knows the situation, and widens its search until it is asked."""

    _work = _MOST_WORK

    def __init__(self) -> None:
        super().__init__()
        self._search: _Search | None = None  # the latest in this game
        self._usual_wait = _FIRST_WAIT_SECONDS

    def foresee(self, situation: Situation) -> None:
        # A `new_piece` follows each `play`. Searching before it comes would spend the kept plans.
        usual_pieces = len(self._search.situation.pieces) if self._search else 1
        if len(situation.pieces) >= usual_pieces:
            self._search_in(situation)

    def choose(self, situation: Situation) -> Place | None:
        search = self._search_in(situation)
        place = search.choice()
        self._usual_wait = max(search.waited, _SHORTEST_WAIT_SECONDS)
        return place

    def forget(self) -> None:
        if self._search:
            self._search.drop()
        self._search = None
        super().forget()

    def _search_in(self, situation: Situation) -> "_Search":
        """Return the search in that situation, and begin it if it is not the latest."""
        if self._search:
            if self._search.situation == situation:
                return self._search
            self._search.drop()
        # What the top level does: twice the work if it has no plans to go on from.
        steps = TOP.work if self._search else 2 * TOP.work
        self._search = _Search(self._planner, situation, steps, self._usual_wait)
        return self._search


class _Search:
    """One choice of the planner, made in a thread."""

    def __init__(self, planner: Planner, situation: Situation, steps: int, seconds: float) -> None:
        """Begin to think, and spread the work over `seconds`, which is only a guess.

        The planner's clock needs `steps` steps to run out. So a bot that is asked at once still
        takes that many, and one that is asked late needs hardly any more.
        """
        self.situation = situation
        self._steps, self._seconds, self._began = steps, seconds, time.perf_counter()
        self._gone = 0.0  # the planner's clock, from 0 to 1
        self._is_asked = self._is_dropped = False
        self.waited = 0.0  # the seconds from its beginning until it was asked
        self._thread = ThreadPoolExecutor(1)
        self._choice = self._thread.submit(self._think, planner)

    def _think(self, planner: Planner) -> Place | None:
        thinking, progress = planner.choose(self.situation, lambda: self._gone), 0.0
        try:
            while not self._is_dropped:
                before, progress = progress, next(thinking)
                if progress < before:  # every kept plan loses, so the planner has begun again
                    self._gone = 0
                self._gone = min(self._gone + 1 / self._steps, self._most_gone())
        except StopIteration as done:
            place: Place | None = done.value
            return place
        return None

    def _most_gone(self) -> float:
        if self._is_asked:
            return 1
        return _NEARLY_UP * min(1, (time.perf_counter() - self._began) / self._seconds)

    def choice(self) -> Place | None:
        """Finish soon, and return the best place. Asking again gives the same one."""
        if not self._is_asked:
            self._is_asked, self.waited = True, time.perf_counter() - self._began
        return self._choice.result()

    def drop(self) -> None:
        """Stop at once. The planner is then free for another search."""
        self._is_dropped = True
        self._thread.shutdown()
