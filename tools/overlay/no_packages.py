"""A stand-in for `pyodide._package_loader`, with only what Pyodide uses as it starts."""


class _Nowhere:
    """A path that leads nowhere. A string will not do, because JavaScript calls its `__str__`."""

    def __str__(self) -> str:
        return "/nowhere"


SITE_PACKAGES = DSO_DIR = _Nowhere()


def init_loaded_packages() -> None:
    pass
