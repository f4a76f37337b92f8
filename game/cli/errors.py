"""The error that ends a command with a plain message."""


class CommandError(Exception):
    """A failure whose message says what to do about it, so it is shown without a traceback."""
