"""The viewer is the screen for watching a replay. `SpoilerGuard` records what that gives away."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import partial

from game.app import setups, titles
from game.app.input.device import Device
from game.app.input.inputs import ACTIVATING_KEYS
from game.app.jobs import Jobs
from game.app.navigation import Intent, Navigator, Watch
from game.app.replays import rounds, shared_daily
from game.app.replays.copier import ReplayCopier
from game.app.replays.playback import Playback
from game.app.replays.review import ReviewStrip, StripValues
from game.app.replays.shared_daily import SharedDailyValues, StarValues
from game.app.replays.sharing import Sharing
from game.app.replays.spoiler_guard import SpoilerGuard
from game.app.replays.starter import Starter
from game.app.screen import Screen
from game.app.storage import links, results, rival
from game.app.storage.slots import slot_of
from game.kit.core.messages import gettext, sentences, with_local_marks
from game.kit.core.run import EditableRun
from game.kit.core.standing import Standing
from game.kit.core.start import PUZZLE
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError, Json
from game.kit.features import HasNotation
from game.kit.ui import sheet
from game.kit.ui.events import Blur, Button, Entry, Event, Key, Resize
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.rooms import length_of
from game.kit.ui.words import task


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
    REVEAL = auto()
    MORE = auto()
    EDIT = auto()
    COPY = auto()


class Choose(StrEnum):
    POSITION = auto()  # the slider, in pieces
    TIMELINE = auto()  # the review's graph, from 0 to 1
    SLIPS = auto()  # the switch for the review's marks on extra presses


_CHECKPOINTS_GIVEN = 8  # to "Play from here", so that its undo need not replay from the start
_HEIGHT_FOR_ROUNDS = 36  # rem
_LETTERS_A_LINE = 40  # of a caption, on a small phone
_KEYS = {
    "ArrowLeft": Do.PREVIOUS,
    "ArrowRight": Do.NEXT,
    **dict.fromkeys(ACTIVATING_KEYS, Do.TOGGLE),
}


class NamedScore(Values):
    """A duel's result in three parts, so that long names can be cut and the score still shows."""

    left: str
    rounds: str
    right: str


class ViewerValues(Values):
    sheet_box: Box | None
    result: str | None
    named_score: NamedScore | None
    caption: str | None
    not_ready: bool
    beat: str
    playing: bool
    stopped: bool
    toggle: str
    shows_more: str  # for aria-pressed, which the styles also go by
    speed: str
    length: int  # before `position`, which the slider would otherwise clamp
    position: Field
    branch: str | None  # the label of the button under More
    leads_with_retry: bool
    leads_with_beat: bool
    cannot_branch: bool
    can_edit: bool
    copy_label: str | None
    can_review: bool
    review_note: str | None
    has_filter: bool
    shows_slips: Field


class Viewer(Screen):
    name = "replay"

    def __init__(
        self,
        playback: Playback,
        guard: SpoilerGuard,
        jobs: Jobs,
        device: Device,
        navigator: Navigator,
        sharing: Sharing,
        starter: Starter,
    ) -> None:
        self._playback, self._jobs, self._device = playback, jobs, device
        self._navigator, self._sharing, self._starter = navigator, sharing, starter
        self._guard = guard
        self._slot = slot_of(playback.run.start)
        self._standing = playback.replay.standing
        self._attempt_and_days_late = playback.replay.attempt, playback.replay.days_late
        goal = playback.run.goal
        self._caption = (
            gettext("Goal: {goal}.", goal=task(goal, self._slot.game.goals)) if goal else ""
        )
        if playback.run.mode.custom_rules:
            self._caption = setups.describe(playback.run.start)
        self.run = playback.run
        mode = self._slot.mode
        self._is_coached = not mode.two_players
        self._has_branch = self._is_coached and mode.name != PUZZLE  # that is tried from its start
        self._ready = False  # whether the replay has been checked and indexed
        self._review: ReviewStrip | None = None
        self._review_from: int | None = None
        self._paused_at: int | None = None
        self._rounds: rounds.RoundsPanel | None = None
        self._stars: StarValues | None = None
        self._shows_more = False
        self._copier: ReplayCopier | None = None
        if self._is_coached and isinstance(game := self._slot.game, HasNotation):
            self._copier = ReplayCopier(game, playback.replay, jobs, sharing)
        self._arrange()

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = titles.Titles, titles.StageValues, ViewerValues, StripValues
        of_a_daily = SharedDailyValues, StarValues
        yield Seam([cls.name], values=values + of_a_daily, actions=list(Do), entries=list(Choose))
        yield rounds.seam([cls.name])

    @property
    def bookmark(self) -> Watch | None:
        """Back from a retry returns to the moment that it began at, and to the review."""
        if not self._ready or self._guard.hides_moves or not (self._review or self.run.time):
            return None
        review_from = self.run.pieces if self._review else None
        return Watch("", review_from, paused_at=self.run.time)  # the address holds the link

    def enter(self) -> None:
        self._guard.consult_records()
        self._guard.mark_puzzle_seen(self.run.start.position)
        go_back = self._navigator.back
        self._jobs.start("index", gettext("Opening the replay"), self._index(), cancelled=go_back)

    def on_intent(self, intent: Intent) -> None:
        if isinstance(intent, Watch):
            self._review_from, self._caption = intent.review_from, intent.caption or self._caption
            self._paused_at = intent.paused_at
            if intent.reveals_moves:
                self._guard.hides_moves = False
            self._arrange()

    def _index(self) -> Thinking[None]:
        """Play the replay through unseen, to check it and make seeking fast. Then start it."""
        playback = self._playback
        refusal = gettext("This link cannot be opened.")
        try:
            yield from within(playback.read_moves(), 0, 0.1)
            refusal = gettext("This replay cannot be opened, because a move breaks the rules.")
            yield from within(playback.timeline.index(), 0.1, 1)
        except InputError as error:
            self._navigator.refuse(sentences(refusal, str(error)))
        else:
            self._ready = True
            self._standing = links.standing_shown(playback.replay, playback.timeline.final)
            if self._slot.day:
                self._stars = shared_daily.stars_of(playback.timeline.final, self._standing)
            self._autoplay()
            if self._review_from is not None:
                playback.seek(self._review_from)
                self._start_review()
            elif self._paused_at is not None:
                playback.seek_time(self._paused_at)

    def _count_rounds(self) -> Thinking[None]:
        self._rounds = yield from rounds.panel_of(self._playback.replay, self._go_to_time)
        self._show_this_round()

    def _show_this_round(self) -> None:
        if self._rounds and not self.run.over:
            self._rounds.show_round_at(self.run.time)

    def _go_to_time(self, ms: int) -> None:
        self._playback.seek_time(ms)
        self._show_more(False)

    def _show_more(self, shows: bool) -> None:
        """Turn the card over. That pauses, because More's buttons act on the moment that shows."""
        self._playback.playing, self._shows_more = False, shows
        if shows and self._copier:
            self._copier.prepare()
        if shows and self._slot.mode.duel and not self._rounds:
            self._jobs.start("rounds", "", self._count_rounds())
        elif shows:
            self._show_this_round()
        self._arrange()

    def _autoplay(self) -> None:
        if not self._guard.hides_moves and not self._playback.view.preferences.calm:
            self._playback.play()

    @property
    def _can_review(self) -> bool:
        return self._is_coached and (not self._review or self._review.is_cancelled)

    def _start_review(self) -> None:
        playback = self._playback
        playback.playing = False
        self._review = ReviewStrip(playback.replay, playback.timeline.final.pieces, self._jobs)
        if self._slot.game.coach().suggests_in_review and self._guard.cost_of_help:
            self._caption = gettext(
                "If you look at a tall red mark, your next tries won’t count as records."
            )
        self._arrange()

    def _arrange(self) -> None:
        letters = length_of(self._caption)
        caption_lines = max(2, 1 + letters // _LETTERS_A_LINE) if letters else 0
        height = (21 if self._review else 15.5) + 1.25 * min(caption_lines, 5)  # rem
        if self._shows_more and self._slot.mode.duel:
            height = _HEIGHT_FOR_ROUNDS
        beside, self._sheet = sheet.split(self._device.viewport, height, height, narrowest_rem=20)
        self._playback.view.arrange(beside, buttons=False)

    def handle(self, event: Event) -> None:
        match event:
            case Resize():
                self._arrange()
            case Blur():
                self._playback.playing = False
            case _ if not self._ready:
                pass
            case Button(action=Do.REVEAL) if self._guard.hides_moves:
                self._guard.reveal()
                self._autoplay()
            case Button(action=Do.BEAT):
                self._beat_it()
            case _ if self._guard.hides_moves:
                pass
            case Entry(name=Choose.POSITION, value=str(pieces)):
                self._playback.seek(int(pieces))
            case Entry(name=Choose.TIMELINE, value=str(fraction)) if self._review:
                self._playback.seek(self._review.piece_at(float(fraction)))
            case Entry(name=Choose.SLIPS, value=bool(shows)) if self._review:
                self._review.filter(shows)
            case Key(down=True, on_control=False, ctrl=False, system=False) if event.code in _KEYS:
                self._do(_KEYS[event.code])
            case Button() if event.action in tuple(Do):
                self._do(event.action)
            case _ if self._rounds:
                self._rounds.handle(event)

    def _do(self, action: str) -> None:
        playback = self._playback
        match action:
            case Do.TOGGLE:
                playback.toggle()
            case Do.PREVIOUS:
                playback.seek(self.run.pieces - 1)
            case Do.NEXT:
                playback.step()
            case Do.MORE:
                self._show_more(not self._shows_more)
            case Do.SPEED:
                playback.change_speed()
            case Do.REVIEW if self._can_review:
                self._start_review()
            case Do.NEXT_MARK if self._review:
                playback.seek(self._review.mark_after(self.run.pieces))
            case Do.SHARE if link := links.in_newest_format(playback.link):
                result = titles.run_result(playback.timeline.final)
                self._sharing.share(link, titles.share_text(self._slot, result, self._notes))
            case Do.EDIT if self._is_coached and isinstance(self.run, EditableRun):
                edit = partial(self._starter.edit, self.run.as_start())
                question = gettext("The editor can give you hints. Do you want to open it?")
                self._guard.ask_before_help(question, edit)
            case Do.COPY if self._copier:
                self._copier.copy()
            case Do.BRANCH if self._has_branch and not self.run.over:
                playback.playing = False
                marks = playback.timeline.keyframes_up_to(self.run.pieces, _CHECKPOINTS_GIVEN)
                branch = playback.cursor.branch()
                self._starter.start_unranked(branch, Standing.BRANCH, checkpoints=marks)

    @property
    def _notes(self) -> list[str]:
        return titles.notes(self._slot.mode, self._standing, *self._attempt_and_days_late)

    @property
    def _beat_label(self) -> str:
        if self._slot.day:
            return gettext("Play this Daily")
        if self._slot.mode.two_players:
            return gettext("Play with a friend")
        return gettext("Try it yourself") if self.run.goal else gettext("Play the same pieces")

    @property
    def _leads_with_retry(self) -> bool:
        """Whether a duel is paused in its middle, where "Retry from here" is the main button."""
        is_in_the_middle = self.run.time > 0 and not (self.run.over or self._playback.playing)
        return self._has_branch and self._slot.mode.duel and is_in_the_middle

    def _beat_it(self) -> None:
        """Start a run on the same pieces, with this replay as the rival."""
        playback, timeline = self._playback, self._playback.timeline
        playback.playing = False
        final = timeline.final
        pace = final.tally.splits if final.mode.race else timeline.scores[: rival.MOST_PIECES]
        friend = rival.Rival(rival.FRIEND, results.result_of(final), pace)
        self._starter.challenge(final.start, friend.with_replay(playback.game, playback.replay))

    def update(self, now: float) -> None:
        self._playback.update(now)
        if self._review:
            self._review.update()
            if not self._playback.playing:
                self._playback.advance_to_move(self._review.shown_at(self.run.pieces))
        note = self._review.note(self.run.pieces) if self._review else None
        if note and note.mark == "blunder" and self._guard.cost_of_help:
            self._guard.note_help()
            self._caption = gettext(
                "You have seen the bot’s move, so your next tries won’t count as records."
            )
        self._playback.view.update(now, note)

    def draw(self, frame: Frame) -> None:
        playback, note = self._playback, None
        view, final = playback.view, playback.timeline.final
        notation = self._slot.game.notation_name if self._is_coached else None
        review, leads_with_retry = self._review, self._leads_with_retry
        branch = gettext("Retry from here") if self._slot.mode.duel else gettext("Play from here")
        result, named_score = titles.run_result(final) if self._ready else "…", None
        if self._ready and final.names and (duel := final.duel):
            left, right = final.names
            named_score = NamedScore(left=left, rounds=f"{duel.won}–{duel.lost}", right=right)
        if self._review and view.advice:
            note = self._device.fill_in_keys(self._slot.game, view.advice.text) or " "
            frame.show(self._review.values)
        if playback.playing:
            frame.animate()
        if self._rounds:
            frame.show(self._rounds.values)
        if self._stars:
            frame.show(self._stars)
        if is_hidden := self._guard.hides_moves:
            frame.show(shared_daily.card(self._slot, self._notes, self._guard.note))
        else:
            view.draw(Layers(frame, "main"))
            frame.captured = ACTIVATING_KEYS
        frame.show(titles.run_titles(self._slot, self._standing, *self._attempt_and_days_late))
        frame.show(
            titles.StageValues(
                shape=view.layout.shape,
                stats_box=None if is_hidden else view.layout.stats,
                stats=view.readouts(),
                board_label=gettext("{game} replay", game=self._slot.game.title),
            )
        )
        frame.show(
            ViewerValues(
                sheet_box=None if is_hidden else self._sheet,
                caption=self._caption or None,
                beat=self._beat_label,
                result=None if named_score else result,
                named_score=named_score,
                not_ready=not self._ready,
                playing=playback.playing,
                stopped=not playback.playing,
                toggle=gettext("Pause") if playback.playing else gettext("Watch"),
                shows_more="true" if self._shows_more else "false",
                speed=with_local_marks(f"{playback.speed:g}×"),
                length=final.pieces,
                position=Field(self.run.pieces, revision=final.pieces),
                branch=branch if self._has_branch and not leads_with_retry else None,
                leads_with_retry=leads_with_retry,
                leads_with_beat=not leads_with_retry,
                cannot_branch=not self._ready or self.run.over,
                can_edit=self._is_coached and isinstance(self.run, EditableRun),
                copy_label=gettext("Copy as {notation}", notation=notation) if notation else None,
                can_review=self._can_review,
                review_note=note,
                has_filter=bool(review) and self._slot.game.finesse and not self.run.goal,
                shows_slips=Field(bool(review and review.shows_slips)),
            )
        )

    def state(self) -> Json:
        playback, final = self._playback, self._playback.timeline.final
        replay: Json = {
            "playing": playback.playing,
            "speed": playback.speed,
            "hidden": self._guard.hides_moves,
            "final": final.state(),
        }
        return self.run.state() | {
            "seed": self.run.start.seed,
            "standing": self._standing.value,
            "layout": self._playback.view.places(),
            "replay": replay if self._ready else None,
        }
