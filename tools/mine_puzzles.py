"""Mines puzzles from deals that the intermediate plays, and checks those that ship.

    python tools/mine_puzzles.py euchre --count 20 --all-pass stick   adds 20 under these rules
    python tools/mine_puzzles.py --check                              asks the expert again
    python tools/mine_puzzles.py euchre --refresh                     also rewrites the file

New puzzles are appended, from deals not tried before. docs/puzzles.md gives the method.
"""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from math import ceil, log2
from pathlib import Path
from statistics import fmean, stdev

from msgspec import json, structs, to_builtins

from oneonta_tui.bots.bot import BEGINNER, EXPERT, INTERMEDIATE, Decision, bot_for, finish
from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Game, Move, Rules, State, View
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cli.command import Parser, UsageError, whole_number
from oneonta_tui.cli.game import add_all_rule_options, chosen_mode, chosen_rules
from oneonta_tui.coach.marks import loses
from oneonta_tui.coach.puzzles import (
    LEAST_LOSS,
    Header,
    Puzzle,
    file_of,
    read_puzzles,
    theme_of,
    themes,
)
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.play.dealing import bot_seed, first_log
from oneonta_tui.registry import MODES

SEEDS = range(8)  # The expert's, for mining. A check uses others.
CHECK_SEEDS = range(100, 104)
MARGIN = 0.05  # Above the least loss, wherever values are estimates.
DEVIATIONS = 4  # Of a loss from seed to seed, by which its mean must clear that.
# The most that one run gives to a theme, and to a difficulty.
THEME_SHARE, DIFFICULTY_SHARE = 0.14, 0.26
# Euchre's intermediate is seldom far wrong, so its puzzles would leave the top of the scale empty.
STRETCH = {"euchre": 1.5}
_TIE = 1e-9


def move_of(game: Game, level: str, view: View, seed: int = 0) -> Move:
    return finish(bot_for(game, level)(view, seed)).move


def obvious_moves(game: Game, view: View) -> list[Move]:
    """What a learner would try first, likeliest first. No puzzle has one of them as its answer."""
    thumb = [_first_rule(view)] if isinstance(view, OneontaView) else _aces_to_cash(view)
    moves = [*thumb, *(move_of(game, BEGINNER, view, seed) for seed in SEEDS)]
    return [move for move in dict.fromkeys(moves) if move in view.legal]


def _aces_to_cash(view: View) -> list[Move]:
    ranking = view.ranking
    side = [card for card in view.rules.pack if not ranking.is_trump(card)]
    top = max(map(ranking.height, side))  # At low, the smallest cards are the aces.
    aces = [card for card in view.hand if card in side and ranking.height(card) == top]
    return [] if view.trick else aces


def _first_rule(view: OneontaView) -> Move:
    """Bid trumps and aces. Win cheaply or play low while short, and then duck high."""
    ranking = view.ranking
    if view.bidding:
        return Bid(sum(ranking.is_trump(card) or card[0] == "A" for card in view.hand)).move
    bid = view.contracts[view.seat]
    is_short = bid is not None and bid.target > view.won[view.seat]
    cards = sorted(view.legal, key=lambda card: (ranking.is_trump(card), ranking.height(card)))
    if not view.trick:
        return cards[-1 if is_short == (view.to_move == view.seat) else 0]
    top = ranking.winning(view.trick).card
    suited = [card for card in cards if ranking.beats(card, top) == is_short] or cards
    return suited[0 if is_short else -1]


def gap(advice: Decision, move: Move) -> float:
    assert advice.values
    return advice.values[advice.move] - advice.values[move]


def answer_of(view: View, advice: Decision) -> tuple[Move, ...]:
    return tuple(move for move in view.legal if abs(gap(advice, move)) < _TIE)


def is_clear(view: View, advice: Decision, answer: Collection[Move], least: float) -> bool:
    """Whether just these moves are best, and the coach is sure that each other loses so much."""
    others = [move for move in view.legal if move not in answer]
    return {*answer_of(view, advice)} == {*answer} and all(
        loses(advice, move) >= least for move in others
    )


def appraise(game: Game, view: View) -> tuple[Decision, str, int] | None:
    """The advice, theme and rating, if with one seed the decision looks like a puzzle."""
    obvious = obvious_moves(game, view)
    if len(obvious) == len(view.legal):
        return None
    advice = finish(bot_for(game, EXPERT)(view, SEEDS[0]))
    answer = answer_of(view, advice)
    if {*answer} & {*obvious} or not is_clear(view, advice, answer, _least(advice)):
        return None
    if len(answer) > max(2, len(view.legal) / 2):  # A guess would do.
        return None
    habit = move_of(game, INTERMEDIATE, view)
    tempting = min(obvious, key=lambda move: gap(advice, move)) if habit in answer else habit
    rating = rate(game, view, advice, defies_habit=habit not in answer)
    return advice, theme_of(game, view, advice, tempting), rating


def _least(advice: Decision) -> float:
    return LEAST_LOSS + (0 if advice.exact else MARGIN)


def is_steady(game: Game, view: View, first: Decision) -> bool:
    """Whether the answer stands with other seeds, and with room to spare for those not tried."""
    answer, least, advices = answer_of(view, first), _least(first), [first]
    for seed in SEEDS[1:]:
        advices.append(finish(bot_for(game, EXPERT)(view, seed)))
        if not is_clear(view, advices[-1], answer, least):
            return False
        if len(advices) > 2 and all(each.values == first.values for each in advices):
            return True  # It does not sample.
    losses = [[gap(each, move) for each in advices] for move in view.legal if move not in answer]
    return all(fmean(each) - DEVIATIONS * stdev(each) >= least for each in losses)


def rate(game: Game, view: View, advice: Decision, defies_habit: bool) -> int:
    """Each of four signs of a hard puzzle runs from 0 to 1. The weights are a judgement."""
    losses = {round(gap(advice, move), 6) for move in view.legal} - {0}
    plain_loss = 1.5 * game.blunder
    is_card = card_in(advice.move) is not None
    depth = (len(view.hand) - 2) / (view.rules.cards - 2) if is_card else 1 / 3
    decoys = (sum(loss < plain_loss for loss in losses) - 1) / 2
    subtlety = log2(plain_loss / min(losses)) / log2(plain_loss / LEAST_LOSS)
    signs = ((450, defies_habit), (450, depth), (200, decoys), (300, subtlety))
    points = sum(weight * min(max(sign, 0), 1) for weight, sign in signs)
    return min(800 + 5 * round(points * STRETCH.get(game.name, 1) / 5), 2200)


def steps(game: Game, state: State, seed: int) -> Iterator[tuple[State, Move]]:
    """The rest of the deal as the intermediate plays it: each state, and the move made there."""
    while state.to_move is not None:
        legal, seat = state.legal_moves(), state.chooser
        if seat is None or len(legal) == 1:
            move = legal[0]
        else:
            move = move_of(game, INTERMEDIATE, state.view(seat), bot_seed(seed, 1, seat))
        yield state, move
        state = state.after(move)


def decisions(
    game: Game, rules: Rules, seed: int, quick: bool = False
) -> Iterator[tuple[tuple[Move, ...], View]]:
    """Each choice that seat 0 has in the seed's first deal, after the moves that led to it.

    `quick` leaves out each card where the beginner's would have done as well in this deal.
    """
    played = [*steps(game, first_log(game, rules, seed).state, seed)]
    for at, (state, move) in enumerate(played):
        if state.chooser != 0 or len(state.legal_moves()) == 1:
            continue
        view = state.view(0)
        if quick and card_in(move):
            naive = move_of(game, BEGINNER, view)
            if naive == move:
                continue
            instead = [(state, naive), *steps(game, state.after(naive), seed)]
            if _result(*instead[-1]) >= _result(*played[-1]):
                continue
        yield tuple(move for _, move in played[:at]), view


def _result(state: State, last_move: Move) -> float:
    return state.after(last_move).view(0).margin


def _may_be_about(game: Game, view: View, wanted: Collection[str]) -> bool:
    """Without asking the expert."""
    pairs = permutations(view.legal, 2)
    return any(theme_of(game, view, Decision(a, {a: 1, b: 0}), b) in wanted for a, b in pairs)


def mine(
    mode: Mode,
    rules: Rules,
    path: Path,
    count: int,
    deals: int,
    bid_share: float,
    quick: bool = False,
    wanted: Collection[str] = (),
) -> int:
    """Adds at most one puzzle from each deal, of a wanted theme, and says how many it added."""
    header, puzzles = read_puzzles(path)
    usual = to_builtins(mode.rules({}))
    options = {name: value for name, value in to_builtins(rules).items() if value != usual[name]}
    tally: Counter[str | int] = Counter()
    number, seed = header.last_number, header.last_seed

    def has_room(kind: str | int, share: float) -> bool:
        return tally[kind] < ceil(share * max(count, 20))

    game = mode.game
    while number - header.last_number < count and seed - header.last_seed < deals:
        seed += 1
        for moves, view in decisions(game, rules, seed, quick):
            kind = "cards" if card_in(view.legal[0]) else "bids"
            if kind == "bids" and not has_room(kind, bid_share):
                continue
            if wanted and not _may_be_about(game, view, wanted):
                continue
            if not (found := appraise(game, view)) or (wanted and found[1] not in wanted):
                continue
            advice, theme, rating = found
            name, answer = f"{mode.name[0]}-{number + 1:04}", answer_of(view, advice)
            puzzle = Puzzle(name, mode.name, options, seed, moves, answer, theme, rating)
            is_due = has_room(theme, THEME_SHARE) and has_room(puzzle.difficulty, DIFFICULTY_SHARE)
            if is_due and is_steady(game, view, advice):
                tally.update((kind, theme, puzzle.difficulty))
                puzzles.append(puzzle)
                number += 1
                write(path, Header(last_number=number, last_seed=seed), puzzles)
                break
    write(path, Header(last_number=number, last_seed=seed), puzzles)
    return number - header.last_number


def write(path: Path, header: Header, puzzles: Sequence[Puzzle]) -> None:
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_bytes(json.Encoder().encode_lines([header, *puzzles]))
    draft.replace(path)


def fault_of(puzzle: Puzzle, seeds: Sequence[int] = CHECK_SEEDS) -> str | None:
    """How the puzzle breaks the promise of `oneonta puzzles`, if it does."""
    game, view = MODES[puzzle.mode].game, puzzle.log.state.view(0)
    if {*puzzle.answer} & {*obvious_moves(game, view)}:
        return "its answer is obvious"
    for seed in seeds:
        advice = finish(bot_for(game, EXPERT)(view, seed))
        if not is_clear(view, advice, puzzle.answer, LEAST_LOSS):
            return f"with seed {seed} the values are {advice.values}"
    return None


def check(path: Path) -> int:
    puzzles = read_puzzles(path)[1]
    faults = [f"{puzzle.id}: {fault}" for puzzle in puzzles if (fault := fault_of(puzzle))]
    print(*faults, f"{path.stem}: {len(faults)} of {len(puzzles)} fail", sep="\n")
    return len(faults)


def refresh(path: Path) -> None:
    """Renews themes and ratings, and withdraws what would no longer be mined with its answer."""
    header, puzzles = read_puzzles(path)
    kept = []
    for puzzle in puzzles:
        game, view = MODES[puzzle.mode].game, puzzle.log.state.view(0)
        found = appraise(game, view)
        if found and answer_of(view, found[0]) == puzzle.answer and is_steady(game, view, found[0]):
            kept.append(structs.replace(puzzle, theme=found[1], rating=found[2]))
    write(path, header, kept)
    print(f"{path.stem}: {len(puzzles) - len(kept)} of {len(puzzles)} withdrawn")


def run(options: Namespace) -> int:
    is_for_all = options.file is None and (options.check or options.refresh)
    modes = [*MODES.values()] if is_for_all else [chosen_mode(options, "mining", MODES)]
    if options.check:
        return int(sum(check(file_of(mode)) for mode in modes) > 0)
    if options.refresh:
        for mode in modes:
            refresh(file_of(mode))
        return 0
    [mode] = modes
    rules = chosen_rules(options, mode)
    if unknown := [theme for theme in options.theme if theme not in themes(mode.game)]:
        raise UsageError(f"{mode.name} has no theme {unknown[0]!r}")
    added = mine(
        mode,
        rules,
        file_of(mode),
        options.count,
        options.deals,
        options.bids / 100,
        options.quick,
        options.theme,
    )
    print(f"{mode.name}: {added} of {options.count} added")
    return int(added < options.count)


def main() -> int:
    parser = Parser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", nargs="?", metavar="GAME", help=", ".join(MODES))
    number = whole_number(1, 10**6)
    parser.add_argument("--count", type=number, default=20, help="how many to add (default 20)")
    parser.add_argument("--deals", type=number, default=50_000, help="the most deals to try")
    parser.add_argument(
        "--bids", type=whole_number(0, 100), default=25, help="the most that are bids, in percent"
    )
    parser.add_argument(
        "--quick", action="store_true", help="try only cards where the beginner's did worse"
    )
    parser.add_argument("--theme", action="append", default=[], help="take only this; repeatable")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--check", action="store_true", help="verify the shipped puzzles")
    task.add_argument("--refresh", action="store_true", help=refresh.__doc__)
    add_all_rule_options(parser, MODES)
    try:
        return run(parser.parse_args())
    except UsageError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
