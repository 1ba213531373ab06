"""How strong each Oneonta level is, and how long and how steadily the expert thinks.

Exits with 1 if a target is missed. It uses one process.
"""

import argparse
import platform
import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, quantiles
from time import process_time

from msgspec.structs import replace

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Bot, Decision, Thinking, finish
from oneonta_tui.cards.chance import draw
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots import BOTS
from oneonta_tui.games.oneonta.rules.options import OneontaRules, fit_rules
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.play.dealing import deal
from oneonta_tui.play.match import Estimate, Scorecard, play_game, play_set, set_seed

RANDOM, PEEKER = "random play", "sees both hands"
TARGET_CARDS = 9
# The stronger player, the weaker, the least lead with 9 cards, and the sets to play.
LADDER = [
    (BEGINNER, RANDOM, 3, 200),
    (INTERMEDIATE, BEGINNER, 1, 200),
    (EXPERT, INTERMEDIATE, 1, 100),
]
PEEKER_SETS = 40
FOUR_HANDED_SETS = {BEGINNER: 50, INTERMEDIATE: 50, EXPERT: 15}
TIMED_TABLES = [
    *({"players": 2, "cards": cards} for cards in (7, 8, 9, 10)),
    *({"players": players} for players in (3, 4)),
    {"players": 5, "cards": 10},
    *({"players": players} for players in (6, 7)),
]
TIMED_DECISIONS = 80


def random_play(view: OneontaView, seed: int) -> Thinking[Decision]:
    yield
    moves = sorted(view.legal)
    return Decision(moves[draw("random", seed, len(view.hand), view.bidding) % len(moves)])


def peeker(game_seed: int) -> Bot:
    """The expert, shown every hand of the game with this seed."""

    def bot(view: OneontaView, seed: int) -> Thinking[Decision]:
        dealt = deal(game_seed, view.number, view.rules, view.dealer).hands
        hands = tuple(
            tuple(card for card in hand if card not in view.played_by(seat))
            for seat, hand in enumerate(dealt)
        )
        return BOTS[EXPERT](replace(view, hands=hands), seed)

    return bot


def lead(names: Sequence[str], cards: int, sets: int, seed: int) -> Estimate:
    """The first player's."""
    rules = OneontaRules(players=len(names), cards=cards)
    scorecard = Scorecard(len(names))
    for number in range(sets):
        game_seed = set_seed(seed, number)
        bots = {**BOTS, RANDOM: random_play, PEEKER: peeker(game_seed)}
        for played in play_set(ONEONTA, rules, game_seed, [bots[name] for name in names]):
            scorecard.add(played)
    return scorecard.lead(0)


def show(label: str, sets: int, found: Estimate, verdict: str = "") -> None:
    assert found.interval
    low, high = found.interval
    figures = f"{found.mean:+.2f} ({low:+.2f} to {high:+.2f})"
    print(f"  {label:<46}{sets:>4} sets  {figures}  {verdict}".rstrip(), flush=True)


def two_handed(scale: float, seed: int) -> bool:
    print("Two players: the lead in points a round, with its 95% interval")
    is_met = True
    for cards in (TARGET_CARDS, 7, 10):
        for stronger, weaker, least, full in [*LADDER, (PEEKER, EXPERT, None, PEEKER_SETS)]:
            sets = max(round(full * scale), 2)
            found, verdict = lead([stronger, weaker], cards, sets, seed), ""
            if least and cards == TARGET_CARDS:
                assert found.interval
                is_clear = found.mean >= least and found.interval[0] > 0
                verdict = f"target {least}: {'met' if is_clear else 'MISSED'}"
                is_met &= is_clear
            show(f"{cards} cards, {stronger} over {weaker}", sets, found, verdict)
    return is_met


def four_handed(scale: float, seed: int) -> bool:
    print(f"Four players, {TARGET_CARDS} cards: the lead of one over three of the level below")
    for stronger, weaker, _, _ in LADDER:
        sets = max(round(FOUR_HANDED_SETS[stronger] * scale), 2)
        found = lead([stronger, weaker, weaker, weaker], TARGET_CARDS, sets, seed)
        show(f"{stronger} over {weaker}", sets, found)
    return True


def choices(rules: OneontaRules, seed: int) -> Iterator[OneontaView]:
    """Seat 0's real choices in games between intermediates, without end."""
    for number in count():
        log = play_game(
            ONEONTA, rules, set_seed(seed, number), [BOTS[INTERMEDIATE]] * rules.players
        )
        for state in (state for logged in log.deals for state, _ in logged.steps()):
            view = state.view(0)
            if isinstance(view, OneontaView) and len(view.legal) > 1:
                yield view


def timed(view: OneontaView, slices: list[float]) -> tuple[Decision, float]:
    thinking = BOTS[EXPERT](view, 0)
    start = process_time()
    while True:
        before = process_time()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, process_time() - start
        finally:
            slices.append(process_time() - before)


def thinking(scale: float, seed: int) -> bool:
    print("The expert: CPU time, and what its move gives away by the values from another seed")
    print("  players  cards  median s  p95 s  between yields, p99 ms  points given away")
    for table in TIMED_TABLES:
        rules = fit_rules(table)
        times, slices, losses = [], list[float](), []
        for view in islice(choices(rules, seed), max(round(TIMED_DECISIONS * scale), 2)):
            decision, seconds = timed(view, slices)
            times.append(seconds)
            first, second = decision.values, finish(BOTS[EXPERT](view, 1)).values
            assert first and second
            losses.append(max(second.values()) - second[max(first, key=first.__getitem__)])
        spread = quantiles(times, n=20, method="inclusive")
        print(
            f"  {rules.players:>7}{rules.cards:>7}{spread[9]:>10.3f}{spread[-1]:>7.3f}"
            f"{quantiles(slices, n=100)[-1] * 1000:>24.2f}{fmean(losses):>19.3f}",
            flush=True,
        )
    return True


PARTS = {"two": two_handed, "four": four_handed, "thinking": thinking}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times as much")
    parser.add_argument("--seed", type=int, default=1997, help="one that no level was tuned on")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, seed {options.seed}")
    parts = [PARTS[options.only]] if options.only else PARTS.values()
    verdicts = [part(options.scale, options.seed) for part in parts]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
