"""The start page's offer to install the game or save a backup."""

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
        self._refusal: Protection | None = None  # while the offer shows

    def click(self, button: Button) -> None:
        """After a backup the offer stays, since on an iPhone that is only the first step."""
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
        """It shows only as the page opens. Any later, it would move the games under a finger."""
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
