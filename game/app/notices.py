"""Short messages shown over whatever is on the screen."""

from game.kit.ui.frame import Frame

BRIEF_MS = 4000
WARNING_MS = 20_000
MOST_SHOWN = 3


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, float] = {}  # text: how long it shows
        self._shown: dict[str, tuple[float, float]] = {}  # text: when it came, and when it goes

    def tell(self, text: str) -> None:
        self._waiting[text] = BRIEF_MS

    def warn(self, text: str) -> None:
        self._waiting[text] = WARNING_MS

    def dismiss(self, text: str) -> None:
        self._shown.pop(text, None)

    def move_on(self, now: float) -> None:
        """The player went to another screen: drop what they have had time to read."""
        self._shown = {text: at for text, at in self._shown.items() if now < at[0] + BRIEF_MS}

    def draw(self, frame: Frame) -> None:
        now = frame.now
        self._shown = {text: at for text, at in self._shown.items() if now < at[1]}
        for text in list(self._waiting):
            self.dismiss(text)
            self._shown[text] = now, now + self._waiting.pop(text)
        self._shown = dict(list(self._shown.items())[-MOST_SHOWN:])
        if self._shown:
            frame.page["notices"] = [{"text": text} for text in self._shown]
            frame.wake_at(min(until for _, until in self._shown.values()))
