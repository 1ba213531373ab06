"""The idea that tells the best move of Euchre from another."""

from oneonta_tui.cards.deck import LARGE_JOKER, Card
from oneonta_tui.cards.game import Move
from oneonta_tui.cards.knowledge import unseen
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.moves import LOW, UNDER, WITHOUT_TRUMP, is_alone
from oneonta_tui.games.euchre.rules.scoring import ranking_for
from oneonta_tui.games.euchre.rules.view import EuchreView

THEMES = {
    "order it up": "Aces, voids and your seat can make a thin hand worth the turned suit.",
    "call next": "When a suit is turned down, the other of its colour is often yours.",
    "name the suit": "In the second round, find the suit that your hand plays best in.",
    "know when to pass": "Some hands that look like a call earn more by passing.",
    "go alone": "Send partner out when the chance of all five tricks is worth the risk.",
    "take partner along": "A strong hand with a hole in it needs partner's help.",
    "call no trump": "Winners in several suits may need no trumps, above all with the lead.",
    "call low": "A hand of the smallest cards is a strong one when the lowest card wins.",
    "name it blind": "A turned joker is your best trump, whichever suit you name.",
    "go under": "Swap low cards for the kitty, unless they are what your hand is built on.",
    "defend alone": "Defend alone for four points only if your own cards can euchre the makers.",
    "give your best": "Pass a lone partner the card that is likeliest to win a trick.",
    "throw it in": "Weigh a poor hand against a fresh deal.",
    "bury a card": "Discard for the best shape, which may not mean the lowest card.",
    "draw trumps": "Lead a trump, to pull theirs before they can use them.",
    "cash a winner": "Lead the top card of a side suit while it can still win.",
    "hold back trumps": "Lead a side suit, and keep your trumps for later.",
    "lead low": "Lead the smaller card, and keep the higher for a later trick.",
    "choose the lead": "Pick the lead by the bidding, the voids and the cards still out.",
    "time the joker": "The joker wins one trick whenever you play it, so pick the trick.",
    "think low": "When the lowest card wins, the small cards are the ones to spend with care.",
    "stop the loner": "Against a lone hand, play for the one trick that stops the march.",
    "trust your partner": "Leave the trick to partner, and save your own winner.",
    "overtake partner": "Partner's card is winning, but the trick is better in your hands.",
    "take it now": "Win this trick while you can, rather than count on a later one.",
    "hold up": "Let this trick go, and keep your winner for a better moment.",
    "play high": "Spend the higher card, so that it holds the trick or forces out a better.",
    "win cheaply": "Win with the lower card, and keep the higher for another trick.",
    "keep the right card": "When you cannot win, keep what may take a later trick.",
}
_BY_PHASE = {
    Phase.NAME: "name it blind",
    Phase.THROW_IN: "throw it in",
    Phase.DISCARD: "bury a card",
    Phase.GIVE: "give your best",
    Phase.DEFEND: "defend alone",
}
_ABOUT_HEIGHT = ("cash a winner", "lead low", "play high", "win cheaply")


def theme_for(view: EuchreView, best: Move, other: Move) -> str:
    if view.phase in _BY_PHASE:
        return _BY_PHASE[view.phase]
    if view.phase is not Phase.PLAY:
        return _bid_theme(view, best, other)
    if _faces_a_lone_march(view):
        return "stop the loner"
    if LARGE_JOKER in (best, other):
        return "time the joker"
    theme = (_reply_theme if view.trick else _lead_theme)(view, best, other)
    return "think low" if view.ranking.low and theme in _ABOUT_HEIGHT else theme


def _bid_theme(view: EuchreView, best: Move, other: Move) -> str:
    if best.startswith(UNDER) or other.startswith(UNDER):
        return "go under"
    suit = view.made_by(best)
    if suit is None:
        return "know when to pass"
    if is_alone(best) and not is_alone(other):
        return "go alone"
    if is_alone(other) and suit == view.made_by(other):
        return "take partner along"
    if view.phase is Phase.ORDER:
        return "order it up"
    if suit in WITHOUT_TRUMP:
        return "call low" if suit == LOW else "call no trump"
    is_next = ranking_for(suit).is_trump(f"J{view.turned[1]}")
    return "call next" if is_next else "name the suit"


def _faces_a_lone_march(view: EuchreView) -> bool:
    if view.maker is None or not view.alone or view.is_ally(view.maker):
        return False
    return view.won[view.maker] == len(view.tricks)


def _lead_theme(view: EuchreView, best: Card, other: Card) -> str:
    ranking = view.ranking
    if ranking.suit(best) == ranking.suit(other):
        return "play high" if ranking.beats(best, other) else "lead low"
    if ranking.is_trump(best):
        return "draw trumps" if any(map(ranking.is_trump, unseen(view))) else "choose the lead"
    rivals = [card for card in unseen(view) if ranking.suit(card) == ranking.suit(best)]
    if not any(ranking.beats(card, best) for card in rivals):
        return "cash a winner"
    return "hold back trumps" if ranking.is_trump(other) else "choose the lead"


def _reply_theme(view: EuchreView, best: Card, other: Card) -> str:
    ranking = view.ranking
    top = ranking.winning(view.trick)
    wins, other_wins = ranking.beats(best, top.card), ranking.beats(other, top.card)
    if wins and other_wins:
        return "play high" if ranking.beats(best, other) else "win cheaply"
    if wins:
        return "overtake partner" if view.is_ally(top.seat) else "take it now"
    if not other_wins:
        return "keep the right card"
    gone = {view.seat, *view.seats_out, *(play.seat for play in view.trick)}
    helpers = [top.seat, *(seat for seat in range(len(view.hands)) if seat not in gone)]
    return "trust your partner" if any(map(view.is_ally, helpers)) else "hold up"
