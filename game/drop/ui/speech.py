"""How a playfield's news sounds, feels and is spoken."""

from collections.abc import Sequence

from game.drop.rules.moves import Press
from game.drop.rules.news import Attacked, GarbageArrived, GarbageRose, Lock, News, Steered
from game.drop.rules.playfield import Playfield
from game.kit.ui.feedback import Feedback, Sound
from game.kit.ui.words import counted

_CLEAR_NAMES = ("Single", "Double", "Triple", "Quad")
_SOUNDS: dict[Steered, Sound] = {
    Steered.SHIFTED: "move",
    Steered.ROTATED: "rotate",
    Steered.HELD: "lift",
}


def name_of(press: Press) -> str:
    """Name a press for a coach's text. The app replaces `{action}` with the player's key."""
    if press.startswith("wall "):
        return f"{{{press.removeprefix('wall ')}}} to the wall"
    return f"{{{press}}}"


def spell(presses: Sequence[Press]) -> str:
    """List a route's presses, and the hard drop that ends it."""
    return ", ".join([*map(name_of, presses), name_of("hard")])


def headlines(lock: Lock) -> list[str]:
    """Return what is worth calling out about a lock, the biggest first."""
    lines, award = min(len(lock.cleared), 4), lock.award
    words = []
    if award.spin:
        spin = "Mini T-spin" if award.spin == "mini" else "T-spin"
        words.append(f"{spin} {_CLEAR_NAMES[lines - 1]}" if lines else spin)
    elif lines > 1:
        words.append(_CLEAR_NAMES[lines - 1])
    if award.perfect_clear:
        words.append("Perfect clear")
    if award.back_to_back:
        words.append("Back-to-back")
    if award.combo:
        words.append(f"Combo {award.combo}")
    if lock.new_level:
        words.append(f"Level {lock.new_level}")
    return words


def react(field: Playfield, news: News, feedback: Feedback, to_go: int | None = None) -> None:
    """Give the sound, vibration and speech for one item of a playfield's news."""
    match news:
        case Steered():
            feedback.sound(_SOUNDS[news])
        case Lock():
            _react_to_lock(field, news, feedback, to_go)
        case Attacked(cancelled, sent):
            if cancelled:
                feedback.sound("block")
                feedback.say(f"Blocked {cancelled}.")
            if sent:
                feedback.sound("attack", sent // 2)
                feedback.say(f"Sent {sent}.")
        case GarbageArrived(rows):
            feedback.sound("threat")
            feedback.say(f"{counted(rows, 'row')} of garbage coming.")
        case GarbageRose(rows):
            feedback.sound("garbage")
            feedback.buzz(15 + 8 * rows)


def _react_to_lock(field: Playfield, lock: Lock, feedback: Feedback, to_go: int | None) -> None:
    lines = len(lock.cleared)
    feedback.sound("settle")
    feedback.buzz(8 + 12 * lines)
    if lines:
        feedback.sound("big clear" if lines >= 4 else "clear", lock.award.combo)
        gain = f"{lock.award.points} points." if to_go is None else f"{to_go} to go."
        if field.rules.attacks:  # what it sent is told next
            gain = f"{counted(lines, 'line')}."
        feedback.say(". ".join([*headlines(lock), gain]))
    if lock.award.perfect_clear:
        feedback.sound("fanfare")
    if lock.new_level:
        feedback.sound("level")
