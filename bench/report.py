"""The table that a benchmark prints, and its exit status."""

import os
import sys
from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from harness.driver import DriverError


class Row(Struct, frozen=True):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None  # None where there is no target.


def _show(row: Row) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[row.met]
    print(f"{row.measure:<38}{row.result:<35}{row.target:<8}{verdict}".rstrip(), flush=True)


def report(parts: Iterable[Iterable[Row]]) -> int:
    """Prints each row as it is measured. Returns 1 for a missed target, 2 for a failed measure."""
    load_before, missed = os.getloadavg()[0], 0
    _show(Row("Measure", "Result", "Target"))
    try:
        for row in chain.from_iterable(parts):
            _show(row)
            missed += row.met is False
    except DriverError as error:
        print(f"Could not measure: {error}", file=sys.stderr)
        return 2
    print(f"Load average: {load_before:.1f} before, {os.getloadavg()[0]:.1f} after")
    print(f"Targets missed: {missed}")
    return 1 if missed else 0
