"""Watching a replay. Nothing here touches a ranked run or a record."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app import titles
from game.app.catalogue import GAMES
from game.app.host import Host, Screen
from game.app.input.inputs import ACTIVATING_KEYS
from game.app.replays import links, sharing
from game.app.replays.review import ReviewStrip, StripValues
from game.app.storage import bests, rival, saves
from game.app.storage.slots import SaveSlot
from game.app.titles import Standing
from game.kit.core.replay import Cursor, Replay, Timeline
from game.kit.core.start import Mode
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError, Json
from game.kit.ui import sheet
from game.kit.ui.events import Blur, Button, Entry, Event, Key, Resize
from game.kit.ui.feedback import Muted
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Seam, Values

SPEEDS = (1, 2, 4, 8, 0.5)
_LONGEST_FRAME_MS = 100  # a slow frame slows the replay down, rather than making the next slower


class Do(StrEnum):
    TOGGLE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    SPEED = auto()
    REVIEW = auto()
    NEXT_MARK = auto()
    SHARE = auto()
    BRANCH = auto()
    BEAT = auto()


class Seek(StrEnum):
    POSITION = auto()  # the slider, in pieces
    TIMELINE = auto()  # the review's graph, from 0 to 1


_KEYS = {
    "ArrowLeft": Do.PREVIOUS,
    "ArrowRight": Do.NEXT,
    **dict.fromkeys(ACTIVATING_KEYS, Do.TOGGLE),
}


class ViewerValues(Values):
    sheet_box: Box
    result: str
    not_ready: bool
    playing: bool
    stopped: bool
    toggle: str
    speed: str
    length: int  # before `position`, which the slider would otherwise clamp
    position: Field
    cannot_branch: bool
    can_review: bool
    review_note: str | None


class Viewer(Screen):
    name = "replay"

    def __init__(self, host: Host, replay: Replay[Mode]) -> None:
        super().__init__(host)
        game = GAMES[replay.start.game]
        self._replay = replay
        self._slot = SaveSlot(game, replay.start.mode, ranked=False)
        self._timeline = Timeline(game.new_run, replay)
        self._cursor = Cursor(game.new_run, replay)
        self.run = self._cursor.run
        self._view, _ = game.stage(self.run, host.preferences)
        self._ready = self._playing = False
        self._speed: float = SPEEDS[0]
        self._clock = 0.0  # the replay's
        self._now = host.frame.now
        self._review: ReviewStrip | None = None
        self._cue = host.cue
        self._arrange()

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = titles.Titles, titles.StageValues, ViewerValues, StripValues
        yield Seam([cls.name], values=values, actions=list(Do), entries=list(Seek))

    def enter(self) -> None:
        host = self.host
        host.cue = None
        host.jobs.start("index", "Reading the replay", self._index(), lambda: host.effects.back())

    def _index(self) -> Thinking[None]:
        try:
            yield from self._timeline.index()
        except InputError as error:
            self.host.refuse(f"That replay cannot be opened: it breaks the rules ({error}).")
        else:
            self._ready, self._playing = True, not self.host.preferences.calm
            if self._cue and self._cue.review:
                self._seek(self._cue.pieces)
                self._start_review()

    def _start_review(self) -> None:
        self._review = ReviewStrip(self.host, self._timeline.final.pieces)
        self._review.start(self._replay)
        self._arrange()

    def _arrange(self) -> None:
        beside, self._sheet = sheet.split(
            self.host.viewport, *(20, 20) if self._review else (14.5, 15)
        )
        self._view.arrange(beside, buttons=False)

    def handle(self, event: Event) -> None:
        match event:
            case Resize():
                self._arrange()
            case Blur():
                self._playing = False
            case _ if not self._ready:
                pass
            case Entry(name=Seek.POSITION, value=str(pieces)):
                self._seek(int(pieces))
            case Entry(name=Seek.TIMELINE, value=str(fraction)) if self._review:
                self._seek(self._review.piece_at(float(fraction)))
            case Key(down=True, on_control=False, ctrl=False, system=False) if event.code in _KEYS:
                self._do(_KEYS[event.code])
            case Button():
                self._do(event.action)

    def _do(self, action: str) -> None:
        if action == Do.TOGGLE:
            playing = not self._playing
            if self._cursor.ended:
                self._seek(0)
            self._playing, self._now = playing, self.host.frame.now
        elif action == Do.PREVIOUS:
            self._seek(self.run.pieces - 1)
        elif action == Do.NEXT:
            self._playing = False
            self._cursor.to_piece(self.run.pieces + 1)
            self._clock = self.run.time
            self._view.catch_up(self.host.frame.now, self.host.feedback)
        elif action == Do.REVIEW and not self._review:
            self._playing = False
            self._start_review()
        elif action == Do.NEXT_MARK and self._review:
            self._seek(self._review.mark_after(self.run.pieces))
        elif action == Do.SPEED:
            self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        elif action == Do.SHARE and (link := links.encode(self._replay)):
            words = f"{self._slot.title}: {titles.result(self._timeline.final)}"
            sharing.share(self.host, link, words)
        elif action == Do.BRANCH and not self.run.over:
            self._playing = False
            self._play_from_here()
        elif action == Do.BEAT:
            self._playing = False
            self._beat_it()

    def _seek(self, pieces: int) -> None:
        self._playing = False
        self._timeline.seek(self._cursor, max(0, pieces))
        self._clock = self.run.time
        self._view.animations.clear()

    def _play_from_here(self) -> None:
        run, helped = self._cursor.branch(), self._replay.helped or bool(self._review)
        self.host.play_unranked(saves.Save(self.host.store, self._slot, run, helped=helped))

    def _beat_it(self) -> None:
        final = self._timeline.final
        pace = final.tally.splits if final.mode.race else self._timeline.scores[: rival.MOST_PIECES]
        run = self._slot.game.new_run(self._replay.start)
        them = rival.Rival(rival.FRIEND, bests.result_of(final), pace)
        self.host.play_unranked(saves.Save(self.host.store, self._slot, run, rival=them))

    def update(self, now: float) -> None:
        if self._playing:
            self._play_on(now)
        self._now = now
        if self._review:
            self._review.update()
        self._view.update(now, self._review.note(self.run.pieces) if self._review else None)

    def draw(self, frame: Frame) -> None:
        note = None
        if self._review and self._view.advice:
            note = self.host.with_keys(self._slot.game, self._view.advice.text) or " "
            frame.show(self._review.values)
        if self._playing:
            frame.animate()
        view, final = self._view, self._timeline.final
        view.draw(Layers(frame, "main"))
        frame.captured = ACTIVATING_KEYS
        frame.show(
            titles.of_run(self._slot, Standing.HELPED if self._replay.helped else Standing.RANKED)
        )
        frame.show(
            titles.StageValues(
                shape=view.layout.shape,
                stats_box=view.layout.stats,
                stats=view.readouts(),
                board_label=f"{self._slot.game.title} replay",
            )
        )
        frame.show(
            ViewerValues(
                sheet_box=self._sheet,
                result=titles.result(final) if self._ready else "…",
                not_ready=not self._ready,
                playing=self._playing,
                stopped=not self._playing,
                toggle="Pause" if self._playing else "Play",
                speed=f"{self._speed:g}×",
                length=final.pieces,
                position=Field(self.run.pieces, revision=final.pieces),
                cannot_branch=not self._ready or self.run.over,
                can_review=not self._review,
                review_note=note,
            )
        )

    def _play_on(self, now: float) -> None:
        self._clock += max(0, min(now - self._now, _LONGEST_FRAME_MS)) * self._speed
        while self._cursor.step(int(self._clock)):
            pass
        self._view.catch_up(now, Muted(self.host.feedback, self._speed <= 2))
        self._playing = not self._cursor.ended

    def state(self) -> Json:
        final = self._timeline.final
        playback = {"playing": self._playing, "speed": self._speed, "final": final.state()}
        return self.run.state() | {
            "seed": self.run.start.seed,
            "layout": self._view.places(),
            "replay": playback if self._ready else None,
        }
