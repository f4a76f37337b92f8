import pytest

from tools import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)


def test_a_step_runs_once_for_each_key():
    runs = []
    for key in "aba":
        cache.cached("step", key, runs.append)
    assert len(runs) == 2


def test_an_interrupted_step_leaves_no_result():
    def interrupted(folder):
        (folder / "half").touch()
        raise RuntimeError

    with pytest.raises(RuntimeError):
        cache.cached("step", "key", interrupted)
    folder = cache.cached("step", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_old_results_are_dropped(tmp_path):
    for key in "abcdefgh":
        latest = cache.cached("step", key, lambda folder: None)
    assert latest.exists()
    assert len(list((tmp_path / "step").iterdir())) == cache.RESULTS_KEPT_PER_STEP
