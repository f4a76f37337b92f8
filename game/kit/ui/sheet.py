"""A sheet is a card beside a board. The board shrinks to make room, so that it stays in view."""

from game.kit.ui.geometry import Box, Viewport, clamp


def split(
    viewport: Viewport, least_rem: float, most_rem: float, narrowest_rem: float = 18
) -> tuple[Viewport, Box]:
    """Return the viewport that is left for the board, and the card's box.

    On an upright screen the card goes below, with a height between `least_rem` and `most_rem` if
    there is room. On any other it goes to the right, and asks for a width of `narrowest_rem`.
    """
    area, rem = viewport.area, viewport.rem
    if area.height > area.width:
        height = min(clamp(0.5 * area.height, least_rem * rem, most_rem * rem), 0.6 * area.height)
        board = area._replace(height=area.height - height)
        sheet = Box(area.x, board.bottom, area.width, height)
    else:
        margin = clamp((area.width - 60 * rem) / 8, 0, 4 * rem)
        area = Box(area.x + margin, area.y, area.width - 2 * margin, area.height)
        width = min(clamp(0.38 * area.width, narrowest_rem * rem, 25 * rem), 0.52 * area.width)
        room = min(area.width - width, 1.3 * area.height)
        board = Box(area.middle[0] - (room + width) / 2, area.y, room, area.height)
        sheet = Box(board.right, area.y, width, area.height)
    return viewport._replace(area=board), sheet.grown(-rem / 2)
