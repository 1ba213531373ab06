"""The words for what only house rules ask: naming blind, going under and defending alone."""

from collections.abc import Iterator

from oneonta_tui.games.euchre.explanations.bids import LEVEL, advised, with_counts
from oneonta_tui.games.euchre.explanations.voice import Voice, bare
from oneonta_tui.games.euchre.reasons.facts import EuchreReason, Role
from oneonta_tui.games.euchre.reasons.swaps import put_under
from oneonta_tui.games.euchre.rules import moves
from oneonta_tui.games.euchre.words import move_words
from oneonta_tui.games.euchre.words.bids import CALL_NAMES
from oneonta_tui.text import percent, sentence_case


def naming(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    assert reason.other
    suit, other = (CALL_NAMES[move.split()[1]] for move in (reason.move, reason.other))
    yield (
        f"{sentence_case(voice.told(reason, Role.SETTING))}, {suit} are as good as {other} or any "
        f"other suit. The joker will be {voice.my} best trump in each."
    )


def going_under(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    assert reason.other
    best, rival = (move_words(voice.view, move) for move in (reason.move, reason.other))
    gain = f" That gains about {reason.loses:.1f} points." if reason.loses else ""
    if reason.why in LEVEL:
        head, gain = voice.advise(best), f" It is about as good to {rival}."
    else:
        rival = rival.removeprefix("go under with ") if put_under(reason.move) else rival
        head = advised(voice, reason, f"{best} rather than {rival}")
    # What the swap does matters more than the count, which it would change.
    if merit := voice.told(reason, Role.MERIT):
        for words in with_counts(voice, reason, head, gain):
            if merit in words:
                yield words
        yield f"{sentence_case(head)}: {merit}.{gain if reason.why in LEVEL else ''}"
    yield from with_counts(voice, reason, head, gain)


def defending(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    is_lone = moves.is_alone(reason.move)
    ways = ("together", "alone")
    best, rival = ways[is_lone], ways[not is_lone]
    if reason.why in LEVEL:
        head = f"{voice.advise(f'defend {best}')}, though it is about as good {rival}"
    else:
        head = advised(voice, reason, f"defend {best}, not {rival}")
    chances = ""
    if reason.chances:
        first, second = (percent(1 - each.make, exact=False) for each in reason.chances)
        chances = f" A euchre is {first} {best}, and {bare(second)} {rival}."
    yield from with_counts(voice, reason, head, chances)
