"""The coach's words. Every card, seat and number in them comes from a reason's facts."""

from collections.abc import Sequence

from oneonta_tui.cards.deck import card_name
from oneonta_tui.coach.advice import LONGEST_REASON
from oneonta_tui.coach.reason import Reason, Usual
from oneonta_tui.games.oneonta.explanations.bids import bid_reason
from oneonta_tui.games.oneonta.explanations.cards import card_reason
from oneonta_tui.games.oneonta.explanations.wording import Wording
from oneonta_tui.games.oneonta.reasons.facts import Chances, Standing
from oneonta_tui.games.oneonta.rules.view import OneontaView
from oneonta_tui.text import counted


def sentence(view: OneontaView, reason: Reason, names: Sequence[str]) -> str:
    """The coach says "you" to whoever makes the move, and so names a mover who is not you."""
    if all(name != "You" or seat == view.seat for seat, name in enumerate(names)):
        return _to_the_mover(view, reason, names)
    said = _to_the_mover(view, reason, ["Player" if name == "You" else name for name in names])
    addressed = f"To {names[view.seat]}: {said}"
    return addressed if len(addressed) <= LONGEST_REASON else said


def _to_the_mover(view: OneontaView, reason: Reason, names: Sequence[str]) -> str:
    if reason.why is Usual.ONLY_MOVE:
        return f"The {card_name(reason.move)} is the only card that may be played."
    words = Wording(view, reason, names)
    if reason.why is Usual.FOR_THE_GAME:
        return _for_the_partie(words)
    return bid_reason(words) if view.bidding else card_reason(words)


def _for_the_partie(words: Wording) -> str:
    lead, chances = words.the(Standing).lead, words.the(Chances)
    place = f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}"
    said = (
        f"{'Bid' if words.view.bidding else 'Play'} {words.best}: {words.other} scores more on "
        f"average, but wins the partie less often when you start this round "
        f"{place if lead else 'level'}."
    )
    if abs(chances.best - chances.other) < 0.05:
        return said
    return f"{said} Your bid then holds {words.versus(chances)}."
