"""A bid in words: the count of its tricks or dangers, and then the other bid beside it."""

from oneonta_tui.cards.deck import Hand, card_label, card_name
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.coach.phrases import the_cards, the_seats
from oneonta_tui.games.oneonta.explanations.wording import Wording, bare
from oneonta_tui.games.oneonta.reasons import facts
from oneonta_tui.games.oneonta.reasons.ideas import Bidding
from oneonta_tui.games.oneonta.rules.bids import Bid
from oneonta_tui.text import counted, listed

MOST_DANGERS = 3


def bid_reason(words: Wording) -> str:
    rules, reason = words.view.rules, words.reason
    bids = rules.bids
    count = _tricks(words) if reason.why is Bidding.COUNT else _null(words)
    contrast, cause = _contrast(words, bids[reason.move], bids[reason.other or reason.move])
    nulls, setting = words.find(facts.Nulls), ""
    if nulls and reason.why is Bidding.COUNT:
        setting = f", with {the_seats(nulls.seats, words.names)} ducking for a null"
    ways = [
        f"Bid {words.best}{aside}: {count}. {contrast}{tail}."
        for aside, tail in ((setting, cause), ("", cause), ("", ""))
    ]
    brief = f"Bid {words.best}. {contrast}."
    return next((way for way in ways if len(way) <= LONGEST_REASON), brief)


def _tricks(words: Wording) -> str:
    sure, likely, hopes = words.the(facts.Sure), words.the(facts.Likely), words.the(facts.Hopes)
    parts = ["no sure trick"]
    if sure.tricks:
        parts = [f"{counted(sure.tricks, 'sure trick')} {_named(sure.cards) or 'in trumps'}"]
    if likely.cards:
        parts.append(f"{len(likely.cards)} likely {_named(likely.cards)}")
    if hopes.cards:
        parts.append(f"{len(hopes.cards)} possible {_named(hopes.cards)}")
    return listed(parts) if sure.tricks else f"{parts[0]}, but {listed(parts[1:])}"


def _named(cards: Hand) -> str:
    name = card_name if len(cards) <= 3 else card_label
    return f"({', '.join(map(name, cards))})" if cards else ""


def _null(words: Wording) -> str:
    if words.reason.why is Bidding.ALL_NULLS:
        return "with every bid a null they all lapse, so no null scores and each trick costs 1"
    dangers = words.the(facts.Dangers).cards
    if sure := words.the(facts.Sure).tricks:
        return f"a null, though your trumps must take {counted(sure, 'trick')}"
    if dangers and words.view.rules.exposed:
        return f"a null, choosing the dummy's leads to steer round {the_cards(dangers[:2])}"
    if not dangers:
        return "a null, as each of your suits has cards low enough to duck any lead"
    if len(dangers) == 1:
        return f"a null, where only {the_cards(dangers)} lacks low cards to guard it"
    return f"a null, where the main dangers are {the_cards(dangers[:MOST_DANGERS])}"


def _contrast(words: Wording, best: Bid, other: Bid) -> tuple[str, str]:
    """The sentence, and an ending that names the cause."""
    chances = words.the(facts.Chances)
    often = words.often(chances.best, chances.exact)
    odds, theirs = f"It {_verb(best)} {often}", bare(chances.other, chances.exact)
    lapses = _would_lapse(words)
    if level := words.find(facts.Level):
        alike = f"{'just as good as' if level.is_tie else 'too close to call against'} {other.move}"
        return f"It is {alike}" if lapses and best.is_null else f"{odds}, and is {alike}", ""
    if gain := words.find(facts.Gain):
        how = ""
        if leads := words.find(facts.Leads):
            how = f" by {'taking' if leads.bid == best.move else 'avoiding'} the lead"
        return f"It beats {other.move}{how}: {words.gain(gain)}", ""
    if lapses and best.is_null:
        return f"After {other.move}, which makes {theirs} of the time, the nulls would stand", ""
    if lapses and other.is_null:
        return f"{odds}; with {other.move} all the nulls would lapse, and each trick cost 1", ""
    if best.target == other.target:
        if best.stake > other.stake:
            return f"{odds}, often enough for a higher stake than {other.move}", ""
        if best.is_null and chances.other < chances.best - 0.015:
            return f"{odds}; {other.move} holds only {theirs}", ", as it is worth a risk to break"
        return f"{odds}, too seldom for the higher stake of {other.move}", ""
    is_hopeless = chances.exact and not chances.other
    if other.is_null:
        fate = "cannot hold" if is_hopeless else f"holds {_only(chances)}{theirs}"
        return f"{odds}; the null {other.move} {fate}", _null_risk(words)
    if chances.other < chances.best and not 0 < other.amount < best.amount:
        fate = "cannot be made" if is_hopeless else f"makes only {theirs}"
        return f"{odds}; {other.move} {fate}", _shortfall(words, best, other)
    if other.stake < best.stake:
        safety = f"is safer ({theirs}) but"
        if chances.other <= chances.best:
            safety = "is no safer and"
        elif theirs == bare(chances.best, chances.exact):
            safety = "is hardly safer and"
        return f"{odds}; {other.move} {safety} wins at most {other.stake}, not {best.stake}", ""
    return f"{odds}; {other.move} makes {theirs}, but scores less on average", ""


def _would_lapse(words: Wording) -> bool:
    nulls = words.find(facts.Nulls)
    return nulls is not None and len(nulls.seats) == words.view.rules.players - 1


def _verb(bid: Bid) -> str:
    return "holds" if bid.is_null else "makes"


def _only(chances: facts.Chances) -> str:
    return "only " if chances.other < chances.best else ""


def _null_risk(words: Wording) -> str:
    if words.the(facts.Sure).tricks:
        return ", as a trump must win"
    dangers = words.the(facts.Dangers).cards[:2]
    return f", as {the_cards(dangers, 'or')} may be forced to win" if dangers else ""


def _shortfall(words: Wording, best: Bid, other: Bid) -> str:
    if above := words.find(facts.Above):
        return f", as it needs {the_cards([above.card])} to escape {the_cards(above.cards)}"
    if best.is_null:
        return ""
    return f", as it needs {counted(other.amount - best.amount, 'more trick')}"
