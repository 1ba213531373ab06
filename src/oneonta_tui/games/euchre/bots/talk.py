"""What a club player does before the first lead, from its own hand and what is public."""

from functools import lru_cache

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS, Card, Hand, Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.bots.bidding import NEVER, ORDERING, Bidder, kind_of_call
from oneonta_tui.games.euchre.bots.bits import ACES, BIT, CARD, TRUMPS, mask, pack_of
from oneonta_tui.games.euchre.bots.no_trump import plain_strength, spare
from oneonta_tui.games.euchre.bots.shedding import best_card, choose_discard
from oneonta_tui.games.euchre.bots.strength import AGAINST_THREE, ranked_down, strength
from oneonta_tui.games.euchre.bots.view_to_bits import Public, needed_at, position_at, trump_of
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE

_DEFENDS_ALONE_AT, _DEFENDS_PLAIN_ALONE_AT = 235, 190
_DEFENCE_PER_BOLDNESS = 20
_A_GOOD_TRICK = 110  # On either scale: what stops a loner who needs all five.

_bidder = lru_cache(256)(Bidder)


def club_talk(table: Public, turn: Turn, boldness: int = 0) -> Move:
    if turn.phase in (Phase.ORDER, Phase.CALL):
        return _bid(table, turn, boldness)
    if turn.phase is Phase.NAME:
        return moves.name(SUITS[table.number % len(SUITS)])  # Unseen, one is as good as another.
    if turn.phase is Phase.THROW_IN:
        return moves.KEEP if _is_worth_keeping(table, turn) else moves.THROW_IN
    if turn.phase is Phase.DISCARD:
        return moves.discard(card_to_discard(table, turn.hand))
    if turn.phase is Phase.GIVE:
        return moves.give(card_to_give(table, turn.hand))
    is_alone = defence_margin(table, turn.seat, turn.hand) + _DEFENCE_PER_BOLDNESS * boldness >= 0
    return moves.alone(moves.DEFEND) if is_alone else moves.DEFEND


def card_to_discard(table: Public, six: Hand) -> Card:
    trump = trump_of(table)
    hand = mask(six, trump)
    if table.ranking.trump:
        return CARD[trump][choose_discard(hand)]
    return CARD[trump][spare(hand, _unseen(table, hand, trump))]


def card_to_give(table: Public, hand: Hand) -> Card:
    trump = trump_of(table)
    return CARD[trump][best_card(mask(hand, trump))]


def bidder_at(table: Public, seat: int, boldness: int = 0) -> Bidder:
    return _bidder(table.rules, position_at(table, seat), needed_at(table, seat), boldness)


def calls_open(table: Public, turn: Turn) -> list[Suit]:
    if turn.turned == LARGE_JOKER:
        return [trump_of(table)]
    return [*turn.suits, *(turn.rules.calls_without_trump if turn.phase is Phase.CALL else ())]


def margins(table: Public, turn: Turn, bidder: Bidder, suit: Suit) -> tuple[int, int]:
    """For making this trump, and then for going alone. Each is done at 0 or more."""
    hand, rules = mask(turn.hand, suit), turn.rules
    if suit in moves.WITHOUT_TRUMP:
        has_lead = rules.lead == "maker" or not bidder.position
        worth = plain_strength(hand, _unseen(table, hand, suit), has_lead)
        is_open = bidder.may_go_alone
        return worth - bidder.plain_at, worth - bidder.plain_alone_at if is_open else NEVER
    if turn.must_go_alone:
        return bidder.forced_alone_margin(hand), -NEVER
    kind = ORDERING if turn.phase is Phase.ORDER else kind_of_call(suit, turn.turned[1])
    turned = BIT[suit][turn.turned]
    margin = bidder.call_margin(hand, turned, kind)
    is_made = margin >= 0 or is_forced(turn)
    return margin, bidder.alone_margin(hand, turned, kind) if is_made else NEVER


def is_forced(turn: Turn) -> bool:
    return turn.is_stuck or turn.turned == LARGE_JOKER


def _bid(table: Public, turn: Turn, boldness: int) -> Move:
    bidder, rules, choices = bidder_at(table, turn.seat, boldness), turn.rules, []
    for suit in calls_open(table, turn):
        margin, lone_margin = margins(table, turn, bidder, suit)
        if margin >= 0 or is_forced(turn):
            move = moves.ORDER if turn.phase is Phase.ORDER else moves.call(suit)
            choices.append((lone_margin >= 0, lone_margin if lone_margin >= 0 else margin, move))
    if rules.going_under and (low := cards_to_put_under(turn, is_calling=bool(choices))):
        return moves.under(low)
    if not choices:
        return moves.PASS
    is_alone, _, move = max(choices)
    if rules.hands and rules.has_loners and table.hands_played + 1 >= rules.hands:
        is_alone |= needed_at(table, turn.seat)[0] in (4, 5)  # Nothing less saves the game.
    return moves.alone(move) if is_alone else move


def cards_to_put_under(turn: Turn, is_calling: bool) -> list[Card]:
    """Any three cards are likely to be better. A trump goes only from a hand that would pass."""
    if turn.phase is not Phase.ORDER or turn.has_kitty_gone or turn.turned == LARGE_JOKER:
        return []
    ranks, suit = turn.rules.low_ranks, turn.turned[1]
    low = [card for card in turn.hand if card[0] in ranks]
    low.sort(key=lambda card: (card[1] == suit, -ranks.index(card[0]), card))
    if len(low) < KITTY_SIZE or (is_calling and low[KITTY_SIZE - 1][1] == suit):
        return []
    return low[:KITTY_SIZE]


def pays_to_defend_alone(table: Public, seat: int) -> bool:
    """Whether four points are more than a euchre brings anyway, and are of any use."""
    is_four_anyway = table.alone and table.rules.lone_euchre == 4
    return not is_four_anyway and needed_at(table, seat)[0] > 2


def defence_margin(table: Public, seat: int, cards: Hand) -> int:
    if not pays_to_defend_alone(table, seat):
        return NEVER
    trump = trump_of(table)
    hand = mask(cards, trump)
    needs_one_trick = table.alone and table.rules.alone_needs == 5
    if not table.ranking.trump:
        worth = plain_strength(hand, _unseen(table, hand, trump), has_lead=False)
        return worth - (_A_GOOD_TRICK if needs_one_trick else _DEFENDS_PLAIN_ALONE_AT)
    if needs_one_trick:
        hand &= TRUMPS
    worth = strength(ranked_down(hand) if table.rules.joker else hand, AGAINST_THREE)
    return worth - (_A_GOOD_TRICK if needs_one_trick else _DEFENDS_ALONE_AT)


def _unseen(table: Public, hand: int, trump: Suit) -> int:
    return pack_of(table.rules, trump) & ~hand & ~BIT[trump][table.turned]


def _is_worth_keeping(table: Public, turn: Turn) -> bool:
    if table.maker is None:
        return sum(card[0] == "A" for card in turn.hand) >= 3
    rules, trump = turn.rules, trump_of(table)
    is_ours = rules.side(table.maker) == rules.side(turn.seat)
    if not table.ranking.trump:
        return is_ours or (trump == moves.LOW and rules.players == 2)
    winners = (mask(turn.hand, trump) & (TRUMPS | ACES)).bit_count()
    if table.maker == turn.seat:  # It may have been stuck with the call.
        is_enough = winners >= (3 if rules.has_partners else rules.players + 1)
        return len(table.bids) <= rules.players or is_enough
    return is_ours or winners >= 4
