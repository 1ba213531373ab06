"""The coach's words on a card: what it is for, and the odds of what is still at stake."""

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.deck import Card, Suit, card_label
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, SEATS
from oneonta_tui.games.euchre.rules.scoring import tricks_needed
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import makers_tricks
from oneonta_tui.text import percent

_LINE = 76
_TOSS_UP = 0.03  # In points.


def explain_card(view: EuchreView, advice: Decision) -> str:
    card, values = advice.move, advice.values or {}
    if len({*values.values()}) == 1:
        if advice.exact:
            return f"{card_label(card)}: the points of this hand are settled, so any card will do."
        reason = "every card comes to the same"
    else:
        reason = _why_follow(view, advice) if view.trick else _why_lead(view, card)
    sentence, odds = f"{card_label(card)}: {reason}.", _odds(view, advice)
    return sentence + odds if len(sentence + odds) <= _LINE else sentence


def _is_maker(view: EuchreView, seat: int) -> bool:
    assert view.maker is not None
    return view.rules.side(seat) == view.rules.side(view.maker)


def _is_friend(view: EuchreView, seat: int) -> bool:
    """Without teams, the three defenders score together."""
    return _is_maker(view, seat) == _is_maker(view, view.seat)


def _unseen(view: EuchreView, suit: Suit) -> list[Card]:
    played = (card for seat in range(SEATS) for card in view.played_by(seat))
    seen = {*view.hand, *played, view.discard, None if view.picked_up else view.turned}
    return [c for c in view.rules.pack if c not in seen and view.ranking.suit(c) == suit]


def _may_hold(view: EuchreView, seat: int, suit: Suit) -> bool:
    suit_of = view.ranking.suit
    return bool(_unseen(view, suit)) and not any(
        play.seat == seat and suit_of(play.card) != suit == suit_of(trick.plays[0].card)
        for trick in view.tricks
        for play in trick.plays
    )


def _is_top(view: EuchreView, card: Card) -> bool:
    rivals = [*_unseen(view, view.ranking.suit(card)), *(play.card for play in view.trick)]
    return not any(view.ranking.beats(rival, card) for rival in rivals)


def _odds(view: EuchreView, advice: Decision) -> str:
    """Of making it, until that is sure, and then of the march."""
    if not advice.chances:
        return ""
    is_making = _is_maker(view, view.seat)
    made = makers_tricks(view)
    tops = sum(view.ranking.is_trump(card) and _is_top(view, card) for card in view.hand)
    if made + tops * is_making < tricks_needed(view.rules, view.alone):
        chance, aims = advice.chances[advice.move], ("of a euchre", "to make it")
    elif advice.marches and made == len(view.tricks) and made + tops * is_making < HAND_SIZE:
        chance, aims = advice.marches[advice.move], ("of a trick", "of all five")
    else:
        return " You are sure to make it." if is_making else ""
    return (
        f" Chance {aims[is_making]}: {percent(chance if is_making else 1 - chance, advice.exact)}."
    )


def _why_lead(view: EuchreView, card: Card) -> str:
    suit, trump = view.ranking.suit(card), view.ranking.trump
    assert trump
    foes = [s for s in range(SEATS) if s != view.sitting_out and not _is_friend(view, s)]
    with_trumps = [seat for seat in foes if _may_hold(view, seat, trump)]
    if suit != trump:
        if any(not _may_hold(view, seat, suit) for seat in with_trumps):
            return "it may be trumped, but that costs one"
        return (
            "the best of its suit; cash it" if _is_top(view, card) else "the lead that risks least"
        )
    if not with_trumps:
        return "they are out of trumps and must discard"
    if _is_top(view, card):
        return "the top trump, to draw theirs"
    return (
        "lead trumps, to draw theirs" if _is_maker(view, view.seat) else "make them spend a trump"
    )


def _why_follow(view: EuchreView, advice: Decision) -> str:
    card, ranking = advice.move, view.ranking
    best = ranking.winning(view.trick)
    ally = "your partner" if view.rules.teams else "another defender"
    if ranking.beats(card, best.card):
        if _is_friend(view, best.seat):
            return f"take over from {ally}"
        is_ruff = ranking.is_trump(card) and not ranking.is_trump(view.trick[0].card)
        return "trump in, to take the trick" if is_ruff else "go for the trick"
    if _is_friend(view, best.seat):
        return f"{ally} is winning it"
    if any(ranking.beats(other, best.card) for other in view.legal):
        return "save your winner for later"
    values = advice.values or {}
    is_guess = any(
        ranking.suit(other) != ranking.suit(card) and value > values[card] - _TOSS_UP
        for other, value in values.items()
    )
    return "you cannot win; what to keep is a guess" if is_guess else "you cannot win, so let it go"
