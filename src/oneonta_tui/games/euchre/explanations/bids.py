"""The words for a bid or a throw-in: the count, what tips it, and the risk."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import LARGE_JOKER
from oneonta_tui.cards.game import Move
from oneonta_tui.games.euchre.explanations.counts import counted, subject
from oneonta_tui.games.euchre.explanations.voice import Voice, bare
from oneonta_tui.games.euchre.reasons.facts import Comparison, EuchreReason, Role
from oneonta_tui.games.euchre.reasons.scores import is_last_hand
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words import move_words
from oneonta_tui.games.euchre.words.bids import CALL_NAMES
from oneonta_tui.text import percent, sentence_case

LEVEL = (Comparison.CLOSE, Comparison.EQUAL)
_RISKY = 1 / 3  # A bid that fails this often scores nothing on average.


def wordings(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    """The fullest first."""
    view = voice.view
    if reason.other is None:
        deed = move_words(view, reason.move)
        rule = "a stuck dealer has to name a suit in hand"
        if view.turned == LARGE_JOKER:
            rule = "the dealer always takes a turned joker"
        elif reason.move == moves.PASS:
            rule = "a suit that is not in hand cannot be made trump"
        yield sentence_case(f"{voice.me} must {deed}: {rule}.")
        return
    risk = _new_deal(reason) if view.phase is Phase.THROW_IN else _risk(view, reason)
    yield from with_counts(voice, reason, _head(voice, reason, reason.other), risk)


def with_counts(voice: Voice, reason: EuchreReason, head: str, risk: str) -> Iterator[str]:
    setting, merit = voice.told(reason, Role.SETTING), voice.told(reason, Role.MERIT)
    if reason.why is Comparison.FOR_THE_GAME:
        # On the last hand, the setting gives the score.
        head = f"{setting if is_last_hand(voice.view) else f'at {voice.score}'}, {head}"
        setting = "" if is_last_hand(voice.view) else setting
    for opening, has_cards, tip in (
        (setting, True, merit),
        ("", True, merit),
        ("", False, merit),
        ("", True, ""),
        ("", False, ""),
    ):
        if merit and not tip and reason.why is Comparison.FOR_THE_GAME:
            yield f"{sentence_case(head)}: {merit}.{risk}"
        count = counted(voice, reason, has_cards)
        start = sentence_case(f"{opening}, {head}" if opening else head)
        if count or tip:
            yield f"{start}: {_joined(count, tip)}.{risk}"
    yield f"{sentence_case(head)}.{risk}"


def _joined(count: str, tip: str) -> str:
    """A call that the count opens with goes without saying in the tip."""
    for where in (f"at {CALL_NAMES[call]}" for call in moves.WITHOUT_TRUMP):
        if count.startswith(where):
            tip = tip.removeprefix(f"{where} ").removesuffix(f" {where}")
    return "; ".join(filter(None, (count, tip)))


def _head(voice: Voice, reason: EuchreReason, other: Move) -> str:
    view, move = voice.view, reason.move
    suit, others = map(view.made_by, (move, other))
    deed, rival = move_words(view, move), move_words(view, other)
    if reason.why in LEVEL:
        if suit and suit == others:
            rival = "take a partner along" if moves.is_alone(move) else "go alone"
        return f"{voice.advise(deed)}, though it is about as good to {rival}"
    if suit and suit == others:
        choice = f"{deed}, {'not with a partner' if moves.is_alone(move) else 'but not alone'}"
    else:
        choice = f"{deed} rather than {rival.removeprefix('call ') if suit else rival}"
    return advised(voice, reason, choice)


def advised(voice: Voice, reason: EuchreReason, choice: str) -> str:
    if reason.why is Comparison.PROBABLY_BETTER:
        return voice.advise(f"probably {choice}")
    is_for_the_game = reason.why is Comparison.FOR_THE_GAME
    return voice.advise(f"play for the game and {choice}" if is_for_the_game else choice)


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
        return f"{alone}; {subject(reason.counts[1 - at], 'risk')} {bare(risks[1 - at])}."
    if len(chances) == 2:
        return f" The risk of {euchre} is {_against(risks)}."
    gap, is_risky = f"{reason.loses:.1f} points", 1 - chances[0].make > _RISKY
    # So great a risk would seem to settle it, against what the head says.
    is_toss_up = reason.why in LEVEL and chances[0].make < 1 / 2
    more = ", but passing looks about as bad" if is_toss_up else ""
    if reason.move == moves.PASS:
        if reason.loses and not is_risky:
            return f" Bidding fails only {risks[0]} of the time, but waiting earns {gap} more."
        return f" Bidding risks {euchre} {risks[0]} of the time{more}."
    if reason.loses and is_risky:
        more = f", but passing is {gap} worse"
    return f" The risk of {euchre} is {risks[0]}{more}."


def _against(chances: list[str]) -> str:
    if chances[0] == chances[1]:
        return f"{chances[0]} either way"
    return f"{chances[0]} against {bare(chances[1])}"


def _new_deal(reason: EuchreReason) -> str:
    if not reason.loses:
        return ""
    way = "gains" if reason.move == moves.KEEP else "loses"
    return f" Played out, the hand {way} about {reason.loses:.1f} points, and a new deal none."
