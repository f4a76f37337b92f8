"""The settings page."""

from game.app import saves, transfer
from game.app.host import Screen
from game.app.store import ASIDE
from game.kit.events import Button, Event, File
from game.kit.fields import InputError
from game.kit.frame import Frame


class SettingsScreen(Screen):
    name = "settings"

    def handle(self, event: Event) -> None:
        host = self.host
        match event:
            case Button(action="export"):
                saves.load_all(host.store)  # sets aside any run that would spoil the file
                host.frame.effect("download", transfer.FILE_NAME, transfer.export(host.store))
            case File():
                try:
                    host.notices.warn(transfer.merge(host, event))
                except InputError as error:
                    host.notices.warn(f"Nothing was imported from that file: {error}.")

    def draw(self, frame: Frame) -> None:
        frame.page["has_aside"] = bool(self.host.store.names(ASIDE))
