"""“Learn to play” leads to a game's first unsolved lesson, until the player is done or hides it."""

from game.app.records import library
from game.app.records.progress import Status
from game.app.records.records import Records
from game.app.storage.settings import Settings
from game.kit.core.messages import gettext
from game.kit.game import SomeGame
from game.kit.ui.page import Values

_HIDDEN = "learn to play"  # stored among the hints that the player has seen


class LessonLink(Values):
    link: str | None
    which: str


def next_lesson(game: SomeGame, records: Records, settings: Settings) -> LessonLink:
    if game.packs and _HIDDEN not in settings.taught:
        progress, lessons = records.puzzles.of(game), game.packs[0].puzzle_ids
        for number, lesson in enumerate(lessons, 1):
            if progress.status(lesson) < Status.SOLVED:
                which = gettext("Lesson {number} of {total}", number=number, total=len(lessons))
                return LessonLink(link=f"#{library.address_of(lesson)}", which=which)
    return LessonLink(link=None, which="")


def hide(settings: Settings) -> None:
    settings.taught.add(_HIDDEN)
    settings.keep()
