"""The words for a lead, a card played to a trick, or a discard."""

from collections.abc import Iterator
from enum import Enum

from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.phrases import the_cards
from oneonta_tui.games.euchre.explanations.voice import Voice, bare
from oneonta_tui.games.euchre.reasons.facts import (
    Comparison,
    EuchreReason,
    Follow,
    Holding,
    Lead,
    Role,
    Stake,
    Touch,
)
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.text import percent, sentence_case

# Each goes on from the name of the fact's card.
FACTS: dict[Enum, str] = {
    Lead.DRAWS: "cannot be beaten, and draws trumps, of which {out} {are} still out",
    Lead.CERTAIN: "is a sure trick, with no opponent able to beat it or trump it",
    Lead.BEST_OF_SUIT: "beats every {suit} still out, so only a trump can take it",
    Lead.GETS_ROUND: "is likelier to escape a trump, with {number} of its suit still out",
    Lead.TO_MAKER: "draws trumps for {who}, whose bid showed strength in them",
    Lead.DRIVES_OUT: "draws a round of trumps, with only {each} out above it",
    Lead.PARTNER_RUFFS: "gives {who}, out of {suit}s, the chance to trump",
    Lead.FORCES: "makes {who}, out of {suit}s, spend a trump to win it",
    Lead.THROUGH_DEALER: "tries {suit}s, which {who} turned down",
    Lead.KEEPS_TRUMPS: "keeps {each} back for later tricks",
    Lead.KEEPS_WINNER: "saves the {first} for a later trick",
    Lead.CHEAP: "gives up the lead cheaply, with {all} out above it",
    Lead.NEAR_TOP: "may win, or else drive out {any}",
    Lead.LOW: "risks little, and keeps {each} for later",
    Lead.HELPS_MAKER: "would do {whose} work by drawing trumps",
    Lead.DRAWS_NOTHING: "would spend a trump when the opponents have none to draw",
    Lead.RUFFED: "could be trumped, as {who_has} no {suit}s",
    Lead.TOO_SOON: "could be trumped while {all} {are} still out",
    Lead.INTO_PICK_UP: "runs into the {first} that {who} picked up",
    Lead.NO_HELP: "can expect little help from {who}, who turned {suit}s down",
    Lead.LOSES_TO: "can lose to {any}",
    Follow.WINNING: "with {whose} {first} winning",
    Follow.TAKES: "{beats} {whose} {first} and makes sure of the trick",
    Follow.ENOUGH: "is enough to beat {whose} {first}",
    Follow.RUFFS: "trumps {whose} {first}",
    Follow.HEADS: "beats {whose} {first}",
    Follow.COVERS: "shields {whose} trick from {all}",
    Follow.TAKES_LEAD: "overtakes {whose} {first}, to put {me} on lead",
    Follow.LEAVES_SAFE: "leaves the trick to {whose} {first}, which no opponent can beat",
    Follow.LEAVES: "lets {whose} {first} try for the trick",
    Follow.TRUSTS: "leaves the trick to {who}, still to play",
    Follow.TRUSTS_MAKER: "leaves the trick to {who}, still to play and strong enough to bid",
    Follow.WASTED: "would be spent on a trick that {my} side is winning",
    Follow.CONCEDES: "gives up the trick",
    Follow.LEAVES_TO_CHANCE: "leaves the {first} winning",
    Follow.EXPOSES: "lets {who} in with {any}",
    Follow.BEATEN: "could lose to {any} from {who}, still to play",
    Follow.OVERRUFFED: "could lose to {any}, as {who_has} no {led}s",
    Holding.VOIDS: "is {my} last {suit}, which frees the {last} to trump that suit",
    Holding.SPARE: "can be spared, as {i_have} {each} above it",
    Holding.OUTRANKED: "is unlikely to win later, as {all} {are} out above it",
    Holding.DEAD_SUIT: "is of no more use, as no opponent has a {suit} to lead",
    Holding.TOP_TRUMP: "can wait, as no opponent has a trump to beat it",
    Holding.LAST_TRUMP: "is {my} only trump, and may win a later trick",
    Holding.TRUMP: "is a trump that may win a later trick",
    Holding.WINNER: "is worth keeping, as no opponent has a higher {suit}",
    Holding.GUARD: "is needed to guard the {first} against the {last}",
    Holding.NO_VOID: "would still leave {each} to follow {suit}s with",
    Holding.STOPPER: "may be needed later to beat {each}",
    Holding.PROSPECT: "is worth keeping, with only {all} out above it",
    Holding.MAKER_MAY_HOLD: "can stop a lower {suit} that {who} may still hold",
    Touch.NEIGHBOURS: "they are next in rank, so each wins whenever the other would",
    Touch.HELD: "all that ranks between them is {my} own {cards}",
    Touch.GONE: "{each}, between them, {are} in no other hand",
}
_STAKES = {
    Stake.MAKE: "the chance of making it",
    Stake.MARCH: "the chance of a march",
    Stake.EUCHRE: "the chance of a euchre",
    Stake.STOP_MARCH: "the chance of stopping a march",
}


def wordings(voice: Voice, reason: EuchreReason) -> Iterator[str]:
    """The fullest first."""
    view, card = voice.view, _named(reason.move)
    if reason.other is None:
        yield _forced(voice, card)
    elif reason.why is Comparison.BETTER:
        yield from _better(voice, reason, card, _named(reason.other))
    elif reason.why is Comparison.FOR_THE_GAME:
        stake, best, worse = _stake(reason)
        deed = voice.advise(f"{_verb(view)} {card}")
        yield (
            f"At {voice.score}, {deed}: it lifts {stake} from {worse} to {bare(best)}, "
            f"though {_named(reason.other)} averages more points."
        )
    else:
        yield from _level(voice, reason, card, _named(reason.other))


def _forced(voice: Voice, card: str) -> str:
    view = voice.view
    if len(view.hand) == 1:
        return f"{sentence_case(card)} is {voice.my} last card."
    suit = view.ranking.suit_name(view.legal[0])
    return f"{sentence_case(card)} is {voice.my} only {suit}, and {voice.me} must follow suit."


def _better(voice: Voice, reason: EuchreReason, card: str, other: str) -> Iterator[str]:
    merit, fault = _told(voice, reason, Role.MERIT), _told(voice, reason, Role.CONTRAST)
    deed = voice.advise(f"{_verb(voice.view)} {card}")
    # A card that the reason says to keep is not also offered.
    told = [each for fact in reason.facts if fact.role is Role.MERIT for each in fact.cards]
    equals = tuple(each for each in map(card_in, reason.as_good) if each and each not in told)
    fuller = f"{deed} (or {the_cards(equals, 'or')})" if equals else deed
    heads = [fuller, deed]
    if setting := _told(voice, reason, Role.SETTING):
        heads.insert(0, f"{setting}, {fuller}")
    if reason.stake:
        stake, best, worse = _stake(reason)
        gain = f"That lifts {stake} from {worse} to {bare(best)}."
        cost = f"cuts {stake} from {best} to {bare(worse)}"
    else:
        points = f"{'' if reason.exact else 'about '}{reason.loses:.2f} points"
        gain, cost = f"That gains {points}.", f"gives away {points}"
    subject = sentence_case(other)
    for head in heads:
        head = sentence_case(head)
        it = card if "(or " in head else "it"
        if merit and fault:
            yield f"{head}: {it} {merit}. {subject} {fault}; {_verb(voice.view)}ing it {cost}."
        elif merit:
            yield f"{head}: {it} {merit}. {subject} {cost}."
        else:
            yield f"{head}, not {other}{f', which {fault}' if fault else ''}. {gain}"
    if merit and fault:
        yield f"{head}: it {merit}. {subject} {fault}."
        yield f"{head}, not {other}, which {fault}. {gain}"
    yield f"{head}, not {other}. {gain}"


def _level(voice: Voice, reason: EuchreReason, card: str, other: str) -> Iterator[str]:
    both, setting = f"{card} and {other}", _told(voice, reason, Role.SETTING)
    if reason.why is Comparison.SETTLED:
        yield f"{sentence_case(other)} is as good as {card}: no trick can change the score now."
        return
    if reason.why is Comparison.TOUCHING:
        yield f"{sentence_case(both)} are equally good: {setting}."
        return
    merit, contrast = _told(voice, reason, Role.MERIT), _told(voice, reason, Role.CONTRAST)
    good = "just as good" if reason.why is Comparison.EQUAL else "about as good"
    is_any = 0 < len(reason.as_good) == len(voice.view.legal) - 2
    like_all = ", and so is any other card" if is_any else ""
    deed = voice.advise(f"{_verb(voice.view)} {card}") + ": it"
    subjects = [f"{setting}, {deed}"] if setting else []
    for subject in map(sentence_case, (*subjects, deed, card) if merit else ()):
        if contrast:
            yield f"{subject} {merit}. {sentence_case(other)} is {good}: it {contrast}."
        yield f"{subject} {merit}. {sentence_case(other)} is {good}{like_all}."
    if contrast:
        yield f"{sentence_case(other)} is {good} as {card}: it {contrast}."
    level = "equally good" if reason.why is Comparison.EQUAL else "too close to call"
    if setting:
        guess = "" if reason.why is Comparison.EQUAL else ": which to keep is a guess"
        yield f"{sentence_case(setting)}, {both} are {level}{guess}."
    yield f"{sentence_case(both)} are {level}."


def _stake(reason: EuchreReason) -> tuple[str, str, str]:
    """Its name, and its chance after each move."""
    assert reason.stake
    is_march = reason.stake in (Stake.MARCH, Stake.STOP_MARCH)
    is_ours = reason.stake in (Stake.MAKE, Stake.MARCH)
    makers = (each.march if is_march else each.make for each in reason.chances)
    best, other = (percent(chance if is_ours else 1 - chance, reason.exact) for chance in makers)
    return _STAKES[reason.stake], best, other


def _told(voice: Voice, reason: EuchreReason, role: Role) -> str:
    fact = reason.fact(role)
    return voice.tell(FACTS[fact.kind], fact) if fact else ""


def _verb(view: EuchreView) -> str:
    return "discard" if view.phase is Phase.DISCARD else "play" if view.trick else "lead"


def _named(move: Move) -> str:
    return the_cards((card_in(move) or move,))
