"""A stand-in for `asyncio` and `pyodide.webloop`, with only what Pyodide calls as it starts."""


def _initialize_event_loop() -> None:
    pass
