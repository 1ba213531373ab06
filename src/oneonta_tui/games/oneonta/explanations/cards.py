"""A card in words: the idea, and then what it gains."""

from enum import Enum

from oneonta_tui.cards.deck import card_name
from oneonta_tui.coach.phrases import fitted, the_cards
from oneonta_tui.games.oneonta.explanations.sayings import SAYINGS
from oneonta_tui.games.oneonta.explanations.wording import Wording
from oneonta_tui.games.oneonta.reasons import facts
from oneonta_tui.games.oneonta.reasons.ideas import Duck, Other, Same
from oneonta_tui.text import sentence_case


def card_reason(words: Wording) -> str:
    why = words.reason.why
    idea = _for_the_dummy(words) if why is Other.DUMMY else _filled(words, why)
    gain = words.find(facts.Gain)
    result = words.gain(gain) + _caveat(words) if gain else _either_way(words)
    return fitted(f"{sentence_case(idea)}.", result and f"{sentence_case(result)}.")


def _caveat(words: Wording) -> str:
    if not words.reason.loses:
        return ", but the coach is not sure"
    return f", at some risk to {words.bid_of(words.view.seat)}" if words.find(facts.Chances) else ""


def _filled(words: Wording, why: Enum) -> str:
    view, ranking = words.view, words.view.ranking
    winning, gain, level = (
        words.find(facts.Winning),
        words.find(facts.Gain),
        words.find(facts.Level),
    )
    ruffs = winning and ranking.suit(words.reason.move) != ranking.suit(winning.card)
    is_last = len(view.trick) == len(view.hands) - 1
    saying = SAYINGS[why]
    if why is Same.LOST and not words.the(facts.Needs).tricks:
        saying = "{best} and {other} {alike}, now that your null is broken"
    if view.trick and ranking.suit(words.reason.move) != ranking.suit(view.trick[0].card):
        saying = saying.replace("duck {0} with {best}", "let {0} go, and throw {best}")
    if why is Duck.LIKELY and words.the(facts.Sure).tricks:
        saying = saying.replace("{3}", "{3}, with your sure trumps,")
    return saying.format(
        *map(words.phrase, words.reason.facts),
        best=words.best,
        other=words.other,
        take="trump" if ruffs else "take" if is_last else "cover",
        would="would" if is_last else "could",
        holder=words.names[winning.seat] if winning else "",
        rival=words.names[gain.seat] if gain else "",
        alike="are equally good" if level and level.is_tie else "are too close to call",
    )


def _either_way(words: Wording) -> str:
    view, chances, level = words.view, words.the(facts.Chances), words.the(facts.Level)
    bid = view.contracts[view.seat]
    parts = (
        [f"any {'card' if view.trick else 'lead'} will do"]
        if level.is_every_move and len(view.legal) > 2
        else []
    )
    is_open = words.reason.why not in (Same.SETTLED, Same.LOST, Same.SAFE)
    if bid and is_open and (bid.is_null or view.won[view.seat] < bid.amount):
        if chances.exact and not chances.best:
            parts.append(f"{words.bid_of(view.seat)} can no longer be made")
        else:
            often = words.often(chances.best, chances.exact)
            parts.append(f"{words.bid_of(view.seat)} {'holds' if bid.is_null else 'makes'} {often}")
    return ", and ".join(parts)


def _for_the_dummy(words: Wording) -> str:
    best, other = (fact for fact in words.reason.facts if isinstance(fact, facts.Answers))
    plan = f"lead {words.best} and {_answer(words, best)}"
    if words.find(facts.Level):
        return f"{plan}; it is just as good to lead {words.other} and {_answer(words, other)}"
    ranking = words.view.ranking
    if ranking.suit(other.cards[0]) != ranking.suit(other.lead):
        suit = ranking.suit_name(other.lead)
        return f"{plan}; {words.other} must wait, as with no {suit} you would spend a card too soon"
    wins = {ranking.beats(card, other.lead) for card in other.cards}
    fate = "use up" if len(wins) > 1 else "force a win from" if True in wins else "capture"
    yours = the_cards(other.cards, "or").replace("the", "your", 1)
    return f"{plan}; {words.other}, led now, would {fate} {yours}"


def _answer(words: Wording, answers: facts.Answers) -> str:
    ranking, card = words.view.ranking, answers.cards[0]
    wins = ranking.beats(card, answers.lead)
    if ranking.suit(card) == ranking.suit(answers.lead):
        return f"{'take' if wins else 'duck'} it with your {card_name(card)}"
    return (
        f"trump it with your {card_name(card)}" if wins else f"throw your {card_name(card)} on it"
    )
