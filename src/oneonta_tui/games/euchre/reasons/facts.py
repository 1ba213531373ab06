"""What a reason of Euchre is made of. All but the chances follow from the view and the rules.

"Higher" means stronger, which at low is the smaller card. Without a trump suit, the joker is the
only trump.
"""

from enum import Enum, auto

from msgspec import Struct

from oneonta_tui.cards.deck import Card, Hand, Suit
from oneonta_tui.cards.game import Move
from oneonta_tui.coach import reason


class Comparison(Enum):
    """How the advised move stands to the other."""

    FORCED = auto()
    BETTER = auto()
    PROBABLY_BETTER = auto()  # Far ahead, by estimates too rough to be sure of.
    FOR_THE_GAME = auto()  # It averages fewer points, but suits the score.
    CLOSE = auto()  # The estimates cannot tell them apart.
    EQUAL = auto()
    TOUCHING = auto()  # No card that still counts ranks between them.
    SETTLED = auto()  # No trick can change the score.


class Lead(Enum):
    """Of leading `card`."""

    DRAWS = auto()  # No foe has a higher trump, and they may have `cards`.
    CERTAIN = auto()  # No foe can beat it or trump it.
    BEST_OF_SUIT = auto()  # No other hand has a higher card of it, and no foe is known to lack it.
    GETS_ROUND = auto()  # As high as the rival card, in a suit with more unseen: `number`.
    TO_MAKER = auto()  # A trump, and the partner in `seat` made them.
    DRIVES_OUT = auto()  # A makers' trump that only `cards` beat, with more trumps behind it.
    PARTNER_RUFFS = auto()  # `seat` is void, and may have a trump.
    FORCES = auto()  # A loser in a suit that the foe in `seat` lacks.
    THROUGH_DEALER = auto()  # The foe in `seat` turned this suit down.
    KEEPS_TRUMPS = auto()  # A side card, so that `cards` stay in hand.
    KEEPS_WINNER = auto()  # A loser, which keeps the best of a suit, `cards`, for later.
    CHEAP = auto()  # A side loser below the unseen `cards`, more than outrank the rival card.
    NEAR_TOP = auto()  # Only the unseen `cards` outrank it, fewer than outrank the rival card.
    LOW = auto()  # It keeps the higher `cards` of its suit.
    HELPS_MAKER = auto()  # A defender's trump, into the maker in `seat`. The rival is not one.
    DRAWS_NOTHING = auto()  # The foes have no trumps.
    RUFFED = auto()  # The foe in `seat` is void, and may have a trump.
    TOO_SOON = auto()  # A side winner, while the foes may have the trumps in `cards`.
    INTO_PICK_UP = auto()  # The foe in `seat` picked up the higher trump in `cards`.
    NO_HELP = auto()  # The partner in `seat` turned this suit down.
    LOSES_TO = auto()  # The foes may have `cards`, higher in its suit.
    # Only without a trump suit.
    RUNS = auto()  # No foe can outrank it or the `cards` of its suit that stay in hand.
    SETS_UP = auto()  # Only the last of `cards` outranks it or the rest, which stay in hand.
    RETURNS = auto()  # The partner in `seat` has led its suit, and may have more.


class Follow(Enum):
    """Of playing `card` to a trick. Unless noted, `seat` is winning it with `cards`."""

    WINNING = auto()  # Neither card changes that.
    TAKES = auto()  # For certain.
    ENOUGH = auto()  # It wins as surely as the higher rival card.
    CHEAPLY = auto()  # So would the higher rival card, which shuts out more.
    RUFFS = auto()
    HEADS = auto()
    COVERS = auto()  # The partner in `seat` is winning, but it shuts out the foes' `cards`.
    TAKES_LEAD = auto()  # From a partner.
    LEAVES_SAFE = auto()  # To a partner who cannot be beaten.
    LEAVES = auto()  # To a partner who might be.
    TRUSTS = auto()  # It ducks, and the partner in `seat` is still to play.
    TRUSTS_MAKER = auto()  # The same, and that partner made trumps.
    WASTED = auto()  # On a partner's trick, and it shuts out no threat that is known of.
    CONCEDES = auto()  # To a foe, with no partner to come.
    LEAVES_TO_CHANCE = auto()  # A foe stays ahead, with a partner to come.
    EXPOSES = auto()  # It leaves a partner's card open to `cards` from the foe in `seat`.
    BEATEN = auto()  # The foe in `seat`, still to play, may have `cards`.
    OVERRUFFED = auto()  # The same, and that foe is void in the suit led.


class Holding(Enum):
    """Of parting with `card`, in any way."""

    VOIDS = auto()  # The last of a side suit, with the trumps in `cards` left.
    SPARE = auto()  # The higher `cards` of its suit stay in hand.
    LESSER = auto()  # The rival card, in `cards`, is a higher one of its suit.
    OUTRANKED = auto()  # By the unseen `cards`, which are more than outrank the rival card.
    DEAD_SUIT = auto()  # No foe can hold its suit, so none can lead it.
    TOP_TRUMP = auto()
    LAST_TRUMP = auto()
    TRUMP = auto()
    WINNER = auto()  # No foe has a higher card of its side suit.
    GUARD = auto()  # The only cover of `cards[0]`, which only the unseen `cards[1]` outranks.
    NO_VOID = auto()  # `cards` of its suit stay in hand.
    STOPPER = auto()  # It beats the unseen `cards`, which the lower rival card does not.
    PROSPECT = auto()  # Only the unseen `cards` outrank it, fewer than outrank the rival card.
    MAKER_MAY_HOLD = auto()  # The maker in `seat` may have `cards` below it, and lacks the rival.


class Gift(Enum):
    """Of passing `card` to the lone maker in `seat`."""

    TOP_TRUMP = auto()  # No foe has a higher.
    BEST_TRUMP = auto()  # Of the giver's.
    TRUMP = auto()
    WINNER = auto()  # No foe has a higher card of its side suit.
    LONGER_SUIT = auto()  # A winner, in a suit with more unseen than the rival's: `number`.
    NEAR_TOP = auto()  # Only the unseen `cards` outrank it, fewer than outrank the rival card.
    OUTRANKED = auto()  # By the unseen `cards`, which are more than outrank the rival card.
    SIDE_CARD = auto()  # And a foe may have a trump.


class Touch(Enum):
    """Why two cards of a suit are equals: of the `cards` that rank between them."""

    NEIGHBOURS = auto()  # There are none.
    HELD = auto()
    GONE = auto()  # No other hand has them.


class Bid(Enum):
    """Of making a suit trump. `card` is the turned card."""

    GIVES_FOE = auto()  # The dealer, in `seat`, would pick it up.
    GIVES_PARTNER = auto()
    PARTNER_MAY = auto()  # The dealer, in `seat`, can still take it.
    DEFENDS = auto()  # The foe in `seat` may take it, against a sure trump trick.
    NEXT = auto()  # The foe in `seat` turned down the suit of this colour.
    CROSSES = auto()  # The partner in `seat` turned down the other colour.
    AGAINST_PARTNER = auto()  # The partner in `seat` turned down this colour.
    AGAINST_NEXT = auto()  # The foe in `seat` turned down the other colour.
    WAITS = auto()  # The hand counts for more with `suit`, which may be called later.
    RUFFS = auto()  # It has none of the side `suit`, and trumps to spare.
    OUTNUMBERED = auto()  # It has one trump at most, and `number` are unseen.
    MISSING = auto()  # The higher trumps in `cards` are unseen.
    NEEDS_HELP = auto()  # The side `cards` can be beaten in their suits.
    NO_LOSERS = auto()  # No side card can be.
    ENOUGH_POINTS = auto()  # The side needs only `number`, which a partnership can score.
    STUCK = auto()
    LAST_WORD = auto()  # A pass ends the hand with no score.
    NO_PARTNER = auto()
    MADE_BY_FOE = auto()
    MADE_BY_US = auto()
    BLIND = auto()  # The dealer names trump unseen.
    MUST_TAKE = auto()  # The turned joker.
    ONLY_ALONE = auto()  # The Canadian loner. The dealer, in `seat`, can still take it.
    GETS_BEST = auto()  # A partner's card can replace the side loser in `cards`.
    COSTS_FOUR = auto()  # A lone maker's euchre does.
    MAY_COST_FOUR = auto()  # It does if a defender goes alone, which a partner would rule out.
    RISKS_ROUT = auto()  # No trick is sure, and taking none costs four.
    FEW_DEALT = auto()  # The one opponent holds five of the `number` unseen cards.
    MARCH_PAYS = auto()  # Three points.
    LEADS_FIRST = auto()
    ALL_STOPPED = auto()  # These four are of `call`, which has no trump suit.
    UNSTOPPED = auto()  # The others may run `suit`.
    NO_LEAD = auto()  # It has winners, but may not lead first, and so they are not sure.
    JOKER_OUT = auto()


class Under(Enum):
    """Of going under. `card` is the turned card, and "trumps" are of its suit."""

    BETTER_CARDS = auto()  # `number` of the unseen cards are above the two lowest ranks.
    NO_TRUMP_LOST = auto()  # The same, and no trump goes under.
    LOSES_TRUMPS = auto()  # The other move puts `cards` under.
    BREAKS_SUIT = auto()  # It puts under some of the hand's `number` cards of `suit`.
    GOOD_AT_LOW = auto()  # It puts `cards` under, and low may be called.
    BLIND = auto()  # The kitty is unseen.
    KEEPS_TRUMPS = auto()  # These three keep `cards`, which the other three do not.
    KEEPS_SUIT = auto()  # They keep `cards[1]`, beside the higher `cards[0]` of its suit.
    KEEPS_HIGHER = auto()


class Defence(Enum):
    """Of defending alone. A euchre takes `number` tricks."""

    PAYS = auto()  # Four points, for two with a partner.
    NO_GAIN = auto()  # It scores four either way.
    SHORT = auto()  # The hand counts for fewer.
    SAFER = auto()  # It counts for enough, but a partner's tricks would count too.


class Scoreline(Enum):
    """All but `ROUT` and `RIVAL_WINS` are of the last of a fixed number of hands."""

    AHEAD = auto()  # By `number`.
    BEHIND = auto()
    LEVEL = auto()
    ANY_WINS = auto()  # The side is ahead, so it needs no lone hand.
    FALLS_SHORT = auto()  # The `number` to be had with a partner would lose, and four would not.
    ROUT = auto()  # The makers are euchred, and it costs more if they take no trick.
    RIVAL_WINS = auto()  # A euchre wins the game for `seat`, another defender.


class Role(Enum):
    SETTING = auto()  # It holds for both moves.
    MERIT = auto()  # For the advised move.
    CONTRAST = auto()  # Against the other move if that gives something away, and otherwise for it.


class EuchreFact(reason.Fact, frozen=True):
    kind: Lead | Follow | Holding | Gift | Touch | Bid | Under | Defence | Scoreline
    card: Card
    cards: Hand = ()  # Highest first.
    seat: int | None = None
    number: int = 0
    suit: Suit | None = None
    call: str | None = None  # `NO_TRUMP` or `LOW`.
    role: Role | None = None  # Once it is part of a reason.


class Count(Struct, frozen=True):
    """A hand's tricks after a call. docs/coach.md says how they are counted."""

    call: str  # A suit, `NO_TRUMP` or `LOW`.
    trumps: Hand  # Without a trump suit, only the joker.
    aces: Hand  # The side cards that are counted.
    sure: int  # Those that can be won however the cards lie and the others play.
    likely: int

    @property
    def strength(self) -> tuple[int, int, int]:
        return self.sure + self.likely, len(self.trumps), self.sure


class Chances(Struct, frozen=True):
    """The makers' chances after a move, by the expert."""

    move: Move
    make: float
    march: float


Stake = Enum("Stake", "MAKE MARCH EUCHRE STOP_MARCH")


class EuchreReason(reason.Reason, frozen=True, kw_only=True):
    facts: tuple[EuchreFact, ...] = ()  # At most one in each role.
    counts: tuple[Count, ...] = ()  # The advised move's suit first.
    chances: tuple[Chances, ...] = ()  # The advised move's first.
    stake: Stake | None = None  # Which chance accounts for most of a card's gain.
    exact: bool = False
    as_good: tuple[Move, ...] = ()  # Further moves that give nothing away.

    def fact(self, role: Role) -> EuchreFact | None:
        return next((fact for fact in self.facts if fact.role is role), None)
