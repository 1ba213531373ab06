"""Which tests `--quick` picks."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = """
import pytest
@pytest.mark.slow
def test_a(): pass
@pytest.mark.parametrize("case", [1, 2])
def test_b(case): pass
def test_c(): pass
def test_d(): pass
"""


@pytest.mark.slow
def test_every_file_gives_one_case_of_its_first_tests_that_are_not_slow(tmp_path):
    shutil.copy(Path(__file__).with_name("conftest.py"), tmp_path)
    files = ("test_one.py", "test_two.py")
    for name in files:
        (tmp_path / name).write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "--quick", "--co", "-q", "--disable-warnings"]
    command += ["-o", f"pythonpath={shlex.quote(str(Path(__file__).parents[1]))}"]
    listed = subprocess.check_output(command, cwd=tmp_path, text=True).split("\n\n")[0]
    assert listed.split() == [f"{file}::test_{end}" for file in files for end in ("b[1]", "c")]
