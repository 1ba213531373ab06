from collections import defaultdict

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("harness")

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

QUICK_TESTS_IN_A_FILE = 2


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="run one case each of the first few tests in every file that are not slow",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    by_file = defaultdict(dict)
    for item in items:
        if not item.get_closest_marker("slow"):
            by_file[item.path].setdefault(item.originalname, item)
    kept = [
        item for tests in by_file.values() for item in [*tests.values()][:QUICK_TESTS_IN_A_FILE]
    ]
    config.hook.pytest_deselected(items=[*{*items} - {*kept}])
    items[:] = kept


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    """No test may touch the real home folder."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("ONEONTA_HOME", str(tmp_path))
