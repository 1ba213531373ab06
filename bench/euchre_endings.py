"""Fourth tricks under mixed rules, against a brute force: does a player pick a wrong card?"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from operator import add

from bench.report import Row, report
from harness.plain_endings import endings, legal_deals, wins
from oneonta_tui.bots.bot import EXPERT, INTERMEDIATE, finish
from oneonta_tui.coach.marks import loses
from oneonta_tui.games.euchre.bots import BOTS
from oneonta_tui.games.euchre.bots.endings import ending_of
from oneonta_tui.games.euchre.bots.intermediate import club_move
from oneonta_tui.games.euchre.rules.scoring import hand_points, winners_at
from oneonta_tui.games.euchre.rules.view import EuchreView


def euchre_loses_the_game(view: EuchreView) -> bool:
    """Without teams the other defenders score for a euchre too, and one of them may win by it."""
    assert view.maker is not None
    gains = hand_points(view.rules, view.maker, view.alone, 0)
    winners = winners_at(view.rules, [*map(add, view.points, gains)])
    return gains[view.seat] > 0 and bool(winners) and view.seat not in winners


def rows(wanted: int, most_deals: int) -> Iterator[Row]:
    faults: Counter[str] = Counter()
    checked = with_wrong_card = by_habit = to_survive = 0
    for number, view in enumerate(endings(seed=2)):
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
            assert advice.values
            faults["played by the intermediate"] += club.move == wrong
            is_chosen, is_excused = advice.move == wrong, euchre_loses_the_game(view)
            faults["played by the expert"] += is_chosen and not is_excused
            to_survive += is_chosen and is_excused
            faults["valued higher"] += advice.values[wrong] > advice.values[right] + 1e-9
            faults["the right card blamed"] += loses(advice, right) > 0
        if (checked := checked + 1) == wanted:
            break
    yield Row("Endings with a wrong card", f"{with_wrong_card} of {checked}")
    yield Row("  played by rule of thumb", str(by_habit))
    yield Row("  played as a euchre loses the game", str(to_survive))
    for name, times in faults.items():
        yield Row(f"  {name}", str(times), "0", not times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=300)
    parser.add_argument("--most-deals", type=int, default=2500, help="larger endings are skipped")
    options = parser.parse_args()
    return report([rows(options.endings, options.most_deals)])


if __name__ == "__main__":
    sys.exit(main())
