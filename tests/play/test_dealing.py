from collections import Counter

from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.play.dealing import bot_seed, deal, first_dealer

SOLITAIRE = ONEONTA.make_rules({"cards": 7})
THREE = ONEONTA.make_rules({"players": 3, "cards": 8})


def spelled(dealt):
    return [*map(" ".join, dealt.hands), dealt.turned]


def test_a_seed_deals_the_same_cards_in_every_release():
    assert spelled(deal(1997, 1, SOLITAIRE, 0)) == [
        "SJ TS JH TD JC JD KC",
        "AD QC KD QH QS JS KS",
        "AS",
    ]
    assert spelled(deal(1997, 2, THREE, 1)) == [
        "TS TD 9S AC SJ JC TH AH",
        "9C TC JH KS 9D JS JD QD",
        "QS AS KC QH KD LJ QC 9H",
        "AD",
    ]
    assert [first_dealer(seed, THREE) for seed in range(8)] == [0, 1, 0, 2, 0, 1, 1, 1]
    assert bot_seed(1997, 1, 1) == 2949680821


def test_the_cards_go_round_from_the_left_of_the_dealer():
    first, second, third = deal(5, 1, THREE, 2).hands
    assert deal(5, 1, THREE, 0).hands == (third, first, second)


def test_every_card_is_turned_about_equally_often():
    turned = Counter(deal(seed, 1, SOLITAIRE, 0).turned for seed in range(2200))
    assert set(turned) == set(SOLITAIRE.pack)
    assert all(65 < count < 135 for count in turned.values())
