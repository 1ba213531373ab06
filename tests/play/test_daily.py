from oneonta_tui.play import daily, dealing
from oneonta_tui.registry import DAILY_MODES


def test_a_date_deals_the_same_cards_in_every_release():
    new = daily.daily_game("2026-03-21")
    deal = dealing.first_log(new.game, new.rules, new.seed).deals[0].deal
    assert (new.seed, new.rules.rounds, deal.turned) == (224986550, 5, "KS")
    assert [*map(" ".join, deal.hands)] == [
        "AC TC TH JC SJ KD QC QD LJ",
        "KH TD TS QS JH AD QH AS JS",
    ]
    assert daily.daily_game("2026-03-22").seed != new.seed


def test_the_lines_to_share_only_compare():
    by_deal = [(2, 2), (-1, 3), (5, 4)]
    assert daily.share_lines(DAILY_MODES[0], "2026-03-21", 6, 9, by_deal, "Streak: 1 day") == [
        "Oneonta daily 2026-03-21",
        "Score 6, best play 9",
        "[=] [-] [+]",
        "Streak: 1 day",
    ]
