from random import Random

from oneonta_tui.play import daily, dealing
from oneonta_tui.registry import DAILY_MODES, MODES


def test_a_date_deals_the_same_cards_in_every_release():
    new = daily.daily_game("2026-03-21")
    deal = dealing.first_log(new.game, new.rules, new.seed).deals[0].deal
    assert (new.seed, new.rules.rounds, deal.turned) == (224986550, 5, "KS")
    assert [*map(" ".join, deal.hands)] == [
        "AC TC TH JC SJ KD QC QD LJ",
        "KH TD TS QS JH AD QH AS JS",
    ]
    assert daily.daily_game("2026-03-22").seed != new.seed


def test_a_date_deals_the_same_euchre_to_the_same_table_in_every_release():
    new = daily.daily_game("2026-03-21", MODES["euchre"])
    log = dealing.first_log(new.game, new.rules, new.seed)
    deal = log.deals[0].deal
    assert (new.seed, log.first_dealer, " ".join(deal.hands[0]), deal.turned) == (
        593750944,
        2,
        "TH AD KD TC AS",
        "9S",
    )
    assert [player.name for player in new.players] == ["You", "Otis", "Vera", "Mabel"]


def test_however_it_is_played_the_euchre_is_the_same_eight_hands():
    new, games, ties = daily.daily_game("2026-03-21", MODES["euchre"]), set(), 0
    for luck in map(Random, range(60)):
        log = dealing.first_log(new.game, new.rules, new.seed)
        while not (state := log.state).winners:
            if state.to_move is None:
                log.add_deal(dealing.deal(new.seed, state.number + 1, new.rules, state.next_dealer))
            else:
                log.add_move(luck.choice(state.legal_moves()))
        games.add(tuple(each.deal for each in log.deals))
        if state.points[0] == state.points[1]:
            ties += 1
            assert state.winners == tuple(seat for seat in range(4) if state.scored[seat])
    assert [*map(len, games)] == [8] and ties


def test_the_lines_to_share_only_compare():
    by_deal = [(2, 2), (-1, 3), (5, 4)]
    assert daily.share_lines(DAILY_MODES[0], "2026-03-21", 6, 9, by_deal, "Streak: 1 day") == [
        "Oneonta daily 2026-03-21",
        "Score 6, best play 9",
        "[=] [-] [+]",
        "Streak: 1 day",
    ]
