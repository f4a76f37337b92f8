"""Rows as one aligned table."""

HEADINGS = ("What", "Figure", "Baseline", "Ratio", "Goal", "Met")
SHORT_NOTE = "A short run only hints at its goal: --long does it in full."


def table(rows):
    lines = [HEADINGS, *map(_cells, rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    aligned = [
        "  ".join([what.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for what, *rest in lines
    ]
    if any(row.short for row in rows):
        aligned += ["", SHORT_NOTE]
    return "\n".join(aligned)


def _cells(row):
    goal_unit = "×" if row.goal_is_ratio else row.unit
    bounds = (("≥", row.at_least), ("≤", row.at_most))
    return (
        row.what + (" (short run)" if row.short else ""),
        _amount(row.figure, row.unit),
        _amount(row.baseline, row.unit),
        _amount(row.ratio),
        ", ".join(
            f"{sign} {_amount(bound, goal_unit)}" for sign, bound in bounds if bound is not None
        ),
        {True: "yes", False: "NO", None: ""}[row.met],
    )


def _amount(number, unit=""):
    if number is None:
        return ""
    digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".rstrip()
