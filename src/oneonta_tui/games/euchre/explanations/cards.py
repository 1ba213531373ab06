"""The words for a lead, a card played to a trick, a discard or a gift."""

from collections.abc import Iterator

from oneonta_tui.cards.deck import card_in
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.phrases import the_cards
from oneonta_tui.games.euchre.explanations.voice import Voice, bare
from oneonta_tui.games.euchre.reasons.facts import (
    Comparison,
    EuchreReason,
    Role,
    Stake,
)
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.text import percent, sentence_case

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
    elif reason.why is Comparison.PROBABLY_BETTER:
        yield from _probably(voice, reason, card, _named(reason.other))
    elif reason.why is Comparison.FOR_THE_GAME:
        stake, best, worse = _stake(reason)
        deed = voice.advise(f"{_verb(view)} {card}")
        when = voice.told(reason, Role.SETTING) or f"at {voice.score}"
        yield (
            f"{sentence_case(when)}, {deed}: it lifts {stake} from {worse} to {bare(best)}, "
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
    merit, fault = voice.told(reason, Role.MERIT), voice.told(reason, Role.CONTRAST)
    deed = voice.advise(f"{_verb(voice.view)} {card}")
    # A card that the reason says to keep is not also offered.
    told = [each for fact in reason.facts if fact.role is Role.MERIT for each in fact.cards]
    equals = tuple(each for each in map(card_in, reason.as_good) if each and each not in told)
    fuller = f"{deed} (or {the_cards(equals, 'or')})" if equals else deed
    heads = [fuller, deed]
    if setting := voice.told(reason, Role.SETTING):
        heads.insert(0, f"{setting}, {fuller}")
    if reason.stake:
        stake, best, worse = _stake(reason)
        gain = f"That lifts {stake} from {worse} to {bare(best)}."
        cost = f"cuts {stake} from {best} to {bare(worse)}"
    else:
        points = f"{'' if reason.exact else 'about '}{reason.loses:.2f} points"
        gain, cost = f"That gains {points}.", f"gives away {points}"
    subject, doing = sentence_case(other), f"{_verb(voice.view).removesuffix('e')}ing"
    for head in heads:
        head = sentence_case(head)
        it = card if "(or " in head else "it"
        if merit and fault:
            yield f"{head}: {it} {merit}. {subject} {fault}; {doing} it {cost}."
        elif merit:
            yield f"{head}: {it} {merit}. {subject} {cost}."
        else:
            yield f"{head}, not {other}{f', which {fault}' if fault else ''}. {gain}"
    if merit and fault:
        yield f"{head}: it {merit}. {subject} {fault}."
        yield f"{head}, not {other}, which {fault}. {gain}"
    yield f"{head}, not {other}. {gain}"


def _probably(voice: Voice, reason: EuchreReason, card: str, other: str) -> Iterator[str]:
    merit, fault = voice.told(reason, Role.MERIT), voice.told(reason, Role.CONTRAST)
    head = sentence_case(voice.advise(f"probably {_verb(voice.view)} {card}"))
    if merit and fault:
        yield f"{head}: it {merit}. {sentence_case(other)} {fault}."
    if merit:
        yield f"{head}, not {other}: {card} {merit}."
    if fault:
        yield f"{head}, not {other}, which {fault}."
    yield f"{head}: {other} looks worse, though the coach is not sure."


def _level(voice: Voice, reason: EuchreReason, card: str, other: str) -> Iterator[str]:
    both, setting = f"{card} and {other}", voice.told(reason, Role.SETTING)
    if reason.why is Comparison.SETTLED:
        yield f"{sentence_case(other)} is as good as {card}: no trick can change the score now."
        return
    if reason.why is Comparison.TOUCHING:
        yield f"{sentence_case(both)} are equally good: {setting}."
        return
    merit, contrast = voice.told(reason, Role.MERIT), voice.told(reason, Role.CONTRAST)
    good = "just as good" if reason.why is Comparison.EQUAL else "about as good"
    is_any = 0 < len(reason.as_good) == len(voice.view.legal) - 2
    like_all = ", and so is any other card" if is_any else ""
    deed = voice.advise(f"{_verb(voice.view)} {card}")
    subjects = [f"{setting}, {deed}: it"] if setting else []
    for subject in map(sentence_case, (*subjects, f"{deed}: it", card) if merit else ()):
        if contrast:
            yield f"{subject} {merit}. {sentence_case(other)} is {good}: it {contrast}."
        yield f"{subject} {merit}. {sentence_case(other)} is {good}{like_all}."
    if contrast:
        yield f"{sentence_case(deed)}. {sentence_case(other)} is {good}: it {contrast}."
    level = "equally good" if reason.why is Comparison.EQUAL else "too close to call"
    if setting:
        suits = {voice.view.ranking.suit(move) for move in (reason.move, reason.other) if move}
        is_guess = reason.why is Comparison.CLOSE and len(suits) > 1
        guess = ": which to keep is a guess" if is_guess else ""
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


def _verb(view: EuchreView) -> str:
    in_play = "play" if view.trick else "lead"
    return {Phase.DISCARD: "discard", Phase.GIVE: "give"}.get(view.phase, in_play)


def _named(move: Move) -> str:
    return the_cards((card_in(move) or move,))
