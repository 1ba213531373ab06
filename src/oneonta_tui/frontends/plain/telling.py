"""How a game stands, in sentences."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from types import SimpleNamespace
from typing import Any

from oneonta_tui.cards.deck import JOKERS, SUIT_NAMES, Card
from oneonta_tui.cards.game import View
from oneonta_tui.cards.knowledge import unseen_by_suit
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.cards.tricks import Play, clockwise
from oneonta_tui.coach.review import Account
from oneonta_tui.frontends.plain.speech import card_words, rank_words, sentence
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.text import counted, decimal, listed


def trump(view: View) -> str:
    """Nothing while it is still to be made."""
    if view.ranking.trump:
        return f"{SUIT_NAMES[view.ranking.trump].title()}s are trump."
    if view.ranking.low:
        return "No suit is trump, and the lowest card wins."
    return "No suit is trump." if view.is_trump_settled else ""


def is_reranked(before: View, view: View) -> bool:
    return (view.ranking, view.is_trump_settled) != (before.ranking, before.is_trump_settled)


def turned(view: View) -> str:
    card = f"The {card_words(view.turned, view.rules.pack)} was turned up." if view.turned else ""
    return f"{card} {trump(view)}".strip()


def hand(moment: Moment[Any], seat: int) -> str:
    """By suit, trumps first. A card that has changed its suit is named in full."""
    ranking = moment.view.ranking
    if not moment.view.hands[seat] and moment.view.hand_sizes[seat]:
        return f"{moment.names[seat]} may not look until trump is named."
    groups = []
    for name, cards in groupby(in_order(moment.view.hands[seat], ranking), ranking.suit_name):
        words = [_within_its_suit(moment.view, card) for card in cards]
        is_suitless = name == "trump" and not ranking.trump  # Only jokers.
        groups.append(f"{'The' if is_suitless else f'{name.title()}s:'} {listed(words)}.")
    if not groups:
        return f"{moment.does(seat, 'hold')} no cards."
    size = counted(len(moment.view.hands[seat]), "card")
    return " ".join([f"{moment.does(seat, 'hold')} {size}.", *groups])


def _within_its_suit(view: View, card: Card) -> str:
    is_special = card in (*view.ranking.promoted, *JOKERS)
    return card_words(card, view.rules.pack) if is_special else rank_words(card)


def hands(moment: Moment[Any]) -> list[str]:
    """Every hand that is face up, the player's own last."""
    view = moment.view
    seats = clockwise(view.seat + 1, len(view.hands))
    return [hand(moment, at) for at in seats if view.hands[at] is not None or at == view.own_seat]


def trick(moment: Moment[Any]) -> str:
    view = moment.view
    if not view.trick:
        return "No card is on the table."
    best = view.ranking.winning(view.trick).card
    so_far = f" The {card_words(best, view.rules.pack)} is winning." if len(view.trick) > 1 else ""
    return _plays(view, moment.names, view.trick) + so_far


def tricks(moment: Moment[Any]) -> list[str]:
    told = [whole_trick(moment.view, moment.names, at) for at in range(len(moment.view.tricks))]
    return told or ["No trick has been finished yet."]


def whole_trick(view: View, names: Sequence[str], index: int) -> str:
    each = view.tricks[index]
    return f"Trick {index + 1}. {_plays(view, names, each.plays)} {names[each.winner]} won it."


def _plays(view: View, names: Sequence[str], plays: Sequence[Play]) -> str:
    pack = view.rules.pack
    return " ".join(
        f"{names[play.seat]} {'played' if at else 'led'} the {card_words(play.card, pack)}."
        for at, play in enumerate(plays)
    )


def score(moment: Moment[Any]) -> list[str]:
    """For each player, this deal's bids and tricks. Partners have one total between them."""
    view, words = moment.view, words_of(moment.game)
    seats = clockwise(view.seat, view.rules.players)
    lines, totals = [], []
    for seat in seats:
        facts = [words.bids_aloud(view, seat) or ", ".join(words.bids_of(view, seat))]
        facts.append(counted(view.won[seat], "trick") if view.tricks else "")
        total = f"{counted(view.points[seat], 'point')} in all"
        side = [each for each in seats if view.rules.side(each) == view.rules.side(seat)]
        if len(side) == 1:
            facts.append(total)
        elif seat == side[0]:
            totals.append(f"{listed([moment.names[each] for each in side])}: {total}")
        if any(facts):
            lines.append(f"{moment.names[seat]}: {', '.join(filter(None, facts))}")
    return [*map(sentence, lines + totals)]


def company(moment: Moment[Any]) -> str:
    view, words = moment.view, words_of(moment.game)
    if view.watching:
        return f"You are watching {listed(moment.names)}."
    others = enumerate(clockwise(view.seat, view.rules.players)[1:], 1)
    return " ".join(f"{words.role(view.rules, at)}: {moment.names[seat]}." for at, seat in others)


def in_force(options: Mapping[str, Option], values: Mapping[str, Value]) -> dict[str, str]:
    """`Rounds: 5` for each option that applies, by its name."""
    chosen = SimpleNamespace(**values)
    return {
        name: f"{option.label}: {option.show(values[name])}"
        for name, option in options.items()
        if option.applies is None or option.applies(chosen)
    }


def unseen(view: View) -> str:
    groups = []
    for cards in filter(None, unseen_by_suit(view).values()):
        words = [_within_its_suit(view, card) for card in cards]
        groups.append(f"{view.ranking.suit_name(cards[0]).title()}s: {listed(words)}.")
    return " ".join(["Not yet seen.", *groups]) if groups else "You have seen every card."


def luck_and_skill(account: Account, whose: str = "Your") -> list[str]:
    expected, skill, luck = (decimal(n, 1) for n in (account.expected, account.skill, account.luck))
    about, own = "" if account.exact else "about ", "your" if whose == "Your" else "the"
    split = f"{whose} skill was {skill}, and {own} luck {luck}."
    return [
        sentence(f"The cards promise {about}{expected}. {split}"),
        "Skill is what the moves gave away, and luck is the rest of the difference.",
        sentence(review_words.accuracy(account)),
    ]
