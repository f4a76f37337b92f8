"""All that Pyodide's start asks of `asyncio` and `pyodide.webloop`."""


def _initialize_event_loop() -> None:
    pass
