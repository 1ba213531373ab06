from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The game's folder, which does not exist yet."""
    monkeypatch.setenv("ONEONTA_HOME", str(tmp_path / "game"))
    return tmp_path / "game"


@pytest.fixture
def said():
    return []


@pytest.fixture
def put(home):
    def put(name, data):
        home.mkdir(exist_ok=True)
        (home / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return home / name

    return put


@pytest.fixture
def sample():
    return lambda name: (Path(__file__).parent / "samples" / name).read_text(encoding="utf-8")
