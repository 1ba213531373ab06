#!/usr/bin/env python3
"""Runs Oneonta from this folder, in a virtual environment that it makes on first use.

python3 run.py [ARGUMENTS]                  play
python3 run.py --test [PYTEST ARGUMENTS]    run the tests
python3 run.py --test --quick               run a few from every file
"""

# Annotations are quoted so that an old Python gets as far as the message about its age.

import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Oneonta needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["--test"]
    try:
        install("test" if testing else "play")
        hand_over(pytest_command(arguments[1:]) if testing else ["oneonta_tui", *arguments])
    except OSError as error:
        sys.exit(f"Oneonta could not be set up in {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def install(purpose: str) -> None:
    """Does nothing if the last install was of this project file, here, and ran to its end."""
    stamp = VENV / f"installed-for-{purpose}"
    place = ascii((str(ROOT), sys.version_info[:2]))
    wanted = place.encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}; this takes a moment, once.", file=sys.stderr, flush=True)
    stamp.unlink(missing_ok=True)
    target = ".[test]" if purpose == "test" else "."
    done = quietly(*find_pip(), "install", "--disable-pip-version-check", "--editable", target)
    if done.returncode:
        sys.exit(f"{done.stdout}\nThe install failed, as pip says above. Run this again to retry.")
    # pip does not compile an editable source, and Python may be set never to cache it.
    quietly(str(PYTHON), "-m", "compileall", "src")
    stamp.write_bytes(wanted)
    if purpose == "test":
        (VENV / "installed-for-play").write_bytes(wanted)


def find_pip() -> "list[str]":
    """The command that installs into the environment, which is made if need be."""
    own_pip = [str(PYTHON), "-m", "pip"]
    recent = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    usable = PYTHON.exists() and works(str(PYTHON), "-c", recent)
    if usable and works(*own_pip, "--version"):
        return own_pip
    make = [sys.executable, "-m", "venv", str(VENV), *([] if usable else ["--clear"])]
    if works(*make):
        return own_pip
    # Debian leaves ensurepip out of its Python, but the system's pip can fill a bare environment.
    bare = quietly(*make, "--without-pip")
    if bare.returncode:
        sys.exit(f"{bare.stdout}\nThe environment {VENV} could not be made, as Python says above.")
    system_pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if not works(*system_pip, "--version"):
        sys.exit(
            "This Python has no way to install packages. On Debian or Ubuntu, run\n"
            "    sudo apt install python3-venv\n"
            "and then run this again."
        )
    return system_pip


def works(*command: str) -> bool:
    return quietly(*command).returncode == 0


def quietly(*command: str) -> "subprocess.CompletedProcess[str]":
    # Standard input may hold records that are meant for the game.
    return subprocess.run(
        command,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )


def pytest_command(arguments: "list[str]") -> "list[str]":
    names_tests = any(os.path.exists(word.split("::")[0]) for word in arguments)  # noqa: PTH110
    return ["pytest", *([] if names_tests else [str(ROOT / "tests")]), "-n", "auto", *arguments]


def hand_over(module_and_arguments: "list[str]") -> None:
    # -P: files in the caller's folder must not shadow modules.
    command = [str(PYTHON), "-P", "-m", *module_and_arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. Wait, and leave Ctrl-C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
