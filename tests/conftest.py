"""What holds for every test."""

from hypothesis import HealthCheck, settings

# Property tests draw the same examples on every run, and are never timed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="add Firefox and WebKitGTK")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "other_engines" and not config.getoption("--all-browsers"):
        return True
    return None
