import pytest

from game.app.records import journal, record


@pytest.fixture
def short_lists(monkeypatch):
    """So that a few runs are enough for journals to fold."""
    for name in "LATEST_KEPT", "RECENT_LISTED", "BEST_LISTED":
        monkeypatch.setattr(journal, name, 1)
    monkeypatch.setattr(record, "CHARTED", 1)
