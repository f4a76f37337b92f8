"""Watching a replay. Nothing here touches a ranked run or a record."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app import titles
from game.app.input.device import Device
from game.app.input.inputs import ACTIVATING_KEYS
from game.app.jobs import Jobs
from game.app.navigation import Intent, Navigator, Watch
from game.app.replays import links
from game.app.replays.playback import Playback
from game.app.replays.review import ReviewStrip, StripValues
from game.app.replays.sharing import Sharing
from game.app.replays.unranked import UnrankedRuns
from game.app.screen import Screen
from game.app.storage import bests, rival
from game.app.storage.slots import SaveSlot
from game.app.titles import Standing
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError, Json
from game.kit.ui import sheet
from game.kit.ui.events import Blur, Button, Entry, Event, Key, Resize
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Seam, Values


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

    def __init__(
        self,
        playback: Playback,
        jobs: Jobs,
        device: Device,
        navigator: Navigator,
        sharing: Sharing,
        unranked: UnrankedRuns,
    ) -> None:
        self._playback, self._jobs, self._device = playback, jobs, device
        self._navigator, self._sharing, self._unranked = navigator, sharing, unranked
        self._slot = SaveSlot(playback.game, playback.run.mode, ranked=False)
        self.run = playback.run
        self._ready = False
        self._review: ReviewStrip | None = None
        self._review_from: int | None = None
        self._arrange()

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = titles.Titles, titles.StageValues, ViewerValues, StripValues
        yield Seam([cls.name], values=values, actions=list(Do), entries=list(Seek))

    def enter(self) -> None:
        self._jobs.start("index", "Reading the replay", self._index(), self._navigator.back)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Watch):
            self._review_from = intent.review_from

    def _index(self) -> Thinking[None]:
        playback = self._playback
        try:
            yield from playback.timeline.index()
        except InputError as error:
            self._navigator.refuse(f"That replay cannot be opened: it breaks the rules ({error}).")
        else:
            self._ready, playback.playing = True, not playback.view.preferences.calm
            if self._review_from is not None:
                playback.seek(self._review_from)
                self._start_review()

    def _start_review(self) -> None:
        self._playback.playing = False
        self._review = ReviewStrip(self._jobs, self._playback.timeline.final.pieces)
        self._review.start(self._playback.replay)
        self._arrange()

    def _arrange(self) -> None:
        beside, self._sheet = sheet.split(
            self._device.viewport, *(20, 20) if self._review else (14.5, 15)
        )
        self._playback.view.arrange(beside, buttons=False)

    def handle(self, event: Event) -> None:
        match event:
            case Resize():
                self._arrange()
            case Blur():
                self._playback.playing = False
            case _ if not self._ready:
                pass
            case Entry(name=Seek.POSITION, value=str(pieces)):
                self._playback.seek(int(pieces))
            case Entry(name=Seek.TIMELINE, value=str(fraction)) if self._review:
                self._playback.seek(self._review.piece_at(float(fraction)))
            case Key(down=True, on_control=False, ctrl=False, system=False) if event.code in _KEYS:
                self._do(_KEYS[event.code])
            case Button():
                self._do(event.action)

    def _do(self, action: str) -> None:
        playback = self._playback
        match action:
            case Do.TOGGLE:
                playback.toggle()
            case Do.PREVIOUS:
                playback.seek(self.run.pieces - 1)
            case Do.NEXT:
                playback.step()
            case Do.SPEED:
                playback.change_speed()
            case Do.REVIEW if not self._review:
                self._start_review()
            case Do.NEXT_MARK if self._review:
                playback.seek(self._review.mark_after(self.run.pieces))
            case Do.SHARE if link := links.encode(playback.replay):
                words = f"{self._slot.title}: {titles.result(playback.timeline.final)}"
                self._sharing.share(link, words)
            case Do.BRANCH if not self.run.over:
                playback.playing = False
                helped = playback.replay.helped or bool(self._review)
                self._unranked.play(playback.cursor.branch(), helped=helped)
            case Do.BEAT:
                playback.playing = False
                self._beat_it()

    def _beat_it(self) -> None:
        timeline = self._playback.timeline
        final = timeline.final
        pace = final.tally.splits if final.mode.race else timeline.scores[: rival.MOST_PIECES]
        them = rival.Rival(rival.FRIEND, bests.result_of(final), pace)
        self._unranked.play(self._slot.game.new_run(final.start), rival=them)

    def update(self, now: float) -> None:
        self._playback.update(now)
        if self._review:
            self._review.update()
        self._playback.view.update(
            now, self._review.note(self.run.pieces) if self._review else None
        )

    def draw(self, frame: Frame) -> None:
        playback, note = self._playback, None
        view, final = playback.view, playback.timeline.final
        if self._review and view.advice:
            note = self._device.with_keys(self._slot.game, view.advice.text) or " "
            frame.show(self._review.values)
        if playback.playing:
            frame.animate()
        view.draw(Layers(frame, "main"))
        frame.captured = ACTIVATING_KEYS
        frame.show(titles.of_run(self._slot, Standing.HELPED if playback.replay.helped else None))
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
                playing=playback.playing,
                stopped=not playback.playing,
                toggle="Pause" if playback.playing else "Play",
                speed=f"{playback.speed:g}×",
                length=final.pieces,
                position=Field(self.run.pieces, revision=final.pieces),
                cannot_branch=not self._ready or self.run.over,
                can_review=not self._review,
                review_note=note,
            )
        )

    def state(self) -> Json:
        playback, final = self._playback, self._playback.timeline.final
        replay: Json = {
            "playing": playback.playing,
            "speed": playback.speed,
            "final": final.state(),
        }
        return self.run.state() | {
            "seed": self.run.start.seed,
            "layout": self._playback.view.places(),
            "replay": replay if self._ready else None,
        }
