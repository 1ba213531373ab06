import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working folder, beside a home of its own."""
    monkeypatch.setenv("ONEONTA_HOME", str(tmp_path / "home"))
    path = tmp_path / "work"
    path.mkdir()
    monkeypatch.chdir(path)
    return path


@pytest.fixture
def sample(tmp_path):
    return str(shutil.copy(Path(__file__).parents[1] / "cases" / "format-1.json", tmp_path))


@pytest.fixture
def launches(monkeypatch):
    """What the command line asks of the screen, which stays closed."""
    seen = []
    monkeypatch.setattr(
        "oneonta_tui.frontends.terminal.launch.launch", lambda launch: seen.append(launch) or 0
    )
    return seen
