"""One moment of any game, as seats, a trick and hands."""

from typing import Any

from oneonta_tui.cards.deck import SUIT_SYMBOLS
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.web.art import face_url
from oneonta_tui.frontends.web.asking import Asking
from oneonta_tui.frontends.web.cards import drawn
from oneonta_tui.frontends.web.presenter import Actions
from oneonta_tui.frontends.web.screen import Card, CardRow, SeatPlate, Text
from oneonta_tui.play.seat import Dealt
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.text import counted


def status(moment: Moment[Any], is_held: bool) -> str:
    """`is_held` while a whole trick still lies there."""
    view, words = moment.view, words_of(moment.game)
    if is_held:
        return moment.winning()
    if view.scored is not None:
        return words.verdict(moment) if view.winners else words.standing(moment)
    if view.trick:
        return moment.playing(view.trick)
    if view.to_move is None:
        return words.next_turn(moment)
    heard = moment.dealing() if isinstance(moment.event, Dealt) else words.last_word(moment)
    return f"{heard} {words.next_turn(moment)}".strip()


def facts(moment: Moment[Any]) -> list[str]:
    view = moment.view
    symbol = SUIT_SYMBOLS.get(view.ranking.trump, "")
    trump = f"{symbol} {telling.trump(view)}".strip(" .")
    return [trump] if trump else []


def seats(moment: Moment[Any], is_held: bool, notes: dict[int, str]) -> list[SeatPlate]:
    """`notes` are about the people in those seats."""
    view, words = moment.view, words_of(moment.game)
    is_held = is_held or bool(view.scored and view.tricks)  # A deal's last trick stays.
    plays = view.tricks[-1].plays if is_held else view.trick
    winner = view.tricks[-1].winner if is_held else None
    played = {p.seat: drawn(view, p.card, is_marked=p.seat == winner) for p in plays}

    def seat(at: int) -> SeatPlate:
        is_player = at < view.rules.players
        tricks = [counted(view.won[at], "trick")] if view.tricks else []
        return SeatPlate(
            moment.names[at],
            face_url(moment.players[at].portrait if is_player else "computer"),
            [*tricks, counted(view.points[at], "point")] if is_player else tricks,
            ", ".join(words.bids_of(view, at)) if is_player else "",
            "Dealer" if at == view.dealer else "",
            played.get(at),
            is_to_move=at == (winner if is_held else view.to_move),
            is_out=at in view.seats_out,
            note=notes.get(at, ""),
        )

    return [*map(seat, clockwise(view.seat, len(view.hands)))]


def middle(moment: Moment[Any]) -> Card | None:
    view = moment.view
    if not view.turned or view.trick or view.tricks or view.scored is not None:
        return None
    return drawn(view, view.turned, caption=words_of(moment.game).turned_words(view))


def hands(moment: Moment[Any], offers: Actions, asking: Asking | None) -> list[CardRow]:
    """Every hand that is face up. The one that is played from comes last, and is the largest."""
    view, shown = moment.view, []
    chief = view.seat if not asking or asking.question.hand is None else asking.question.hand
    for at in clockwise(chief + 1, len(view.hands)):
        if view.hand_sizes[at] and (view.hands[at] or at == view.own_seat):
            cards = [
                drawn(view, card, **(asking.about_card(offers, at, card) if asking else {}))
                for card in in_order(view.hands[at] or (), view.ranking)
            ]
            label = "Your hand" if at == view.own_seat else f"{moment.names[at]}'s hand"
            shown.append(CardRow(label, cards, at != chief, view.hand_sizes[at] - len(cards)))
    return shown


def result(moment: Moment[Any]) -> list[Text]:
    lines = filter(None, words_of(moment.game).deal_result(moment))
    return [Text([(words, tone.name.lower()) for words, tone in line]) for line in lines]
