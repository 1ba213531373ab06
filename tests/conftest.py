from collections import defaultdict

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("harness")

from harness.needs import has, require  # noqa: E402  Only now are its asserts rewritten.

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

QUICK_TESTS_IN_A_FILE = 2


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="run one case each of the first few tests in every file that are not slow",
    )


def needs(item):
    return [name for mark in item.iter_markers("needs") for name in mark.args]


def pytest_runtest_setup(item):
    require(*needs(item))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    by_file = defaultdict(dict)
    for item in items:
        if not item.get_closest_marker("slow") and all(map(has, needs(item))):
            by_file[item.path].setdefault(item.originalname, item)
    kept = [
        item for tests in by_file.values() for item in [*tests.values()][:QUICK_TESTS_IN_A_FILE]
    ]
    config.hook.pytest_deselected(items=[*{*items} - {*kept}])
    items[:] = kept


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    """No test may touch the real home folder."""
    for name in ("HOME", "USERPROFILE", "ONEONTA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
