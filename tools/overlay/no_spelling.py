"""All that `traceback` asks of `difflib`: misspelt keywords, which compiled code cannot have."""


def get_close_matches(*_: object, **__: object) -> list[str]:
    return []
