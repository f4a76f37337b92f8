"""Short messages shown over whatever is on the screen."""

from game.kit.frame import Frame

BRIEF_MS = 4000
WARNING_MS = 20_000
MOST_SHOWN = 3


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, float] = {}  # text: how long it shows
        self._shown: dict[str, float] = {}  # text: when it goes

    def tell(self, text: str) -> None:
        self._waiting[text] = BRIEF_MS

    def warn(self, text: str) -> None:
        self._waiting[text] = WARNING_MS

    def dismiss(self, text: str) -> None:
        self._shown.pop(text, None)

    def clear(self) -> None:
        self._shown.clear()

    def draw(self, frame: Frame) -> None:
        self._shown = {text: until for text, until in self._shown.items() if until > frame.now}
        for text in list(self._waiting)[: MOST_SHOWN - len(self._shown)]:
            self._shown[text] = frame.now + self._waiting.pop(text)
        if self._shown:
            frame.page["notices"] = [{"text": text} for text in self._shown]
            frame.wake_at(min(self._shown.values()))
