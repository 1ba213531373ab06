name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[lint]"
      - run: ruff check .
      - run: ruff format --check .
      - run: mypy
      - run: mypy --platform win32
      - run: mypy --platform darwin
      - run: lint-imports

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Allow the network namespaces in which discovery is tested
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python run.py --test -rs

  install:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        installer: [uv tool, pipx]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    env:
      UV_TOOL_BIN_DIR: ${{ github.workspace }}/installed
      PIPX_BIN_DIR: ${{ github.workspace }}/installed
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install uv pipx
      - run: ${{ matrix.installer }} install .
      - run: ./installed/oneonta analyze tests/cases/format-1.json
