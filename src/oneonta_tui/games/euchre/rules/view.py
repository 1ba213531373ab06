"""What one seat knows of a hand of Euchre."""

from collections.abc import Sequence
from operator import add

from oneonta_tui.cards.deck import Hand
from oneonta_tui.cards.plausibility import is_play_possible
from oneonta_tui.games.euchre.rules import scoring
from oneonta_tui.games.euchre.rules.bidding import Phase
from oneonta_tui.games.euchre.rules.plausibility import hangs_together
from oneonta_tui.games.euchre.rules.scoring import makers_tricks, partner_of
from oneonta_tui.games.euchre.rules.view_fields import EuchreFields


class EuchreView(EuchreFields, frozen=True, kw_only=True):
    @property
    def shown_number(self) -> int:
        return self.number if self.rules.numbers_unplayed_deals else self.hands_played + 1

    @property
    def next_shown_number(self) -> int:
        return self.shown_number + bool(self.tricks or self.rules.numbers_unplayed_deals)

    @property
    def fits_its_game(self) -> bool:
        return hangs_together(self) and (self.phase is not Phase.PLAY or is_play_possible(self))

    def points_if(self, makers_tricks: int) -> tuple[int, ...]:
        assert self.maker is not None
        is_defended_alone = self.lone_defender is not None
        return scoring.hand_points(
            self.rules, self.maker, self.alone, makers_tricks, is_defended_alone
        )

    def winners_if(self, makers_tricks: int) -> tuple[int, ...]:
        totals = [*map(add, self.points, self.points_if(makers_tricks))]
        return scoring.winners_at(self.rules, totals, self.hands_played + 1, self.points)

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
