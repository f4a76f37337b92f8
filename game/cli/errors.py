"""How a command fails."""


class CommandError(Exception):
    """A failure whose message says what to do about it, so it is shown without a traceback."""
