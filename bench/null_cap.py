"""What nulls bring at a big table of Oneonta under each cap, and how well their chances are judged.

Players of one level repeat their moves when moved round, so it plays the first game of each set of
`oneonta match versus`. It uses one process.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean
from time import process_time

from msgspec import Struct

from bench.intervals import reach
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, Decision, Thinking
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots import BOTS
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.multiplayer import decide
from oneonta_tui.games.oneonta.bots.null_chance import null_chance
from oneonta_tui.games.oneonta.rules.options import OneontaRules, fit_rules, proposed_rules
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.play.match import play_game, set_seed

# Who bids, and who plays the cards.
TABLES = {
    "experts": (EXPERT, EXPERT),
    "bidders": (EXPERT, INTERMEDIATE),
    "intermediates": (INTERMEDIATE, INTERMEDIATE),
}


class Round(Struct, frozen=True):
    seats: int
    swing: int  # All points won or lost.
    nulls: int  # The rest is about the nulls that stood.
    null_swing: int
    null_points: int
    held: int
    expected: float  # The sum of the chances that their bidders gave them.


def rounds(rules: OneontaRules, table: str, seed: int) -> Iterator[Round]:
    bidder, player = TABLES[table]
    chances: dict[tuple[int, int], float] = {}

    def bot(view: OneontaView, bot_seed: int) -> Thinking[Decision]:
        decision = yield from BOTS[bidder if view.bidding else player](view, bot_seed)
        if view.bidding:
            said = decision.chances
            chance = said[decision.move] if said else null_chance(Count(view, bot_seed))
            chances[view.number, view.seat] = chance
        return decision

    for number in count():
        for deal in play_game(ONEONTA, rules, set_seed(seed, number), [bot] * rules.players).deals:
            end = deal.latest.view(0)
            assert isinstance(end, OneontaView) and end.scored
            nulls = {
                seat: end.scored[seat]
                for seat, bid in enumerate(end.contracts)
                if bid and bid.is_null
            }
            yield Round(
                seats=rules.players,
                swing=sum(map(abs, end.scored)),
                nulls=len(nulls),
                null_swing=sum(map(abs, nulls.values())),
                null_points=sum(nulls.values()),
                held=sum(points > 0 for points in nulls.values()),
                expected=sum(chances[end.number, seat] for seat in nulls),
            )


def ratio(played: Sequence[Round], part: str, whole: str, scale: int = 100) -> str:
    """One total over another, with its 95% interval over the rounds."""
    pairs = [(getattr(each, part), getattr(each, whole)) for each in played]
    if not (base := fmean(below for _, below in pairs)):
        return "-"
    mean = fmean(above for above, _ in pairs) / base
    spread = reach([above - mean * below for above, below in pairs]) / base
    digits = 2 if scale == 1 else 0
    return f"{scale * mean:.{digits}f} ± {scale * spread:.{digits}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[4, 5, 6, 7])
    parser.add_argument("--caps", type=int, nargs="+", help="0 is none (default: as proposed)")
    parser.add_argument("--table", choices=TABLES, default="experts", help="bidders are experts")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--effort", type=float, default=1.0, help="a share of the expert's own")
    parser.add_argument("--seed", type=int, default=1997, help="one that no cap was chosen on")
    options = parser.parse_args()
    decide.EFFORT = round(decide.EFFORT * options.effort)
    columns = ["% of points", "% of bids", "points a null", "% expected", "% held", "CPU s"]
    print("players cap", *(f"{column:>14}" for column in columns))
    for players in options.players:
        for cap in options.caps or proposed_rules({"players": players}).values():
            rules, start = fit_rules({"players": players, "null_cap": cap}), process_time()
            played = [*islice(rounds(rules, options.table, options.seed), options.rounds)]
            figures = [
                ratio(played, "null_swing", "swing"),
                ratio(played, "nulls", "seats"),
                ratio(played, "null_points", "nulls", scale=1),
                ratio(played, "expected", "nulls"),
                ratio(played, "held", "nulls"),
                f"{process_time() - start:.0f}",
            ]
            print(f"{players:>7} {cap:>3}", *(f"{each:>14}" for each in figures), flush=True)


if __name__ == "__main__":
    main()
