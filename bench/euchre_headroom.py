"""What a search built to exploit two intermediates wins, in points a hand, with 95% intervals.

It is written in C and has what the expert lacks: the certainty that its opponents are steady
intermediates, every hand that fits their moves to draw deals from, and the networks to finish each
deal. That is one step of improvement on the networks, and partners agree on no signals, so it shows
what can be won and bounds nothing. Needs gcc.
"""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.intervals import points
from tools.make_euchre_networks import NETWORKS, compiled

# How many deals it draws to choose a move, and whether it sees its partner's cards in the play.
SEARCHES = [(250, False), (1000, False), (4000, False), (1000, True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1500, help="hands for each search")
    hands = parser.parse_args().hands
    if hands < 10:
        parser.error("the intervals need 10 hands or more")
    with TemporaryDirectory() as folder:
        program = compiled(Path(__file__).with_suffix(".c"), folder)
        for samples, peeks in SEARCHES:
            command = [program, NETWORKS, str(hands), str(samples), str(int(peeks))]
            lines = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()
            rows = [[*map(float, line.split())] for line in lines]
            if (samples, peeks) == SEARCHES[0]:
                print(f"{'the networks alone':52}{points([lead for lead, _ in rows])}")
            name = f"a search of {samples:,} deals" + ", seeing its partner's cards" * peeks
            print(f"{name:52}{points([*map(sum, rows)])}", flush=True)


if __name__ == "__main__":
    main()
