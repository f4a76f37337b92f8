"""What a new player is told during their first three pieces, for each device and style."""

from game.doku.rules.run import DokuRun
from game.doku.settings import PLACE_ON_RELEASE, QUICK
from game.kit.controls import InputKind
from game.kit.core.messages import gettext, sentences
from game.kit.ui.preferences import Preferences


def controls_note(preferences: Preferences) -> str:
    if preferences[QUICK]:
        return gettext("Tap a piece to rotate it. Drag it and let go.")
    if preferences[PLACE_ON_RELEASE]:
        return gettext("Drag a piece to the board, then let go.")
    return gettext("Drag a piece to the board, then press Place.")


def tip(run: DokuRun, device: InputKind, step: int, preferences: Preferences) -> str:
    is_quick = preferences[QUICK]
    if run.held:
        return _while_holding(device, is_quick, preferences[PLACE_ON_RELEASE])
    if step == 1 and not run.goal:
        return gettext("Fill a row, a column or a 3×3 box to clear it.")
    if is_quick and device == "mouse":
        return gettext("Click a piece to rotate it. Drag it to the board.")
    if is_quick and device == "touch":
        return gettext("Tap a piece to rotate it. Drag it to the board.")
    if device == "mouse":
        how = gettext("Click a piece.")
    elif device == "touch":
        how = gettext("Drag a piece to the board.")
    else:
        how = gettext("Choose a piece: {choose1}, {choose2} or {choose3}.")
    return how if run.mode.undo or is_quick else sentences(how, gettext("You cannot put it back."))


def _while_holding(device: InputKind, is_quick: bool, places_on_release: bool) -> str:
    if device == "mouse" and is_quick:
        return gettext("Let go to place it. Right-click to rotate it.")
    if device == "touch" and is_quick:
        return gettext("Let go to place it. A second finger rotates it.")
    if device == "mouse":
        return gettext("Right-click to rotate. Then click the board, or Place.")
    if device == "touch" and places_on_release:
        return gettext("Tap it to rotate. Drag it and let go to place it.")
    if device == "touch":
        return gettext("Drag it, or tap it to rotate. Then press Place.")
    return gettext("Move: {left} {up} {down} {right}. Rotate: {rotate}. Place: {place}.")
