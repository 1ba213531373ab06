"""The words for the count of a hand's tricks."""

from oneonta_tui.cards.deck import card_name
from oneonta_tui.coach.phrases import the_cards
from oneonta_tui.games.euchre.explanations.voice import Voice, spelt
from oneonta_tui.games.euchre.reasons.facts import Count, EuchreReason
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.words.bids import CALL_NAMES
from oneonta_tui.text import listed

_DECLINING = (moves.PASS, moves.THROW_IN)


def counted(voice: Voice, reason: EuchreReason, has_cards: bool) -> str:
    """Nothing if neither move calls for a count."""
    if len(reason.counts) != 1 or not has_cards:
        return ", and ".join(_in_call(each, has_cards) for each in reason.counts)
    view, count = voice.view, reason.counts[0]
    tricks = "only " * (reason.move in _DECLINING and 0 < count.strength[0] < 3) + _tricks(count)
    if count.call in moves.WITHOUT_TRUMP:
        where, winners = f"at {CALL_NAMES[count.call]}", (*count.trumps, *count.aces)
        if not winners:
            return f"{where} {voice.has(view.seat)} no winner"
        cards = listed([*map(card_name, winners)])
        return f"{where} the {cards} make{'s' * (len(winners) == 1)} {tricks}"
    is_open = view.phase is Phase.THROW_IN and not view.is_trump_settled
    where = f"at best, in {CALL_NAMES[count.call]}, " if is_open else ""
    if not count.trumps:
        aces = f", only {the_cards(count.aces)}" if count.aces else " and no ace"
        return f"{where}{voice.has(view.seat)} no trumps{aces}"
    held = f"{spelt(len(count.trumps), 'trump')} ({_named(count)})"
    aces = f" plus {the_cards(count.aces)}" if count.aces else ""
    verb = "make" if len(count.trumps) > 1 or aces else "makes"
    return f"{where}{held}{aces} {verb} {tricks}"


def subject(count: Count, verb: str, aside: str = "") -> str:
    """`hearts give`, `low gives`."""
    return f"{CALL_NAMES[count.call]}{aside} {verb}{'s' * (count.call in moves.WITHOUT_TRUMP)}"


def _in_call(count: Count, has_cards: bool) -> str:
    cards = f" ({_named(count) or 'none'})" if has_cards else ""
    return f"{subject(count, 'give', cards)} {_tricks(count)}"


def _named(count: Count) -> str:
    """The trumps, or without a trump suit the winners."""
    winners = count.aces if count.call in moves.WITHOUT_TRUMP else ()
    return ", ".join(map(card_name, (*count.trumps, *winners)))


def _tricks(count: Count) -> str:
    if not count.sure:
        return spelt(count.likely, "likely trick") if count.likely else "no likely trick"
    likely = f" and {spelt(count.likely)} likely" if count.likely else ""
    return spelt(count.sure, "sure trick") + likely
