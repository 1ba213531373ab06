"""How much there is to be won from a pair of intermediates, in points a hand, with 95% intervals.

A search in C is given what the expert lacks: about as much time as it can use, the certainty that
its opponents are steady intermediates, and leave to make moves that look like blunders. It lists
every hand that fits a seat's moves, draws up to 1,000 deals at their true odds, and finishes each
with the networks. That is one step of improvement on them, so it estimates the most that can be
won and does not prove a bound. Needs gcc.
"""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.euchre_styles import points
from tools.make_euchre_networks import NETWORKS, compiled

SEARCHES = {"an ideal search": False, "the same, seeing its partner's cards in the play": True}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000, help="hands for each search")
    hands = parser.parse_args().hands
    if hands < 10:
        parser.error("the intervals need 10 hands or more")
    with TemporaryDirectory() as folder:
        program = compiled(Path(__file__).with_suffix(".c"), folder)
        for name, peeks in SEARCHES.items():
            command = [program, NETWORKS, str(hands), str(int(peeks))]
            lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
            rows = [[*map(float, line.split())] for line in lines]
            if not peeks:
                print(f"{'the networks alone':52}{points([lead for lead, _ in rows])}")
            print(f"{name:52}{points([*map(sum, rows)])}", flush=True)


if __name__ == "__main__":
    main()
