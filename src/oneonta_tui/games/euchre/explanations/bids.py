"""The words for a bid or a throw-in: the count, what tips it, and the risk."""

from collections.abc import Iterator
from enum import Enum

from oneonta_tui.cards.deck import SUIT_NAMES, card_name
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.phrases import the_cards
from oneonta_tui.games.euchre.explanations.voice import Voice, bare, spelt
from oneonta_tui.games.euchre.reasons.facts import Bid, Comparison, Count, EuchreReason, Role
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import move_words
from oneonta_tui.text import percent, sentence_case

FACTS: dict[Enum, str] = {
    Bid.GIVES_FOE: "ordering hands {who} the {card}",
    Bid.GIVES_PARTNER: "the {card} goes to {who} as well",
    Bid.PARTNER_MAY: "{who} can still pick up the {card}",
    Bid.DEFENDS: "that may euchre {who} after a pick-up",
    Bid.NEXT: "{suit}s are next, and {whose} pass suggests no bower",
    Bid.CROSSES: "{whose} pass points to this colour",
    Bid.AGAINST_PARTNER: "{who} turned that colour down",
    Bid.AGAINST_NEXT: "{whose} pass hints at strength in that colour",
    Bid.WAITS: "{suit}s would suit {me} better",
    Bid.RUFFS: "{me} can trump {suit}s",
    Bid.OUTNUMBERED: "{number} trumps are out",
    Bid.MISSING: "{all} {are} out above {my} best",
    Bid.NEEDS_HELP: "{each} need{s} help",
    Bid.NO_LOSERS: "no side card needs help",
    Bid.ENOUGH_POINTS: "with {points} to go, a lone hand is not needed",
    Bid.STUCK: "as stuck dealer",
    Bid.LAST_WORD: "a pass ends the hand with no score",
    Bid.NO_PARTNER: "no partner would help",
    Bid.MADE_BY_FOE: "against {whose} bid",
    Bid.MADE_BY_US: "after {whose} bid",
}
_RISKY = 1 / 3  # A bid that fails this often scores nothing on average.


def wordings(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    """The fullest first."""
    view = voice.view
    if reason.other is None:
        deed = move_words(view, reason.move)
        yield sentence_case(f"{voice.me} must {deed}: a stuck dealer has to name a suit in hand.")
        return
    head = _head(voice, reason, reason.other)
    setting, merit = (
        voice.tell(FACTS[fact.kind], fact) if fact else ""
        for fact in map(reason.fact, (Role.SETTING, Role.MERIT))
    )
    risk = _new_deal(reason) if view.phase is Phase.THROW_IN else _risk(view, reason)
    for opening, has_cards, tip in (
        (setting, True, merit),
        ("", True, merit),
        ("", False, merit),
        ("", True, ""),
        ("", False, ""),
    ):
        if merit and not tip and reason.why is Comparison.FOR_THE_GAME:
            yield f"{sentence_case(head)}: {merit}.{risk}"
        count = _counted(voice, reason, has_cards)
        start = sentence_case(f"{opening}, {head}" if opening else head)
        yield f"{start}: {count}{f'; {tip}' if tip else ''}.{risk}"
    yield f"{sentence_case(head)}.{risk}"


def _head(voice: Voice, reason: EuchreReason, other: Move) -> str:
    view, move = voice.view, reason.move
    suit, others = (moves.suit_made(bid, view.turned) for bid in (move, other))
    deed, rival = move_words(view, move), move_words(view, other)
    if reason.why in (Comparison.CLOSE, Comparison.EQUAL):
        if suit and suit == others:
            rival = "take a partner along" if moves.is_alone(move) else "go alone"
        return f"{voice.advise(deed)}, though it is about as good to {rival}"
    if suit and suit == others:
        choice = f"{deed}, {'not with a partner' if moves.is_alone(move) else 'but not alone'}"
    else:
        choice = f"{deed} rather than {rival.removeprefix('call ') if suit else rival}"
    if reason.why is Comparison.FOR_THE_GAME:
        return f"at {voice.score}, {voice.advise(f'play for the game and {choice}')}"
    return voice.advise(choice)


def _counted(voice: Voice, reason: EuchreReason, has_cards: bool) -> str:
    view, (count, *rest) = voice.view, reason.counts
    if rest or not has_cards:
        return ", and ".join(_in_suit(each, has_cards) for each in reason.counts)
    is_open = view.phase is Phase.THROW_IN and view.maker is None
    where = f"at best, in {SUIT_NAMES[count.suit]}s, " if is_open else ""
    if not count.trumps:
        aces = f", only {the_cards(count.aces)}" if count.aces else " and no ace"
        return f"{where}{voice.has(view.seat)} no trumps{aces}"
    held = f"{spelt(len(count.trumps), 'trump')} ({_trumps(count)})"
    aces = f" plus {the_cards(count.aces)}" if count.aces else ""
    verb = "make" if len(count.trumps) > 1 or aces else "makes"
    is_short = reason.move in (moves.PASS, moves.THROW_IN) and 0 < count.strength[0] < 3
    return f"{where}{held}{aces} {verb} {'only ' * is_short}{_tricks(count)}"


def _in_suit(count: Count, has_cards: bool) -> str:
    cards = f" ({_trumps(count) or 'none'})" if has_cards else ""
    return f"{SUIT_NAMES[count.suit]}s{cards} give {_tricks(count)}"


def _trumps(count: Count) -> str:
    return ", ".join(map(card_name, count.trumps))


def _tricks(count: Count) -> str:
    if not count.sure:
        return spelt(count.likely, "likely trick") if count.likely else "no likely trick"
    likely = f" and {spelt(count.likely)} likely" if count.likely else ""
    return spelt(count.sure, "sure trick") + likely


def _risk(view: EuchreView, reason: EuchreReason) -> str:
    """Of a euchre after each call. A lone call also has the chance of a march."""
    chances = reason.chances
    if not chances:
        return ""
    # The expert does not tell a euchre from a hand that is thrown in after the call.
    euchre = "a euchre or a redeal" if view.rules.throws_in_at("after_trump") else "a euchre"
    risks = [percent(1 - each.make, exact=False) for each in chances]
    marches = [percent(each.march, exact=False) for each in chances]
    lone = [at for at, each in enumerate(chances) if moves.is_alone(each.move)]
    if len(lone) == len(chances) == 2:
        return f" A march is {_against(marches)}, and {euchre} {bare(_against(risks))}."
    if lone:
        at = lone[0]
        alone = f" Alone, a march for four is {marches[at]} and {euchre} {bare(risks[at])}"
        if len(chances) == 1:
            return f"{alone}."
        if len(reason.counts) == 1:
            return f"{alone}; with a partner, {bare(marches[1 - at])} and {bare(risks[1 - at])}."
        return f"{alone}; {SUIT_NAMES[reason.counts[1 - at].suit]}s risk {bare(risks[1 - at])}."
    if len(chances) == 2:
        return f" The risk of {euchre} is {_against(risks)}."
    gap, is_risky = f"{reason.loses:.1f} points", 1 - chances[0].make > _RISKY
    if reason.move == moves.PASS:
        more = f", but waiting earns {gap} more" if reason.loses and not is_risky else ""
        return f" Bidding risks {euchre} {risks[0]} of the time{more}."
    more = f", but passing is {gap} worse" if reason.loses and is_risky else ""
    return f" The risk of {euchre} is {risks[0]}{more}."


def _against(chances: list[str]) -> str:
    return f"{chances[0]} against {bare(chances[1])}"


def _new_deal(reason: EuchreReason) -> str:
    if not reason.loses:
        return ""
    way = "gains" if reason.move == moves.KEEP else "loses"
    return f" Played out, the hand {way} about {reason.loses:.1f} points, and a new deal none."
