"""The bots' faces. Each is a glazed block, which looks fiercer as the levels rise.

They are drawn once, for the canvas and for the page's SVG, as paths in a square of `SIZE`.
"""

from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture

SIZE = 24

_HEAD = "M6.5 6h11q4 0 4 4v9.5q0 4-4 4h-11q-4 0-4-4V10q0-4 4-4"
_LIP = "M2.5 18q0 4 4 4h11q4 0 4-4v1.5q0 4-4 4h-11q-4 0-4-4"
_GLINT = "M4.5 11v-.8q0-2.2 2.2-2.2"

# By the mode's name: the head's colour, the hat's colour, and then the paths of the hat, the dark
# shapes, the white shapes, and the dark lines on top.
# fmt: off
FACES = {
    "versus": ("lime", "green",
        "M12 7Q6.5 7 6.5 2q4.5 0 5.5 3.5Q13 .5 19 .5 18.5 6 12 7",
        "M8 11.5a2.3 2.3 0 1 0 .01 0M16 11.5a2.3 2.3 0 1 0 .01 0",
        "M8.7 12.2a.9 .9 0 1 0 .01 0M16.7 12.2a.9 .9 0 1 0 .01 0",
        "M10.3 18q1.7 1.7 3.4 0"),
    "versus-2": ("teal", "rose",
        "M1 10q0-7.5 11-7.5T23 10q-2.5 3-4.5-.5-2 3.5-4.3 0-2.2 3.5-4.4 0"
        "-2.3 3.5-4.3 0Q3.5 13 1 10",
        "M12 17.3a1.4 1.4 0 1 0 .01 0",
        "",
        "M6 14.3q2 2.2 4 0M14 14.3q2 2.2 4 0"),
    "versus-3": ("coral", "amber",
        "M1 9.5v-2h2Q3.5 3 10 2.5V1h4v1.5q6.5 .5 7 5h2v2",
        "M6.5 11.5h3.5v3.7H6.5M14 11.5h3.5v3.7H14",
        "M8.3 12h1.2v1.3H8.3M15.8 12H17v1.3h-1.2",
        "M8.5 18.2q3.5 1.5 7 0"),
    "versus-4": ("sky", "violet",
        "M7 .5h10v3.3h-3.3V7h-3.4V3.8H7",
        "",
        "M8 10.7a2.8 2.8 0 1 0 .01 0",
        "M8.6 13.1v.9M17.7 11.5 14.3 13.5l3.7 1M9.5 18.7q4.5 1.2 7-1.7"),
    "versus-5": ("amber", "coral",
        "M10 7l1.5-2.7h-4L15 0l-1.3 2.7H18L13 7",
        "M6.5 11.5l4 1.5q0 2.5-2 2.5t-2-4M17.5 11.5l-4 1.5q0 2.5 2 2.5t2-4"
        "M7 16.7h10q-.7 4.3-5 4.3t-5-4.3",
        "M8.2 17.5h7.6l-.6 1.4H8.8",
        "M5.8 11l4.7 1.7M18.2 11l-4.7 1.7"),
    "versus-6": ("violet", "cyan",
        "M2 13 0 2l6 6.5M22 13l2-11-6 6.5M10 7l2-6 2 6",
        "M2.5 9.5l9.5 1.7 9.5-1.7v5.5L12 16.7 2.5 15",
        "M5.3 11.4l5.2 2q-4.5 2.7-5.2-2M18.7 11.4l-5.2 2q4.5 2.7 5.2-2",
        "M9.5 19.5h4l2-1"),
    "versus-7": ("plum", "stone",
        "M4 8Q0 4.5 2.5 .5 4 4.5 9 6.5M20 8q4-3.5 1.5-7.5Q20 4.5 15 6.5",
        "M5.5 16.2q6.5 1.6 13 0-1 5-6.5 5t-6.5-5",
        "M5.5 10.5l5.3 2.6q-5.3 4-5.3-2.6M18.5 10.5l-5.3 2.6q5.3 4 5.3-2.6"
        "M7.2 16.7l3 .4-1.3 3.3M16.8 16.7l-3 .4 1.3 3.3",
        "M5 9.8l6 3M19 9.8l-6 3M8.3 12v.7M15.7 12v.7"),
    "versus-8": ("red", "amber",
        "M4.5 7.5 3 1l5 3 4-4 4 4 5-3-1.5 6.5",
        "M3.7 8l8.3 4 8.3-4q.5 7.5-5 7L12 13l-3.3 2q-5.5 .5-5-7M4.5 15.7l7.5 .8"
        " 7.5-.8-1.5 5.5H6",
        "M5.5 10.5l4.7 2.3q-4 2.5-4.7-2.3M18.5 10.5l-4.7 2.3q4 2.5 4.7-2.3"
        "M5.5 16.4l1.8 3.4L9 17l1.5 2.3L12 17l1.5 2.3L15 17l1.7 2.8 1.8-3.4"
        "-6.5 .5",
        ""),
    "versus-custom": ("stone", "teal",
        "M11 7V4.8a2.4 2.4 0 1 1 2 0V7",
        "",
        "M8.7 9.5a3.5 3.5 0 1 0 .01 0M16.3 11.3a2.3 2.3 0 1 0 .01 0",
        "M9 12.3a.7 .7 0 1 0 .01 0M16 13.3v.6M9.5 18.7q2.5 1.5 5 0"),
}
# fmt: on


def paint(picture: Picture, box: Box, mode_name: str) -> None:
    grid = Grid(box.x, box.y, box.width / SIZE)
    colour, hat_colour, hat, dark, white, lines = FACES[mode_name]
    picture.path(grid, _HEAD, colour)
    picture.path(grid, _LIP, "shade", alpha=0.26)
    picture.path(grid, _GLINT, "shine", 1.1, 0.6)
    for shape in (
        (hat, hat_colour, 0),
        (dark, "shade", 0),
        (white, "shine", 0),
        (lines, "shade", 1.5),
    ):
        if shape[0]:
            picture.path(grid, *shape)
