"""The start page offers to install the game or save a backup, if the browser may erase storage."""

from enum import StrEnum, auto

from game.app.records.records import Records
from game.app.records.safekeeping import Safekeeping
from game.kit.ui.effects import Effects
from game.kit.ui.events import Button, Protection
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class Do(StrEnum):
    EXPORT = auto()
    INSTALL = auto()
    NO_BACKUP = auto()


class BackupValues(Values):
    offers_backup: bool
    can_install: bool
    has_home_screen: bool


SEAM = Seam(values=(BackupValues,), actions=list(Do))


class BackupOffer:
    def __init__(self, safekeeping: Safekeeping, records: Records, effects: Effects) -> None:
        self._safekeeping, self._records, self._effects = safekeeping, records, effects
        self._refusal: Protection | None = None  # the browser's refusal to protect storage

    def click(self, button: Button) -> None:
        """Act on a button. The offer stays after a backup, as an iPhone has more steps to do."""
        match button.action:
            case Do.EXPORT:
                from game.app.transfer import export_file

                export_file.download(self._records, self._effects)
            case Do.INSTALL:
                self._effects.install()
                self._refusal = None
            case Do.NO_BACKUP:
                self._refusal = None

    def enter(self) -> None:
        """Decide now whether to show. Appearing later would move buttons under a finger."""
        self._refusal = self._safekeeping.take_refusal()

    def draw(self, frame: Frame) -> None:
        if refusal := self._refusal:
            frame.show(
                BackupValues(
                    offers_backup=True,
                    can_install=refusal.install_by == "prompt",
                    has_home_screen=refusal.install_by == "home_screen",
                )
            )
