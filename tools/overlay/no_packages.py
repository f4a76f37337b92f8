"""All that Pyodide's start asks of `pyodide._package_loader`."""


class _Nowhere:
    """Not a string, because JavaScript calls `__str__` on it."""

    def __str__(self) -> str:
        return "/nowhere"


SITE_PACKAGES = DSO_DIR = _Nowhere()


def init_loaded_packages() -> None:
    pass
