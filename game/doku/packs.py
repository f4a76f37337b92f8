"""Lists BlockDoku's packs, so that the start page need not load the puzzles themselves."""

from game.kit.puzzles import Pack

PACKS = (
    Pack("doku-basics", "Basics", "Fill a row, a column or a box, and it clears.", 7),
    Pack("doku-fit", "Fit", "Pieces compete for space, so find the awkward one a place first.", 16),
    Pack("doku-room", "Room", "When a piece fits nowhere, the right clear makes room for it.", 16),
    Pack("doku-streak", "Streak", "Clear with every piece, and each clear pays more.", 16),
    Pack("doku-sweep", "Sweep", "Fill the lines that hold the blocks, with no cell left over.", 16),
    Pack("doku-double", "At once", "Hold a clear back until one piece fills several lines.", 16),
    Pack("doku-team", "Teamwork", "Two pieces can fill a line that makes room for the third.", 16),
    Pack("doku-order", "Order", "Each piece opens the way for the next, in one order only.", 16),
    Pack("doku-cross", "Crossing", "Lines that cross share blocks, so clear them together.", 16),
)
