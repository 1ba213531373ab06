"""The wheel, and the launcher that runs a checkout."""

import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from harness.needs import require

ROOT = Path(__file__).resolve().parents[1]

# Stands in for the environment's Python, so that nothing is downloaded.
FAKE_PYTHON = """#!/bin/sh
case "$*" in
  *"pip install"*) echo "$*" >> installs; [ ! -e offline ] || { echo no network; exit 1; } ;;
  -P*) echo "$(pwd -P): $*"; exit 7 ;;
esac
"""


def test_the_wheel_finds_its_sounds_and_manual_outside_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path.resolve() / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    sounds = sorted(ROOT.glob("assets/sounds/*.wav"))
    assert sounds
    shipped = [path.relative_to(ROOT).as_posix() for path in [ROOT / "docs/ONEONTA.DOC", *sounds]]
    script = (
        "import sys; from oneonta_tui.resources import resource\n"
        "for name in sys.argv[1:]: print(resource(name))"
    )
    found = subprocess.check_output([sys.executable, "-c", script, *shipped], cwd=site, text=True)
    for name, path in zip(shipped, map(Path, found.splitlines()), strict=True):
        assert path.is_relative_to(site)
        assert path.read_bytes() == (ROOT / name).read_bytes()
    puzzles = [path.relative_to(ROOT / "src") for path in ROOT.glob("src/**/puzzles/*.jsonl")]
    assert puzzles
    assert all((site / name).is_file() for name in puzzles)
    [entry_points] = site.glob("*.dist-info/entry_points.txt")
    assert "oneonta = oneonta_tui.cli.main:main" in entry_points.read_text()


def requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*map(Requirement, project["dependencies"])]


@pytest.mark.parametrize(
    ("system", "machine", "python", "wanted"),
    [
        ("win32", "ARM64", "3.12", "pygame-ce"),
        ("win32", "ARM64", "3.14", "pygame-ce"),
        ("win32", "AMD64", "3.13", "pygame"),
        ("darwin", "arm64", "3.11", "pygame"),
        ("linux", "aarch64", "3.13", "pygame"),
        ("linux", "x86_64", "3.14", "pygame-ce"),
    ],
)
def test_each_system_gets_the_one_pygame_that_has_a_wheel_for_it(system, machine, python, wanted):
    facts = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    offered = [each for each in requirements() if each.name.startswith("pygame")]
    assert [each.name for each in offered if each.marker.evaluate(facts)] == [wanted]


def test_a_msgspec_that_crashes_on_a_huge_number_is_ruled_out():
    [msgspec] = [each for each in requirements() if each.name == "msgspec"]
    assert "0.21.1" not in msgspec.specifier


@pytest.fixture
def checkout(tmp_path):
    require("sh")
    root = tmp_path.resolve() / "checkout"
    python = root / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(FAKE_PYTHON)
    python.chmod(0o755)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, root)
    return root


def launch(checkout, *arguments):
    command = [sys.executable, checkout / "run.py", *arguments]
    return subprocess.run(command, cwd=checkout.parent, capture_output=True, text=True)


def installs(checkout):
    return [line.split()[-1] for line in (checkout / "installs").read_text().splitlines()]


def test_the_launcher_installs_once_and_hands_over_in_the_callers_folder(checkout):
    first, second = launch(checkout, "versus", "-s"), launch(checkout, "versus", "-s")
    assert first.stdout == second.stdout == f"{checkout.parent}: -P -m oneonta_tui versus -s\n"
    assert (first.stderr.count("\n"), second.stderr, second.returncode) == (1, "", 7)
    assert installs(checkout) == ["."]


def test_the_launcher_installs_again_for_tests_and_for_a_changed_project(checkout):
    launch(checkout)
    assert launch(checkout, "--test", "-x").stdout.endswith(f"{checkout}/tests -n auto -x\n")
    launch(checkout)
    (checkout / "pyproject.toml").write_text("# changed")
    launch(checkout)
    assert installs(checkout) == [".", ".[test]", "."]


def test_a_failed_install_is_explained_and_tried_again(checkout):
    (checkout / "offline").touch()
    failed = launch(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "no network" in failed.stderr and "Run this again" in failed.stderr
    (checkout / "offline").unlink()
    assert launch(checkout).returncode == 7
    assert installs(checkout) == [".", "."]


def test_an_old_python_is_told_what_is_needed(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    script = (
        "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('run.py', {}, '__main__')"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stderr.startswith(b"Oneonta needs Python 3.11 or later")
