import gc
import os
from collections import defaultdict
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from oneonta_tui.cli import arguments
from oneonta_tui.registry import MODES

pytest.register_assert_rewrite("harness")

from harness.needs import has, require  # noqa: E402  Only now are its asserts rewritten.

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

QUICK_TESTS_IN_A_FILE = 2
MOST_WORKERS = 8


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="run one case each of the first few tests in every file that are not slow",
    )


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for other processes."""
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_collection_finish():
    """Or each full collection would comb through every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture(autouse=True, scope="session")
def _same_examples_in_any_order():
    """Hypothesis mixes in the constants of whichever of our modules are loaded by then.

    No setting turns that off, so this reaches inside it, and does nothing if its insides change.
    """
    with patch.object(providers, "is_local_module_file", lambda _: False, create=True):
        yield


@pytest.fixture(autouse=True, scope="session")
def _parsers_built_once():
    """Thousands of tests start the program, and building its parsers would be most of each."""
    build, built = arguments._parser, {}

    def parser(command):
        key = command.name, *MODES.values()
        if key not in built:
            built[key] = build(command)
        return built[key]

    with patch.object(arguments, "_parser", parser):
        yield


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    """No test may touch the real home folder."""
    for name in ("HOME", "USERPROFILE", "ONEONTA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
