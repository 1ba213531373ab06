"""Which decisions the networks were trained for."""

from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.options import SEATS
from oneonta_tui.games.euchre.rules.scoring import defenders_asked
from oneonta_tui.games.euchre.rules.view import EuchreView


def networks_apply(view: EuchreView) -> bool:
    """Whether the rest of this hand goes as it would without house rules."""
    rules = view.rules
    if rules.players != SEATS or rules.joker or rules.super_euchre:
        return False
    if view.went_under is not None or rules.lead == "maker":
        return False
    if view.maker is None or view.phase is Phase.THROW_IN:
        lone_rules = (
            rules.partner_alone and len(view.bids) < SEATS,
            rules.partners_best,
            rules.defend_alone != "off",
            rules.lead != "dealer_left",
            rules.lone_euchre != 2,
            not rules.loners,
        )
        is_classic = not (rules.has_partners and any(lone_rules))
        return is_classic and rules.no_trump == "off" and not rules.going_under
    if not view.ranking.trump or view.lone_defender is not None:
        return False
    if view.alone and (rules.partners_best or rules.lead != "dealer_left"):
        return False
    return view.phase is Phase.PLAY or not defenders_asked(
        rules, view.dealer, view.maker, view.alone
    )
