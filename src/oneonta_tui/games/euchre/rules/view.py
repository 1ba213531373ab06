"""What one seat knows of a hand of Euchre."""

from collections.abc import Sequence

from msgspec import Struct

from oneonta_tui.cards.deck import LARGE_JOKER, SUITS, Card, Hand
from oneonta_tui.cards.game import Move, Rules, View
from oneonta_tui.cards.tricks import Ranking, clockwise
from oneonta_tui.games.euchre.rules import moves, scoring
from oneonta_tui.games.euchre.rules.bidding import Phase, Turn
from oneonta_tui.games.euchre.rules.options import KITTY_SIZE, EuchreRules
from oneonta_tui.games.euchre.rules.scoring import makers_tricks, partner_of


class Said(Struct, frozen=True, array_like=True):
    seat: int
    move: Move


class EuchreView(View, frozen=True, kw_only=True):
    turned: Card
    rules: EuchreRules
    phase: Phase
    bids: tuple[Said, ...]
    maker: int | None
    alone: bool
    picked_up: bool  # Whether the dealer took the turned card. It may have been discarded since.
    discard: Card | None  # Only in the dealer's own view.
    thrown_by: int | None
    # The rest are for house rules. A host that has none leaves them out.
    hands_played: int = 0  # Before this one, in a game of a fixed number.
    went_under: int | None = None
    put_under: Hand = ()  # Only in that seat's view, as is the kitty that it took.
    kitty: Hand = ()
    has_given: bool = False  # Whether a lone maker's partner has passed a card.
    gift: Card | None = None  # Only in the views of those two.
    gift_discard: Card | None = None  # Only in the maker's.
    defences: tuple[Said, ...] = ()
    lone_defender: int | None = None

    @property
    def seats_out(self) -> tuple[int, ...]:
        return scoring.seats_out(self.maker, self.alone, self.lone_defender)

    @property
    def is_blind(self) -> bool:
        return self.phase is Phase.NAME and self.own_seat == self.dealer

    @property
    def shown_number(self) -> int:
        return self.hands_played + 1 if self.rules.hands else self.number

    @property
    def next_shown_number(self) -> int:
        return self.shown_number + bool(self.tricks or not self.rules.hands)

    @property
    def turn(self) -> Turn:
        """As it is, or would be, for this seat."""
        is_gone = self.went_under is not None
        return Turn(self.rules, self.phase, self.seat, self.dealer, self.hand, self.turned, is_gone)

    def made_by(self, move: Move) -> str | None:
        """What a bid makes trump: a suit, `NO_TRUMP` or `LOW`."""
        made = moves.suit_made(move, self.turned)
        return self.ranking.trump if made and self.turned == LARGE_JOKER else made

    def points_if(self, makers_tricks: int) -> tuple[int, ...]:
        assert self.maker is not None
        is_defended_alone = self.lone_defender is not None
        return scoring.hand_points(
            self.rules, self.maker, self.alone, makers_tricks, is_defended_alone
        )

    @property
    def feats(self) -> tuple[str, ...]:
        if self.maker is None or not self.scored or not self.tricks:
            return ()
        has_scored = self.scored[self.seat] > 0
        if not self.is_ally(self.maker):
            return ("euchres",) if has_scored else ()
        feats = (
            ["bids", "bids made" if has_scored else "times euchred"]
            if self.maker == self.seat
            else []
        )
        if makers_tricks(self.rules, self.maker, self.won) == self.rules.cards:
            feats.append("lone marches" if self.alone else "marches")
        return tuple(feats)

    def is_possible(self, rules: Rules) -> bool:
        if not super().is_possible(rules):
            return False
        seats, phase = range(rules.seats), self.phase
        is_play = phase is Phase.PLAY
        legal = self.ranking.playable(self.hand, self.trick) if is_play else self.turn.choices
        is_bidding = phase in (Phase.NAME, Phase.ORDER, Phase.CALL)
        secrets = (self.discard, self.gift, self.gift_discard, *self.put_under, *self.kitty)
        return (
            {self.thrown_by, self.went_under, self.lone_defender} <= {None, *seats}
            and {*secrets} <= {None, *rules.pack}
            and 0 <= self.hands_played < (self.number if self.rules.hands else 1)
            and (self.thrown_by is None or phase is Phase.OVER)
            and (phase is Phase.OVER) == (self.scored is not None)
            and (phase in (Phase.THROW_IN, Phase.OVER) or is_bidding == (self.maker is None))
            and (phase in (Phase.PLAY, Phase.OVER) or not (self.trick or self.tricks))
            and self.legal in ((), legal)
            and self._is_bidding_possible()
            and self._is_defence_possible()
            and self._are_hands_possible()
            and self._are_secrets_possible()
            and (not is_play or (self._is_lead_possible() and self._is_play_possible(rules)))
        )

    def _is_lead_possible(self) -> bool:
        assert self.maker is not None
        first = scoring.first_leader(
            self.rules, self.dealer, self.maker, self.alone, self.lone_defender
        )
        plays = self.tricks[0].plays if self.tricks else self.trick
        return (plays[0].seat if plays else self.to_move) in (None, first)

    def _are_secrets_possible(self) -> bool:
        """Whether the cards that changed places face down are where they went."""
        rules, is_giver = self.rules, self.seat != self.maker
        held = {*self.hand, *self.played_by(self.seat)}
        gone = [*filter(None, (self.discard, self.gift_discard, is_giver and self.gift))]
        taken = {*self.kitty, *filter(None, [not is_giver and self.gift])}
        gone += self.put_under
        spoken = clockwise(self.dealer + 1, rules.seats)[: len(self.bids) + (self.maker is None)]
        return (
            len(gone) == len({*gone})
            and len(self.kitty) == len({*self.kitty})
            and not held & {*gone}
            and taken <= held | ({*gone} - {*self.put_under})
            and self.turned not in (self.gift, *self.kitty, *self.put_under)
            and all(card[0] in rules.low_ranks for card in self.put_under)
            and self.went_under in (None, *(() if self.turned == LARGE_JOKER else spoken))
        )

    def _is_bidding_possible(self) -> bool:
        rules, count, has_joker = self.rules, len(self.bids), self.turned == LARGE_JOKER
        order = [self.dealer] if has_joker else clockwise(self.dealer + 1, rules.seats) * 2
        last = self.bids[-1].move if self.bids else moves.PASS
        named = self.ranking.trump if has_joker and self.phase is not Phase.NAME else None
        if [said.seat for said in self.bids] != order[:count] or named not in (None, *SUITS):
            return False
        if any(said.move != moves.PASS for said in self.bids[:-1]):
            return False
        if has_joker and not named:
            is_due = not count and self.to_move == self.dealer and self.phase is Phase.NAME
            return is_due and (self.ranking, self.maker, self.alone) == (Ranking(), None, False)
        if last != moves.PASS:
            others = [suit for suit in SUITS if suit != self.turned[1]]
            second = map(moves.call, (*others, *rules.calls_without_trump))
            calls = [moves.ORDER] if count <= rules.seats else [*second]
            if last not in (*calls, *(map(moves.alone, calls) if rules.has_loners else ())):
                return False
            ranking = scoring.ranking_for(self.made_by(last) or "", rules.joker)
            made = (ranking, order[count - 1], moves.is_alone(last))
            return (self.ranking, self.maker, self.alone) == made
        is_due = count < len(order) and self.to_move in (None, order[count])
        phase = Phase.ORDER if count < rules.seats else Phase.CALL
        ranking = scoring.ranking_for(named, has_joker=True) if named else Ranking()
        return (self.ranking, self.maker, self.alone) == (ranking, None, False) and (
            self.phase is Phase.OVER
            or (self.phase is Phase.THROW_IN and not count)
            or (self.phase is phase and is_due)
        )

    def _is_defence_possible(self) -> bool:
        asked, count = [], len(self.defences)
        if self.maker is not None:
            asked = scoring.defenders_asked(self.rules, self.dealer, self.maker, self.alone)
        said = tuple(
            Said(seat, moves.alone(moves.DEFEND) if seat == self.lone_defender else moves.DEFEND)
            for seat in asked[:count]
        )
        due = asked[count : count + 1] if self.lone_defender is None else []
        return (
            self.defences == said
            and self.lone_defender in (None, *asked[:count][-1:])
            and (self.phase is not Phase.DEFEND or (bool(due) and self.to_move in (None, *due)))
            and (self.phase is not Phase.PLAY or not due)
            and (self.phase in (Phase.DEFEND, Phase.PLAY, Phase.OVER) or not count)
        )

    def _are_hands_possible(self) -> bool:
        rules, dealer, seats = self.rules, self.dealer, range(self.rules.seats)
        is_discarding = self.phase is Phase.DISCARD
        has_six = (self.maker if self.has_given else dealer) if is_discarding else None
        giver = self.seats_out[0] if self.alone and rules.partners_best else None
        takes_it = self.maker is not None and len(self.bids) <= rules.seats
        takes_it = takes_it and not (self.alone and dealer == self.seats_out[0])
        is_past_throw_ins = self.phase is not Phase.THROW_IN and self.thrown_by is None
        has_discarded = self.picked_up and (self.has_given or not is_discarding)
        swapped = KITTY_SIZE * (self.seat == self.went_under and not self.watching)
        held = [(*(self.hands[seat] or ()), *self.played_by(seat)) for seat in seats]
        gone = (self.discard, self.gift_discard, *self.put_under)
        return (
            self.picked_up == (takes_it and is_past_throw_ins)
            and (not is_discarding or (self.picked_up or self.has_given))
            and (not is_discarding or self.to_move in (None, has_six))
            and (self.discard is not None) == (has_discarded and self.own_seat == dealer)
            and (giver is not None or not (self.has_given or self.phase is Phase.GIVE))
            and (
                self.phase is not Phase.GIVE
                or (self.to_move in (None, giver) and not self.has_given)
            )
            and (
                self.phase not in (Phase.DEFEND, Phase.PLAY)
                or self.has_given == (giver is not None)
            )
            and bool(self.gift) == (self.has_given and self.own_seat in (giver, self.maker))
            and bool(self.gift_discard)
            == (self.has_given and self.own_seat == self.maker and not is_discarding)
            and (rules.going_under or self.went_under is None)
            and len(self.put_under) == len(self.kitty) == swapped
            and not any(card in cards for card in gone for cards in held)
            and all(
                (self.hands[seat] is None) == (seat != self.own_seat or self.is_blind)
                and self.hand_sizes[seat] + len(self.played_by(seat))
                == rules.cards + (seat == has_six) - (self.has_given and seat == giver)
                and (self.turned not in held[seat] or (self.picked_up and seat == dealer))
                for seat in seats
            )
        )

    @property
    def buried(self) -> Hand:
        turned = self.turned if not self.picked_up or self.own_seat == self.dealer else None
        return tuple(filter(None, (turned, self.discard, self.gift_discard, *self.put_under)))

    @property
    def is_settled(self) -> bool:
        if self.maker is None:
            return False
        made = makers_tricks(self.rules, self.maker, self.won)
        endings = range(made, made + self.rules.cards - len(self.tricks) + 1)
        return len({*map(self.points_if, endings)}) == 1

    @property
    def wants_every_trick(self) -> bool:
        return True

    @property
    def is_trump_settled(self) -> bool:
        return self.maker is not None or bool(self.ranking.trump)

    def bidding_notes(self, names: Sequence[str]) -> list[tuple[str, str]]:
        notes = []
        if self.bids:
            said = ", ".join(bid.move for bid in self.bids)
            notes.append(("Bidding", f"{said} (from {names[self.bids[0].seat]})"))
        if self.maker is not None:
            company = ("against the other", "against the other two", "against the other three")[
                self.rules.seats - 2
            ]
            if self.rules.has_partners:
                partner = names[partner_of(self.maker)]
                company = f"alone ({partner} sits out)" if self.alone else f"with {partner}"
            notes.append(("Maker", f"{names[self.maker]}, {company}"))
        if self.went_under is not None:
            notes.append(("Went under", names[self.went_under]))
        if self.lone_defender is not None:
            notes.append(("Defending", f"{names[self.lone_defender]}, alone"))
        if self.thrown_by is not None:
            notes.append(("Thrown in", f"by {names[self.thrown_by]}"))
        return notes

    def is_ally(self, seat: int) -> bool:
        return self.rules.side(seat) == self.rules.side(self.seat)
