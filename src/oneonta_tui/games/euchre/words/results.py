"""The words for a finished hand, and for the score."""

from collections.abc import Sequence
from enum import Enum

from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.games.euchre.rules import scoring
from oneonta_tui.games.euchre.rules.options import HAND_SIZE, EuchreRules
from oneonta_tui.games.euchre.rules.view import EuchreView
from oneonta_tui.games.euchre.words.bids import CALL_NAMES, EuchreMoment, called
from oneonta_tui.table.words import Phrase, Tone
from oneonta_tui.text import counted, listed


class HandResult(Enum):
    """The values name the sounds, with `_ours` or `_theirs` for the side that scored."""

    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone_march"
    EUCHRE = "euchre"


def makers_tricks(view: EuchreView) -> int:
    assert view.maker is not None
    return scoring.makers_tricks(view.rules, view.maker, view.won)


def outcome(view: EuchreView) -> HandResult | None:
    """Of a finished hand; None if it was not played."""
    if view.maker is None or not view.tricks:
        return None
    tricks = makers_tricks(view)
    if tricks == HAND_SIZE:
        return HandResult.LONE_MARCH if view.alone else HandResult.MARCH
    return (
        HandResult.MADE
        if tricks >= scoring.tricks_needed(view.rules, view.alone)
        else HandResult.EUCHRE
    )


def we_scored(view: EuchreView) -> bool:
    return bool(view.scored and view.scored[view.seat])


def _side_name(moment: EuchreMoment, seat: int) -> str:
    if moment.view.rules.has_partners and moment.view.watching:
        return f"{moment.names[moment.view.rules.side(seat)]}'s side"
    if moment.view.rules.has_partners:
        return "We" if moment.view.is_ally(seat) else "They"
    return moment.names[seat]


def _claims(rules: EuchreRules) -> str:
    allowed = {"Ace-No-Face": rules.ace_no_face != "off", "Farmer's Hand": rules.farmers_hand}
    names = [name for name, is_allowed in allowed.items() if is_allowed]
    return f": {names[0]}" if len(names) == 1 else ""


def deal_result(moment: EuchreMoment) -> Sequence[Sequence[Phrase]]:
    view = moment.view
    if view.thrown_by is not None:
        thrown = f"{moment.names[view.thrown_by]} threw the hand in{_claims(view.rules)}."
        return [[(thrown, Tone.PLAIN)], [("No score.", Tone.QUIET)]]
    if view.maker is None:
        return [[("Everyone passed twice.", Tone.PLAIN)], [("No score.", Tone.QUIET)]]
    assert view.scored
    needed = scoring.tricks_needed(view.rules, view.alone)
    end = {
        HandResult.MARCH: ": a march!",
        HandResult.LONE_MARCH: ": a lone march!",
        HandResult.EUCHRE: f" of the {needed} needed: euchred!",
    }.get(outcome(view) or HandResult.MADE, ".")
    deed = "made trump" if view.ranking.trump else f"called {CALL_NAMES[called(view) or '']}"
    deed = "went alone" if view.alone else deed
    took = f"{_side_name(moment, view.maker)} {deed} and took {makers_tricks(view)}{end}"
    scorers = [_side_name(moment, seat) for seat, points in enumerate(view.scored) if points]
    who = [*dict.fromkeys(scorers)]
    gain = f"{listed(who)} scored {counted(max(view.scored), 'point')}{' each' * (len(who) > 1)}."
    lines = [[(took, Tone.PLAIN)], [(gain, Tone.GOOD if we_scored(view) else Tone.BAD)]]
    is_tied = 0 < view.rules.hands <= view.shown_number and not view.winners
    notes = _why_so_many(moment), "The top score is shared, so play goes on." * is_tied
    return [*lines, *([(note, Tone.QUIET)] for note in notes if note)]


def _why_so_many(moment: EuchreMoment) -> str:
    """The house rule that raised the score, if one did."""
    view, points = moment.view, max(moment.view.scored or ())
    if points == 3:
        return "A march against two is worth 3."
    if points != 4 or outcome(view) is not HandResult.EUCHRE:
        return ""
    if view.lone_defender is not None:
        return f"{moment.names[view.lone_defender]} defended alone, which is worth 4."
    if view.rules.super_euchre and not makers_tricks(view):
        return "All five to the defence: a super euchre is worth 4."
    return "Euchring a loner is worth 4."


def deal_summary(view: EuchreView) -> str:
    if not (made := called(view)) or not view.tricks:
        return "The hand was not played."
    return f"{CALL_NAMES[made].capitalize()}. The makers took {makers_tricks(view)}."


def deal_sound(view: EuchreView) -> str:
    result = outcome(view)
    if result is None:
        return "card"
    if result is HandResult.MADE:
        return "bid_made" if we_scored(view) else "bid_missed"
    if max(view.scored or ()) == 4:
        result = HandResult.LONE_MARCH  # Any four points get the greatest fanfare.
    return f"{result.value}_{'ours' if we_scored(view) else 'theirs'}"


def sides(moment: EuchreMoment) -> list[tuple[str, int]]:
    """Each side's name and one of its seats, this seat's side first."""
    rules = moment.view.rules
    seats = clockwise(moment.view.seat, rules.seats)[: 2 if rules.has_partners else None]
    return [(_side_name(moment, seat), seat) for seat in seats]


def side_labels(moment: EuchreMoment) -> list[tuple[str, int]]:
    """As `sides`, for a narrow column. A watcher knows the partners by where they sit."""
    if moment.view.watching and moment.view.rules.has_partners:
        return [*zip(("N-S", "E-W"), (seat for _, seat in sides(moment)), strict=True)]
    return sides(moment)


def standing(moment: EuchreMoment) -> str:
    return ", ".join(f"{name} {moment.view.points[seat]}" for name, seat in sides(moment)) + "."


def verdict(moment: EuchreMoment) -> str:
    view = moment.view
    high = view.points[view.winners[0]]
    low = max(points for seat, points in enumerate(view.points) if seat not in view.winners)
    end = "!" if view.seat in view.winners else "."
    how = f"{high} all, on the last hand" if high == low else f"{high} to {low}"
    return f"{_side_name(moment, view.winners[0])} won the game, {how}{end}"
