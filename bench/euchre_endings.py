"""Fourth tricks under mixed rules, against a brute force: does a player pick a wrong card?"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from bench.report import Row, report
from harness.plain_endings import classic_rules, endings, house_rules, legal_deals, wins
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, finish
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.options import HAND_SIZE
from oneonta_tui.games.euchre.rules.view import EuchreView


def rows(name: str, views: Iterable[EuchreView], wanted: int, most_deals: int) -> Iterator[Row]:
    faults: Counter[str] = Counter()
    checked = with_wrong_card = by_habit = 0
    for number, view in enumerate(views):
        ending = finish(ending_of(view))
        if not ending or ending.legal.deals > most_deals:
            continue
        deals = list(islice(legal_deals(view), most_deals + 1))
        better = wins(view, deals)
        is_same = len(deals) == ending.legal.deals and better == Counter(ending.legal.wins)
        faults["counts that differ"] += not is_same
        if len(better) == 1:
            (right,), (wrong,) = better, set(view.legal) - set(better)
            with_wrong_card, by_habit = with_wrong_card + 1, by_habit + (club_move(view) == wrong)
            club, advice = (finish(BOTS[level](view, number)) for level in (INTERMEDIATE, EXPERT))
            faults["played by the intermediate"] += club.move == wrong
            faults["played by the expert"] += advice.move == wrong
            assert advice.values
            # Values are points, and the right card may give some up to stay in the game.
            is_higher = advice.values[wrong] > advice.values[right] + 1e-9
            is_far_from_the_end = not any(map(view.winners_if, range(HAND_SIZE + 1)))
            faults["valued higher, game not at stake"] += is_higher and is_far_from_the_end
            faults["the right card blamed"] += loses(advice, right) > 0
        if (checked := checked + 1) == wanted:
            break
    yield Row(f"A wrong card, under {name} rules", f"{with_wrong_card} of {checked}")
    yield Row("  played by rule of thumb", str(by_habit))
    for fault, times in faults.items():
        yield Row(f"  {fault}", str(times), "0", not times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=300)
    parser.add_argument("--most-deals", type=int, default=2500, help="larger endings are skipped")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    return report(
        rows(name, endings(options.seed, rules), options.endings, options.most_deals)
        for name, rules in (("classic", classic_rules), ("house", house_rules))
    )


if __name__ == "__main__":
    sys.exit(main())
