"""A few games of the hundred in bench/secrets_kept.py."""

import pytest
from msgspec.structs import replace

from harness.page_capture import capture
from oneonta_tui.frontends.plain.speech import card_words
from oneonta_tui.frontends.waiting import run_loop
from oneonta_tui.frontends.web.presenter import Presenter

pytestmark = pytest.mark.slow


def early(heard, log):
    return {card for card, is_early in heard.shown_cards(log) if is_early}


@pytest.mark.parametrize("seed", [3, 4])
def test_no_card_reaches_a_browser_early(tmp_path, seed):
    log, captures = run_loop(capture(tmp_path, seed))
    for each in captures:
        assert len([*each.shown_cards(log)]) > 50
        assert not early(each, log)
    # Had the player been only a watcher, their hand would have been caught.
    player = captures[0]
    player.seated_from = 99
    assert {*log.deals[0].deal.hands[player.seat]} <= early(player, log)


def test_a_planted_leak_is_caught(tmp_path, monkeypatch):
    def plant(room):
        def leaky(presenter, screen=Presenter.screen):
            hand = room.session.log.state.hands[0] if room.session else ()
            return replace(screen(presenter), trouble=card_words(hand[0]) if hand else "")

        monkeypatch.setattr(Presenter, "screen", leaky)

    log, captures = run_loop(capture(tmp_path, 0, plant))
    for each in captures:
        assert early(each, log) & {*log.deals[0].deal.hands[0]}
