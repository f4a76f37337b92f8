"""A stand-in for `difflib`.

`traceback` uses it only to suggest a keyword after a syntax error, and compiled code has none.
"""


def get_close_matches(*_: object, **__: object) -> list[str]:
    return []
