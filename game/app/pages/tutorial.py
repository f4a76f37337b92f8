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


def first_unsolved(game: SomeGame, records: Records) -> str | None:
    progress, lessons = records.puzzles.of(game), game.packs[0].puzzle_ids
    return next((lesson for lesson in lessons if progress.status(lesson) < Status.SOLVED), None)


def next_lesson(game: SomeGame, records: Records, settings: Settings) -> LessonLink:
    is_wanted = game.packs and _HIDDEN not in settings.taught
    if not is_wanted or not (lesson := first_unsolved(game, records)):
        return LessonLink(link=None, which="")
    lessons = game.packs[0].puzzle_ids
    number, total = lessons.index(lesson) + 1, len(lessons)
    which = gettext("Lesson {number} of {total}", number=number, total=total)
    return LessonLink(link=f"#{library.address_of(lesson)}", which=which)


def hide(settings: Settings) -> None:
    settings.taught.add(_HIDDEN)
    settings.keep()
