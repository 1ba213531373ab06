"""One of our Euchre levels against OpenSpiel's C++ ISMCTS bot, on duplicate deals."""

import argparse
from statistics import fmean, quantiles

from bench.intervals import points
from harness.openspiel import Ismcts, duplicates
from oneonta_tui.bots.bot import DEFAULT_LEVEL, LEVELS, bot_for
from oneonta_tui.games.euchre import GAME as EUCHRE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
    parser.add_argument("--deals", type=int, default=150, help="each is played twice")
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stick", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    if options.deals < 2 or options.simulations < 2:
        parser.error("--deals and --simulations must each be at least 2")

    ours, rival = bot_for(EUCHRE, options.level), Ismcts(options.simulations)
    results = list(duplicates(ours, rival, options.deals, options.seed, options.stick))
    margins = [result.margin for result in results]
    print(
        f"{options.level} against ISMCTS at {options.simulations:,} simulations, "
        f"{len(margins):,} duplicate deals: {points(margins)} points a hand (95%)"
    )
    for player, name in enumerate([options.level, "ISMCTS"]):
        times = [1000 * each for result in results for each in result.seconds[player]]
        print(
            f"  {name}: {fmean(times):.2f} ms a decision (p95 {quantiles(times, n=20)[-1]:.2f}), "
            f"{sum(times) / len(results) / 2:.1f} ms a hand for its two seats"
        )


if __name__ == "__main__":
    main()
