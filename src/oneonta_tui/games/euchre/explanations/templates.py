"""The words for each kind of fact. `Voice.tell` fills them in."""

from collections.abc import Mapping
from enum import Enum

from oneonta_tui.cards.deck import LARGE_JOKER
from oneonta_tui.games.euchre.reasons.facts import (
    Bid,
    Defence,
    Follow,
    Gift,
    Holding,
    Lead,
    Scoreline,
    Touch,
    Under,
)
from oneonta_tui.games.euchre.reasons.outlook import was_forced
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.view import EuchreView

# Each goes on from the name of the fact's card.
_CARDS: dict[Enum, str] = {
    Lead.DRAWS: "cannot be beaten, and draws trumps, with {out} still out",
    Lead.CERTAIN: "is a sure trick, with no opponent able to beat it",
    Lead.BEST_OF_SUIT: "beats every {suit} still out, so only a trump can take it",
    Lead.GETS_ROUND: "is likelier to escape a trump, with {number} of its suit still out",
    Lead.TO_MAKER: "draws trumps for {who}, whose bid showed strength in them",
    Lead.DRIVES_OUT: "draws a round of trumps, and may drive out {any}",
    Lead.PARTNER_RUFFS: "gives {who}, out of {suit}s, the chance to trump",
    Lead.FORCES: "makes {who}, out of {suit}s, spend a trump to win it",
    Lead.THROUGH_DEALER: "tries {suit}s, which {who} turned down",
    Lead.KEEPS_TRUMPS: "keeps {each} back for later tricks",
    Lead.KEEPS_WINNER: "saves the {first} for a later trick",
    Lead.CHEAP: "gives up the lead cheaply, with {all} out {above} it",
    Lead.NEAR_TOP: "may win, or else drive out {any}",
    Lead.LOW: "risks little, and keeps {each} for later",
    Lead.HELPS_MAKER: "would do {whose} work by drawing trumps",
    Lead.DRAWS_NOTHING: "would spend a trump when the opponents have none to draw",
    Lead.RUFFED: "could be trumped, as {who_has} no {suit}s",
    Lead.TOO_SOON: "could be trumped while {all} {are} still out",
    Lead.INTO_PICK_UP: "runs into the {first} that {who} picked up",
    Lead.NO_HELP: "can expect little help from {who}, who turned {suit}s down",
    Lead.LOSES_TO: "can lose to {any}",
    Lead.RUNS: "starts a run of {suit}s, with {each} to follow",
    Lead.SETS_UP: "can drive out the {last}, which makes {rest} good",
    Lead.RETURNS: "returns {suit}s, which {who} led",
    Follow.WINNING: "with {whose} {first} winning",
    Follow.TAKES: "{beat}s {whose} {first} and makes sure of the trick",
    Follow.ENOUGH: "is enough to {beat} {whose} {first}",
    Follow.CHEAPLY: "{beat}s {whose} {first} more cheaply",
    Follow.RUFFS: "trumps {whose} {first}",
    Follow.HEADS: "beats {whose} {first}",
    Follow.COVERS: "takes over {whose} trick, to shut out {all}",
    Follow.TAKES_LEAD: "{beat}s {whose} {first}, to put {me} on lead",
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
    Holding.SPARE: "can be spared, as {i_have} {each} {above} it",
    Holding.LESSER: "is the cheaper {suit}, and keeps the {first} in hand",
    Holding.OUTRANKED: "is less likely to win later, with {all} out {above} it",
    Holding.DEAD_SUIT: "is of no more use, as no opponent has a {suit} to lead",
    Holding.TOP_TRUMP: "can wait, as no opponent has a higher trump left",
    Holding.LAST_TRUMP: "is {my} only trump, and may win a later trick",
    Holding.TRUMP: "is a trump that may win a later trick",
    Holding.WINNER: "is worth keeping, as no opponent has a {higher} {suit} left",
    Holding.GUARD: "is needed to guard the {first} against the {last}",
    Holding.NO_VOID: "would still leave {each} to follow {suit}s with",
    Holding.STOPPER: "may be needed later to beat {each}",
    Holding.PROSPECT: "is worth keeping, with only {all} out {above} it",
    Holding.MAKER_MAY_HOLD: "can stop a {lower} {suit} that {who} may still hold",
    Gift.TOP_TRUMP: "is a sure trick for {who}, as no opponent can beat it",
    Gift.BEST_TRUMP: "is {my} best trump, and of no use in a hand that sits out",
    Gift.TRUMP: "adds a trump to {whose} hand",
    Gift.WINNER: "beats every {suit} still out, and can replace a loser",
    Gift.LONGER_SUIT: "is the safer winner, with {number} of its suit still out",
    Gift.NEAR_TOP: "has only {all} out {above} it",
    Gift.OUTRANKED: "has {all} out {above} it",
    Gift.SIDE_CARD: "could be trumped",
    Touch.NEIGHBOURS: "they are next in rank, so each wins whenever the other would",
    Touch.HELD: "all that ranks between them is {my} own {cards}",
    Touch.GONE: "{each}, between them, {are} in no other hand",
}
# Without a trump suit, all that they say of trumps is about the joker.
_WITHOUT_TRUMP: dict[Enum, str] = {
    Lead.BEST_OF_SUIT: "beats every {suit} still out, so only the joker can take it",
    Lead.GETS_ROUND: "is likelier to escape the joker, with {number} of its suit still out",
    Lead.PARTNER_RUFFS: "lets {who}, out of {suit}s, win with the joker if it is there",
    Lead.FORCES: "is in a suit that {who} can win only with the joker",
    Lead.RUFFED: "could lose to the joker, as {who_has} no {suit}s",
    Lead.TOO_SOON: "could lose to the joker, which is still out",
    Follow.RUFFS: "beats {whose} {first}",
    Holding.VOIDS: "is {my} last {suit}, which frees the joker to stop that suit",
    Holding.TOP_TRUMP: "can wait, as it wins whenever it is played",
    Holding.LAST_TRUMP: "is sure to win a later trick",
    Holding.TRUMP: "is sure to win a later trick",
    Gift.BEST_TRUMP: "beats every other card",
    Gift.TRUMP: "beats every other card",
    Gift.SIDE_CARD: "could lose to the joker",
}
# A dealer who has no choice shows nothing.
_AFTER_JOKER: dict[Enum, str] = {Lead.TO_MAKER: "draws trumps for {who}, who picked up the joker"}
_AFTER_STICK: dict[Enum, str] = {Lead.TO_MAKER: "draws trumps for {who}, who had to name them"}
# A card that is discarded is not held back but lost.
_DISCARDING: dict[Enum, str] = {
    Holding.TOP_TRUMP: "is worth keeping, as no opponent can beat it",
    Holding.WINNER: "is worth keeping, as no opponent has a {higher} {suit}",
}
_BIDS: dict[Enum, str] = {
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
    Bid.BLIND: "with {my} cards unseen",
    Bid.MUST_TAKE: "with the joker to pick up",
    Bid.ONLY_ALONE: "{me} may only order it alone, and {who} can still pick it up",
    Bid.GETS_BEST: "a partner's best card can replace the {first}",
    Bid.COSTS_FOUR: "a euchre alone would cost four",
    Bid.MAY_COST_FOUR: "a lone defender could make a euchre cost four",
    Bid.RISKS_ROUT: "losing every trick would cost four",
    Bid.FEW_DEALT: "only five of the {number} unseen cards are in play",
    Bid.MARCH_PAYS: "a march would score three",
    Bid.LEADS_FIRST: "{me} would lead first",
    Bid.ALL_STOPPED: "at {call} every suit is stopped",
    Bid.UNSTOPPED: "at {call} nothing stops {suit}s",
    Bid.NO_LEAD: "at {call} the lead may come too late",
    Bid.JOKER_OUT: "at {call} the joker can break in",
    Under.BETTER_CARDS: "{number} unseen cards outrank all three, and the bid is still to come",
    Under.NO_TRUMP_LOST: "the three include no {suit}, and {number} unseen cards outrank them",
    Under.LOSES_TRUMPS: "the swap gives up {each}, of the turned suit",
    Under.BREAKS_SUIT: "the swap breaks up {my} {number} {suit}s",
    Under.GOOD_AT_LOW: "those cards could win tricks at low",
    Under.BLIND: "the kitty may be no better",
    Under.KEEPS_TRUMPS: "that keeps {each}, of the turned suit",
    Under.KEEPS_SUIT: "that keeps the {last} beside the {first} of its suit",
    Under.KEEPS_HIGHER: "that keeps {each}, of higher rank",
    Defence.PAYS: "{tricks} would then score four instead of two",
    Defence.NO_GAIN: "a euchre scores four either way",
    Defence.SHORT: "a euchre takes {tricks}",
    Defence.SAFER: "a partner can help to the {tricks} needed",
    Scoreline.AHEAD: "{points} ahead on the last hand",
    Scoreline.BEHIND: "{points} behind on the last hand",
    Scoreline.LEVEL: "level on the last hand",
    Scoreline.ANY_WINS: "any score now wins the game",
    Scoreline.FALLS_SHORT: "{points} would not save the game",
    Scoreline.ROUT: "with a super euchre at stake",
    Scoreline.RIVAL_WINS: "since {who} would win the game unless the bid is made",
}


def templates_for(view: EuchreView) -> Mapping[Enum, str]:
    templates = _CARDS | _BIDS
    if view.turned == LARGE_JOKER:
        templates |= _AFTER_JOKER
    elif not view.ranking.trump:
        templates |= _WITHOUT_TRUMP
    elif was_forced(view):
        templates |= _AFTER_STICK
    return templates | _DISCARDING if view.phase is Phase.DISCARD else templates
