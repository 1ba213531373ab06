"""Two games of the hundred in bench/secrets_kept.py."""

import pytest

from harness.eavesdrop import overhear
from oneonta_tui.frontends.waiting import run_loop

pytestmark = [pytest.mark.needs("ssh", "pty"), pytest.mark.slow]


@pytest.mark.parametrize("seed", [0, 3])
def test_no_card_reaches_an_ssh_guest_or_a_watcher_early(tmp_path, seed):
    log, taps = run_loop(overhear(tmp_path, seed))
    for tap in taps:
        for cards in ([*tap.told_cards(log)], [*tap.shown_cards(log)]):
            assert cards and not [card for card, is_early in cards if is_early]
    # Had the player been only a watcher, both checks would have caught their hand.
    player = taps[0]
    player.seated_from, hand = 99, {*log.deals[0].deal.hands[player.seat]}
    for cards in (player.told_cards(log), player.shown_cards(log)):
        assert hand <= {card for card, is_early in cards if is_early}
