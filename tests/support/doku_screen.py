"""Places on a `Tab`'s BlockDoku screen."""

from tests.support.tab import middle, playing


def dealt(tray, **options):
    tab = playing("doku/classic", **options)
    tab.run.tray = list(tray)
    return tab


def slot(tab, number):
    return middle(tab.state["layout"]["tray"][number - 1])


def cell(tab, row, column):
    x, y, side, _ = tab.state["layout"]["board"]
    return x + (column + 0.5) * side / 9, y + (row + 0.5) * side / 9
