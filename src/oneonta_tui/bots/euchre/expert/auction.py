"""Whole hands played out by club players, to price a bid or a throw-in."""

from random import Random

from msgspec.structs import replace

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.bots.euchre.bits import mask
from oneonta_tui.bots.euchre.expert.outcomes import Prospect, Stakes, mix
from oneonta_tui.bots.euchre.intermediate import club_move
from oneonta_tui.bots.euchre.playout import play_out
from oneonta_tui.bots.euchre.reading import table_of, trump_of
from oneonta_tui.rules.euchre.scoring import tricks_needed
from oneonta_tui.rules.euchre.state import EuchreState
from oneonta_tui.rules.euchre.view import EuchreView, Phase
from oneonta_tui.rules.game import Move

_DEALS = 40


def bid_prospects(view: EuchreView, seed: int) -> Thinking[dict[Move, Prospect]]:
    random, stakes = Random(seed).random, Stakes(view)
    unseen = [card for card in view.rules.pack if card not in (*view.hand, view.turned)]
    ends = {move: [] for move in view.legal}
    for _ in range(_DEALS):
        cards = sorted(unseen, key=lambda _: random())
        hands = [tuple(cards[at : at + 5]) for at in (0, 5, 10)]
        hands.insert(view.seat, tuple(sorted(view.hand)))
        names = "rules number dealer turned points phase to_move bids ranking maker alone".split()
        start = EuchreState(hands=tuple(hands), **{name: getattr(view, name) for name in names})
        for move in view.legal:
            state = replace(start, to_ask=(view.seat,) * (view.phase is Phase.THROW_IN)).after(move)
            while state.to_move is not None and state.phase is not Phase.PLAY:
                state = state.after(club_move(state.view(state.to_move)))
            if state.to_move is None:
                ends[move].append((stakes.passed_out(), False))
                continue
            seen = state.view(state.dealer)
            table = table_of(seen)
            table.hands = [mask(hand, trump_of(seen)) for hand in state.hands]
            tricks = play_out(table)
            is_made = tricks >= tricks_needed(view.rules, table.alone)
            ends[move].append((stakes.played(table.maker, table.alone, tricks), is_made))
            yield
    return {
        move: Prospect(
            mix([1 / _DEALS] * _DEALS, (w for w, _ in row)), sum(m for _, m in row) / _DEALS
        )
        for move, row in ends.items()
    }
