"""How Block Drop's news sounds, feels and is spoken."""

from collections.abc import Sequence

from game.drop.rules.news import Lock, News, Steered
from game.drop.rules.run import DropRun
from game.kit.ui.feedback import Feedback, Sound
from game.kit.ui.words import counted

_CLEAR_NAMES = ("Single", "Double", "Triple", "Quad")
_SOUNDS: dict[Steered, Sound] = {
    Steered.SHIFTED: "move",
    Steered.TURNED: "rotate",
    Steered.HELD: "lift",
}


def name_of(press: str) -> str:
    """With an `{action}` name, for a coach's text."""
    return f"{{{press.removeprefix('wall ')}}}{' to the wall' * press.startswith('wall')}"


def spell(presses: Sequence[str]) -> str:
    """With the hard drop that ends them."""
    return ", ".join(map(name_of, (*presses, "hard")))


def headlines(lock: Lock) -> list[str]:
    """What is worth calling out about a lock, the biggest first."""
    lines, award = min(len(lock.cleared), 4), lock.award
    words = [_CLEAR_NAMES[lines - 1]] if lines > 1 else []
    if award.spin:
        spin = "Mini spin" if award.spin == "mini" else "Spin"
        words = [f"{spin} {_CLEAR_NAMES[lines - 1]}" if lines else spin]
    words += ["All clear"] if award.emptied else []
    words += ["Back to back"] if award.chained else []
    words += [f"Combo {award.combo}"] if award.combo else []
    words += [f"Level {lock.new_level}"] if lock.new_level else []
    return words


def react(run: DropRun, news: News, feedback: Feedback) -> None:
    if isinstance(news, Steered):
        feedback.sound(_SOUNDS[news])
    elif isinstance(news, Lock):
        feedback.sound("settle")
        feedback.buzz(8 + 12 * len(news.cleared))
        if news.cleared:
            feedback.sound("big clear" if len(news.cleared) >= 4 else "clear", news.award.combo)
            gain = f"{news.award.points} points." if run.to_go is None else f"{run.to_go} to go."
            if run.mode.duel:  # its attack is told next
                gain = f"{counted(len(news.cleared), 'line')}."
            feedback.say(". ".join([*headlines(news), gain]))
        if news.award.emptied:
            feedback.sound("fanfare")
        if news.new_level:
            feedback.sound("level")
