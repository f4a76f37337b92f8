"""The review strip shows the coach's review along a replay: a graph, marks and notes."""

from game.app.catalogue import GAMES
from game.app.jobs import Jobs
from game.kit.advice import Advice, Flaw
from game.kit.coach import Review
from game.kit.core.messages import gettext
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.ui.page import Values

_JOB = "review"
_SNAP = 0.03  # a tap within this share of the timeline from a mark goes to the mark
_MOST_POINTS = 300


class StripValues(Values):
    review_graph: str
    review_slips: str
    review_blunders: str
    has_marks: bool


class ReviewStrip:
    def __init__(self, replay: Replay[Mode], length: int, jobs: Jobs) -> None:
        """Start the review of a replay that is `length` pieces long."""
        self._jobs = jobs
        self._length = max(1, length)
        self._review = Review()
        self._stage: int | None = None
        self.is_cancelled = False
        # A duel is decided by where the pieces go, and extra presses would bury those marks.
        self.shows_slips = not replay.start.mode.duel
        self.values = self._paths()
        thinking = GAMES[replay.start.game].coach().review(replay, self._review)
        self._jobs.start(_JOB, gettext("Checking the moves"), thinking, cancelled=self._cancel)

    def _cancel(self) -> None:
        self.is_cancelled = True

    def filter(self, shows_slips: bool) -> None:
        self.shows_slips = shows_slips
        self.values = self._paths()

    def _is_shown(self, note: Advice) -> bool:
        return self.shows_slips or note.mark != "slip"

    def shown_at(self, pieces: int) -> int:
        """Return how many moves to make so that the piece which the note is about is in play."""
        return self._review.shown_at.get(pieces, 0)

    def note(self, pieces: int) -> Advice:
        note = self._review.notes.get(pieces)
        return note if note and self._is_shown(note) else Advice(self._review.legend)

    def piece_at(self, fraction: float) -> int:
        """Return the piece at that share of the timeline, or a marked one close to it."""
        pieces = round(fraction * self._length)
        nearest = min(self._marked(), key=lambda mark: abs(mark - pieces), default=pieces)
        return nearest if abs(nearest - pieces) <= _SNAP * self._length else pieces

    def mark_after(self, pieces: int) -> int:
        """Return the next marked piece. After the last comes the first."""
        marked = self._marked()
        return next((mark for mark in marked if mark > pieces), marked[0] if marked else pieces)

    def _marked(self) -> list[int]:
        notes = self._review.notes.items()
        return sorted(pieces for pieces, note in notes if note.mark and self._is_shown(note))

    def update(self) -> None:
        # A long run's SVG paths are slow to build, so rebuild them only at each 5% of progress.
        progress = self._jobs.progress(_JOB)
        stage = -1 if progress is None else int(20 * progress)
        if stage != self._stage:
            self._stage, self.values = stage, self._paths()

    def _paths(self) -> StripValues:
        """Return the graph and the marks as SVG, in a square of 100 by 100."""
        graph = self._review.graph
        stride = len(graph) // _MOST_POINTS + 1
        points = (
            f"{self._x(first)},{100 - 100 * max(graph[first : first + stride]):.1f}"
            for first in range(0, len(graph), stride)
        )
        slips, blunders = self._marks("slip", 40), self._marks("blunder", 100)
        return StripValues(
            review_graph=" ".join(points),
            review_slips=slips,
            review_blunders=blunders,
            has_marks=bool(slips or blunders),
        )

    def _marks(self, kind: Flaw, height: int) -> str:
        marked = (piece for piece in self._marked() if self._review.notes[piece].mark == kind)
        return "".join(f"M{self._x(piece)} 100v-{height}" for piece in marked)

    def _x(self, pieces: int) -> str:
        return f"{100 * pieces / self._length:.1f}"
