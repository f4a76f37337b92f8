"""The player's choices, and the settings that every game shares. A game brings its own too."""

from typing import Generic, NamedTuple, TypeVar, cast

T = TypeVar("T", bound=int)


class Group(NamedTuple):
    """A card of the settings page."""

    id: str
    title: str


class Setting(NamedTuple, Generic[T]):
    """A number in a range, one of some choices by its index, or a switch if it has neither."""

    name: str  # stored, so no two settings of any games may share one
    default: T
    place: tuple[Group, int]  # a group lists its settings by this number
    label: str
    note: str
    low: int = 0
    high: int = 0
    unit: str = ""
    choices: tuple[str, ...] = ()


SomeSetting = Setting[int] | Setting[bool]

TOUCH = Group("touch", "Touch")
SENSES = Group("senses", "Sight and sound")
COACH = Group("coach", "Coach")
SHARED_GROUPS = (TOUCH, SENSES, COACH)

LEFT_HANDED = Setting(
    "left_handed", False, (TOUCH, 4), "Left-handed buttons", "Swap the two sides."
)
VOLUME = Setting("volume", 60, (SENSES, 1), "Volume", "0 is silent.", 0, 100, "%")
VIBRATION = Setting("vibration", True, (SENSES, 2), "Vibration", "Where the device has it.")
PATTERNS = Setting(
    "patterns", False, (SENSES, 4), "Patterns", "Each piece gets a mark as well as a colour."
)
HINTS_FOR_SCORE = Setting(
    "hints_for_score", False, (COACH, 1), "Hints plan for score", "Otherwise they play it safe."
)
COUNTDOWN = Setting(
    "countdown", 1500, (COACH, 0), "Countdown", "Before a race, and after a pause.", 0, 1500, "ms"
)
SHARED_SETTINGS = (LEFT_HANDED, VOLUME, VIBRATION, PATTERNS, HINTS_FOR_SCORE, COUNTDOWN)


class Preferences:
    def __init__(self) -> None:
        # By name, those that the player has set. A change replaces the dict.
        self.values: dict[str, int] = {}
        # These two last for a visit, and are not stored.
        self.calm = False  # the system asks for reduced motion
        self.bot_pace = 1.5  # pieces a second

    def __getitem__(self, setting: Setting[T]) -> T:
        return cast("T", self.values.get(setting.name, setting.default))
