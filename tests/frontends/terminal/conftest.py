import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.program import Program


@pytest.fixture
def specimen():
    return [sys.executable, str(Path(__file__).with_name("specimen.py"))]


@pytest.fixture
def start(tmp_path, specimen):
    """Starts the specimen, or another command, and waits for `until` to show."""
    with ExitStack() as programs:

        def start(*flags, command=specimen, until="end", **options):
            program = Program(*flags, home=tmp_path, command=command, **options)
            programs.enter_context(program).wait_for(until)
            return program

        yield start
