"""Each Versus level's APM, against the figure that its start card shows."""

from game.drop.modes import STRONGER, VERSUS
from tests.bench.harness import Row
from tests.support.characters import attack_a_minute


def rows(bench):
    pieces, share = (2000, 0.05) if bench.long else (500, 0.2)
    for mode in VERSUS, *STRONGER:
        shown = mode.character.attack
        leeway = max(1, share * shown)
        yield Row(
            f"{mode.character.name}, shown as {shown} APM: {pieces:,} pieces",
            attack_a_minute(mode, pieces),
            "APM",
            at_least=shown - leeway,
            at_most=shown + leeway,
            short=not bench.long,
        )
