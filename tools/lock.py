"""A lock that makes processes take turns, and that is released even if its holder is killed.

build.py needs the lock before it has installed anything, so the lock cannot come from a package.
In the standard library, only SQLite locks a file in the same way on every system.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

_RETRY_SECONDS = 0.1  # SQLite waits where Ctrl+C cannot reach it, so each wait is short


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until nobody else holds the lock at `path`, then hold it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=_RETRY_SECONDS)) as database:
        while not database.in_transaction:
            try:
                database.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
        yield
