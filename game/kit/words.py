"""Numbers as players read them."""


def clock(ms: int, digits: int = 0) -> str:
    """Minutes and seconds, with up to three digits of the second, never rounded up."""
    minutes, seconds = divmod(ms // 1000, 60)
    fraction = f".{ms % 1000:03}"[: digits + 1] if digits else ""
    return f"{minutes}:{seconds:02}{fraction}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
