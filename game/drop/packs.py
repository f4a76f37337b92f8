"""Block Drop's packs of puzzles. The start page reads this, and not the puzzles."""

from game.kit.puzzles import Pack

PACKS: tuple[Pack, ...] = (
    Pack("drop-basics", "Basics", "Learn each move with a single piece.", 6),
    Pack("drop-tucks", "Tucks", "Soft drop beside an overhang, then slide in under it.", 12),
    Pack(
        "drop-digging",
        "Digging",
        "Clear the row that covers a hole, and keep your blocks off the next hole down.",
        12,
    ),
    Pack(
        "drop-combos",
        "Combos",
        "Clear a line with every piece, and leave a gap that suits the next.",
        12,
    ),
    Pack(
        "drop-spin-doubles",
        "T-spin Doubles",
        "Give a T-shaped gap a roof on one side, then lower the T into it and rotate.",
        14,
    ),
    Pack(
        "drop-spin-singles",
        "T-spin Singles",
        "A T-spin needs three filled corners around the T, two of them on the side it points to.",
        12,
    ),
    Pack(
        "drop-spin-triples",
        "T-spin Triples",
        "Slide the T under a roof and rotate it. It kicks down into a slot three rows deep.",
        12,
    ),
    Pack(
        "drop-all-clears",
        "Perfect Clears",
        "Clear every block. Fill each gap without building higher.",
        14,
    ),
)
