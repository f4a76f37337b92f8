"""A game's page lists its waiting runs and its modes, each with a line and the player's best."""

from collections.abc import Iterator

from game.app import titles
from game.app.daily import Day
from game.app.days import Clock
from game.app.navigation import Route
from game.app.pages import tutorial
from game.app.records import variants
from game.app.records.records import Records, Waiting
from game.app.records.waiting import to_continue, under_way
from game.app.screen import Screen
from game.app.storage import results
from game.app.storage.settings import Settings
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext, side_by_side
from game.kit.core.start import Mode
from game.kit.core.validation import Json
from game.kit.game import SomeGame
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class Row(Values):
    title: str
    about: str
    link: str
    best: str | None
    stars: str | None
    stars_label: str | None


class Section(Values):
    heading: str | None
    rows: list[Row]


class GameValues(Values):
    game: str
    latest: str | None  # the run that Continue opens
    latest_address: str | None
    latest_link: str | None
    sections: list[Section]


class GamePage(Screen):
    name = "game"

    def __init__(self, game: SomeGame, records: Records, clock: Clock, settings: Settings) -> None:
        self._game, self._records, self._clock, self._settings = game, records, clock, settings
        self._values: GameValues | None = None
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        yield Seam([cls.name], values=(GameValues,))

    def update(self, now: float) -> None:
        if self._cached_for != (self._records.store.revision, self._clock.today):
            self._values = self._read()
            self._cached_for = self._records.store.revision, self._clock.today

    def draw(self, frame: Frame) -> None:
        if self._values:
            frame.show(self._values)
        frame.wake_at(self._clock.midnight)

    def state(self) -> Json:
        return {"game": self._game.name}

    def _read(self) -> GameValues:
        game, runs = self._game, self._records.waiting()
        waiting = [run for run in under_way(game, runs) if not run.facts.puzzle]
        latest = to_continue(waiting)
        by_heading: dict[str, list[Row]] = {}
        for mode in game.main_modes:
            by_heading.setdefault(str(mode.section), []).append(self._mode_row(mode, runs))
        if game.packs:
            [*by_heading.values()][-1].extend(self._puzzle_rows())
        sections = [Section(heading=name or None, rows=rows) for name, rows in by_heading.items()]
        if others := [_waiting_row(run) for run in waiting if run is not latest]:
            sections.append(Section(heading=gettext("Other saved games"), rows=others))
        return GameValues(
            game=game.name,
            latest=latest and titles.waiting_run(latest),
            latest_address=latest and latest.slot.address,
            latest_link=latest and f"#{latest.slot.address}",
            sections=sections,
        )

    def _mode_row(self, main: Mode, runs: list[Waiting]) -> Row:
        """Return a mode's row, which leads to the variant that the player most likely wants."""
        game, records, today = self._game, self._records, self._clock.today
        mode = variants.suggested(game, main, records, runs)
        slot = SaveSlot(game, mode, today if mode.daily else None)
        title = mode.full_title if mode is not main else str(mode.title)
        row = _row(title, str(mode.blurb), slot.mode_address)
        if day := Day.of(slot, records, today):
            values = day.values()
            row["stars"], row["stars_label"] = values["stars"], values["stars_label"]
        elif mode.duel and (beaten := variants.beaten(game, mode, records)):
            row["best"] = str(beaten[-1].variant_label)
        elif best := records.best(slot):
            row["best"] = results.describe(mode, best)
        return row

    def _puzzle_rows(self) -> Iterator[Row]:
        game, progress = self._game, self._records.puzzles.of(self._game)
        about = titles.puzzles_solved(progress, progress.shipped)
        if due := len(progress.due(self._clock.today)):
            about = side_by_side(about, titles.puzzles_due(due))
        yield _row(gettext("Puzzles"), about, f"{Route.PUZZLES}/{game.name}")
        lesson = tutorial.next_lesson(game, self._records, self._settings)
        if lesson["link"]:
            yield _row(gettext("Learn to play"), lesson["which"], lesson["link"][1:])


def _row(title: str, about: str, address: str) -> Row:
    link = f"#{address}"
    return Row(title=title, about=about, link=link, best=None, stars=None, stars_label=None)


def _waiting_row(run: Waiting) -> Row:
    return _row(titles.mode_title(run.slot), titles.so_far(run), run.slot.address)
