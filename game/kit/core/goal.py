"""A goal is what a position asks of the player. Each game's rules say when one is met."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from game.kit.core.messages import Text, gettext, lazy_gettext, listed, ngettext
from game.kit.core.validation import Fields, Json, wrong_value

GoalName = Literal["lines", "empty", "score", "place", "spin"]  # each game offers some of these


class Goal(NamedTuple):
    kind: GoalName
    amount: int = 0  # such as a number of lines; 0 for a kind of goal that has no amount

    def as_scenario(self) -> Json:
        return {self.kind: self.amount or True}

    def after(self, **done: int) -> "Goal":
        """Return the goal that is left after some progress, given by kind: `after(lines=2)`."""
        left = self.amount - done.get(self.kind, 0)
        return self._replace(amount=left) if left > 0 else self


class GoalKind(NamedTuple):
    label: Text  # in the editor's list
    task: Callable[[int], str]  # given the amount, it returns what the player is told
    unit: Text = ""  # what the amount counts; it labels the editor's field
    usual: int = 0  # the amount that the editor begins with
    most: int = 0  # the largest amount allowed; 0 for a kind that has no amount


def without_amount(task: Text) -> GoalKind:
    return GoalKind(task, lambda _: str(task))


LINES = GoalKind(
    lazy_gettext("Clear lines"),
    lambda lines: ngettext("Clear {count} line", "Clear {count} lines", lines),
    # Translators: This is the unit beside the field for a number of lines.
    lazy_gettext("lines"),
    usual=2,
    most=10**9,
)


def read_goal(scenario: Fields, kinds: Mapping[GoalName, GoalKind]) -> Goal | None:
    if "goal" not in scenario:
        return None
    goal = scenario.child("goal")
    name = next((kind for kind in kinds if kind in goal.data), None)
    if len(goal.data) != 1 or not name:
        rule = gettext("It must have just one of {choices}.", choices=listed(kinds))
        raise wrong_value(goal.data, "goal", rule)
    if most := kinds[name].most:
        return Goal(name, goal.whole(name, 1, most))
    if goal.data[name] is not True:
        raise wrong_value(goal.data, "goal", gettext("This kind of goal must be set to true."))
    return Goal(name)
