from itertools import permutations

import pytest

from oneonta_tui.cards.deck import SUITS
from oneonta_tui.games.euchre.bots.bits import BIT, CARD, SUIT_OF, TRUMPS, mask
from oneonta_tui.games.euchre.bots.playout import play_out
from oneonta_tui.games.euchre.bots.view_to_bits import state_of
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.moves import WITHOUT_TRUMP
from oneonta_tui.games.euchre.rules.scoring import makers_tricks, ranking_for
from tests.games.euchre.bots.hands import VARIED_RULES, by_rule_of_thumb, decisions, seeded_hand


@pytest.mark.parametrize("trump", [*SUITS, *WITHOUT_TRUMP])
def test_bits_rank_cards_as_the_rules_do(trump):
    ranking = ranking_for(trump, has_joker=True)
    assert len(BIT[trump]) == 33
    for (bit, card), (best_bit, best) in permutations(CARD[trump].items(), 2):
        beats = bit > best_bit and bool(bit & (SUIT_OF[best_bit] | TRUMPS))
        assert beats == ranking.beats(card, best)


@pytest.mark.parametrize("rules", VARIED_RULES)
def test_a_playout_from_any_card_ends_as_the_real_hand_does(rules):
    compared = 0
    for seed in range(40):
        steps = list(decisions(by_rule_of_thumb, seeded_hand(rules, seed)))
        end = steps[-1][0].after(steps[-1][1])
        for state in (state for state, _ in steps if state.phase is Phase.PLAY):
            trump = state.ranking.trump
            hands = [mask(hand, trump) for hand in state.hands]
            table = state_of(state.view(state.to_move))
            world = table.with_hands(hands, BIT[trump].get(state.discard, 0))
            assert play_out(world) == makers_tricks(rules, end.maker, end.view(0).won)
            assert table.lacks == state_of(state.view(state.to_move)).lacks
            compared += 1
    assert compared > 300
